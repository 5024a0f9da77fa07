"""Where a place's trees, hills and other scenery stand."""

import math
from itertools import product

from msgspec import Struct
from PIL import Image

from bot.drawing.base.geometry import Box, Point
from bot.drawing.base.noise import chance, swell

FEATURE_SIZES = {"peak": 58, "tree": 25, "hill": 46, "dune": 44, "reed": 28, "tuft": 20}

_STEP = 19
_EXTENTS = {"peak": (26, 17), "tree": (12, 14), "hill": (21, 10), "dune": (20, 8), "reed": (12, 11), "tuft": (9, 6)}
"""Half the width and height."""
_TERRAINS = {
    "mountains": ("peak", 2, 0.95),
    "forest": ("tree", 1, 0.5),
    "hills": ("hill", 2, 0.7),
    "desert": ("dune", 2, 0.6),
    "marsh": ("reed", 2, 0.9),
    "plains": ("tuft", 2, 0.3),
}
"""What stands there, on every how many points of the grid, and how thickly."""


class Feature(Struct, frozen=True, gc=False):
    """One piece of scenery."""

    kind: str
    variant: int
    at: tuple[int, int]
    box: Box


def _on_grid(row: int, column: int, every: int) -> bool:
    return row % every == 0 and (column + row // 2) % every == 0


def _wild(row: int, column: int, across: float, down: float, rarity: float) -> str | None:
    """Ranges and woods that run on across borders, for a map with no terrains."""
    height = swell("hills", across * 1.1, down * 1.1)
    if height > 0.25 + rarity and _on_grid(row, column, 2):
        return "peak"
    return "tree" if height < 0.15 and swell("woods", across * 1.9, down * 1.9) > 0.35 + rarity else None


def _of_terrain(terrain: str, across: float, down: float, luck: float) -> str | None:
    kind, _, thickness = _TERRAINS[terrain]
    return kind if luck < thickness + 0.35 * swell("clearings", across * 4, down * 4) else None


def features(
    seed: object, centre: Point, terrain: str | None, inside: Image.Image, box: Box, scale: float, rarity: float
) -> tuple[Feature, ...]:
    """The scenery within a mask that is stretched over the box, whose middle is at `centre` in cells.

    With no `terrain`, the map has none at all, and `rarity` thins out the scenery that it gets instead.
    """
    if (terrain is not None and terrain not in _TERRAINS) or not (used := inside.getbbox()):
        return ()
    found, pixels, fineness = [], inside.tobytes(), inside.width / (box[2] - box[0])
    (width, height), (columns, rows) = (box[2] - box[0], box[3] - box[1]), inside.size
    step, every = _STEP * scale, _TERRAINS[terrain][1] if terrain else 1

    def within(x: float, y: float) -> bool:
        column, row = x * fineness, y * fineness
        return 0 <= column < columns and 0 <= row < rows and pixels[int(row) * columns + int(column)] > 0

    left, top, right, bottom = (edge / fineness / step for edge in used)
    for row, column in product(range(int(top * 1.2), int(bottom * 1.2)), range(int(left), int(right))):
        if not (
            (every == 1 or _on_grid(row, column, every))
            and within((column + row % 2 / 2 + 0.15) * step, (row + 0.15) * step / 1.2)
        ):
            continue
        luck = chance(seed, row, column)
        x, y = (column + row % 2 / 2 + luck * 7 % 0.3) * step, (row + luck * 31 % 0.3) * step / 1.2
        across, down = centre[0] + (x - width / 2) / step / 11, centre[1] + (y - height / 2) / step / 11
        kind = (
            _of_terrain(terrain, across, down, luck * 53 % 1 * max(1, scale) ** 2)
            if terrain
            else _wild(row, column, across, down, rarity)
        )
        if kind is None:
            continue
        wide, tall = (half * scale for half in _EXTENTS[kind])
        if all(within(x + dx * wide, y + dy * tall) for dx in (-0.7, 0.7) for dy in (-0.7, 0.7)):
            x, y = x + box[0], y + box[1]
            extent = int(x - wide - 1), int(y - tall - 1), math.ceil(x + wide + 1), math.ceil(y + tall + 1)
            found.append(Feature(kind, int(luck * 997) % 4, (round(x), round(y)), extent))
    return tuple(found)
