"""The provinces that may be fought over this turn, and what each is worth with a given force in it."""

from collections.abc import Iterable
from math import ceil

from msgspec import Struct

from rules.core.sheet import Seat
from rules.warlocks import stats
from rules.warlocks.computer.battle import Side, fight
from rules.warlocks.computer.worth import Worth
from rules.warlocks.effects import Modify
from rules.warlocks.rulebook import ARMY

Foe = tuple[int, str]
"""A hostile piece's bonus, and where it stands."""


class Front(Struct):
    code: str
    holding: bool
    """It is the player's own province, to be defended."""
    worth: float
    die: int
    foes: list[Foe]
    """Best first."""
    turnouts: list[tuple[float, int]]
    """Rivals' orders are secret, so these are guesses: a chance, and how many of the foes then fight."""
    kill: float
    """The worth of killing one of them."""
    against: str | None = None
    """Their usual kind."""
    ours: list[tuple[int, str]] = []
    """The bonus and kind of each piece committed so far."""
    stake: float = 0
    """The worth of those pieces."""

    def value(self, more: Iterable[int] = (), more_stake: float = 0) -> float:
        """What the fighting there should gain or lose, if pieces with those bonuses join."""
        ours = self._side(more)
        piece = (self.stake + more_stake) / len(ours) if ours else 0
        theirs = tuple([bonus for bonus, _ in self.foes])
        total = 0.0
        for chance, count in self.turnouts:
            if self.holding:
                falls, slain, lost = fight(self.die, theirs[:count], ours)
                total += chance * (slain * self.kill - lost * piece - falls * self.worth)
            else:
                falls, lost, slain = fight(self.die, ours, theirs[:count])
                total += chance * (slain * self.kill - lost * piece + falls * self.worth)
        return total

    def forecast(self) -> tuple[float, float]:
        """The chance that the province falls, and the share of the committed pieces that die."""
        ours, theirs = self._side(()), tuple([bonus for bonus, _ in self.foes])
        falls = dead = 0.0
        for chance, count in self.turnouts:
            sides = (theirs[:count], ours) if self.holding else (ours, theirs[:count])
            outcome = fight(self.die, *sides)
            falls += chance * outcome[0]
            dead += chance * outcome[2 if self.holding else 1]
        return falls, dead / max(1, len(ours))

    def _side(self, more: Iterable[int]) -> Side:
        return tuple(sorted([*[bonus for bonus, _ in self.ours], *more], reverse=True))


def invasion(worth: Worth, code: str) -> Front:
    survey = worth.survey
    province = survey.state.provinces[code]
    foes = [(survey.defense(kind, code), code) for kind, count in province.pieces.items() for _ in range(count)]
    foes += [(unknown.defense, code) for unknown in survey.state.unknowns if (unknown.heading or unknown.at) == code]
    turnouts = [(1.0, len(foes))]
    if province.owner and (relief := _relief(worth, province.owner, code)):
        expected = 0.85 if survey.state.warlocks[province.owner].tower == code else 0.35
        turnouts = [(1 - expected, len(foes)), (expected, len(foes) + len(relief))]
        foes += relief
    kind = max(province.pieces, key=province.pieces.__getitem__, default=ARMY)
    foes.sort(reverse=True)
    die = survey.rules.combat.die
    return Front(code, False, worth.taking(code), die, foes, turnouts, worth.kill(province.owner, kind), kind)


