"""One place on the page: its pixels, its borders, its scenery and the room for its label."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, product

import numpy as np
from numpy.typing import NDArray
from PIL import ImageDraw

from bot.drawing.base.geometry import Box, Point, bounds, clipped, moved, overlap
from bot.drawing.base.raster import (
    Mask,
    blank,
    image_of,
    used,
)
from bot.drawing.provinces.features import Feature, features
from bot.drawing.provinces.outlines import Outline
from bot.drawing.provinces.room import Room, hex_room, label_margin, room_inside, shape_room
from bot.drawing.provinces.shapes import length, signed_area
from rules.core.scene import Place

_PATCH = 360


@dataclass(frozen=True, eq=False)
class PlaceGeometry:
    place: Place
    box: Box
    mask: Mask
    main: Box
    """Around its largest piece."""
    site: tuple[int, int]
    """For a hex, where its label belongs, from the corner of the box."""
    fit: Room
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
        line: list[Point] = (self.borders[neighbour] + np.array(self.box[:2], np.float32)).tolist()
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
        fit: Room | None = self.fit
        if clipped(box, page, -label_margin(scale)) != box:
            step = max(1, round(2.2 * scale))
            inside = room_inside(self.mask, box, page, scale, step, shaped)
            fit = (
                shape_room(self.mask, inside, box, main, page, scale, step)
                if shaped
                else hex_room(inside, box, self.site, page, scale, step)
            )
        features = tuple(
            Feature(each.kind, each.variant, (each.at[0] + x, each.at[1] + y), there)
            for each in self.features
            if overlap(there := moved(each.box, x, y), page)
        )
        return fit and PlaceGeometry(self.place, box, self.mask, main, self.site, fit, self.borders, features, parts)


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
    inside, main = room_inside(mask, box, page, scale, step, shaped), _bounds(rings[0], 0)
    site, size = (round(shape.site[0] - box[0]), round(shape.site[1] - box[1])), scenery_scale(scale, shaped)
    if shaped:
        if not (fit := shape_room(mask, inside, box, main, page, scale, step)):
            return None
        seed: object = shape.place.code
        centre = (box[0] + box[2]) / 2 / 209 / size, (box[1] + box[3]) / 2 / 209 / size
    else:
        fit = hex_room(inside, box, site, page, scale, step)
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
