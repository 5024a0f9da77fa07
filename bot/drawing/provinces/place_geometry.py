"""One place on the page: its pixels, and the room that it has for a label and pieces."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, product

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.drawing.base.geometry import Box, Point, bounds, overlap
from bot.drawing.base.sprite import above
from bot.drawing.provinces.features import Feature, features
from bot.drawing.provinces.outlines import Outline
from bot.drawing.provinces.shapes import length, signed_area
from rules.core.scene import Place

_VERGE = 8
_PATCH = 360
_SURVEYED = 72
"""Pixels across, to which a shape is reduced in the search for its middle."""
_FIGURE = ((-66, 40), (-36, 62), (0, 68), (36, 64), (68, 44))
"""The shape of a full label with its pieces, as (distance below its middle, half width)."""


@dataclass(frozen=True, eq=False)
class PlaceGeometry:
    place: Place
    box: Box
    mask: Image.Image
    middle: tuple[int, int]
    whole: bool
    """False if the edge of a zoom has taken its middle."""
    lefts: tuple[int, ...]
    rights: tuple[int, ...]
    """For each row of the box, the room on either side of the middle."""
    borders: dict[str, tuple[Point, ...]]
    """Clockwise, by neighbour. Of several stretches, the longest."""
    features: tuple[Feature, ...]
    radius: float
    """Half the side of the largest square that fits inside."""
    patches: tuple[tuple[Box, Image.Image], ...]
    """The mask in parts, so that a place with far-flung pieces costs no more to colour than its land."""

    def holds(self, x: float, y: float) -> bool:
        left, top, right, bottom = self.box
        return left <= x < right and top <= y < bottom and bool(self.mask.im.getpixel((int(x) - left, int(y) - top)))

    def room(self, top: int, bottom: int) -> tuple[int, int]:
        """The left and right of the widest box between those heights."""
        top, bottom = top - self.box[1], bottom - self.box[1]
        if top < 0 or bottom > len(self.lefts):
            return self.middle[0], self.middle[0]
        return max(self.lefts[top:bottom]), min(self.rights[top:bottom])


def _stretched(values: list[int], times: int) -> list[int]:
    return list(chain.from_iterable(zip(*[values] * times, strict=True)))


def _spans(inside: Image.Image, x: int, step: int) -> tuple[list[int], list[int]]:
    """For each row, the room on either side of `x`, in a mask that is `step` times smaller than these measures."""
    pixels, width = inside.tobytes(), inside.width
    lefts, rights, column = [], [], x // step
    for start in range(0, len(pixels), width):
        left, right = pixels.rfind(0, start, start + column + 1), pixels.find(0, start + column, start + width)
        lefts.append(0 if left < 0 else x if left == start + column else (left + 1 - start) * step)
        rights.append(width * step if right < 0 else x if right == start + column else (right - start) * step)
    return _stretched(lefts, step), _stretched(rights, step)


def _middle(lefts: list[int], rights: list[int], site: tuple[int, int], scale: float) -> tuple[int, int]:
    """The point near the site about which a full label fits best."""
    steps, options = [round(step * 4 * scale) for step in range(-6, 7)], []
    for dy in steps:
        y = site[1] + dy
        rows = [(min(len(lefts) - 1, max(0, y + round(drop * scale))), half * scale) for drop, half in _FIGURE]
        left, right = max(lefts[row] + half for row, half in rows), min(rights[row] - half for row, half in rows)
        for dx in steps:
            x = site[0] + dx
            options.append((min(x - left, right - x, 22 * scale) - 0.12 * math.hypot(dx, dy), x, y))
    return max(options)[1:]


def _heart(inside: Image.Image, step: int) -> tuple[tuple[int, int], float] | None:
    """The roomiest point of any shape, and half the side of the square that fits there. None for an empty mask."""
    if not (box := inside.getbbox()):
        return None
    factor = math.ceil(math.sqrt((box[2] - box[0]) * (box[3] - box[1]) * step) / _SURVEYED)
    small = inside.crop((box[0] - factor, box[1] - factor, box[2] + factor, box[3] + factor)).reduce(factor)

    def core(radius: float) -> Image.Image:
        return small.filter(ImageFilter.BoxBlur(radius)).point(above(249)) if radius else small

    fits, too_large = 0, min(small.size) // 2 + 1
    while too_large - fits > 1:
        radius = (fits + too_large) // 2
        fits, too_large = (radius, too_large) if core(radius).getbbox() else (fits, radius)
    margin = 2 * fits + 2
    padded = small.crop((-margin, -margin, small.width + margin, small.height + margin))
    depth = padded.filter(ImageFilter.GaussianBlur(fits + 0.5)).crop(
        (margin, margin, margin + small.width, margin + small.height)
    )
    tones = ImageChops.multiply(depth, core(fits * 0.8)).tobytes()
    deepest = re.escape(bytes([max(set(tones))]))
    ties = [tie.start() for tie in re.finditer(deepest, tones)]
    row, column = divmod(ties[len(ties) // 2], small.width)
    x, y = box[0] + (column - 1) * factor + factor // 2, box[1] + (row - 1) * factor + factor // 2
    x, y = min(max(x, box[0]), box[2] - 1), min(max(y, box[1]), box[3] - 1)
    return (x * step + step // 2, y * step + step // 2), (fits + 0.5) * factor * step


def _patches(mask: Image.Image, box: Box) -> Iterator[tuple[Box, Image.Image]]:
    if max(mask.size) < 1.5 * _PATCH:
        yield box, mask
        return
    for x, y in product(range(0, mask.width, _PATCH), range(0, mask.height, _PATCH)):
        part = mask.crop((x, y, x + _PATCH, y + _PATCH))
        if used := part.getbbox():
            left, top = box[0] + x, box[1] + y
            yield (left + used[0], top + used[1], left + used[2], top + used[3]), part.crop(used)


def clipped(box: Box, page: Box, margin: int) -> Box:
    """The part of a box that is on the page or within that margin of it."""
    left, top = max(box[0], page[0] - margin), max(box[1], page[1] - margin)
    return left, top, max(left + 1, min(box[2], page[2] + margin)), max(top + 1, min(box[3], page[3] + margin))


def scenery_scale(scale: float, shaped: bool) -> float:
    """It is rounded, so that maps share their sprites."""
    return min(1.4, max(0.7, round(scale, 1))) if shaped else round(scale * 20) / 20 or scale


def measure_place(shape: Outline, page: Box, scale: float, terrain: str | None, step: int) -> PlaceGeometry | None:
    """The place's geometry on the page, or None if it is out of sight.

    `terrain` is as `features` takes it. The room inside is measured to the nearest `step` pixels.
    """
    box, shaped = bounds(shape.points, 2), bool(shape.place.shape)
    if not overlap(box, page):
        return None
    box = clipped(box, page, 2) if shaped else box

    left, top = box[:2]
    mask = Image.new("1", (box[2] - left, box[3] - top))
    coarse = Image.new("L", (-(-mask.width // step), -(-mask.height // step)))
    for index, polygon in enumerate(shape.polygons):
        # Whole pixels, so that neighbours round their common border alike.
        corners = [(round(x) - left, round(y) - top) for x, y in polygon]
        fill = 255 * (index == 0 or signed_area(polygon) >= 0)
        ImageDraw.Draw(mask).polygon(corners, fill, 255)
        ImageDraw.Draw(coarse).polygon([(x // step, y // step) for x, y in corners], fill)
    verge, edge = _VERGE * (min(1, scale) * 0.6 if shaped else scale), round(max(8, 14 * scale))
    eroded = coarse.filter(ImageFilter.BoxBlur((verge - 0.5) / step + 0.5)).point(above(242))
    x0, y0, x1, y1 = page[0] + edge - left, page[1] + edge - top, page[2] - edge - left, page[3] - edge - top
    sight = -(-x0 // step), -(-y0 // step), x1 // step, y1 // step
    sight = clipped(sight, (0, 0, *eroded.size), 0)
    inside = Image.new("L", eroded.size)
    if x1 > 0 and y1 > 0:
        inside.paste(eroded.crop(sight), sight)

    if shaped:
        if not (heart := _heart(inside, step) or _heart(mask.convert("L"), 1)):
            return None
        (x, y), radius = heart
        lefts, rights = _spans(inside, x, step)
        left, top, right, bottom = bounds(shape.polygon, -12)
        whole = radius + step - 1 > 42 * scale or (
            page[0] <= left and page[1] <= top and right <= page[2] and bottom <= page[3]
        )
        seed: object = shape.place.code
        cell = 209 * scenery_scale(scale, shaped)
        centre = (box[0] + box[2]) / 2 / cell, (box[1] + box[3]) / 2 / cell
    else:
        site = round(shape.site[0] - box[0]), round(shape.site[1] - box[1])
        lefts, rights = _spans(inside, site[0], step)
        x, y = _middle(lefts, rights, site, scale) if inside.getbbox() else site
        radius, reach = 62 * scale, round(40 * scale)
        whole = (
            page[0] + reach < box[0] + x < page[2] - reach
            and page[1] + 1.6 * reach < box[1] + y < page[3] - 1.6 * reach
        )
        seed = q, r = shape.place.at
        centre = q + r / 2, r * 0.81
    return PlaceGeometry(
        shape.place,
        box,
        mask,
        (box[0] + x, box[1] + y),
        whole,
        tuple([box[0] + left for left in lefts]),
        tuple([box[0] + right for right in rights]),
        {b.neighbour: b.line for b in sorted(shape.borders, key=lambda b: length(b.line)) if b.neighbour},
        features(seed, centre, terrain, inside, box, scenery_scale(scale, shaped), 0.27 * shaped),
        radius,
        tuple(_patches(mask, box)),
    )
