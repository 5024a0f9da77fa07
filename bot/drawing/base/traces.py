"""Smooth lines, as the few pixels that they touch, so that a line costs nothing for the page around it."""

import math
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.drawing.base.geometry import Point
from bot.drawing.base.raster import Pixels, blank, scaled

Segments = NDArray[np.float32]
"""A row for each: the x and y of its start, and of its end."""

_SHORTEST = 3
_BATCH = 60_000
"""Pixels that are measured at once."""


class Trace(NamedTuple):
    at: NDArray[np.intp]
    """Pixels of a picture, counted row after row. One may come several times, and then its highest cover holds."""
    cover: Pixels

    def lighten(self, mask: Pixels) -> None:
        np.maximum.at(mask.reshape(-1), self.at, self.cover)

    def mask(self, size: tuple[int, int]) -> Pixels:
        self.lighten(mask := blank(size))
        return mask

    def darken(self, picture: Pixels, tone: int) -> None:
        """Paints in a tone that is darker than the picture."""
        pixels = picture.reshape(-1)
        np.minimum.at(pixels, self.at, scaled(pixels[self.at] - tone, ~self.cover) + tone)


def joined(traces: Iterable[Trace]) -> Trace:
    at, cover = zip(Trace(np.empty(0, np.intp), np.empty(0, np.uint8)), *traces, strict=True)
    return Trace(np.concatenate(at), np.concatenate(cover))


def segments_of(lines: Iterable[Sequence[Point]]) -> Segments:
    """The lines' segments. Points that follow each other very closely are left out, as each costs as much as any."""
    listed = list(lines)
    points = np.fromiter(chain.from_iterable(chain.from_iterable(listed)), np.float32).view(np.complex64)
    ends = np.cumsum([len(line) for line in listed], dtype=np.intp) - 1
    marks = abs(points[1:] - points[:-1]).cumsum() // _SHORTEST
    kept, last = np.ones(len(points), np.bool_), np.zeros(len(points), np.bool_)
    kept[2:] = marks[1:] > marks[:-1]
    last[ends] = kept[ends] = kept[ends[:-1] + 1] = True
    points = points[kept]
    return np.column_stack((points[:-1], points[1:]))[~last[kept][:-1]].view(np.float32)


def counted(counts: NDArray[np.intp]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Each index of the counts, that many times over, and for each of those which time it is."""
    which = np.repeat(np.arange(len(counts)), counts)
    return which, np.arange(len(which)) - (np.cumsum(counts) - counts)[which]


def stroked(size: tuple[int, int], segments: Segments, width: float, strength: int = 255) -> Trace:
    """Lines with round joints and ends. They are cut into short pieces, and a square around each is measured."""
    reach, longest = width / 2 + 0.5, max(5, math.ceil(0.7 * width))
    side, (x, y, dx, dy) = math.ceil(longest + 2 * reach), segments.T
    dx, dy = dx - x, dy - y
    pieces = (np.maximum(abs(dx), abs(dy)) / longest).astype(np.intp) + 1
    which, number = counted(pieces)
    dx, dy = (dx / pieces)[which], (dy / pieces)[which]
    x, y = x[which] + dx * number - 0.5, y[which] + dy * number - 0.5
    left, top = np.ceil(np.minimum(x, x + dx) - reach), np.ceil(np.minimum(y, y + dy) - reach)
    seen = (left > -side) & (left < size[0]) & (top > -side) & (top < size[1])
    rows = np.array([left, top, left - x, top - y, dx, dy], np.float32).compress(seen, 1)
    batch = max(1, _BATCH // side**2)
    return joined(_near(size, rows[:, k : k + batch], side, reach, strength) for k in range(0, rows.shape[1], batch))


def _near(size: tuple[int, int], pieces: NDArray[np.float32], side: int, reach: float, strength: int) -> Trace:
    left, top, x, y, dx, dy = pieces
    steps = np.arange(side, dtype=np.float32)[:, None]
    columns, rows, x, y = left + steps, top + steps, x + steps, y + steps
    x[(columns < 0) | (columns >= size[0])] = y[(rows < 0) | (rows >= size[1])] = 1e4
    span = dx * dx + dy * dy + 1e-6
    along = (y * (dy / span))[:, None] + x * (dx / span)
    along.clip(0, 1, along)
    across, down = x - along * dx, y[:, None] - along * dy
    across *= across
    across += np.square(down, down)
    near = np.flatnonzero(across < reach**2)
    at = (rows.astype(np.int32) * size[0])[:, None] + columns.astype(np.int32)
    cover = (reach - np.sqrt(across.take(near))).clip(0, 1) * strength
    return Trace(at.take(near).astype(np.intp), cover.astype(np.uint8))
