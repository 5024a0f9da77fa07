"""Turns a grid of hexes into a country, without changing which cells touch.

Each cell has a site, and the sites of three cells that meet make a triangle. The corner where they meet is put
somewhere inside that triangle, and a border wanders only inside the kite between its two corners and two sites. Kites
do not overlap, so no border can cross another. Then the plane is sheared several times, which can neither tear nor
fold it. Lengths are in cells.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.drawing.base.geometry import Point, between
from bot.drawing.base.noise import chance, swell
from rules.core.scene import Place

Cell = tuple[int, int]
Extent = tuple[float, float, float, float]

_AROUND = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
_ROW = 0.81
_ROOM = (0.405, 0.355)
"""Half the width and height of the oval around a site that borders leave free for its label and pieces."""
_ROUGHNESS = tuple(
    (turn * math.pi / 3 + 0.4 * octave, depth, frequency)
    for octave, (depth, frequency) in enumerate(((0.022, 6.5), (0.011, 15.0), (0.005, 36.0)))
    for turn in range(3)
)
"""The direction, depth and frequency of each small shear."""


def extent(points: Sequence[Point]) -> Extent:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


@dataclass(frozen=True)
class Border:
    line: tuple[Point, ...]
    neighbour: str | None
    """None along the sea."""


@dataclass(frozen=True)
class Outline:
    place: Place
    site: Point
    rings: tuple[tuple[Border, ...], ...]
    """Each piece clockwise, the largest first, and after each its holes, anticlockwise."""

    @cached_property
    def borders(self) -> list[Border]:
        return [border for ring in self.rings for border in ring]

    @cached_property
    def polygons(self) -> list[list[Point]]:
        return [[point for border in ring for point in border.line[:-1]] for ring in self.rings]

    @property
    def polygon(self) -> list[Point]:
        """The outside of the largest piece."""
        return self.polygons[0]

    @property
    def points(self) -> list[Point]:
        return [point for polygon in self.polygons for point in polygon]

    @cached_property
    def extent(self) -> Extent:
        return extent(self.points)


def _bend(point: Point) -> Point:
    """The point, moved so as to break the grid's straight rows."""
    x, y = point
    y += 0.2 * swell("rows", x * 0.62 + 0.3) + 0.07 * swell("more rows", x * 1.3)
    x += 0.15 * swell("columns", y * 0.7 + 0.5)
    return x, y


def _roughen(point: Point) -> Point:
    x, y = point
    for angle, depth, frequency in _ROUGHNESS:
        cos, sin = math.cos(angle), math.sin(angle)
        shift = depth * swell("rough", (x * cos + y * sin) * frequency + angle * 100)
        x, y = x - sin * shift, y + cos * shift
    return x, y


def _reach(site: Point, point: Point) -> float:
    """The point's distance from the site, on a scale that is 1 at the edge of the site's oval."""
    return math.hypot((point[0] - site[0]) / _ROOM[0], (point[1] - site[1]) / _ROOM[1])


