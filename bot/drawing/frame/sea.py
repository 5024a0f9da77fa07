"""The water, in tones: shallows, ripples along the coast, and a sailor's compass with its rhumb lines."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np
from PIL import Image

from bot.drawing.base.geometry import Box, Point, overlap
from bot.drawing.base.noise import chance
from bot.drawing.base.paths import figure, ring_of
from bot.drawing.base.raster import Mask, Pixels, box_of, image_of, less, mapped, scaled, shared, size_of, strips, table
from bot.drawing.base.smoothing import blurred, enlarged, reduced

_ROSE = 220
_MOST_DRIFT = 30
_SIDES = np.array([[-0.49], [0.51]])
"""The two halves of a rhumb line, in pixels from its middle."""
_OUT = -1, -1, 1, 1
_COARSE_FROM = 0.55
"""The scale from which ripples are broad enough to be worked out at a quarter of the size."""
_WAVE = "S3.4 M6 54 Q20 54 28 42 Q36 56 50 54 Q62 54 70 42 Q78 55 94 54"
_SHELF = table(lambda tone: 60 + min(92, 140 * (tone / 255) ** 0.7))
_SHARPER = table(lambda tone: (tone - 34) * 12 + 128)


@lru_cache(maxsize=32)
def _ridge(strength: int, width: float) -> bytes:
    return table(lambda tone: strength * (1 - abs(tone - 34) / width))


def _ripples(small: Pixels, times: int, scale: float) -> Iterator[tuple[Pixels, bytes]]:
    """Each ripple along the coast, as a blur and the table that finds its contour. They grow rounder one by one."""
    for spread, strength in ((3.4, 86), (5.0, 44)):
        soft = blurred(small, 2 * spread * scale / times)
        yield soft, _ridge(strength, round(62 / (spread * scale**0.5), 1))
        small = mapped(soft, _SHARPER)


def _depths(land: Pixels, tiny: Pixels, scale: float, shown: Mask | bool) -> Pixels:
    """The open water, the shallows and the ripples. Nothing is drawn far inland."""
    depth = enlarged(mapped(blurred(reduced(tiny, 2), 8.5 * scale), _SHELF), 2, box_of(tiny))
    shadow = scaled(tiny, 76).take(np.arange(len(tiny)) - round(2 * scale), 0, mode="clip")
    depth = less(depth, blurred(shadow, scale))
    times = 4 if scale >= _COARSE_FROM else 2
    ripples = list(_ripples(tiny if times == 4 else reduced(land, 2), times, scale))
    water, wet = np.zeros(land.shape, np.uint8), (tiny < 255) & shown
    for box in strips(wet, 4):
        here, there = shared(water, box)
        water[here] = enlarged(depth, 4, box)[there]
    for box in strips(wet & (ripples[-1][0][:: 4 // times, :: 4 // times] > 4), 4):
        inner, outer = (mapped(enlarged(soft, times, box), ridge) for soft, ridge in ripples)
        here, there = shared(water, box)
        water[here] += np.maximum(inner, outer)[there]
    return water


@cache
def _wave() -> Image.Image:
    return figure(_WAVE, 56)


@lru_cache(maxsize=2)
def _rose(size: int) -> list[tuple[int, Image.Image]]:
    rings = figure("S0.9 O50 50 37;S1.8 O50 50 33;" + ring_of("S0.8 M50 13 L50 17", 32), size)
    return [(176, rings)] + [
        (tone, figure(ring_of(f"M50 50 L50 2 L{side} 43", 4), size, scale=scale, turn=turn))
        for scale, turn in ((0.62, math.pi / 4), (1, 0))
        for tone, side in ((238, 43), (150, 57))
    ]


@lru_cache(maxsize=4)
def _spots(count: int) -> list[Point]:
    return [(chance("across", attempt), chance("down", attempt)) for attempt in range(count)]


def _compass(water: Pixels, x: int, y: int, size: int) -> None:
    (height, width), along = water.shape, np.arange(size * 0.4, math.hypot(*water.shape), 0.7)
    for point in range(16):
        cos, sin = math.cos(point * math.pi / 8), math.sin(point * math.pi / 8)
        columns, rows = (
            (x + along * cos - _SIDES * sin).astype(np.intp),
            (y + along * sin + _SIDES * cos).astype(np.intp),
        )
        inside = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
        water[rows[inside], columns[inside]] += 13
    corner = x - size // 2, y - size // 2
    for tone, mask in _rose(size):
        image_of(water).paste(tone, corner, mask)


def sea(
    land: Pixels, tiny: Pixels, scale: float, taken: list[Box], share: float = 1, shown: Mask | bool = True
) -> tuple[Pixels, tuple[Point, ...]]:
    """The water, and spots in it that are clear. Nothing is drawn in the boxes that are `taken`.

    `tiny` is the land reduced 4 times, and `shown`, at that size too, is where water is wanted. `share` is the size of
    the compass, against its usual size.
    """
    size, plenty = size_of(land), max(1, share) ** 2
    water, taken = _depths(land, tiny, scale, shown), list(taken)

    def claim(x: float, y: float, reach: float, offshore: float) -> bool:
        box = round(x - reach), round(y - reach), round(x + reach), round(y + reach)
        if not (box[0] > 8 and box[1] > 8 and box[2] < size[0] - 8 and box[3] < size[1] - 8):
            return False
        x0, y0, x1, y1 = (max(0, round(edge + offshore * sign) // 4) for edge, sign in zip(box, _OUT, strict=True))
        if np.count_nonzero(tiny[y0:y1, x0:x1]) or any(overlap(box, other) for other in taken):
            return False
        taken.append(box)
        return True

    rose = round(_ROSE * share)
    inset = rose // 2 + round(36 * share)
    for x, y in ((size[0] - inset, size[1] - inset), (inset, size[1] - inset), (size[0] - inset, inset)):
        if claim(x, y, rose * 0.46, 0):
            _compass(water, x, y, rose)
            break
    image, drift = image_of(water), []
    for across, down in ((x * size[0], y * size[1]) for x, y in _spots(round(520 * plenty))):
        if not tiny.item(int(down) // 4, int(across) // 4) and claim(across, down, 31, 14 * scale):
            if len(taken) % 3 == 0:
                image.paste(140, (round(across) - 28, round(down) - 28), _wave())
            else:
                drift.append((across, down))
    return water, tuple(drift[: round(_MOST_DRIFT * plenty)])
