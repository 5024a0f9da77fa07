"""Makes the three planes.

The ground is a grid of homelands, each three regions square with a city in the middle and the sea on one side. Every
homeland is dealt the same regions, shire for shire, in a different arrangement, so no start is richer than another.
"""

import math
from collections.abc import Iterator

from rules.wizards.geography import facing, parts, shires_of, spot
from rules.wizards.luck import Luck
from rules.wizards.rulebook import Rules, Terrain
from rules.wizards.state import Place, Region, Shire, State
from rules.wizards.terms import CENTRE, Plane, Spot

_Cell = tuple[int, int]
_Pattern = tuple[str, list[Shire]]
"""A terrain and its five shires."""

_SEA = ((0, 1), (1, 1))
_SIDES = ((0, -1), (-1, 0), (1, 0))
_CORNERS = ((-1, -1), (1, -1), (-1, 1))
_ONSETS = (
    "Ash", "Bram", "Cold", "Dun", "Elder", "Fen", "Gloam", "Har", "Ivy", "Kes", "Lark", "Mar", "Nor", "Oak", "Pen",
    "Quar", "Rook", "Sil", "Thorn", "Ul", "Wyn", "Yar",
)  # fmt: skip
_ENDINGS = (
    "mere", "wick", "dale", "holt", "march", "reach", "moor", "fell", "gard", "haven", "ley", "stead", "wold", "deep",
    "ford", "combe",
)  # fmt: skip


def make_world(rules: Rules, players: int, luck: Luck) -> tuple[State, list[Spot]]:
    """The world with nobody in it, and the sites of that many cities."""
    columns = math.ceil(math.sqrt(players))
    rows = math.ceil(players / columns)
    maker = _Maker(rules, luck)
    homelands = [(column, row) for row in range(rows) for column in range(columns)]
    ground = maker.homelands(homelands)
    numbers = {cell: maker.add("ground", cell, ground[cell]) for cell in sorted(ground, key=lambda cell: cell[::-1])}
    maker.plane("astral", columns + 1, rows + 1)
    below = maker.plane("underworld", columns + 1, rows + 1)
    state = maker.state
    join_grid(rules, state)
    for column, row in homelands:
        stairs = numbers[_placed((column, row), _CORNERS[0])]
        link(state, spot(stairs, CENTRE), spot(below[column + column % 2, row + row % 2], CENTRE))
    cities = [spot(numbers[_placed(homeland, (0, 0))], CENTRE) for homeland in homelands[:players]]
    return state, luck.shuffled(cities)


def grid_exits(state: State) -> Iterator[tuple[Spot, Spot]]:
    """Each way between regions that lie side by side, in both directions."""
    numbers = {(region.plane, *region.at): number for number, region in state.regions.items()}
    for (plane, x, y), number in numbers.items():
        for shire in range(1, CENTRE):
            for (east, south), met in facing(shire):
                if beside := numbers.get((plane, x + east, y + south)):
                    yield spot(number, shire), spot(beside, met)


def join_grid(rules: Rules, state: State) -> None:
    """Adds those exits, and marks the regions that then touch the sea."""
    for one, other in grid_exits(state):
        link(state, one, other)
    for at, shire in state.shires.items():
        if any(rules.terrains[state.region(to).terrain].ocean for to in shire.exits):
            state.region(at).coastal = not rules.terrains[state.region(at).terrain].ocean


def link(state: State, one: Spot, other: Spot) -> None:
    for here, there in ((one, other), (other, one)):
        state.shires[here].exits = sorted({*state.shires[here].exits, there}, key=parts)


def _placed(homeland: _Cell, offset: _Cell) -> _Cell:
    """Where a homeland's cell lies on the grid. Neighbouring homelands mirror each other, so that their seas meet."""
    (column, row), (x, y) = homeland, offset
    return 3 * column + 1 + (-x if column % 2 else x), 3 * row + 1 + (-y if row % 2 else y)


