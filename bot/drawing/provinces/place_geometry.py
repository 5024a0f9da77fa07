"""One place on the page: its pixels, and the room that it has for a label and pieces."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, product

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.drawing.base.geometry import Box, Point, bounds, overlap
from bot.drawing.base.raster import Mask, blank, image_of, pixels_of, used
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

Spans = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class PlaceGeometry:
    place: Place
    box: Box
    mask: Mask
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
    parts: tuple[Box, ...]
    """What is on the page, in parts, so that a place with far-flung pieces costs no more to colour than its land."""

    @property
    def patches(self) -> list[tuple[Box, Mask]]:
        """The parts, with their masks."""
        x, y = self.box[:2]
        return [(box, self.mask[box[1] - y : box[3] - y, box[0] - x : box[2] - x]) for box in self.parts]

    def holds(self, x: float, y: float) -> bool:
        left, top, right, bottom = self.box
        return left <= x < right and top <= y < bottom and self.mask.item(int(y) - top, int(x) - left)

    def room(self, top: int, bottom: int) -> tuple[int, int]:
        """The left and right of the widest box between those heights."""
        top, bottom = top - self.box[1], bottom - self.box[1]
        if top < 0 or bottom > len(self.lefts):
            return self.middle[0], self.middle[0]
        return max(self.lefts[top:bottom]), min(self.rights[top:bottom])


def _spans(inside: Image.Image, x: int, step: int) -> tuple[Spans, Spans]:
    """For each row, the room on either side of `x`, in a mask that is `step` times smaller than these measures."""
    closed = np.ones((inside.height, inside.width + 2), np.bool_)
    closed[:, 1:-1] = pixels_of(inside) == 0
    column = min(max(x // step, -1), inside.width)
    before, after = closed[:, column + 1 :: -1].argmax(1), closed[:, column + 1 :].argmax(1)
    lefts, rights = np.where(after, (column + 1 - before) * step, x), np.where(after, (column + after) * step, x)
    return lefts.repeat(step), rights.repeat(step)


def _middle(lefts: Spans, rights: Spans, site: tuple[int, int], scale: float) -> tuple[int, int]:
    """The point near the site about which a full label fits best."""
    steps, (drops, halves) = (np.arange(6, -7, -1) * 4 * scale).round().astype(np.intp), np.array(_FIGURE).T * scale
    rows = (site[1] + steps[:, None] + drops.round().astype(np.intp)).clip(0, len(lefts) - 1)
    left, right, x = (lefts[rows] + halves).max(1), (rights[rows] - halves).min(1), site[0] + steps[:, None]
    fit = np.minimum(np.minimum(x - left, right - x), 22 * scale) - 0.12 * np.hypot(steps[:, None], steps)
    across, down = divmod(int(fit.argmax()), len(steps))
    return site[0] + steps.item(across), site[1] + steps.item(down)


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


def _parts(mask: Mask, box: Box, page: Box) -> Iterator[Box]:
    left, top, right, bottom = clipped(box, page, 0)
    side = _PATCH if max(mask.shape) >= 1.5 * _PATCH else max(mask.shape)
    for x, y in product(range(left, right, side), range(top, bottom, side)):
        part = mask[y - box[1] : min(bottom, y + side) - box[1], x - box[0] : min(right, x + side) - box[0]]
        if found := used(part):
            yield x + found[0], y + found[1], x + found[2], y + found[3]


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
    mask = image_of(pixels := blank((box[2] - left, box[3] - top)))
    coarse = Image.new("L", (-(-mask.width // step), -(-mask.height // step)))
    for index, polygon in enumerate(shape.polygons):
        # Whole pixels, so that neighbours round their common border alike.
        corners = np.fromiter(chain.from_iterable(polygon), float).reshape(-1, 2).round() - (left, top)
        fill = index == 0 or signed_area(polygon) >= 0
        ImageDraw.Draw(mask).polygon(corners.ravel().tolist(), int(fill), 1)
        ImageDraw.Draw(coarse).polygon((corners // step).ravel().tolist(), 255 * fill)
    verge, edge = _VERGE * (min(1, scale) * 0.6 if shaped else scale), round(max(8, 14 * scale))
    eroded = coarse.filter(ImageFilter.BoxBlur((verge - 0.5) / step + 0.5)).point(above(242))
    x0, y0, x1, y1 = page[0] + edge - left, page[1] + edge - top, page[2] - edge - left, page[3] - edge - top
    sight = -(-x0 // step), -(-y0 // step), x1 // step, y1 // step
    sight = clipped(sight, (0, 0, *eroded.size), 0)
    inside = Image.new("L", eroded.size)
    if x1 > 0 and y1 > 0:
        inside.paste(eroded.crop(sight), sight)

    if shaped:
        if not (heart := _heart(inside, step) or _heart(image_of(pixels * 255), 1)):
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
        pixels.view(np.bool_),
        (box[0] + x, box[1] + y),
        whole,
        tuple((box[0] + lefts).tolist()),
        tuple((box[0] + rights).tolist()),
        {b.neighbour: b.line for b in sorted(shape.borders, key=lambda b: length(b.line)) if b.neighbour},
        features(seed, centre, terrain, inside, box, scenery_scale(scale, shaped), 0.27 * shaped),
        radius,
        tuple(_parts(pixels.view(np.bool_), box, (0, 0, *page[2:]))),
    )
