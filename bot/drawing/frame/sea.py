"""The water, in tones: shallows, ripples along the coast, and a sailor's compass with its rhumb lines."""

import math
from functools import cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.drawing.base.geometry import Box, Point, overlap
from bot.drawing.base.noise import chance
from bot.drawing.base.paths import figure, ring_of
from bot.drawing.base.smoothing import enlarged

_ROSE = 220
_MOST_DRIFT = 30
_COARSE_FROM = 0.55
"""The scale from which ripples are broad enough to be worked out at a quarter of the size."""
_WAVE = "S3.4 M6 54 Q20 54 28 42 Q36 56 50 54 Q62 54 70 42 Q78 55 94 54"


def _ripples(small: Image.Image, size: tuple[int, int], scale: float) -> Image.Image:
    """The ripples along the coast. Each is a blurred contour of the one before, so they grow rounder."""
    ripples, shrink = Image.new("L", size), size[0] / small.width / 2
    for spread, strength in ((3.4, 86), (5.0, 44)):
        soft = small.filter(ImageFilter.GaussianBlur(spread * scale / shrink))
        width = 62 / (spread * scale**0.5)
        ridge = [round(strength * max(0, 1 - abs(tone - 34) / width)) for tone in range(256)]
        ripples = ImageChops.lighter(ripples, enlarged(soft, size).point(ridge))
        small = soft.point(lambda tone: min(255, max(0, (tone - 34) * 12 + 128)))
    return ripples


@cache
def _rose(size: int) -> list[tuple[int, Image.Image]]:
    rings = figure("S0.9 O50 50 37;S1.8 O50 50 33;" + ring_of("S0.8 M50 13 L50 17", 32), size)
    return [(176, rings)] + [
        (tone, figure(ring_of(f"M50 50 L50 2 L{side} 43", 4), size, scale=scale, turn=turn))
        for scale, turn in ((0.62, math.pi / 4), (1, 0))
        for tone, side in ((238, 43), (150, 57))
    ]


@cache
def _spots() -> list[Point]:
    return [(chance("across", attempt), chance("down", attempt)) for attempt in range(520)]


def _compass(water: Image.Image, x: int, y: int, size: int) -> None:
    rhumbs = Image.new("L", water.size)
    pen = ImageDraw.Draw(rhumbs)
    for point in range(16):
        cos, sin = math.cos(point * math.pi / 8), math.sin(point * math.pi / 8)
        pen.line((x + cos * size * 0.4, y + sin * size * 0.4, x + cos * 3000, y + sin * 3000), 13, 2)
    water.paste(ImageChops.add_modulo(water, rhumbs))
    corner = x - size // 2, y - size // 2
    for tone, mask in _rose(size):
        water.paste(tone, corner, mask)


def sea(land: Image.Image, scale: float, taken: list[Box], share: float = 1) -> tuple[Image.Image, tuple[Point, ...]]:
    """The water, and spots in it that are clear. Nothing is drawn in the boxes that are `taken`.

    `share` is the size of the compass, against its usual size.
    """
    size, tiny = land.size, land.reduce(4)
    shelf = tiny.reduce(2).filter(ImageFilter.GaussianBlur(8.5 * scale))
    depth = shelf.point(lambda tone: 60 + min(92, 140 * (tone / 255) ** 0.7)).resize(
        tiny.size, Image.Resampling.BILINEAR
    )
    shadow = tiny.point(lambda tone: tone * 0.3)
    shadow.paste(shadow.copy(), (0, round(2 * scale)))
    depth = ImageChops.subtract(depth, shadow.filter(ImageFilter.GaussianBlur(scale)))
    ripples = _ripples(tiny if scale >= _COARSE_FROM else land.reduce(2), size, scale)
    water = ImageChops.add_modulo(ripples, enlarged(depth, size))

    taken = list(taken)

    def claim(x: float, y: float, reach: float, offshore: float) -> bool:
        box = round(x - reach), round(y - reach), round(x + reach), round(y + reach)
        around = [round(edge + offshore * sign) // 4 for edge, sign in zip(box, (-1, -1, 1, 1), strict=True)]
        inside = box[0] > 8 and box[1] > 8 and box[2] < size[0] - 8 and box[3] < size[1] - 8
        if not inside or any(overlap(box, other) for other in taken):
            return False
        if tiny.crop((around[0], around[1], around[2], around[3])).getbbox():
            return False
        taken.append(box)
        return True

    rose = round(_ROSE * share)
    inset = rose // 2 + round(36 * share)
    for x, y in ((size[0] - inset, size[1] - inset), (inset, size[1] - inset), (size[0] - inset, inset)):
        if claim(x, y, rose * 0.46, 0):
            _compass(water, x, y, rose)
            break
    wave, drift = figure(_WAVE, 56), []
    for across, down in ((x * size[0], y * size[1]) for x, y in _spots()):
        if not tiny.getpixel((int(across) // 4, int(down) // 4)) and claim(across, down, 31, 14 * scale):
            if len(taken) % 3 == 0:
                water.paste(140, (round(across) - 28, round(down) - 28), wave)
            else:
                drift.append((across, down))
    return water, tuple(drift[:_MOST_DRIFT])
