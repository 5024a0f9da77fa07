"""The rounds of a battle."""

import hashlib
from dataclasses import dataclass, field

from rules.romans import forces
from rules.romans.events import Fate
from rules.romans.rulebook import Rules
from rules.romans.state import Troops, Unit

MOST_ROUNDS = 30
STUBBORN, ALL_OUT = 4, 5

_TO_D100 = bytes(value % 100 for value in range(256))
_UNEVEN = bytes(range(200, 256))


class Stream:
    """As many d100 as a battle needs, from one roll: the bytes of SHAKE-256 below 200, each modulo 100."""

    def __init__(self, seed: int) -> None:
        self._seed, self._draws = seed, 0

    def successes(self, trials: int, chance: int) -> int:
        faces = b""
        while len(faces) < trials:
            self._draws += 1
            drawn = hashlib.shake_256(f"{self._seed}/{self._draws}".encode()).digest(2 * trials)
            faces += drawn.translate(_TO_D100, _UNEVEN)
        return trials - len(faces[:trials].translate(None, bytes(range(chance))))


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
        """Hits are spread evenly. At sea, they fall on transports only once every warship has one."""
        troops = self.unit.troops
        screen = {troop: count for troop, count in troops.items() if not rules.troops[troop].carries}
        if self.unit.fleet:
            rest = {troop: count for troop, count in troops.items() if troop not in screen}
            struck = forces.share_of(screen, hits) | forces.share_of(rest, max(0, hits - sum(screen.values())))
        else:
            times, over = divmod(hits, self.unit.size)
            struck = forces.share_of(troops, over)
            forces.add(struck, [(troop, count * times) for troop, count in troops.items()])
        lost = {
            troop: min(troops[troop], count - stream.successes(count, rules.troops[troop].survive))
            for troop, count in sorted(struck.items())
        }
        forces.remove(troops, lost)
        return sum(lost.values())

    def judge(self, rules: Rules, foe: "Side") -> Fate:
        """What it does after a round."""
        first, rounds = sum(self.first.values()), len(self.losses)
        if not self.unit.troops:
            return "destroyed"
        if (first - self.unit.size) * 100 * 100 >= first * self.morale * rules.battle.bear:
            return "broke"
        if self.aggression <= 2 and rounds >= self.aggression:
            return "scouted" if self.aggression == 1 else "withdrew"
        ours, theirs = (forces.might(rules, side.unit.troops, side.morale) for side in (self, foe))
        return "withdrew" if self.aggression < STUBBORN and theirs >= ours * rules.battle.hopeless else "stood"


def clash(rules: Rules, attacker: Side, defender: Side, stream: Stream) -> None:
    """Rounds, in which both strike at once, until a side's fate is settled."""
    both = (attacker, defender), (defender, attacker)
    for side, foe in both:
        outridden = forces.horse(rules, foe.unit) > forces.horse(rules, side.unit)
        if side.aggression == 1 and foe.aggression == ALL_OUT and outridden:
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
