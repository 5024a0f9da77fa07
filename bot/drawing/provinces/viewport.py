"""Which part of a map the page shows, and how large."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from bot.drawing.base.geometry import HEADER, TITLE_BOX, WIDTH, Box, Point
from bot.drawing.provinces.outlines import Border, Outline, extent
from bot.drawing.provinces.shapes import length, rounded, signed_area
from rules.core.scene import Ground

USUAL_CELL = 205
LARGEST_CELL = 520
_CELL_AREA = 0.81
_MARGIN = 44
_TALLEST = 2200


@dataclass(frozen=True)
class Viewport:
    unit: float
    """Pixels to one of the map's units: a cell, or a unit of its shapes."""
    origin: Point
    height: int
    banded: bool
    scale: float
    """Of lines and lettering: 1 where a province has the usual size."""
    width: int = WIDTH

    @property
    def page(self) -> Box:
        return 0, HEADER * self.banded * self.width // WIDTH, self.width, self.height

    def moved(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.unit, self.origin[1] + point[1] * self.unit

    def sees(self, outline: Outline) -> bool:
        left, top, right, bottom = outline.extent
        (left, top), (right, bottom) = self.moved((left, top)), self.moved((right, bottom))
        return right > -2 and left < self.width + 2 and bottom > self.page[1] - 2 and top < self.height + 2

    def project(self, outline: Outline) -> Outline:
        (left, top), unit = self.origin, self.unit

        def line(border: Border) -> tuple[Point, ...]:
            points = tuple([(left + x * unit, top + y * unit) for x, y in border.line])
            return rounded(points, 2.5 * self.unit) if outline.place.shape else points

        rings = (tuple(Border(line(border), border.neighbour) for border in ring) for ring in outline.rings)
        return Outline(outline.place, self.moved(outline.site), tuple(rings))


def breadth(shapes: Sequence[Outline]) -> float:
    """The width of a hex that has the area of the middling shape."""
    return math.sqrt(max(1, median(signed_area(shape.polygon) for shape in shapes)) / _CELL_AREA)


def _cut_sides(shapes: Sequence[Outline], ground: Ground) -> list[bool]:
    """For left, top, right and bottom: whether the map ends there at its picture's edge, rather than at a coast."""
    if ground.art:
        return [True] * 4
    coasts = [b.line for shape in shapes for b in shape.borders if b.neighbour is None]
    steps = [line[k : k + 2] for line in coasts for k in range(len(line) - 1)]
    return [
        sum(length(step) for step in steps if all(abs(point[axis] - edge) <= 2 for point in step))
        > 0.08 * ground.size[1 - axis]
        for axis, edge in ((0, 0), (1, 0), (0, ground.size[0]), (1, ground.size[1]))
    ]


def whole_viewport(shapes: Sequence[Outline], ground: Ground | None) -> Viewport:
    """The view of the whole map. Land that is cut off by its picture's edge runs off the page."""
    points = [point for shape in shapes for point in shape.points]
    left, top, right, bottom = (0, 0, *ground.size) if ground and ground.art else extent(points)
    cut = _cut_sides(shapes, ground) if ground else [False] * 4
    west, north, east, south = (-8 if side else _MARGIN for side in cut)
    cell, across, down = breadth(shapes) if ground else 1, (right - left) or 1, (bottom - top) or 1
    unit = min((WIDTH - west - east) / across, _TALLEST / down, math.inf if any(cut) else LARGEST_CELL * 0.7 / cell)
    x, y = (WIDTH + west - east) / 2 - (left + right) / 2 * unit, north - top * unit
    banded = any(cut) or any(x + px * unit < TITLE_BOX[2] and y + py * unit < TITLE_BOX[3] for px, py in points)
    height = max(round(down * unit) + north + south + HEADER * banded, TITLE_BOX[3] + 2 * _MARGIN)
    scale = unit * cell / USUAL_CELL
    return Viewport(unit, (x, y + HEADER * banded), height, banded, min(1.5, max(0.25, scale)) if ground else scale)
