"""Points and boxes, and the size of the page."""

import math
from collections.abc import Sequence
from itertools import count

Point = tuple[float, float]
Box = tuple[int, int, int, int]
"""Left, top, right and bottom; the last two are just outside."""

WIDTH = 1800
PHONE = 1200
"""The least width of a zoom on provinces: three pixels to each of a phone's 400 points."""
TITLE_BOX = (0, 0, 470, 250)
HEADER = 150
"""The height of the band that holds the title, when the map leaves no corner free for it."""


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def bounds(points: Sequence[Point], margin: float) -> Box:
    xs, ys = zip(*points, strict=True)
    return int(min(xs) - margin), int(min(ys) - margin), math.ceil(max(xs) + margin), math.ceil(max(ys) + margin)


def moved(box: Box, x: int, y: int) -> Box:
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y


def clipped(box: Box, page: Box, margin: int = 0) -> Box:
    """The part of a box that is on the page or within that margin of it."""
    left, top = max(box[0], page[0] - margin), max(box[1], page[1] - margin)
    return left, top, max(left + 1, min(box[2], page[2] + margin)), max(top + 1, min(box[3], page[3] + margin))


def overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def round_step(span: int, most: int) -> int:
    """The least of 1, 2, 5, 10, 20 and so on that cuts an axis into at most so many parts."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= step * most))
