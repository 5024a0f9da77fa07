"""The second half of a go: chains of attacks, planned a few ahead with the losses that are to be expected."""

from collections import Counter
from collections.abc import Collection, Iterable

from rules.core.dice import Whim
from rules.core.sheet import Seat
from rules.wargame import strength, supply
from rules.wargame.computer.intelligence import enemy, expected_defence
from rules.wargame.computer.levels import Level
from rules.wargame.orders import Attack, Move, Order
from rules.wargame.view import View

_ATTACKS_TO_A_BATCH = 12
_NEARLY_OUT = 6
"""A rival with so few areas is worth finishing, for its tech."""


class Campaign:
    """A computer's attacks, on neutral land and that of the `foes`. The forces in the `spared` areas stay."""

    def __init__(
        self, view: View, temper: Level, whim: Whim, foes: Collection[Seat], spared: Collection[str] = ()
    ) -> None:
        self._view, self._temper, self._whim = view, temper, whim
        self._rules, self._state = view.rules, view.known.copy()
        self._borders = view.rules.geography.borders
        self._me = self._state.players[self._state.acting]
        self._spared = set(spared)
        self._prey = {*foes, None}
        held = self._state.held(self._state.acting)
        self._mine = set(held)
        self._realms: list[set[str]] = []
        self._targets: dict[str, float] = {}
        """Each area that it could attack, and how snugly its own land surrounds it."""
        self._survey(dict.fromkeys(near for area in held for near in self._borders[area]))
        self._sizes = Counter(self._state.owners.values())
        self._enemy = enemy(view)
        self._appraisals: dict[str, tuple[float, float]] = {}
        self._orders: list[Order] = []

    def orders(self) -> list[Order]:
        """The next few attacks. The safest come first, since the first failure ends the go."""
        return next(filter(None, (self.attacks(margin, _ATTACKS_TO_A_BATCH) for margin in self._temper.margins)), [])

    def attacks(self, margin: float, most: int) -> list[Order]:
        """Up to `most` attacks at that margin, by any of its forces, with the redeployments that they need."""
        for _ in range(most):
            if not self._attack_once(margin):
                break
        return self._orders

    def _survey(self, areas: Iterable[str]) -> None:
        rules, state = self._rules, self._state
        for area in areas:
            if area not in self._mine and state.owners.get(area) in self._prey and supply.reaches(rules, state, area):
                self._targets[area] = 1 + len(self._mine.intersection(self._borders[area])) / 2

    def _realm(self, area: str) -> set[str]:
        """The player's own areas that are joined to that one."""
        if not (realm := next((each for each in self._realms if area in each), None)):
            self._realms.append(realm := set(self._rules.geography.steps(area, self._mine)))
        return realm

    def _attack_once(self, margin: float) -> bool:
        forces, owners = self._state.forces, self._state.owners
        chief = self._state.go.struck.get("fighters") or self._enemy
        tried = set(self._spared)
        for start in sorted(forces, key=lambda area: -sum(forces[area])):
            if start in tried or not strength.attack(self._rules, forces[start], self._me.tech):
                continue
            # Looking next door first keeps a chain unbroken.
            beside = [area for area in self._borders[start] if area in self._targets]
            choice = self._best(start, [area for area in beside if owners.get(area) in (None, chief)], margin)
            bases = {start}
            if choice is None and self._mobile(start):
                tried |= (bases := self._realm(start) - self._spared)
                reached = [area for area in self._targets if not bases.isdisjoint(self._borders[area])]
                choice = self._best(start, reached, margin)
            if choice:
                bases.intersection_update(self._borders[choice])
                self._take(start, start if start in bases else min(bases), choice)
                return True
        return False

    def _mobile(self, start: str) -> bool:
        return self._temper.rallies or sum(self._state.forces[start]) > self._rules.ground[start].production

    def _best(self, start: str, areas: list[str], margin: float) -> str | None:
        """Which of the areas the force should attack."""
        rules, state, force = self._rules, self._state, self._state.force(start)
        foe, size = state.go.struck.get("fighters"), sum(force)
        alone = strength.attack(rules, force, self._me.tech)
        supported = strength.attack(rules, force, self._me.tech, self._me.count("fighters"))
        best, choice = 0.0, None
        for area in areas:
            defence, worth = self._appraise(area)
            power = supported if foe and state.owners.get(area) == foe else alone
            if power >= margin * defence:
                merit = worth * self._targets[area] / (1 + size * defence / power / 6)
                if merit > best:
                    best, choice = merit, area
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
        supply.occupy(rules, state, area)
        state.station(base, left)
        state.station(area, strength.minus(force, left))
        self._annex(area)

    def _annex(self, area: str) -> None:
        own = self._mine.intersection(self._borders[area])
        grown = [realm | {area} for realm in self._realms if own <= realm]
        self._realms = grown + [realm for realm in self._realms if not own & realm]  # any that it joins are found anew
        self._mine.add(area)
        del self._targets[area]
        self._survey(self._borders[area])
