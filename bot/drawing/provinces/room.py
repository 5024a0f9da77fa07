"""The room that a place has for its label and pieces."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import ImageFilter

from bot.drawing.base.geometry import Box, moved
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

_VERGE = 8
_SURVEYED = 72
"""Pixels across, to which a shape is reduced in the search for its middle."""
_FIGURE = ((-66, 40), (-36, 62), (0, 68), (36, 64), (68, 44))
"""The shape of a full label with its pieces, as (distance below its middle, half width)."""

Spans = NDArray[np.intp]


class Room(NamedTuple):
    """Measured from the corner of the place's box."""

    middle: tuple[int, int]
    whole: bool
    lefts: list[int]
    rights: list[int]
    """For each row, the room on either side of the middle."""
    radius: float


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


def label_margin(scale: float) -> int:
    """How far labels keep from the edge of the page."""
    return round(max(8, 14 * scale))


def room_inside(mask: Mask, box: Box, page: Box, scale: float, step: int, shaped: bool) -> Pixels:
    """Where a label may be, clear of the borders and of the page's edge, in a mask that is `step` times smaller."""
    verge, edge = _VERGE * (min(1, scale) * 0.6 if shaped else scale), label_margin(scale)
    coarse = image_of(white(np.ascontiguousarray(mask[step // 2 :: step, step // 2 :: step])))
    inside = blank((-(-mask.shape[1] // step), -(-len(mask) // step)))
    x0, y0, x1, y1 = moved(page, -box[0], -box[1])
    sight = -(-(x0 + edge) // step), -(-(y0 + edge) // step), (x1 - edge) // step, (y1 - edge) // step
    if coarse.width and coarse.height:
        eroded = pixels_of(coarse.filter(ImageFilter.BoxBlur((verge - 0.5) / step + 0.5))) > 242
        here, _ = shared(eroded, sight)
        inside[here] = white(eroded[here])
    return inside


def shape_room(mask: Mask, inside: Pixels, box: Box, main: Box, page: Box, scale: float, step: int) -> Room | None:
    if not (heart := _heart(inside, step)):
        shown, (here, _) = blank(size_of(mask)), shared(mask, moved(page, -box[0], -box[1]))
        shown[here] = white(mask[here])
        if not (heart := _heart(shown, 1)):
            return None
    middle, radius = heart
    lefts, rights = _spans(inside, middle[0], step)
    uncut = page[0] <= main[0] + 12 and page[1] <= main[1] + 12 and main[2] - 12 <= page[2] and main[3] - 12 <= page[3]
    return Room(middle, uncut or radius + step - 1 > 42 * scale, lefts.tolist(), rights.tolist(), radius)


def hex_room(inside: Pixels, box: Box, site: tuple[int, int], page: Box, scale: float, step: int) -> Room:
    (lefts, rights), reach = _spans(inside, site[0], step), round(40 * scale)
    x, y = _middle(lefts, rights, site, scale) if inside.any() else site
    whole = (
        page[0] + reach < box[0] + x < page[2] - reach and page[1] + 1.6 * reach < box[1] + y < page[3] - 1.6 * reach
    )
    return Room((x, y), whole, lefts.tolist(), rights.tolist(), 62 * scale)
