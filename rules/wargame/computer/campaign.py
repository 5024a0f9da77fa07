"""The second half of a go: chains of attacks, planned a few ahead with the losses that are to be expected."""

from collections import Counter

from rules.core.dice import Whim
from rules.wargame import strength
from rules.wargame.computer.intelligence import enemy, expected_defence
from rules.wargame.computer.levels import Level
from rules.wargame.orders import Attack, Move, Order
from rules.wargame.view import View

_ATTACKS_TO_A_BATCH = 12
_NEARLY_OUT = 6
"""A rival with so few areas is worth finishing, for its tech."""


class Campaign:
    def __init__(self, view: View, temper: Level, whim: Whim) -> None:
        self._view, self._temper, self._whim = view, temper, whim
        self._rules, self._state = view.rules, view.known.copy()
        self._me = self._state.players[self._state.acting]
        self._mine = set(self._state.held(self._state.acting))
        self._sizes = Counter(self._state.owners.values())
        self._enemy = enemy(view)
        self._appraisals: dict[str, tuple[float, float]] = {}
        self._orders: list[Order] = []

    def orders(self) -> list[Order]:
        """The next few attacks. The safest come first, since the first failure ends the go."""
        for margin in self._temper.margins:
            for _ in range(_ATTACKS_TO_A_BATCH):
                if not self._attack_once(margin):
                    break
            if self._orders:
                break
        return self._orders

    def chain(self, start: str) -> list[Order]:
        """A chain of attacks, if any: as far as this force can go at the safest margin, without redeploying."""
        for _ in range(_ATTACKS_TO_A_BATCH):
            choice = self._best(start, [start], self._temper.margins[0], keen=False)
            if choice is None:
                break
            self._take(start, *choice)
            start = choice[1]
        return self._orders

    def _attack_once(self, margin: float) -> bool:
        forces = self._state.forces
        tried: set[str] = set()
        for start in sorted(forces, key=lambda area: -sum(forces[area])):
            if start in tried or not strength.attack(self._rules, forces[start], self._me.tech):
                continue
            # Looking next door first keeps a chain unbroken.
            choice = self._best(start, [start], margin, keen=True)
            if choice is None and self._mobile(start):
                joined = self._rules.geography.steps(start, self._mine)
                tried.update(joined)
                choice = self._best(start, list(joined), margin, keen=False)
            if choice:
                self._take(start, *choice)
                return True
        return False

    def _mobile(self, start: str) -> bool:
        return self._temper.rallies or sum(self._state.forces[start]) > self._rules.ground[start].production

    def _best(self, start: str, bases: list[str], margin: float, *, keen: bool) -> tuple[str, str] | None:
        """Where to attack from, and what. A keen search passes over the land of all but the chief enemy."""
        rules, state, force = self._rules, self._state, self._state.force(start)
        foe = state.go.struck.get("fighters")
        alone = strength.attack(rules, force, self._me.tech)
        supported = strength.attack(rules, force, self._me.tech, self._me.count("fighters"))
        best, choice = 0.0, None
        for base in bases:
            for area in rules.geography.borders[base]:
                owner = state.owners.get(area)
                if area in self._mine or (owner and self._temper.peaceful):
                    continue
                if keen and owner not in (None, foe or self._enemy):
                    continue
                defence, worth = self._appraise(area)
                power = supported if owner and owner == foe else alone
                if power >= margin * defence:
                    snugness = 1 + len(self._mine.intersection(rules.geography.borders[area])) / 2
                    merit = worth * snugness / (1 + sum(force) * defence / power / 6)
                    if merit > best:
                        best, choice = merit, (base, area)
        return choice

    def _appraise(self, area: str) -> tuple[float, float]:
        """An area's expected defence, and its worth."""
        if area not in self._appraisals:
            owner = self._state.owners.get(area)
            worth = self._rules.ground[area].production * (0.8 + 0.4 * self._whim.fraction())
            if owner is not None:
                worth *= self._temper.grudge if owner == self._enemy else 1
                worth *= 3 if self._sizes[owner] <= _NEARLY_OUT else 1
            self._appraisals[area] = expected_defence(self._view, area), worth
        return self._appraisals[area]

    def _take(self, start: str, base: str, area: str) -> None:
        rules, state, force = self._rules, self._state, self._state.forces[start]
        if base != start:
            self._orders.append(Move(start, base))
            state.redeploy(start, base, merge=rules.merge_forces)
            force = state.force(base)
        last = self._orders[-1] if self._orders else None
        if isinstance(last, Attack) and last.path[-1] == base:
            self._orders[-1] = Attack((*last.path, area))
        else:
            self._orders.append(Attack((base, area)))
        fighters, defence = strength.support(state, area), round(self._appraise(area)[0])
        power = max(defence, strength.attack(rules, force, self._me.tech, fighters))
        force = strength.minus(force, strength.price_of_conquest(rules, force, defence, power))
        self._me.add("fighters", -strength.toll(rules, fighters, defence, power))
        left = strength.left_behind(rules, force, base)
        state.hand_over(area, state.acting)
        state.station(base, left)
        state.station(area, strength.minus(force, left))
        self._mine.add(area)
