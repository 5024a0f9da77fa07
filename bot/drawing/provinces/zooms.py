"""Which part of a map a close-up shows, and from which sheet it is cut."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.drawing.base.geometry import HEADER, PHONE, WIDTH
from bot.drawing.provinces.outlines import Outline, extent
from bot.drawing.provinces.viewport import LARGEST_CELL, USUAL_CELL, Viewport, breadth
from rules.core.scene import Ground

_ZOOM_HEIGHT = 1400
_LEGIBLE = 0.8
"""The scale from which a picture loses no name or piece."""
_GROWTHS = (1, 1.3, 1.7)
"""The sizes of the sheets that close-ups share, against the whole map's.

Only maps of hexes have the larger ones, which repay their cost when many games are played on one map.
"""
_MOST_PIXELS = 10_000_000


class Zoom(NamedTuple):
    view: Viewport
    sheet: Viewport | None
    """None for that of the whole map."""


def _width(share: float) -> int:
    return 20 * math.ceil(WIDTH * share / 20)


def _resized(view: Viewport, share: float, width: int) -> Viewport:
    x, y = view.origin
    return Viewport(
        view.unit * share, (x * share, y * share), int(view.height * share), view.banded, view.scale * share, width
    )


def _within(ideal: Viewport, sheet: Viewport, width: int) -> Viewport:
    """The view at the sheet's size, about the same middle, but moved so as to lie on the sheet."""
    view = _resized(ideal, sheet.unit / ideal.unit, width)
    (x, y), head, top = sheet.origin, view.page[1], sheet.page[1]
    height = min(view.height, head + sheet.height - top)
    left = round(x - view.origin[0] - (width - WIDTH * sheet.unit / ideal.unit) / 2)
    high = round(y - view.origin[1] + (view.height - height) / 2)
    left, high = max(0, min(left, sheet.width - width)), max(top - head, min(high, sheet.height - height))
    return replace(view, origin=(x - left, y - high), height=height)


def zoom_on(shapes: Sequence[Outline], focus: Sequence[str], whole: Viewport, ground: Ground | None) -> Zoom | None:
    """The zoom that frames the focus, or None if it would be hardly closer than the whole map.

    The picture is as wide as its part of the map is on the smallest sheet that is sharp enough, so that close-ups of
    any extent share a few sheets. One that is closer than all of those has a sheet of its own.
    """
    ideal = _shape_zoom(shapes, focus, whole) if ground else _hex_zoom(shapes, focus)
    if ideal.unit < 1.06 * whole.unit:
        return None
    least = min(WIDTH, max(PHONE, _width(_LEGIBLE / ideal.scale)))
    for growth in _GROWTHS[:1] if ground else _GROWTHS:
        sheet = _resized(whole, growth, round(WIDTH * growth))
        width = _width(sheet.unit / ideal.unit)
        if least <= width <= WIDTH and sheet.width * sheet.height <= _MOST_PIXELS:
            view = _within(ideal, sheet, width)
            return Zoom(view if ground else replace(view, scale=sheet.scale), None if growth == 1 else sheet)
    view = _resized(ideal, least / WIDTH, least)
    return Zoom(view, view)


def _hex_zoom(shapes: Sequence[Outline], focus: Sequence[str]) -> Viewport:
    """The view of a zoom: the places and their neighbours, of which enough is shown to read what is in them."""
    chosen = [shape for shape in shapes if shape.place.code in focus]
    near = {border.neighbour for shape in chosen for border in shape.borders}
    left, top, right, bottom = extent([shape.site for shape in shapes if shape.place.code in {*focus, *near}])
    margin = 1.3 if len(chosen) == 1 else 1.15
    cell = min(WIDTH / (right - left + margin), (_ZOOM_HEIGHT + 200) / (bottom - top + margin), LARGEST_CELL)
    height = max(_ZOOM_HEIGHT, round((bottom - top + margin) * cell))
    origin = WIDTH / 2 - (left + right) / 2 * cell, HEADER + height / 2 - (top + bottom) / 2 * cell
    return Viewport(cell, origin, HEADER + height, True, cell / USUAL_CELL)


def _shape_zoom(shapes: Sequence[Outline], focus: Sequence[str], whole: Viewport) -> Viewport:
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
    unit = min(WIDTH / (right - left), (_ZOOM_HEIGHT + 200) / (bottom - top), LARGEST_CELL / cell)
    if unit < 1.15 * whole.unit:
        return whole
    growth = unit / whole.unit
    room = (whole.height - whole.page[1]) * growth
    height = min(int(room), max(_ZOOM_HEIGHT, round((bottom - top) * unit)))
    # Where the whole page's top left corner would lie, at this size.
    dx, dy = whole.origin[0] * growth, (whole.origin[1] - whole.page[1]) * growth
    x = min(0, max(WIDTH - WIDTH * growth, WIDTH / 2 - (left + right) / 2 * unit - dx))
    y = min(0, max(height - room, height / 2 - (top + bottom) / 2 * unit - dy))
    scale = min(1.8, max(0.3, unit * cell / USUAL_CELL))
    return Viewport(unit, (x + dx, HEADER + y + dy), HEADER + height, True, scale)
