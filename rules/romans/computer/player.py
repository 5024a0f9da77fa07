"""A computer player's draft so far, and its estimates of strength and distance."""

from collections.abc import Callable

from rules.core.dice import Whim
from rules.core.errors import Refusal
from rules.core.land import Cell
from rules.romans import forces
from rules.romans.computer.levels import Level
from rules.romans.geography import around
from rules.romans.language import LANGUAGE
from rules.romans.orders import STANDARD, Join, Move, Order
from rules.romans.plan import Plan
from rules.romans.state import Unit
from rules.romans.view import GUESSED_MORALE, Sighting, View


class Player:
    """A computer player. It leaves alone the units that are `withheld`, and those that are on a journey."""

    def __init__(self, view: View, level: Level, whim: Whim) -> None:
        self.view, self.rules, self.geography, self.level, self.whim = view, view.rules, view.geography, level, whim
        self.plan = Plan(LANGUAGE, view)
        self.nation = self.plan.nation
        self.orders: list[Order] = []
        self.withheld: set[str] = set()
        seen = [(each, forces.might(view.rules, each.troops, GUESSED_MORALE)) for each in view.sightings]
        self.hostile_fleets = [(each, might) for each, might in seen if each.fleet and view.hostile(each.nation)]
        """Those in sight, each with its might."""
        self._beside: dict[Cell, list[tuple[Sighting, float]]] = {}
        for each, might in seen:
            for cell in around(each.at, 1):
                self._beside.setdefault(cell, []).append((each, might))

    def commands(self, unit: Unit) -> bool:
        return not (unit.journey or unit.name in self.withheld)

    def give(self, order: Order) -> bool:
        names = [order.unit] if isinstance(order, Move) else [order.unit, order.into] if isinstance(order, Join) else []
        try:
            if not all(self.commands(self.plan.unit(name)) for name in names):
                return False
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
            for seen, might in self._beside.get(cell, ())
            if not seen.fleet and (seen.nation == owner or self.view.hostile(seen.nation))
        ]
        return (max(near) + sum(near)) / 2 if near else 0

    def safe(self, fleet: Unit, port: Cell) -> bool:
        """Whether the fleet outmatches every enemy fleet that is seen near the port."""
        return port not in self._beside or all(
            might < self.might(fleet) / self.level.caution
            for seen, might in self._beside[port]
            if seen.fleet and self.view.hostile(seen.nation)
        )

    def nearest(self, unit: Unit, cells: list[Cell], within: float = 99) -> Cell | None:
        """The space that the unit can reach soonest. Distances are kept for towns, so each counts as its nearest."""
        board, turns_to = self.geography, self.timer(unit, unit.at)
        ways = [(turns, cell) for cell in cells if (turns := turns_to(board.sites[board.nearest[cell]])) is not None]
        return min((way for way in ways if way[0] <= within), default=(0, None))[1]

    def timer(self, unit: Unit, start: Cell) -> Callable[[Cell], float | None]:
        """The turns that the unit needs from there to any goal that it has a way to."""
        distances = self.geography.distances
        navigation, reach = forces.navigation(self.rules, unit), forces.reach(self.rules, unit)
        return lambda goal: None if (km := distances(goal, navigation).get(start)) is None else km / reach

    def armies(self) -> list[Unit]:
        """The player's armies, the strongest first."""
        return sorted((unit for unit in self.nation.in_order() if not unit.fleet), key=self.might, reverse=True)

    def fleets(self) -> list[Unit]:
        return sorted((unit for unit in self.nation.in_order() if unit.fleet), key=lambda unit: -unit.size)

    def free_fleets(self) -> list[Unit]:
        fleets = filter(self.commands, self.fleets())
        return [each for each in fleets if not (each.name in self.plan.moves or self.nation.passengers(each.name))]
