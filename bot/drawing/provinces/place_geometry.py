"""One place on the page: its pixels, and the room that it has for a label and pieces."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import ImageDraw, ImageFilter

from bot.drawing.base.geometry import Box, Point, bounds, clipped, moved, overlap
from bot.drawing.base.raster import (
    Mask,
    Pixels,
    blank,
    box_of,
    image_of,
    pixels_of,
    shared,
    size_of,
    used,
    white,
    within,
)
from bot.drawing.base.smoothing import blurred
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


class _Room(NamedTuple):
    """Measured from the corner of the place's box."""

    middle: tuple[int, int]
    whole: bool
    lefts: list[int]
    rights: list[int]
    """For each row, the room on either side of the middle."""
    radius: float


@dataclass(frozen=True, eq=False)
class PlaceGeometry:
    place: Place
    box: Box
    mask: Mask
    main: Box
    """Around its largest piece."""
    site: tuple[int, int]
    """For a hex, where its label belongs, from the corner of the box."""
    fit: _Room
    borders: dict[str, NDArray[np.float32]]
    """By neighbour, from the corner of the box. Of several stretches, the longest."""
    features: tuple[Feature, ...]
    parts: tuple[Box, ...]
    """What is on the page, in parts, so that a place with far-flung pieces costs no more to colour than its land."""

    @cached_property
    def middle(self) -> tuple[int, int]:
        return self.box[0] + self.fit.middle[0], self.box[1] + self.fit.middle[1]

    @property
    def whole(self) -> bool:
        """False if the edge of a zoom has taken its middle."""
        return self.fit.whole

    @property
    def radius(self) -> float:
        """Half the side of the largest square that fits inside."""
        return self.fit.radius

    def border(self, neighbour: str) -> list[Point]:
        """Clockwise."""
        line: list[Point] = (self.borders[neighbour] + self.box[:2]).tolist()
        return line

    def weight(self) -> int:
        points = sum(line.nbytes + 200 for line in self.borders.values())
        return self.mask.size + 50 * len(self.mask) + 400 * len(self.features) + points + len(self.place.shape)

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
        (x, y, _, _), (_, _, lefts, rights, _) = self.box, self.fit
        if top < y or bottom - y > len(lefts):
            return self.middle[0], self.middle[0]
        return x + max(lefts[top - y : bottom - y]), x + min(rights[top - y : bottom - y])

    def seen(self, x: int, y: int, page: Box, scale: float) -> "PlaceGeometry | None":
        """The place when it is moved so far, onto a page whose edge may cut it. None if nothing of it shows."""
        box, main, shaped = moved(self.box, x, y), moved(self.main, x, y), bool(self.place.shape)
        if not (parts := tuple(_parts(self.mask, box, page))):
            return None
        fit: _Room | None = self.fit
        if clipped(box, page, -_edge(scale)) != box:
            step = max(1, round(2.2 * scale))
            inside = _inside(self.mask, box, page, scale, step, shaped)
            fit = (
                _shape_room(self.mask, inside, box, main, page, scale, step)
                if shaped
                else _hex_room(inside, box, self.site, page, scale, step)
            )
        features = tuple(
            Feature(kind, variant, (at[0] + x, at[1] + y), there)
            for kind, variant, at, here in self.features
            if overlap(there := moved(here, x, y), page)
        )
        return fit and PlaceGeometry(self.place, box, self.mask, main, self.site, fit, self.borders, features, parts)


