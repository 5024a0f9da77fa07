"""Each side's land wears a pattern, as in heraldry, so that no owner is known by colour alone."""

from functools import lru_cache

from PIL import Image

from bot.drawing.palette import LAND_TONE, PATTERN_TONE
from bot.drawing.paths import figure
from bot.drawing.plot import Box

_DEPTH = LAND_TONE - PATTERN_TONE
_REPEATS = (
    "M0 0 L25 0 L0 25;M75 0 L100 0 L100 25 L25 100 L0 100 L0 75",
    "O25 25 17;O75 75 17",
    "M0 5 L100 5 L100 24 L0 24;M0 55 L100 55 L100 74 L0 74",
    "M0 0 L50 0 L50 50 L0 50;M50 50 L100 50 L100 100 L50 100",
    "M5 0 L24 0 L24 100 L5 100;M55 0 L74 0 L74 100 L55 100",
    "S12 M-10 -10 L110 110;S12 M110 -10 L-10 110",
    "M0 50 L50 8 L100 50 L100 88 L50 46 L0 88",
    "M100 0 L75 0 L100 25;M25 0 L0 0 L0 25 L75 100 L100 100 L100 75",
)


@lru_cache(maxsize=32)
def _sheet(index: int, period: int, extent: int) -> Image.Image:
    repeat = figure(_REPEATS[index], period).point(lambda tone: round(tone / 127.5) * _DEPTH / 2)
    sheet = Image.new("L", (extent, extent))
    for x in range(0, extent, period):
        for y in range(0, extent, period):
            sheet.paste(repeat, (x, y))
    return sheet


def pattern(side: int, box: Box, period: int) -> Image.Image:
    """By how many tones to darken each pixel of the box. It runs on unbroken from one box to the next."""
    left, top = box[0] % period, box[1] % period
    right, bottom = left + box[2] - box[0], top + box[3] - box[1]
    extent = -(-max(right, bottom) // 448) * 448
    return _sheet(side % len(_REPEATS), period, extent).crop((left, top, right, bottom))
