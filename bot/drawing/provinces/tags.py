"""Tags for places too small to hold their labels: a plate nearby, out at sea if possible, and a leader line to it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.drawing.base.geometry import Box, overlap
from bot.drawing.base.palette import FULL_TONE, LAND_TONE, Palette
from bot.drawing.base.sprite import Placement, draw_all, placed
from bot.drawing.provinces.static_layer import COARSE, StaticLayer

_PADDING = 5
_GAPS = (12, 30, 55, 90, 135, 190)
_HEADINGS = [(math.cos(k * math.tau / 16), math.sin(k * math.tau / 16)) for k in range(16)]
_LAND_COST = 130
"""How many pixels farther a tag will go to keep off the land."""


@dataclass(frozen=True)
class Tag:
    anchor: tuple[int, int]
    box: Box
    owner: int | None
    label: list[Placement]


def _spot(layer: StaticLayer, anchor: tuple[int, int], width: int, height: int, taken: list[Box]) -> Box | None:
    x, y = anchor
    left, top, right, bottom = layer.page
    reach = _GAPS[-1] + max(width, height)
    near = [box for box in taken if overlap(box, (x - reach, y - reach, x + reach, y + reach))]
    best, least = None, math.inf
    for gap in _GAPS:
        for cos, sin in _HEADINGS if gap < least else ():
            out = gap + min(width / 2 / (abs(cos) + 1e-9), height / 2 / (abs(sin) + 1e-9))
            x0, y0 = round(x + cos * out - width / 2), round(y + sin * out - height / 2)
            x1, y1 = x0 + width, y0 + height
            if not (left + 4 < x0 and top + 4 < y0 and x1 < right - 4 and y1 < bottom - 4):
                continue
            for a, b, c, d in near:
                if x0 - 3 < c and a < x1 + 3 and y0 - 3 < d and b < y1 + 3:
                    break
            else:
                under = layer.coarse_land.crop((x0 // COARSE, y0 // COARSE, x1 // COARSE + 1, y1 // COARSE + 1))
                if (cost := gap + _LAND_COST * sum(tones := under.tobytes()) / 255 / len(tones)) < least:
                    best, least = (x0, y0, x1, y1), cost
    return best


def place_tags(layer: StaticLayer, loose: dict[str, list[Placement]], taken: Iterable[Box]) -> dict[str, Tag]:
    """A tag for each label, which was laid out from (0, 0). One that finds no room is left to the zoom."""
    anchors = {code: layer.geometries[code].middle for code in loose}
    boxes = [*taken, *layer.reserved, *((x - 5, y - 5, x + 5, y + 5) for x, y in anchors.values())]
    tags = {}
    for code in sorted(loose, key=lambda code: (loose[code][0].land is None, -len(loose[code]))):
        label = loose[code]
        width, height = (max(each.box[edge] for each in label) + 2 * _PADDING for edge in (2, 3))
        if box := _spot(layer, anchors[code], width, height, boxes):
            boxes.append(box)
            x, y = box[0] + _PADDING, box[1] + _PADDING
            moved = [placed(each.sprite, x + each.box[0], y + each.box[1], *each[2:]) for each in label]
            tags[code] = Tag(anchors[code], box, label[0].land, moved)
    return tags


def draw_leaders(page: Image.Image, tags: Iterable[Tag], palette: Palette) -> None:
    pen, (ink, *_, paper) = ImageDraw.Draw(page), palette.ramp(None)
    for tag in tags:
        (x, y), (left, top, right, bottom) = tag.anchor, tag.box
        end = min(max(x, left + 8), right - 8), min(max(y, top + 8), bottom - 8)
        for colour, width in ((paper, 5), (ink, 3)):
            pen.line((tag.anchor, end), colour, width)
            pen.circle(tag.anchor, width / 2 + 2.5, colour)


def draw_tags(page: Image.Image, tags: Iterable[Tag], palette: Palette) -> None:
    pen = ImageDraw.Draw(page)
    for tag in tags:
        tones, (left, top, right, bottom) = palette.ramp(tag.owner), tag.box
        pen.rounded_rectangle((left - 1, top - 1, right, bottom), 9, tones[0])
        pen.rounded_rectangle((left, top, right - 1, bottom - 1), 8, tones[LAND_TONE], tones[FULL_TONE], 3)
        draw_all(page, tag.label, palette)
