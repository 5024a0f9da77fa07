"""Each side's land wears a pattern, as in heraldry, so that no owner is known by colour alone."""

from bot.drawing.base.cache import SPRITES, sized_cache
from bot.drawing.base.geometry import Box
from bot.drawing.base.palette import LAND_TONE, PATTERN_TONE
from bot.drawing.base.paths import figure
from bot.drawing.base.raster import Pixels, bytes_in, mapped, pixels_of, repeated, table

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
PATTERNS = len(_REPEATS)


def repeat(side: int, period: int, depth: int = _DEPTH) -> Pixels:
    cover = pixels_of(figure(_REPEATS[side % len(_REPEATS)], period))
    return mapped(cover, table(lambda tone: round(tone / 127.5) * depth / 2))


@sized_cache(SPRITES, bytes_in)
def _sheet(index: int, period: int, extent: int) -> Pixels:
    return repeated(repeat(index, period), (extent, extent))


def pattern(side: int, box: Box, period: int) -> Pixels:
    """By how many tones to darken each pixel of the box. It runs on unbroken from one box to the next."""
    reach = max(box[0] % period + box[2] - box[0], box[1] % period + box[3] - box[1])
    return cut(_sheet(side % len(_REPEATS), period, -(-reach // 448) * 448), period, box)


def cut(sheet: Pixels, period: int, box: Box) -> Pixels:
    """The part of a tiled sheet that lies under the box."""
    x, y = box[0] % period, box[1] % period
    return sheet[y : y + box[3] - box[1], x : x + box[2] - box[0]]
