"""A path, cut to what the movement chapter allows. The echo that a player sees and the turn itself both use this."""

from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct

from rules.core.land import Cell
from rules.romans import forces
from rules.romans.geography import ARROWS, PAUSE, geography_of, step, written
from rules.romans.orders import BOARD, DEBARK, FORCED
from rules.romans.realm import hostile
from rules.romans.rulebook import Rules, Weather
from rules.romans.state import Unit


class Course(Struct, frozen=True):
    """A path as far as a unit can follow it this turn."""

    keys: str
    cells: tuple[Cell, ...]
    """The start, and the space after each key."""
    spent: tuple[int, ...]
    """The km used at each of those."""
    allowed: int
    cut: str
    """Why the next key was not allowed, if there was one."""

    @property
    def end(self) -> Cell:
        return self.cells[-1]

    @property
    def km(self) -> int:
        return self.spent[-1]

    @property
    def arrows(self) -> str:
        return "".join(ARROWS[key] for key in self.keys) + "★"


def keys_of(path: str) -> str:
    return path.lstrip(FORCED + DEBARK).rstrip(BOARD + "TR")


class Plotter:
    """Works out courses from the public facts that they depend on: who holds each town, wars and weather."""

    def __init__(
        self, rules: Rules, towns: Mapping[str, str], wars: Collection[tuple[str, str]], weather: Mapping[str, Weather]
    ) -> None:
        self.rules, self.geography = rules, geography_of(rules)
        self._towns, self._wars, self._weather = towns, wars, weather

    def weather(self, cell: Cell) -> Weather | None:
        return self._weather.get(self.geography.regions[cell]) if self._weather else None

    def exposed(self, cells: Iterable[Cell]) -> list[Cell]:
        """Those of the spaces in which the weather wears a unit down."""
        return [cell for cell in cells if cell not in self.geography.towns and self.weather(cell)]

    def plot(self, unit: Unit, start: Cell, keys: Iterable[str], *, forced: bool = False) -> Course:
        """Follows the keys from `start` for as long as the rules allow. An army that is aboard pays to debark first."""
        movement = self.rules.movement
        allowed = forces.reach(self.rules, unit) + movement.forced * forced
        landing = movement.debark * (2 if self.weather(start) else 1) if unit.aboard else 0
        taken, cells, spent, cut = "", [start], [landing], ""
        for key in keys:
            to = step(cells[-1], key)
            if key != PAUSE and (cut := self._barred(unit, cells, to, forced)):
                break
            km = spent[-1] + self._cost(unit, key, to)
            first_space = key != PAUSE and not taken
            if km > allowed and not first_space:
                cut = f"the next step would make {km} km, and it has {allowed}"
                break
            taken += key
            cells.append(to)
            spent.append(km)
        return Course(taken, tuple(cells), tuple(spent), allowed, cut)

    def _cost(self, unit: Unit, key: str, to: Cell) -> int:
        km = self.geography.km[key]
        if key != PAUSE and not unit.fleet:
            town = self.geography.towns.get(to)
            held = town is not None and hostile(self.rules, self._wars, unit.nation, self._towns[town])
            km += self.geography.ground[to].extra + self.rules.movement.enemy_town * held
        return km * 2 if self.weather(to) else km

    def _barred(self, unit: Unit, cells: list[Cell], to: Cell, forced: bool) -> str:
        board = self.geography
        if (ground := board.ground.get(to)) is None:
            return "the map ends there"
        if not unit.fleet:
            if not ground.land:
                return f"{written(to)} is sea, which an army crosses only aboard a fleet"
            crossing = ground.strait or board.ground[cells[-1]].strait
            return "there is no forced march across a strait" if forced and crossing else ""
        navigation = forces.navigation(self.rules, unit)
        if not board.admits(to, navigation):
            if ground.water:
                return f"{written(to)} is {board.depth[to]} from land, and your navigation is {navigation}"
            return f"{written(to)} is land, which a fleet enters only at a port"
        if len(set(cells)) > 1 and any(board.depth[cell] > 1 for cell in cells):
            return "the open sea is crossed at one space a turn"
        return ""
