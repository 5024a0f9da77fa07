"""A computer player's temper, its draft, and its estimates."""

from msgspec import Struct

from rules.core.dice import Whim
from rules.core.errors import Refusal
from rules.core.land import Cell
from rules.core.ruleset import CARETAKER
from rules.romans import forces
from rules.romans.geography import apart
from rules.romans.orders import STANDARD, Move, Order
from rules.romans.plan import Plan
from rules.romans.language import LANGUAGE
from rules.romans.state import Unit
from rules.romans.view import GUESSED_MORALE, Sighting, View


class Temper(Struct, frozen=True):
    caution: float
    """How much stronger than the enemies near a town an army wants to be."""
    whimsy: float
    """How far chance sways its choice of town."""
    idleness: float
    spending: float
    """The share of its revenue that it lets upkeep come to."""
    aggression: int
    skilful: bool = False
    """It trains, and makes forced marches to relieve a town."""
    conquers: bool = True
    engines: float = 0
    """The share of its money that it puts into siege engines."""
    detachment: int = 35
    """An army smaller than this marches to join another."""


TEMPERS = {
    "easy": Temper(caution=0.8, whimsy=0.8, idleness=0.45, spending=0.45, aggression=3),
    "normal": Temper(caution=1.0, whimsy=0.3, idleness=0.18, spending=0.68, aggression=3),
    "hard": Temper(
        caution=1.1, whimsy=0.1, idleness=0, spending=0.95, aggression=4, skilful=True, engines=0.06, detachment=70
    ),
    CARETAKER: Temper(caution=1.2, whimsy=0, idleness=0, spending=0.7, aggression=3, skilful=True, conquers=False),
}


class Staff:
    def __init__(self, view: View, temper: Temper, whim: Whim) -> None:
        self.view, self.rules, self.board, self.temper, self.whim = view, view.rules, view.board, temper, whim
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
        """Transports with no escort only scout, so that they may get away."""
        try:
            path = self.plan.way_to(unit, goal, forced=forced, board=board)
        except Refusal:
            return
        afloat = STANDARD if forces.armed(self.rules, unit) else 1
        self.give(Move(unit.name, path, afloat if unit.fleet else self.temper.aggression))

    def might(self, unit: Unit) -> float:
        return forces.might(self.rules, unit.troops, unit.morale + unit.skill)

    def danger(self, cell: Cell, owner: str) -> float:
        """From the armies in sight there, counting the owner's as enemies."""
        near = [
            might
            for seen, might in self.seen
            if not seen.fleet and apart(seen.at, cell) <= 1 and (seen.nation == owner or self.view.hostile(seen.nation))
        ]
        return (max(near) + sum(near)) / 2 if near else 0

    def hostile_fleets(self) -> list[tuple[Sighting, float]]:
        """Those in sight, each with its might."""
        return [(seen, might) for seen, might in self.seen if seen.fleet and self.view.hostile(seen.nation)]

    def safe(self, fleet: Unit, port: Cell) -> bool:
        """Whether it outmatches every enemy fleet that is seen lying there."""
        enough = self.might(fleet) / self.temper.caution
        return all(might < enough for seen, might in self.hostile_fleets() if apart(seen.at, port) <= 1)

    def nearest(self, unit: Unit, cells: list[Cell], within: float = 99) -> Cell | None:
        """Ways are only kept for towns, so any other space counts as the town nearest to it."""
        sites = [(self.board.sites[self.board.nearest[cell]], cell) for cell in cells]
        ways = [(turns, cell) for site, cell in sites if (turns := self.turns(unit, unit.at, site)) is not None]
        return min((way for way in ways if way[0] <= within), default=(0, None))[1]

    def turns(self, unit: Unit, start: Cell, goal: Cell) -> float | None:
        km = self.board.distances(goal, forces.navigation(self.rules, unit)).get(start)
        return None if km is None else km / forces.reach(self.rules, unit)

    def armies(self) -> list[Unit]:
        """The strongest first."""
        return sorted((unit for unit in self.nation.in_order() if not unit.fleet), key=self.might, reverse=True)

    def fleets(self) -> list[Unit]:
        return sorted((unit for unit in self.nation.in_order() if unit.fleet), key=lambda unit: -unit.size)

    def free_fleets(self) -> list[Unit]:
        return [
            each for each in self.fleets() if not (each.name in self.plan.moves or self.nation.passengers(each.name))
        ]
