"""The map's geometry: spaces, steps, waters, regions and shortest ways."""

import heapq
import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

import msgspec

from rules.core.land import Cell
from rules.core.paths import dijkstra
from rules.romans.rulebook import Ground, Map, Movement, Rules

KEYS = {"4": (-1, 0), "6": (1, 0), "8": (0, -1), "2": (0, 1), "7": (-1, -1), "9": (1, -1), "1": (-1, 1), "3": (1, 1)}
PAUSE = "5"
ARROWS = dict(zip("789456123", "↖↑↗←·→↙↓↘", strict=True))
_OPEN_SEA_KM = 600
"""What a way across open sea is reckoned at for each space, since each takes a whole turn."""

_SPACE = re.compile(r"\s*\(?([0-9]{1,3})\s*[, ]\s*([0-9]{1,3})\)?\s*")


def read_cell(text: str) -> Cell | None:
    found = _SPACE.fullmatch(text)
    return (int(found[1]), int(found[2])) if found else None


def written(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def step(cell: Cell, key: str) -> Cell:
    across, down = KEYS.get(key, (0, 0))
    return cell[0] + across, cell[1] + down


def apart(one: Cell, other: Cell) -> int:
    """The distance between two spaces in rows. Two columns count as one, since a space is twice as high as wide."""
    return max((abs(one[0] - other[0]) + 1) // 2, abs(one[1] - other[1]))


def is_near(cell: Cell, others: Iterable[Cell], rows: int) -> bool:
    """Whether any of the others is at most that far `apart` from the space."""
    (x, y), columns = cell, 2 * rows
    return any(-columns <= x - across <= columns and -rows <= y - down <= rows for across, down in others)


def around(cell: Cell, rows: int) -> Iterator[Cell]:
    x, y = cell
    return ((x + dx, y + dy) for dy in range(-rows, rows + 1) for dx in range(-2 * rows, 2 * rows + 1))


class Geography:
    """What follows from a map: each space's terrain, town and weather region, and the distances between spaces."""

    def __init__(self, chart: Map, terrains: dict[str, Ground], movement: Movement) -> None:
        self.chart = chart
        self.width, self.height = len(chart.rows[0]), len(chart.rows)
        self.ground = {(x, y): terrains[mark] for y, row in enumerate(chart.rows) for x, mark in enumerate(row)}
        self.sites = {name: read_cell(town.at) or (0, 0) for name, town in chart.towns.items()}
        self.towns = {cell: name for name, cell in self.sites.items()}
        self.ports = {self.sites[name] for name, town in chart.towns.items() if town.port}
        self.km = {
            key: movement.diagonal if dx and dy else movement.down if dy else movement.across
            for key, (dx, dy) in KEYS.items()
        } | {PAUSE: movement.pause}
        self.members = {
            province: [name for name, town in chart.towns.items() if town.province == province]
            for province in chart.provinces
        }
        self.distances = lru_cache(maxsize=400)(self._distances)
        self.nearest_port = lru_cache(maxsize=None)(self._nearest_port)
        self._links = lru_cache(maxsize=None)(self._links_of)

    def locate(self, text: str) -> Cell | None:
        """The space that the text names, by a town's exact name or by column and row; None if it is not on this map."""
        cell = self.sites.get(text) or read_cell(text)
        return cell if cell in self.ground else None

    def name(self, cell: Cell) -> str:
        return self.towns.get(cell) or f"{written(cell)} near {self.nearest[cell]}"

    @cached_property
    def depth(self) -> dict[Cell, int]:
        """How far each space is from land: 0 on it, 1 in coastal water, and more on the open sea."""
        depth = {cell: 0 for cell, ground in self.ground.items() if ground.land}
        deeper = [cell for cell in self.ground if cell not in depth]
        for level in range(1, self.width + self.height):
            depth |= {cell: level for cell in deeper if any(near in depth for near in around(cell, 1))}
            deeper = [cell for cell in deeper if cell not in depth]
        return depth

    @cached_property
    def nearest(self) -> dict[Cell, str]:
        """Each space's town. Land goes to a town on its own shore where there is one."""

        def onward(far: int, cell: Cell, town: str) -> Iterator[tuple[int, Cell, str]]:
            for key in KEYS:
                if (near := step(cell, key)) in self.ground:
                    yield far + self.km[key] * (20 if self.ground[near].water else 1), near, town

        towns = [(0, cell, town) for town, cell in self.sites.items()]
        return {cell: town for _, cell, town in dijkstra(towns, onward)}

    @cached_property
    def neighbours(self) -> dict[str, list[tuple[int, str]]]:
        """For each town, how far `apart` every town is from it, the nearest first."""
        sites = self.sites.items()
        return {town: sorted((apart(site, cell), other) for other, cell in sites) for town, site in sites}

    @cached_property
    def regions(self) -> dict[Cell, str]:
        """The province or the sea whose weather each space has."""
        seas = [(read_cell(sea.at) or (0, 0), name) for name, sea in self.chart.seas.items()]
        return {
            (x, y): self.chart.towns[self.nearest[x, y]].province
            if not (seas and ground.water)
            else min(((x - sx) ** 2 + 4 * (y - sy) ** 2, name) for (sx, sy), name in seas)[1]
            for (x, y), ground in self.ground.items()
        }

    def admits(self, cell: Cell, navigation: int) -> bool:
        """Whether a fleet with that navigation can enter the space. Here and below, a navigation of 0 is an army."""
        ground = self.ground.get(cell)
        if ground is None or not navigation:
            return ground is not None and ground.land
        return cell in self.ports or (ground.water and self.depth[cell] <= navigation)

    def way(self, start: Cell, goal: Cell, navigation: int) -> Iterator[str]:
        """The keys of a shortest way, weather and enemies aside; none if there is no way."""
        far, at = self.distances(goal, navigation), start
        while far.get(at):
            at, key = next(
                (near, key)
                for key in KEYS
                if (near := step(at, key)) in far and far[near] + self.km[key] + self._toll(near, navigation) == far[at]
            )
            yield key

    def _nearest_port(self, start: Cell) -> tuple[int, Cell] | None:
        """The port that an army has the shortest way to, and its km."""
        ways = ((self.distances(port, 0).get(start), port) for port in self.ports)
        return min(((km, port) for km, port in ways if km is not None), default=None)

    def _toll(self, cell: Cell, navigation: int) -> int:
        return _OPEN_SEA_KM * (self.depth[cell] > 1) if navigation else self.ground[cell].extra

    def _links_of(self, navigation: int) -> dict[Cell, list[tuple[Cell, int]]]:
        cells = {cell for cell in self.ground if self.admits(cell, navigation)}
        return {
            cell: [(near, self.km[key] + toll) for key in KEYS if (near := step(cell, key)) in cells]
            for cell in cells
            for toll in [self._toll(cell, navigation)]
        }

    def _distances(self, goal: Cell, navigation: int) -> dict[Cell, int]:
        """The km to the goal from everywhere that has a way there.

        This is Dijkstra's algorithm written out, since computer players would wait twice as long for the core's.
        """
        links = self._links(navigation)
        far = {goal: 0} if goal in links else {}
        queue = [(0, cell) for cell in far]
        while queue:
            km, cell = heapq.heappop(queue)
            for near, cost in links[cell] if km == far[cell] else ():
                if near not in far or km + cost < far[near]:
                    far[near] = km + cost
                    heapq.heappush(queue, (km + cost, near))
        return far


def geography_of(rules: Rules) -> Geography:
    """The geography of the rules' map. Games on the same map share one, with its cached distances."""
    known: dict[str, Geography] = rules.__dict__
    if "board" not in known:
        known["board"] = _shared(msgspec.json.encode((rules.map, rules.terrains, rules.movement)))
    return known["board"]


@lru_cache(maxsize=4)
def _shared(encoded: bytes) -> Geography:
    return Geography(*msgspec.json.decode(encoded, type=tuple[Map, dict[str, Ground], Movement]))
