"""Which part of a map the page shows, and how large."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from bot.drawing.base.geometry import HEADER, PHONE, TITLE_BOX, WIDTH, Box, Point
from bot.drawing.provinces.outlines import Border, Outline, extent
from bot.drawing.provinces.shapes import length, rounded, signed_area
from rules.core.scene import Ground

_USUAL_CELL = 205
_LARGEST_CELL = 520
_CELL_AREA = 0.81
_MARGIN = 44
_ZOOM_HEIGHT = 1400
_TALLEST = 2200
_CLOSE = 1.2
"""The scale from which a zoom loses no name or piece at a phone's width."""
_NOTCH = 0.93
"""A zoom on hexes has a scale that is a power of this times the largest, so that zooms share their sprites."""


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
    unit = min((WIDTH - west - east) / across, _TALLEST / down, math.inf if any(cut) else _LARGEST_CELL * 0.7 / cell)
    x, y = (WIDTH + west - east) / 2 - (left + right) / 2 * unit, north - top * unit
    banded = any(cut) or any(x + px * unit < TITLE_BOX[2] and y + py * unit < TITLE_BOX[3] for px, py in points)
    height = max(round(down * unit) + north + south + HEADER * banded, TITLE_BOX[3] + 2 * _MARGIN)
    scale = unit * cell / _USUAL_CELL
    return Viewport(unit, (x, y + HEADER * banded), height, banded, min(1.5, max(0.25, scale)) if ground else scale)


def _for_a_phone(zoom: Viewport) -> Viewport:
    if zoom.scale < _CLOSE:
        return zoom
    share, (x, y) = PHONE / WIDTH, zoom.origin
    return Viewport(
        zoom.unit * share, (x * share, y * share), int(zoom.height * share), True, zoom.scale * share, PHONE
    )


def hex_zoom(shapes: Sequence[Outline], focus: Sequence[str]) -> Viewport:
    """The view of a zoom: the places and their neighbours, of which enough is shown to read what is in them."""
    chosen = [shape for shape in shapes if shape.place.code in focus]
    near = {border.neighbour for shape in chosen for border in shape.borders}
    left, top, right, bottom = extent([shape.site for shape in shapes if shape.place.code in {*focus, *near}])
    margin = 1.3 if len(chosen) == 1 else 1.15
    cell = min(WIDTH / (right - left + margin), (_ZOOM_HEIGHT + 200) / (bottom - top + margin), _LARGEST_CELL)
    cell = _LARGEST_CELL * _NOTCH ** math.ceil(math.log(cell / _LARGEST_CELL, _NOTCH))
    height = max(_ZOOM_HEIGHT, round((bottom - top + margin) * cell))
    origin = WIDTH / 2 - (left + right) / 2 * cell, HEADER + height / 2 - (top + bottom) / 2 * cell
    return _for_a_phone(Viewport(cell, origin, HEADER + height, True, cell / _USUAL_CELL))


def shape_zoom(shapes: Sequence[Outline], focus: Sequence[str], whole: Viewport) -> Viewport:
    """The view of some places and of the near side of their neighbours, kept within the whole map's view."""
    chosen = [shape for shape in shapes if shape.place.code in focus]
    near = {code for shape in chosen for code in (*shape.place.borders, *shape.place.links)}
    around = [shape for shape in shapes if shape.place.code in near]
    cell = min(breadth([*chosen, *around]), 3 * breadth(chosen))
    left, top, right, bottom = extent([point for shape in chosen for point in shape.polygon])
    corners = [(left - 0.6 * cell, top - 0.6 * cell), (right + 0.6 * cell, bottom + 0.6 * cell)]
    for shape in around:
        x, y = min(shape.polygon, key=lambda point: min(math.dist(point, each.site) for each in chosen))
        if max(left - x, x - right, top - y, y - bottom) < 2.5 * cell:
            corners += [(x - 0.8 * cell, y - 0.8 * cell), (x + 0.8 * cell, y + 0.8 * cell)]
    left, top, right, bottom = extent(corners)
    unit = min(WIDTH / (right - left), (_ZOOM_HEIGHT + 200) / (bottom - top), _LARGEST_CELL / cell)
    if unit < 1.15 * whole.unit:
        return whole
    growth = unit / whole.unit
    room = (whole.height - whole.page[1]) * growth
    height = min(int(room), max(_ZOOM_HEIGHT, round((bottom - top) * unit)))
    # Where the whole page's top left corner would lie, at this size.
    dx, dy = whole.origin[0] * growth, (whole.origin[1] - whole.page[1]) * growth
    x = min(0, max(WIDTH - WIDTH * growth, WIDTH / 2 - (left + right) / 2 * unit - dx))
    y = min(0, max(height - room, height / 2 - (top + bottom) / 2 * unit - dy))
    scale = min(1.8, max(0.3, unit * cell / _USUAL_CELL))
    return _for_a_phone(Viewport(unit, (x + dx, HEADER + y + dy), HEADER + height, True, scale))