def defences(worth: Worth) -> dict[str, Front]:
    """A front for each of its provinces that a rival's piece or an Unknown could reach."""
    survey = worth.survey
    foes: dict[str, list[Foe]] = {}
    pressure: dict[str, float] = {}
    kills: dict[str, float] = {}
    for origin, rival, pieces in survey.stacks:
        steps = survey.rules.map.distances(origin)
        nearest = min([steps.get(code, len(steps)) for code in survey.land])
        for kind, count in pieces.items():
            speed = survey.speed(rival, kind)
            if nearest > speed:
                continue
            choices = sum([survey.state.provinces[code].owner != rival for code in survey.rules.borders(origin)])
            for code in survey.land:
                if steps.get(code, len(steps)) <= speed:
                    foes.setdefault(code, []).extend([(survey.attack(rival, kind), origin)] * count)
                    pressure[code] = pressure.get(code, 0) + count / max(1, choices) / steps[code] ** 2 / speed**0.5
                    kills[code] = worth.kill(rival, kind)
    fronts = {}
    for code, threats in foes.items():
        threats.sort(reverse=True)
        likely = min(len(threats), ceil(pressure[code]))
        turnouts = [(min(0.65, pressure[code]), likely), (0.1, len(threats))]
        fronts[code] = Front(code, True, worth.keeping(code), survey.rules.combat.die, threats, turnouts, kills[code])
    _guard_tower(worth, fronts)
    _await_unknowns(worth, fronts)
    return fronts


def _guard_tower(worth: Worth, fronts: dict[str, Front]) -> None:
    """The Tower is held against everything that could come, and with foresight against what is a step further off."""
    survey, tower = worth.survey, worth.survey.me.tower
    foes = fronts[tower].foes if tower in fronts else []
    turnouts = [(0.5, len(foes))] if foes else []
    if survey.temperament.foresight:
        further = [
            (survey.attack(rival, kind), origin)
            for origin, rival, pieces in survey.stacks
            for kind, count in pieces.items()
            if survey.distance(tower, origin) == survey.speed(rival, kind) + 1
            for _ in range(count)
        ]
        if further:
            foes = sorted(foes + further, reverse=True)
            turnouts.append((0.03, len(foes)))
        foes = [(bonus + _fury(worth, origin), origin) for bonus, origin in foes]
    if foes:
        foes.sort(reverse=True)
        kill = fronts[tower].kill if tower in fronts else 0
        fronts[tower] = Front(tower, True, worth.keeping(tower), survey.rules.combat.die, foes, turnouts, kill)


def _fury(worth: Worth, origin: str) -> int:
    """1 if the rival who stands there has a prayer that could sharpen an attack."""
    survey = worth.survey
    rival = survey.state.provinces[origin].owner
    deity = survey.state.warlocks[rival].deity if rival else None
    prayer = survey.rules.deities[deity].prayer if deity else None
    return int(rival is not None and prayer is not None and prayer.effect(Modify) is not None)


def _await_unknowns(worth: Worth, fronts: dict[str, Front]) -> None:
    survey = worth.survey
    for unknown in survey.state.unknowns:
        if survey.owns(code := unknown.heading or unknown.at):
            bounty = survey.rules.unknowns.bounty_die / 2
            front = fronts.get(code) or Front(code, True, worth.keeping(code), survey.rules.combat.die, [], [], bounty)
            front.foes = sorted([*front.foes, (unknown.attack, "")], reverse=True)
            front.turnouts = [(chance, count + 1) for chance, count in front.turnouts]
            front.turnouts.append((1 - sum(chance for chance, _ in front.turnouts), 1))
            fronts[code] = front


def _relief(worth: Worth, rival: Seat, code: str) -> list[Foe]:
    """The defenders whom a rival who sees the attack coming could add."""
    survey = worth.survey
    rules, warlock = survey.rules, survey.state.warlocks[rival]
    near = [survey.state.provinces[other] for other in rules.borders(code)]
    spare = sum([sum(province.pieces.values()) for province in near if province.owner == rival])
    if code != warlock.tower:
        return [(survey.defense(ARMY, code), code)] * min(spare, 1)
    relief = [(survey.defense(ARMY, code), code)] * (1 + spare // 2)
    for kind in stats.summonable(rules, warlock)[:1]:
        relief += [(survey.defense(kind, code), code)] * min(8, warlock.mana // max(1, rules.units[kind].upkeep))
    return relief
