"""Each side's land wears a pattern, as in heraldry, so that no owner is known by colour alone."""

import numpy as np

from bot.drawing.base.cache import SPRITES, sized_cache
from bot.drawing.base.geometry import WIDTH, Box
from bot.drawing.base.palette import LAND_TONE, PATTERN_TONE
from bot.drawing.base.paths import figure
from bot.drawing.base.raster import Pixels, bytes_in, mapped, pixels_of, table

_DEPTH = LAND_TONE - PATTERN_TONE
_REPEATS = (
    "M0 0 L22 0 L0 22;M78 0 L100 0 L100 22 L22 100 L0 100 L0 78",
    "O25 25 16;O75 75 16",
    "M0 0 L100 0 L100 18.7 L0 18.7;M0 50 L100 50 L100 68.7 L0 68.7",
    "M0 0 L49.8 0 L49.8 49.8 L0 49.8;M50 50 L100 50 L100 100 L50 100",
    "M0 0 L18.7 0 L18.7 100 L0 100;M50 0 L68.7 0 L68.7 100 L50 100",
    "S12 M-10 -10 L110 110;S12 M110 -10 L-10 110",
    "M0 55 L50 5 L100 55 L100 95 L50 45 L0 95",
    "M100 0 L78 0 L100 22;M22 0 L0 0 L0 22 L78 100 L100 100 L100 78",
)


@sized_cache(SPRITES, bytes_in)
def _ribbon(index: int, period: int, depth: int) -> Pixels:
    cover = pixels_of(figure(_REPEATS[index], period))
    return ribbon(mapped(cover, table(lambda tone: round(tone / 127.5) * depth / 2)))


def pattern(side: int, box: Box, period: int, depth: int = _DEPTH) -> Pixels:
    """By how many tones to darken each pixel of the box. It runs on unbroken from one box to the next."""
    return cut(_ribbon(side % len(_REPEATS), period, depth), box)


def ribbon(tile: Pixels) -> Pixels:
    """A row of square tiles, long enough to lie under any box of a page."""
    return np.tile(tile, WIDTH // len(tile) + 2)


def cut(row: Pixels, box: Box) -> Pixels:
    """What lies under the box, on a page that is covered with that ribbon."""
    x = box[0] % len(row)
    return row[np.arange(box[1], box[3]) % len(row), x : x + box[2] - box[0]]
