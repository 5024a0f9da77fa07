"""Washes each side's land in its colour and pattern, deepest along its frontier."""

import math
from collections.abc import Iterator
from functools import lru_cache

from bot.drawing.base.palette import CLEAR, FULL_TONE, LAND_TONE, Palette, ramp
from bot.drawing.base.raster import Pixels, mapped, put, table, within
from bot.drawing.land.canvas import GRAIN, STANDING, UNOWNABLE
from bot.drawing.land.looks import BARRENS
from bot.drawing.land.shapes import EDGE, NOWHERE, fields, slope
from bot.drawing.land.static_layer import StaticLayer
from bot.drawing.land.viewport import Viewport, looks_of
from bot.drawing.symbols.patterns import pattern
from rules.core.land import Cell, Terrain
from rules.core.paths import dijkstra
from rules.core.scene import Land

_NOBODY = 254
_OPEN = frozenset(("sea", "shallows", "fog"))
"""No frontier runs along these."""
_UNCLAIMED = _OPEN | set(BARRENS)
_PERIOD = 44

# A pixel's code is the sum of its relief, its pattern and its part of the field, and one table then gives its colour.
# The parts of the field start far enough apart for the rest never to carry one into the next.
_PATTERN_DEPTH, _BAND_DEPTH = 3, 8
_INK, _BLEND, _LINE, _OUTSIDE = 56, 104, 152, 200
_TONES = {_INK: 22, _BLEND: 68, _LINE: FULL_TONE}


@lru_cache(maxsize=3)
def _catchments(terrain: Terrain, towns: tuple[tuple[Cell, int], ...], reach: int) -> dict[Cell, int]:
    """Each cell's nearest town, by its number. A town's reach stops at the sea."""
    looks, pitch = looks_of(terrain), 2 if terrain.lattice == "tall" else 1

    def onward(_: float, at: Cell, number: int) -> Iterator[tuple[float, Cell, int]]:
        (x, y), ((left, top), span) = at, towns[number]
        for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if looks.get(cell, "sea") not in _UNCLAIMED:
                far = math.hypot(cell[0] - left - (span - 1) / 2, (cell[1] - top - (span - 1) / 2) * pitch)
                if far <= reach:
                    yield far, cell, number

    starts = [(0.0, cell, number) for number, (cell, _) in enumerate(towns)]
    return {cell: number for _, cell, number in dijkstra(starts, onward)}


def owners(land: Land) -> dict[Cell, int]:
    if not land.reach:
        return land.owners
    nearest = _catchments(land.terrain, tuple((town.at, town.span) for town in land.towns), land.reach)
    sides = [None if town.kind == "ruin" else town.side for town in land.towns]
    return {cell: side for cell, number in nearest.items() if (side := sides[number]) is not None} | land.owners


@lru_cache(maxsize=32)
def _parts(rounding: float, *, hollow: bool) -> bytes:
    """The part of a realm, such as its frontier line or its inside, for each value of a field."""
    rise = slope(rounding)
    solid = EDGE + min(62, 5.5 * rise)

    def part(value: int) -> int:
        if value < EDGE - 1 or (hollow and value > 236):
            return _OUTSIDE
        if value <= solid:
            return _INK if value < EDGE + 1.7 * rise else _BLEND if value < EDGE + 2.5 * rise else _LINE
        return round(_BAND_DEPTH * math.pow((255 - value) / (255 - solid), 1.2))

    return table(part)


def _tone(code: int) -> int | None:
    """The tone for a pixel's code, or None where the terrain is left as it is."""
    if code < _INK:
        return max(0, LAND_TONE - code * GRAIN) if code < STANDING else None
    start = max(start for start in (*_TONES, _OUTSIDE) if start <= code)
    if start == _OUTSIDE or (rest := code - start) >= UNOWNABLE:
        return None
    return _TONES[start] if rest >= STANDING else min(_TONES[start], LAND_TONE - rest * GRAIN)


_CODED = [_tone(code) for code in range(256)]


@lru_cache(maxsize=128)
def _indices(side: int, steps: int) -> bytes:
    return bytes(CLEAR if tone is None else ramp(side, steps)[tone] for tone in _CODED)


def wash(
    picture: Pixels, viewport: Viewport, layer: StaticLayer, land: Land, held: dict[Cell, int], palette: Palette
) -> None:
    """Colours each side's land. A zoom shows a town's reach by its frontier alone, so as not to hide the terrain."""
    if not held:
        return
    labels = [NOWHERE if look in _OPEN else held.get(cell, _NOBODY) for cell, look in layer.looks.items()]
    parts = _parts(viewport.rounding, hollow=bool(land.reach) and viewport.roomy)
    for side, field in fields(layer.tiles.labelled(labels), viewport.rounding, but=_NOBODY).items():
        for box, strip in field.strips():
            codes = mapped(strip, parts)
            codes += layer.relief[within(box)]
            codes += pattern(side, box, _PERIOD, _PATTERN_DEPTH)
            indices = mapped(codes, _indices(side, palette.steps))
            put(picture[within(box)], indices, indices != CLEAR)
