"""Labels for places too small to hold them: spilling over the border, or on a tag at the end of a leader line."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.drawing.base.geometry import Box
from bot.drawing.base.palette import FULL_TONE, LAND_TONE, Palette
from bot.drawing.base.sprite import Placement, draw_all, placed
from bot.drawing.provinces.place_geometry import PlaceGeometry
from bot.drawing.provinces.sheet import COARSE
from bot.drawing.provinces.static_layer import StaticLayer

_PADDING = 5
_GAPS = (12, 30, 55, 90, 135)
_HEADINGS = [(math.cos(k * math.tau / 12), math.sin(k * math.tau / 12)) for k in range(12)]
_LAND_COST = 110
"""How many pixels farther a tag will go to keep off the land."""
_NUDGES = ((0, 0), (0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
_CELL = 96


@dataclass(frozen=True)
class Tag:
    anchor: tuple[int, int]
    box: Box
    owner: int | None
    label: list[Placement]


def _size(label: list[Placement]) -> tuple[int, int]:
    return max(each.box[2] for each in label), max(each.box[3] for each in label)


def _moved(label: list[Placement], x: int, y: int) -> list[Placement]:
    return [placed(sprite, x + box[0], y + box[1], what, side, land) for sprite, box, what, side, land in label]


def _cells(box: Box) -> Iterator[tuple[int, int]]:
    for column in range(box[0] // _CELL, box[2] // _CELL + 1):
        for row in range(box[1] // _CELL, box[3] // _CELL + 1):
            yield column, row


class Overflow:
    """Finds room for labels that were laid out from (0, 0), clear of each other and of the small places' middles."""

    def __init__(self, layer: StaticLayer, taken: Iterable[Box], small: Iterable[PlaceGeometry]) -> None:
        self._layer = layer
        self._taken: dict[tuple[int, int], list[tuple[Box, PlaceGeometry | None]]] = {}
        for box in (*taken, *layer.reserved):
            self._take(box)
        for geometry in small:
            x, y = geometry.middle
            self._take((x - 4, y - 4, x + 4, y + 4), geometry)

    def _take(self, box: Box, kept_for: PlaceGeometry | None = None) -> None:
        for cell in _cells(box):
            self._taken.setdefault(cell, []).append((box, kept_for))

    def _free(self, box: Box, asker: PlaceGeometry | None = None) -> bool:
        (left, top, right, bottom), page = box, self._layer.page
        if not (page[0] + 4 < left and page[1] + 4 < top and right < page[2] - 4 and bottom < page[3] - 4):
            return False
        for cell in _cells(box):
            for (x0, y0, x1, y1), kept_for in self._taken.get(cell, ()):
                if left <= x1 and x0 <= right and top <= y1 and y0 <= bottom and not (asker and kept_for is asker):
                    return False
        return True

    def spill(self, geometry: PlaceGeometry, label: list[Placement]) -> list[Placement] | None:
        """The label over the place's middle, if the place is large enough to be seen as the one that is meant."""
        (width, height), step = _size(label), round(0.6 * geometry.radius)
        for right, down in _NUDGES if geometry.radius >= 0.15 * math.hypot(width, height) else ():
            x, y = geometry.middle[0] + right * step - width // 2, geometry.middle[1] + down * step - height // 2
            if self._free(box := (x, y, x + width, y + height), geometry):
                self._take(box)
                return _moved(label, x, y)
        return None

    def tag(self, geometry: PlaceGeometry, label: list[Placement], reach: float) -> Tag | None:
        """The label on a plate, out at sea if possible. `reach` is in pixels, and land counts as further away."""
        (x, y), best = geometry.middle, None
        width, height = (side + 2 * _PADDING for side in _size(label))
        for gap in _GAPS:
            for cos, sin in _HEADINGS if gap < reach else ():
                out = gap + min(width / 2 / (abs(cos) + 1e-9), height / 2 / (abs(sin) + 1e-9))
                left, top = round(x + cos * out - width / 2), round(y + sin * out - height / 2)
                box = left, top, left + width, top + height
                if self._free(box) and (cost := gap + _LAND_COST * self._land_under(box)) < reach:
                    best, reach = box, cost
        if best is None:
            return None
        self._take((best[0] - 3, best[1] - 3, best[2] + 3, best[3] + 3))
        return Tag(geometry.middle, best, label[0].land, _moved(label, best[0] + _PADDING, best[1] + _PADDING))

    def _land_under(self, box: Box) -> float:
        left, top, right, bottom = (edge // COARSE for edge in box)
        tones = self._layer.coarse_land[top : bottom + 1, left : right + 1].tobytes()
        return sum(tones) / 255 / len(tones)


def draw_leaders(page: Image.Image, tags: Iterable[Tag], palette: Palette) -> None:
    pen, (ink, *_, paper) = ImageDraw.Draw(page), palette.ramp(None)
    for tag in tags:
        (x, y), (left, top, right, bottom) = tag.anchor, tag.box
        end = min(max(x, left + 8), right - 8), min(max(y, top + 8), bottom - 8)
        for colour, width in ((paper, 4), (ink, 2)):
            pen.line((tag.anchor, end), colour, width)
            pen.circle(tag.anchor, width / 2 + 2.5, colour)


def draw_tags(page: Image.Image, tags: Iterable[Tag], palette: Palette) -> None:
    pen = ImageDraw.Draw(page)
    for tag in tags:
        tones, (left, top, right, bottom) = palette.ramp(tag.owner), tag.box
        pen.rounded_rectangle((left - 1, top - 1, right, bottom), 9, tones[0])
        pen.rounded_rectangle((left, top, right - 1, bottom - 1), 8, tones[LAND_TONE], tones[FULL_TONE], 2)
        draw_all(page, tag.label, palette)
