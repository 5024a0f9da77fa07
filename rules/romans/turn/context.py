"""A turn while it is being played."""

from dataclasses import dataclass, field

from rules.core.dice import Dice
from rules.core.land import Cell
from rules.core.work import Budget
from rules.romans import forces
from rules.romans.events import Event, Note
from rules.romans.geography import geography_of
from rules.romans.orders import STANDARD, Order, heading, roster
from rules.romans.paths import Course, Plotter
from rules.romans.realm import hostile
from rules.romans.rulebook import Rules
from rules.romans.state import State, Unit
from rules.romans.turn.combat import MOST_DICE


@dataclass(eq=False)
class March:
    """One unit's orders, and how far it has got with them."""

    unit: Unit
    course: Course
    path: str = ""
    aggression: int = STANDARD
    ready: int = 1
    """The first impulse in which it may act."""
    impulses: list[int] = field(default_factory=list)
    """Of each key carried out."""
    entered: list[Cell] = field(default_factory=list)
    halted: bool = False
    rounds: int = 0
    fought: list["March"] = field(default_factory=list)

    @property
    def under_way(self) -> bool:
        return not self.halted and bool(self.unit.troops) and len(self.impulses) < len(self.course.keys)


class Turn:
    def __init__(self, rules: Rules, state: State, dice: Dice) -> None:
        self.rules, self.state, self.dice, self.geography = rules, state, dice, geography_of(rules)
        self.plotter = Plotter(rules, state.towns, state.wars, state.weather)
        self.events: list[Event] = []
        self.orders: dict[str, list[Order]] = {}
        self.marches: dict[tuple[str, str], March] = {}
        self.battle_dice = Budget(MOST_DICE)
        self.alive = set(state.towns.values())

    def hostile(self, one: str, other: str) -> bool:
        return hostile(self.rules, self.state.wars, one, other)

    def march_of(self, unit: Unit) -> March:
        """The unit's march, which is to hold if it has no orders."""
        key = unit.nation, unit.name
        if key not in self.marches:
            self.marches[key] = March(unit, Course("", (unit.at,), (0,), 0, ""))
        return self.marches[key]

    def tell(self, nation: str | None, kind: str, text: str) -> None:
        if nation is None or self.state.nations[nation].seat:
            self.events.append(Note(kind, text, nation))

    def place(self, unit: Unit, cell: Cell) -> None:
        for each in [unit, *(self.state.nations[unit.nation].passengers(unit.name) if unit.fleet else ())]:
            each.at = cell
            self.march_of(each).entered.append(cell)

    def count_losses(self, unit: Unit) -> None:
        """Drowns those for whom a fleet no longer has room, and strikes off whatever has nobody left."""
        nation = self.state.nations[unit.nation]
        for army in reversed(nation.passengers(unit.name)):
            before = dict(army.troops)
            while army.troops and (not unit.troops or forces.free_room(self.rules, nation, unit) < 0):
                forces.lose(army, max(1, army.size // 50))
            forces.remove(before, army.troops)
            if before:
                self.tell(unit.nation, "drowned", f"{heading(army.name)} lost {roster(self.rules, before)} at sea.")
            self.count_losses(army)
        if not unit.troops and unit.name in nation.units:
            del nation.units[unit.name]
            self.tell(unit.nation, "destroyed", f"{heading(unit.name)} is no more.")
