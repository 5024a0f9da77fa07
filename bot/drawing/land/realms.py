"""Washes each side's land in its colour and pattern, deepest along its frontier."""

import heapq
import math
from functools import lru_cache

from PIL import Image, ImageChops

from bot.drawing.land.frame import Frame, looks_of
from bot.drawing.land.looks import BARRENS, WATERS
from bot.drawing.land.shapes import EDGE, NOWHERE, fields, slope
from bot.drawing.land.still import STANDING, UNOWNABLE, Still
from bot.drawing.palette import FULL_TONE, LAND_TONE, Palette
from bot.drawing.patterns import pattern
from rules.core.land import Cell, Terrain
from rules.core.scene import Land

_NOBODY = 254
_UNCLAIMED = frozenset((*WATERS, *BARRENS)) - {"river", "bridge"}
_PERIOD = 44
_OWNED = [255] * STANDING + [0, 0]
_DRY = [255] * UNOWNABLE + [0]


@lru_cache(maxsize=3)
def _catchments(terrain: Terrain, towns: tuple[tuple[Cell, int], ...], reach: int) -> dict[Cell, int]:
    """Each cell's nearest town, by its number. A town's reach stops at the sea."""
    looks, pitch = looks_of(terrain), 2 if terrain.lattice == "tall" else 1
    queue = [(0.0, cell, number) for number, (cell, _) in enumerate(towns)]
    heapq.heapify(queue)
    nearest: dict[Cell, int] = {}
    while queue:
        _, (x, y), number = heapq.heappop(queue)
        if (x, y) not in nearest:
            nearest[x, y] = number
            (left, top), span = towns[number]
            for cell in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if cell not in nearest and looks.get(cell, "sea") not in _UNCLAIMED:
                    far = math.hypot(cell[0] - left - (span - 1) / 2, (cell[1] - top - (span - 1) / 2) * pitch)
                    if far <= reach:
                        heapq.heappush(queue, (far, cell, number))
    return nearest


def owners(land: Land) -> dict[Cell, int]:
    if not land.reach:
        return land.owners
    nearest = _catchments(land.terrain, tuple((town.at, town.span) for town in land.towns), land.reach)
    sides = [None if town.kind == "ruin" else town.side for town in land.towns]
    return {cell: side for cell, number in nearest.items() if (side := sides[number]) is not None} | land.owners


def _tables(rounding: float, *, hollow: bool) -> tuple[list[int], list[int], list[int]]:
    """From a field to the depth of its wash, to the tone of its frontier, and to whether it is that frontier."""
    rise, deepest = slope(rounding), LAND_TONE - FULL_TONE
    inked, solid = EDGE + 1.6 * rise, EDGE + min(62, 5.5 * rise)
    depths = [round(deepest * min(1, (255 - value) / (255 - solid)) ** 1.2 * 0.8) for value in range(256)]
    depths = [255 if value <= EDGE or (hollow and value > 236) else depth for value, depth in enumerate(depths)]
    tones = [round(22 + (FULL_TONE - 22) * min(1, max(0, (value - inked) / rise))) for value in range(256)]
    return depths, tones, [255 * (EDGE < value <= solid) for value in range(256)]


def wash(
    picture: Image.Image, frame: Frame, ground: Still, land: Land, held: dict[Cell, int], palette: Palette
) -> None:
    """A zoom shows a town's reach by its frontier alone, so as not to hide the colours of the terrain."""
    if not held:
        return
    labels = [NOWHERE if look in _UNCLAIMED else held.get(cell, _NOBODY) for cell, look in ground.looks.items()]
    depths, tones, frontier = _tables(frame.rounding, hollow=bool(land.reach) and frame.roomy)
    for side, field in fields(ground.tiles.labelled(labels), frame.rounding).items():
        if side == _NOBODY:
            continue
        inks = palette.ramp(side)
        washes, lines = [inks[max(0, LAND_TONE - depth)] for depth in range(256)], [inks[tone] for tone in tones]
        for box, strip in field.strips():
            relief = ground.relief.crop(box)
            depth = ImageChops.add(ImageChops.add(strip.point(depths), relief), pattern(side, box, _PERIOD, strip=True))
            picture.paste(depth.point(washes), box, depth.point(_OWNED, "1"))
            line = ImageChops.logical_and(strip.point(frontier, "1"), relief.point(_DRY, "1"))
            picture.paste(strip.point(lines), box, line)
