"""The rounds of a battle."""

import hashlib
from dataclasses import dataclass, field
from math import sqrt

from rules.core.work import Budget
from rules.romans import forces
from rules.romans.events import Fate
from rules.romans.rulebook import Rules
from rules.romans.state import Troops, Unit

MOST_ROUNDS = 30
STUBBORN, ALL_OUT = 4, 5

MOST_DICE = 500_000_000
"""In all of a turn's battles."""
SAMPLE = 200
"""Once those are spent, this many dice stand for any larger throw."""

_SUCCEEDS = [bytes(value % 100 < chance for value in range(256)) for chance in range(101)]
_UNEVEN = bytes(range(200, 256))


class Stream:
    """As many d100 as a battle needs, from one roll: the bytes of SHAKE-256 below 200, each modulo 100."""

    def __init__(self, seed: int, budget: Budget) -> None:
        self._seed, self._budget = seed, budget
        self.draws = 0

    def successes(self, trials: int, chance: int) -> int:
        if trials <= SAMPLE or trials <= self._budget.allowance:
            self._budget.spend(trials)
            return self._thrown(trials, chance)
        # The sample's luck is scaled by the root, which keeps both the mean and the spread of the whole throw.
        luck = (self._thrown(SAMPLE, chance) - SAMPLE * chance / 100) * sqrt(trials / SAMPLE)
        return max(0, min(trials, round(trials * chance / 100 + luck)))

    def _thrown(self, trials: int, chance: int) -> int:
        faces = b""
        while len(faces) < trials:
            self.draws += 1
            drawn = hashlib.shake_256(f"{self._seed}/{self.draws}".encode()).digest(2 * trials)
            faces += drawn.translate(_SUCCEEDS[chance], _UNEVEN)
        return faces.count(1, 0, trials)


@dataclass
class Side:
    unit: Unit
    aggression: int
    fortune: int
    first: Troops
    morale: int
    losses: list[int] = field(default_factory=list)
    fate: Fate = "stood"
    pursued: bool = False

    def hits(self, rules: Rules, stream: Stream) -> int:
        total = 0
        for troop, count in sorted(self.unit.troops.items()):
            kind = rules.troops[troop]
            chance = (kind.hit if kind.ship else self.morale + self.fortune) + self.unit.skill
            total += stream.successes(count * kind.blows, max(1, min(chance, 100)))
        return total

    def suffer(self, rules: Rules, hits: int, stream: Stream) -> int:
        """Spreads hits evenly over a side. At sea, they fall on transports only once every warship has one."""
        troops = self.unit.troops
        if self.unit.fleet:
            screen = {troop: count for troop, count in troops.items() if not rules.troops[troop].carries}
            rest = {troop: count for troop, count in troops.items() if troop not in screen}
            struck = forces.share_of(screen, hits) | forces.share_of(rest, max(0, hits - sum(screen.values())))
        else:
            times, over = divmod(hits, self.unit.size)
            struck = forces.share_of(troops, over)
            if times:
                forces.add(struck, [(troop, count * times) for troop, count in troops.items()])
        lost = {
            troop: min(troops[troop], count - stream.successes(count, rules.troops[troop].survive))
            for troop, count in sorted(struck.items())
        }
        forces.remove(troops, lost)
        return sum(lost.values())

    def judge(self, rules: Rules, foe: "Side") -> Fate:
        """Settles what a side does after a round."""
        first, rounds = sum(self.first.values()), len(self.losses)
        if not self.unit.troops:
            return "destroyed"
        if (first - self.unit.size) * 100 * 100 >= first * self.morale * rules.battle.bear:
            return "broke"
        if self.aggression <= 2 and rounds >= self.aggression:
            return "scouted" if self.aggression == 1 else "withdrew"
        if self.aggression >= STUBBORN:
            return "stood"
        ours = forces.might(rules, self.unit.troops, self.morale)
        theirs = forces.might(rules, foe.unit.troops, foe.morale)
        return "withdrew" if theirs >= ours * rules.battle.hopeless else "stood"


def clash(rules: Rules, attacker: Side, defender: Side, stream: Stream) -> None:
    """Fights rounds, in which both sides strike at once, until a side's fate is settled."""
    both = (attacker, defender), (defender, attacker)
    for side, foe in both:
        scouting = side.aggression == 1 and foe.aggression == ALL_OUT
        if scouting and forces.horse(rules, foe.unit) > forces.horse(rules, side.unit):
            side.aggression = 3
    while attacker.fate == defender.fate == "stood":
        for side, hits in [(side, foe.hits(rules, stream)) for side, foe in both]:
            side.losses.append(side.suffer(rules, hits, stream))
        for side, foe in both:
            side.fate = side.judge(rules, foe)
        if len(attacker.losses) == MOST_ROUNDS and attacker.fate == defender.fate == "stood":
            attacker.fate = "withdrew"
    for side, foe in both:
        if foe.fate in ("destroyed", "broke") and side.fate in ("scouted", "withdrew"):
            side.fate = "stood"
