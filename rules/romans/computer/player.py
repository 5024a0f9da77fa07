"""A computer player's draft so far, and its estimates of strength and distance."""

from rules.core.dice import Whim
from rules.core.errors import Refusal
from rules.core.land import Cell
from rules.romans import forces
from rules.romans.computer.levels import Level
from rules.romans.geography import apart
from rules.romans.language import LANGUAGE
from rules.romans.orders import STANDARD, Move, Order
from rules.romans.plan import Plan
from rules.romans.state import Unit
from rules.romans.view import GUESSED_MORALE, Sighting, View


class Player:
    def __init__(self, view: View, level: Level, whim: Whim) -> None:
        self.view, self.rules, self.geography, self.level, self.whim = view, view.rules, view.geography, level, whim
        self.plan = Plan(LANGUAGE, view)
        self.nation = self.plan.nation
        self.orders: list[Order] = []
        self.seen = [(each, forces.might(view.rules, each.troops, GUESSED_MORALE)) for each in view.sightings]

    def give(self, order: Order) -> bool:
        try:
            self.orders.append(self.plan.add(order))
        except Refusal:
            return False
        return True

    def send(self, unit: Unit, goal: Cell, *, forced: bool = False, board: bool = False) -> None:
        """Orders the unit towards the goal. Transports with no escort only scout, so that they may get away."""
        try:
            path = self.plan.way_to(unit, goal, forced=forced, board=board)
        except Refusal:
            return
        afloat = STANDARD if forces.armed(self.rules, unit) else 1
        self.give(Move(unit.name, path, afloat if unit.fleet else self.level.aggression))

    def might(self, unit: Unit) -> float:
        return forces.might(self.rules, unit.troops, unit.morale + unit.skill)

    def danger(self, cell: Cell, owner: str) -> float:
        """The might of the enemy armies in sight near that space, counting the owner's as enemies."""
        near = [
            might
            for seen, might in self.seen
            if not seen.fleet and apart(seen.at, cell) <= 1 and (seen.nation == owner or self.view.hostile(seen.nation))
        ]
        return (max(near) + sum(near)) / 2 if near else 0

    def hostile_fleets(self) -> list[tuple[Sighting, float]]:
        """The enemy fleets in sight, each with its might."""
        return [(seen, might) for seen, might in self.seen if seen.fleet and self.view.hostile(seen.nation)]

    def safe(self, fleet: Unit, port: Cell) -> bool:
        """Whether the fleet outmatches every enemy fleet that is seen near the port."""
        enough = self.might(fleet) / self.level.caution
        return all(might < enough for seen, might in self.hostile_fleets() if apart(seen.at, port) <= 1)

    def nearest(self, unit: Unit, cells: list[Cell], within: float = 99) -> Cell | None:
        """The space that the unit can reach soonest. Distances are kept for towns, so each counts as its nearest."""
        sites = [(self.geography.sites[self.geography.nearest[cell]], cell) for cell in cells]
        ways = [(turns, cell) for site, cell in sites if (turns := self.turns(unit, unit.at, site)) is not None]
        return min((way for way in ways if way[0] <= within), default=(0, None))[1]

    def turns(self, unit: Unit, start: Cell, goal: Cell) -> float | None:
        km = self.geography.distances(goal, forces.navigation(self.rules, unit)).get(start)
        return None if km is None else km / forces.reach(self.rules, unit)

    def armies(self) -> list[Unit]:
        """The player's armies, the strongest first."""
        return sorted((unit for unit in self.nation.in_order() if not unit.fleet), key=self.might, reverse=True)

    def fleets(self) -> list[Unit]:
        return sorted((unit for unit in self.nation.in_order() if unit.fleet), key=lambda unit: -unit.size)

    def free_fleets(self) -> list[Unit]:
        return [
            each for each in self.fleets() if not (each.name in self.plan.moves or self.nation.passengers(each.name))
        ]