class _Survey:
    def __init__(self, land: frozenset[Cell]) -> None:
        self._land = land
        self._sites: dict[Cell, Point] = {}
        self._lines: dict[tuple[Cell, Cell], tuple[Point, ...]] = {}

    def site(self, cell: Cell) -> Point:
        if cell not in self._sites:
            q, r = cell
            x, y = q + r / 2, r * _ROW
            if cell in self._land:
                x, y = x + 0.15 * (chance("x", cell) - 0.5), y + 0.13 * (chance("y", cell) - 0.5)
            else:  # Open water gives way, to leave room for capes.
                shore = [(dq + dr / 2, dr * _ROW) for dq, dr in _AROUND if (q + dq, r + dr) in self._land]
                x -= 0.2 * sum(step[0] for step in shore) / len(shore)
                y -= 0.2 * sum(step[1] for step in shore) / len(shore)
            self._sites[cell] = x, y
        return self._sites[cell]

    def _seaward(self, cells: tuple[Cell, ...]) -> float:
        """How far the coast lies from the land's sites towards the sea's. Bays fill, so that no cell stands out."""
        x, y = (sum(self.site(cell)[axis] for cell in cells) / len(cells) for axis in (0, 1))
        crowding = [
            sum((q + dq, r + dr) in self._land for dq, dr in _AROUND) for q, r in cells if (q, r) not in self._land
        ]
        hemmed = sum(crowding) / len(crowding)
        bay = 0.035 * (hemmed - 2) if hemmed < 4 else -0.06
        return min(0.72, max(0.36, 0.47 + bay + 0.24 * swell("capes", x * 0.9 + 11, y * 0.9 + 7)))

    def _corner(self, *meeting: Cell) -> Point:
        cells = tuple(sorted(meeting))
        weights = [0.42 + chance("corner", cell, cells) for cell in cells]
        dry = [cell in self._land for cell in cells]
        if not all(dry):
            seaward = self._seaward(cells)
            totals = {kind: sum(w for w, d in zip(weights, dry, strict=True) if d == kind) for kind in (True, False)}
            weights = [w / totals[d] * (1 - seaward if d else seaward) for w, d in zip(weights, dry, strict=True)]
        sites = [self.site(cell) for cell in cells]
        x, y = (sum(w * site[axis] for w, site in zip(weights, sites, strict=True)) / sum(weights) for axis in (0, 1))
        middle = sum(site[0] for site in sites) / 3, sum(site[1] for site in sites) / 3
        corner = x, y
        for _ in range(12):
            if all(_reach(site, corner) >= 1.14 for site, d in zip(sites, dry, strict=True) if d):
                break
            corner = between(corner, middle, 0.2)
        return corner

    def line(self, cell: Cell, side: int) -> tuple[Point, ...]:
        """The border on that side, clockwise. Its two cells share the very same points."""
        before, other, after = (
            (cell[0] + dq, cell[1] + dr) for dq, dr in (_AROUND[(side + k) % 6] for k in (-1, 0, 1))
        )
        if (other, cell) in self._lines:
            return self._lines[other, cell][::-1]
        start, end = self._corner(cell, other, before), self._corner(cell, other, after)
        self._lines[cell, other] = tuple(_bend(_roughen(point)) for point in self._wander(cell, other, start, end))
        return self._lines[cell, other]

    def _wander(self, cell: Cell, other: Cell, start: Point, end: Point) -> list[Point]:
        here, there = self.site(cell), self.site(other)
        coast = other not in self._land
        crossing = between(here, there, self._seaward((cell, other)) if coast else 0.5)
        seed, steps = chance(cell, other) * 900, 56 if coast else 36
        points = [start]
        for step in range(1, steps):
            along = step / steps
            spine = between(start, crossing, along * 2) if along < 0.5 else between(crossing, end, along * 2 - 1)
            sway = 0.24 * swell("sway", seed + along * 2.2) + 0.05 * swell("sway", seed + 40 + along * 5)
            if coast:
                sway = 0.7 * sway + 0.2 * swell("sway", seed + 70 + along * 4)
            sway *= min(1.0, 2.2 * math.sin(math.pi * along))
            spare = {site: 1 - 1 / _reach(site, spine) for site in (here, there)}
            least, most = -spare[here], 0.5 if coast else spare[there]
            # Eased, so that a border never runs along an oval and gives its shape away.
            middle, half = (least + most) / 2, max(0.02, (most - least) / 2)
            eased = middle + half * math.tanh((sway - middle) / half)
            sway += (eased - sway) * min(1.0, 4 * math.sin(math.pi * along))
            points.append(between(spine, there if sway > 0 else here, abs(sway)))
        points.append(end)
        for _ in range(10 if coast else 6):
            points[1:-1] = [
                between(b, between(a, c, 0.5), 0.6) for a, b, c in zip(points, points[1:], points[2:], strict=False)
            ]
        return points


def outlines(places: tuple[Place, ...]) -> tuple[Outline, ...]:
    by_cell = {place.at: place for place in places}
    survey = _Survey(frozenset(by_cell))
    drawn = {}
    for cell, place in sorted(by_cell.items()):
        borders = []
        for side, (dq, dr) in enumerate(_AROUND):
            other = by_cell.get((cell[0] + dq, cell[1] + dr))
            borders.append(Border(survey.line(cell, side), other.code if other else None))
        drawn[cell] = Outline(place, _bend(survey.site(cell)), (tuple(borders),))
    return tuple(drawn.values())
