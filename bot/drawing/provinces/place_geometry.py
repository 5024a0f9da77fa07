"""One place on the page: its pixels, and the room that it has for a label and pieces."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from PIL import Image, ImageDraw

from bot.drawing.base.geometry import Box, Point, bounds, overlap
from bot.drawing.base.noise import chance, swell
from bot.drawing.base.paths import stroke_line
from bot.drawing.provinces.outlines import Outline
from rules.core.scene import Place

FEATURE_SIZES = {"peak": 58, "tree": 25}

_VERGE = 8
_FIGURE = ((-66, 40), (-36, 62), (0, 68), (36, 64), (68, 44))
"""The shape of a full label with its pieces, as (distance below its middle, half width)."""


@dataclass(frozen=True)
class Feature:
    """A tree or a hill."""

    kind: str
    variant: int
    at: tuple[int, int]
    box: Box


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
    """Clockwise, by neighbour."""
    features: tuple[Feature, ...]

    def room(self, top: int, bottom: int) -> tuple[int, int]:
        """The left and right of the widest box between those heights."""
        top, bottom = top - self.box[1], bottom - self.box[1]
        if top < 0 or bottom > len(self.lefts):
            return self.middle[0], self.middle[0]
        return max(self.lefts[top:bottom]), min(self.rights[top:bottom])


def _spans(inside: Image.Image, x: int) -> tuple[list[int], list[int]]:
    pixels, width = inside.tobytes(), inside.width
    lefts, rights = [], []
    for start in range(0, len(pixels), width):
        row = pixels[start : start + width]
        lefts.append(min(x, row.rfind(0, 0, x + 1) + 1))
        rights.append(width if (end := row.find(0, x)) < 0 else end)
    return lefts, rights


def _middle(lefts: list[int], rights: list[int], site: tuple[int, int], scale: float) -> tuple[int, int]:
    """The point near the site about which a full label fits best."""

    def slack(point: tuple[int, int]) -> float:
        x, y = point
        rows = [(min(len(lefts) - 1, max(0, y + round(drop * scale))), half * scale) for drop, half in _FIGURE]
        least = min(min(x - lefts[row], rights[row] - x) - half for row, half in rows)
        return min(least, 22 * scale) - 0.12 * math.dist(point, site)

    steps = [round(step * 4 * scale) for step in range(-6, 7)]
    return max(((site[0] + dx, site[1] + dy) for dx in steps for dy in steps), key=slack)


def _features(place: Place, inside: Image.Image, box: Box, scale: float) -> tuple[Feature, ...]:
    """The place's trees and hills. Ranges and woods run on across borders, but nothing stands on one."""
    q, r = place.at
    found = []
    step = 19 * scale
    for row, column in product(range(int(inside.height / step * 1.2)), range(int(inside.width / step))):
        luck = chance(place.at, row, column)
        x, y = (column + row % 2 / 2 + luck * 7 % 0.3) * step, (row + luck * 31 % 0.3) * step / 1.2
        across, down = q + r / 2 + (x - inside.width / 2) / step / 11, r * 0.81 + (y - inside.height / 2) / step / 11
        height = swell("hills", across * 1.1, down * 1.1)
        if height > 0.25 and row % 2 == 0 and (column + row // 2) % 2 == 0:
            kind, wide, tall = "peak", 26 * scale, 17 * scale
        elif height < 0.15 and swell("woods", across * 1.9, down * 1.9) > 0.35:
            kind, wide, tall = "tree", 12 * scale, 14 * scale
        else:
            continue
        feet = [(x + dx * wide * 0.7, y + dy * tall * 0.7) for dx in (-1, 1) for dy in (-1, 1)]
        if all(0 <= u < inside.width and 0 <= v < inside.height and inside.getpixel((int(u), int(v))) for u, v in feet):
            x, y = x + box[0], y + box[1]
            extent = bounds([(x - wide, y - tall), (x + wide, y + tall)], 1)
            found.append(Feature(kind, int(luck * 997) % 4, (round(x), round(y)), extent))
    return tuple(found)


def measure_place(shape: Outline, page: Box, scale: float) -> PlaceGeometry | None:
    """The place's geometry on the page, or None if it is out of sight."""
    box = bounds(shape.polygon, 2)
    if not overlap(box, page):
        return None

    def local(line: Sequence[Point]) -> list[Point]:
        # Whole pixels, so that neighbours round their common border alike.
        return [(round(x) - box[0], round(y) - box[1]) for x, y in line]

    mask = Image.new("L", (box[2] - box[0], box[3] - box[1]))
    polygon = local(shape.polygon)
    ImageDraw.Draw(mask).polygon(polygon, 255, 255)
    inside = mask.copy()
    stroke_line(ImageDraw.Draw(inside), [*polygon, polygon[0]], 2 * _VERGE * scale, 0)
    edge = max(8, 14 * scale)
    sight = Image.new("L", mask.size, 255)
    ImageDraw.Draw(sight).rectangle([*local([(page[0] + edge, page[1] + edge), (page[2] - edge, page[3] - edge)])], 0)
    inside.paste(0, mask=sight)

    site = round(shape.site[0] - box[0]), round(shape.site[1] - box[1])
    lefts, rights = _spans(inside, site[0])
    x, y = _middle(lefts, rights, site, scale)
    reach = round(40 * scale)
    return PlaceGeometry(
        shape.place,
        box,
        mask.convert("1", dither=Image.Dither.NONE),
        (box[0] + x, box[1] + y),
        page[0] + reach < box[0] + x < page[2] - reach and page[1] + 1.6 * reach < box[1] + y < page[3] - 1.6 * reach,
        tuple(box[0] + left for left in lefts),
        tuple(box[0] + right for right in rights),
        {border.neighbour: border.line for border in shape.borders if border.neighbour},
        _features(shape.place, inside, box, scale),
    )