def _spans(inside: Pixels, x: int, step: int) -> tuple[Spans, Spans]:
    """For each row, the room on either side of `x`, in a mask that is `step` times smaller than these measures."""
    closed = np.ones((len(inside), inside.shape[1] + 2), np.bool_)
    closed[:, 1:-1] = inside == 0
    column = min(max(x // step, -1), inside.shape[1])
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


def _heart(inside: Pixels, step: int) -> tuple[tuple[int, int], float] | None:
    """The roomiest point of any shape, and half the side of the square that fits there. None for an empty mask."""
    if not (box := used(inside > 0)):
        return None
    factor = math.ceil(math.sqrt((box[2] - box[0]) * (box[3] - box[1]) * step) / _SURVEYED)
    wider = box[0] - factor, box[1] - factor, box[2] + factor, box[3] + factor
    small = pixels_of(image_of(inside).crop(wider).reduce(factor))
    sums = np.zeros((len(small) + 1, small.shape[1] + 1), np.int32)
    sums[1:, 1:] = small.cumsum(0, np.int32).cumsum(1)

    def core(radius: int) -> Mask:
        """The middles of the squares that are all but wholly inside, less a margin of that radius."""
        side = 2 * radius + 1
        rows = sums[side:] - sums[:-side]
        inner: Mask = rows[:, side:] - rows[:, :-side] > (249.5 * side**2 if radius else 0)
        return inner

    fits, too_large = 0, (min(small.shape) + 1) // 2
    while too_large - fits > 1:
        radius = (fits + too_large) // 2
        fits, too_large = (radius, too_large) if core(radius).any() else (fits, radius)
    margin, near = 2 * fits + 2, round(0.8 * fits)
    padded = image_of(small).crop((-margin, -margin, small.shape[1] + margin, len(small) + margin))
    depth, roomy = blurred(pixels_of(padded), fits + 0.5), core(near)
    tones = (depth[within(box_of(roomy, margin + near, margin + near))] + np.uint16(1)) * roomy
    ties = np.flatnonzero(tones == tones.max())
    row, column = (each + near for each in divmod(ties.item(len(ties) // 2), tones.shape[1]))
    x, y = box[0] + (column - 1) * factor + factor // 2, box[1] + (row - 1) * factor + factor // 2
    x, y = min(max(x, box[0]), box[2] - 1), min(max(y, box[1]), box[3] - 1)
    return (x * step + step // 2, y * step + step // 2), (fits + 0.5) * factor * step


def _parts(mask: Mask, box: Box, page: Box) -> Iterator[Box]:
    left, top, right, bottom = clipped(box, page)
    side = _PATCH if max(mask.shape) >= 1.5 * _PATCH else max(mask.shape)
    for x, y in product(range(left, right, side), range(top, bottom, side)):
        part = mask[y - box[1] : min(bottom, y + side) - box[1], x - box[0] : min(right, x + side) - box[0]]
        if found := used(part):
            yield x + found[0], y + found[1], x + found[2], y + found[3]


def scenery_scale(scale: float, shaped: bool) -> float:
    """The scale of a map's scenery, rounded so that maps share their sprites."""
    return min(1.4, max(0.7, round(scale, 1))) if shaped else round(scale * 20) / 20 or scale


def _edge(scale: float) -> int:
    """How far labels keep from the edge of the page."""
    return round(max(8, 14 * scale))


def _inside(mask: Mask, box: Box, page: Box, scale: float, step: int, shaped: bool) -> Pixels:
    """Where a label may be, clear of the borders and of the page's edge, in a mask that is `step` times smaller."""
    verge, edge = _VERGE * (min(1, scale) * 0.6 if shaped else scale), _edge(scale)
    coarse = image_of(white(np.ascontiguousarray(mask[step // 2 :: step, step // 2 :: step])))
    inside = blank((-(-mask.shape[1] // step), -(-len(mask) // step)))
    x0, y0, x1, y1 = moved(page, -box[0], -box[1])
    sight = -(-(x0 + edge) // step), -(-(y0 + edge) // step), (x1 - edge) // step, (y1 - edge) // step
    if coarse.width and coarse.height:
        eroded = pixels_of(coarse.filter(ImageFilter.BoxBlur((verge - 0.5) / step + 0.5))) > 242
        here, _ = shared(eroded, sight)
        inside[here] = white(eroded[here])
    return inside


def _shape_room(mask: Mask, inside: Pixels, box: Box, main: Box, page: Box, scale: float, step: int) -> _Room | None:
    if not (heart := _heart(inside, step)):
        shown, (here, _) = blank(size_of(mask)), shared(mask, moved(page, -box[0], -box[1]))
        shown[here] = white(mask[here])
        if not (heart := _heart(shown, 1)):
            return None
    middle, radius = heart
    lefts, rights = _spans(inside, middle[0], step)
    uncut = page[0] <= main[0] + 12 and page[1] <= main[1] + 12 and main[2] - 12 <= page[2] and main[3] - 12 <= page[3]
    return _Room(middle, uncut or radius + step - 1 > 42 * scale, lefts.tolist(), rights.tolist(), radius)


def _hex_room(inside: Pixels, box: Box, site: tuple[int, int], page: Box, scale: float, step: int) -> _Room:
    (lefts, rights), reach = _spans(inside, site[0], step), round(40 * scale)
    x, y = _middle(lefts, rights, site, scale) if inside.any() else site
    whole = (
        page[0] + reach < box[0] + x < page[2] - reach and page[1] + 1.6 * reach < box[1] + y < page[3] - 1.6 * reach
    )
    return _Room((x, y), whole, lefts.tolist(), rights.tolist(), 62 * scale)


def measure_place(shape: Outline, page: Box, scale: float, terrain: str | None, step: int) -> PlaceGeometry | None:
    """The place's geometry on the page, or None if it is out of sight.

    `terrain` is as `features` takes it. The room inside is measured to the nearest `step` pixels.
    """
    rings = [np.fromiter(chain.from_iterable(polygon), float).reshape(-1, 2) for polygon in shape.polygons]
    box, shaped = _bounds(np.concatenate(rings), 2), bool(shape.place.shape)
    if not overlap(box, page):
        return None
    box = clipped(box, page, 2) if shaped else box

    pixels = blank((box[2] - box[0], box[3] - box[1]))
    pen, mask = ImageDraw.Draw(image_of(pixels)), pixels.view(np.bool_)
    for index, ring in enumerate(rings):
        # Whole pixels, so that neighbours round their common border alike.
        corners = (ring.round() - box[:2]).ravel().tolist()
        pen.polygon(corners, int(index == 0 or signed_area(shape.polygons[index]) >= 0), 1)
    inside, main = _inside(mask, box, page, scale, step, shaped), _bounds(rings[0], 0)
    site, size = (round(shape.site[0] - box[0]), round(shape.site[1] - box[1])), scenery_scale(scale, shaped)
    if shaped:
        if not (fit := _shape_room(mask, inside, box, main, page, scale, step)):
            return None
        seed: object = shape.place.code
        centre = (box[0] + box[2]) / 2 / 209 / size, (box[1] + box[3]) / 2 / 209 / size
    else:
        fit = _hex_room(inside, box, site, page, scale, step)
        seed = q, r = shape.place.at
        centre = q + r / 2, r * 0.81
    lines = {b.neighbour: b.line for b in sorted(shape.borders, key=lambda b: length(b.line)) if b.neighbour}
    return PlaceGeometry(
        shape.place,
        box,
        mask,
        main,
        site,
        fit,
        {code: (np.array(line) - box[:2]).astype(np.float32) for code, line in lines.items()},
        features(seed, centre, terrain, image_of(inside), box, size, 0.27 * shaped),
        tuple(_parts(mask, box, (0, 0, *page[2:]))),
    )


def _bounds(points: NDArray[np.float64], margin: int) -> Box:
    return bounds([(points[:, 0].min(), points[:, 1].min()), (points[:, 0].max(), points[:, 1].max())], margin)