class _Maker:
    def __init__(self, rules: Rules, luck: Luck) -> None:
        self.rules, self.luck = rules, luck
        self.state = State(1)
        self.names = iter(luck.shuffled(onset + ending for onset in _ONSETS for ending in _ENDINGS))

    def homelands(self, homelands: list[_Cell]) -> dict[_Cell, _Pattern]:
        terrains, luck = self.rules.terrains, self.luck
        land = sorted(luck.shuffled(self._terrains("ground")), key=lambda key: -terrains[key].peasants)
        # Beside the city lies the most peopled land; further out, what has the most to mine, and then any other.
        home, *near = [*luck.shuffled(land[:2]), *luck.shuffled(land[2:4]), *land * 3][:4]
        rest = luck.shuffled(land[4:]) or land
        far = [max(rest, key=lambda key: len(terrains[key].resources))]
        far += ([key for key in rest if key not in far] * 2 or far * 2)[:2]
        seas = [key for key, terrain in terrains.items() if terrain.ocean and terrain.plane == "ground"] or land
        centre, sides, corners = self._pattern(home), [*map(self._pattern, near)], [*map(self._pattern, far)]
        waters = [self._pattern(luck.pick(seas)) for _ in _SEA]
        self._hide_places("ground", [*sides, *corners, *waters], centre)
        ground = {}
        for homeland in homelands:
            dealt = [centre, *luck.shuffled(sides), *luck.shuffled(corners), *waters]
            for offset, pattern in zip(((0, 0), *_SIDES, *_CORNERS, *_SEA), dealt, strict=True):
                ground[_placed(homeland, offset)] = pattern
        return ground

    def plane(self, plane: Plane, columns: int, rows: int) -> dict[_Cell, int]:
        numbers = {}
        for cell in [(column, row) for row in range(rows) for column in range(columns)]:
            pattern = self._pattern(self.luck.pick(self._terrains(plane)))
            if kinds := self._places(plane, ocean=False):
                self.luck.pick(pattern[1][:-1]).place = Place(self.luck.pick(kinds))
            numbers[cell] = self.add(plane, cell, pattern)
        return numbers

    def add(self, plane: Plane, cell: _Cell, pattern: _Pattern) -> int:
        terrain, shires = pattern
        number = len(self.state.regions) + 1
        races = [key for key, race in self.rules.races.items() if race.plane == plane]
        race = None if self.rules.terrains[terrain].ocean else self.luck.pick(races)
        self.state.regions[number] = Region(next(self.names), terrain, cell, plane, race)
        for at, shire in zip(shires_of(number), shires, strict=True):
            self.state.shires[at] = shire.copy()
        return number

    def _terrains(self, plane: Plane) -> list[str]:
        return [key for key, terrain in self.rules.terrains.items() if terrain.plane == plane and not terrain.ocean]

    def _places(self, plane: Plane, *, ocean: bool) -> list[str]:
        return [key for key, place in self.rules.places.items() if place.plane == plane and place.ocean == ocean]

    def _pattern(self, terrain: str) -> _Pattern:
        return terrain, [self._shire(self.rules.terrains[terrain]) for _ in range(CENTRE)]

    def _shire(self, terrain: Terrain) -> Shire:
        resources = {
            resource: min(5, max(1, rating + self.luck.pick((-1, 0, 0, 1))))
            for resource, rating in terrain.resources.items()
            if rating
        }
        peasants = 0 if terrain.ocean else terrain.peasants * self.luck.between(80, 120) // 100
        return Shire(resources, peasants, morale=self.rules.peasants.morale)

    def _hide_places(self, plane: Plane, patterns: list[_Pattern], home: _Pattern) -> None:
        """Hides one special place of each kind. The gentlest lies beside the city, for a first hero to learn on."""
        places = self.rules.places
        for ocean in (False, True):
            kinds = self.luck.shuffled(self._places(plane, ocean=ocean))
            if not ocean and (tame := [kind for kind in kinds if not places[kind].monster]):
                gentlest = min(tame, key=lambda kind: sum(places[kind].challenges.values()))
                self.luck.pick(home[1][:-1]).place = Place(gentlest)
                kinds.remove(gentlest)
            shires = [shire for key, five in patterns if self.rules.terrains[key].ocean == ocean for shire in five]
            for kind, shire in zip(kinds, self.luck.shuffled(shires), strict=False):
                shire.place = Place(kind)
