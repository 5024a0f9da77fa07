"""The water, in tones: shallows, ripples along the coast, and a sailor's compass with its rhumb lines."""

import math

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.drawing.base.geometry import Box, Point, overlap
from bot.drawing.base.noise import chance
from bot.drawing.base.paths import figure, ring_of

_ROSE = 220
_MOST_DRIFT = 30
_WAVE = "S3.4 M6 54 Q20 54 28 42 Q36 56 50 54 Q62 54 70 42 Q78 55 94 54"


def _blurred(mask: Image.Image, radius: float, size: tuple[int, int]) -> Image.Image:
    return mask.filter(ImageFilter.GaussianBlur(radius)).resize(size, Image.Resampling.BILINEAR)


def _ripples(small: Image.Image, size: tuple[int, int], scale: float) -> Image.Image:
    """The ripples along the coast. Each is a blurred contour of the one before, so they grow rounder."""
    ripples = Image.new("L", size)
    for spread, strength in ((3.4, 86), (5.0, 44)):
        soft = small.filter(ImageFilter.GaussianBlur(spread * scale))
        width = 62 / (spread * scale**0.5)
        ridge = [round(strength * max(0, 1 - abs(tone - 34) / width)) for tone in range(256)]
        ripples = ImageChops.lighter(ripples, soft.resize(size, Image.Resampling.BILINEAR).point(ridge))
        small = soft.point(lambda tone: min(255, max(0, (tone - 34) * 12 + 128)))
    return ripples


def _compass(water: Image.Image, x: int, y: int) -> None:
    rhumbs = Image.new("L", water.size)
    pen = ImageDraw.Draw(rhumbs)
    for point in range(16):
        cos, sin = math.cos(point * math.pi / 8), math.sin(point * math.pi / 8)
        pen.line((x + cos * _ROSE * 0.4, y + sin * _ROSE * 0.4, x + cos * 3000, y + sin * 3000), 13, 2)
    water.paste(ImageChops.add(water, rhumbs))
    corner = x - _ROSE // 2, y - _ROSE // 2
    water.paste(176, corner, figure("S0.9 O50 50 37;S1.8 O50 50 33;" + ring_of("S0.8 M50 13 L50 17", 32), _ROSE))
    for scale, turn in ((0.62, math.pi / 4), (1, 0)):
        for tone, side in ((238, 43), (150, 57)):
            water.paste(tone, corner, figure(ring_of(f"M50 50 L50 2 L{side} 43", 4), _ROSE, scale=scale, turn=turn))


def sea(land: Image.Image, scale: float, taken: list[Box]) -> tuple[Image.Image, tuple[Point, ...]]:
    """The water, and spots in it that are clear. Nothing is drawn in the boxes that are `taken`."""
    size, small = land.size, land.reduce(2)
    tiny = land.reduce(4)
    shelf = tiny.filter(ImageFilter.GaussianBlur(17 * scale)).point(lambda tone: min(92, 140 * (tone / 255) ** 0.7))
    depth = ImageChops.add(Image.new("L", tiny.size, 60), shelf)
    water = ImageChops.add(_ripples(small, size, scale), depth.resize(size, Image.Resampling.BILINEAR))
    shadow = small.point(lambda tone: tone * 0.3)
    shadow.paste(shadow.copy(), (1, round(4 * scale)))
    water = ImageChops.subtract(water, _blurred(shadow, 2 * scale, size))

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

    inset = _ROSE // 2 + 36
    for x, y in ((size[0] - inset, size[1] - inset), (inset, size[1] - inset), (size[0] - inset, inset)):
        if claim(x, y, _ROSE * 0.46, 0):
            _compass(water, x, y)
            break
    wave, drift = figure(_WAVE, 56), []
    for attempt in range(520):
        across, down = chance("across", attempt) * size[0], chance("down", attempt) * size[1]
        if claim(across, down, 31, 14 * scale):
            if len(taken) % 3 == 0:
                water.paste(140, (round(across) - 28, round(down) - 28), wave)
            else:
                drift.append((across, down))
    return water, tuple(drift[:_MOST_DRIFT])
