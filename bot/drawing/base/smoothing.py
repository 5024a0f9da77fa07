"""Enlarging and blurring, which are most of the cost of a ground."""

import math
from functools import lru_cache, reduce

import numpy as np

from bot.drawing.base.geometry import Box
from bot.drawing.base.raster import Mask, Pixels, image_of, pixels_of, size_of
from bot.drawing.base.traces import Trace

_TILE = 32
_WIDE = 4


def _surrounded(pixels: Pixels, left: int, top: int, right: int, bottom: int) -> Pixels:
    """A box of the picture, which goes on beyond its edge as it is at the edge."""
    width, height = size_of(pixels)
    part = pixels[max(0, top) : bottom, max(0, left) : right]
    if left >= 0 and top >= 0 and right <= width and bottom <= height:
        return part
    whole = np.empty((bottom - top, right - left), np.uint8)
    x, y = max(0, -left), max(0, -top)
    end, foot = x + part.shape[1], y + len(part)
    whole[y:foot, x:end], whole[y:foot, :x], whole[y:foot, end:] = part, part[:, :1], part[:, -1:]
    whole[:y], whole[foot:] = whole[y], whole[foot - 1]
    return whole


def _mean(one: Pixels, other: Pixels, out: Pixels | None = None) -> Pixels:
    half = one ^ other
    half >>= 1
    mean = half if out is None else out
    np.add(half, one & other, out=mean)
    return mean


def enlarged(pixels: Pixels, times: int, box: Box | None = None) -> Pixels:
    """The picture 2 or 4 times as large, or that box of the result, with straight slopes between its pixels."""
    left, top, right, bottom = box or (0, 0, pixels.shape[1] * times, len(pixels) * times)
    (column, x), (row, y) = divmod(left - times // 2, times), divmod(top - times // 2, times)
    columns, rows = (x + right - left - 1) // times + 2, (y + bottom - top - 1) // times + 2
    line = _surrounded(pixels, column, row, column + columns, row + rows).ravel()
    wide, middle = np.empty((rows * columns, times), np.uint8), _mean(line[:-1], line[1:])
    wide[:, 0], wide[:-1, times // 2] = line, middle
    if times == 4:
        wide[:-1, 1], wide[:-1, 3] = _mean(line[:-1], middle), _mean(middle, line[1:])
    lines = np.ascontiguousarray(wide.reshape(rows, -1)[:, x : x + right - left])
    tall, middle = np.empty((rows - 1, times, right - left), np.uint8), _mean(lines[:-1], lines[1:])
    tall[:, 0], tall[:, times // 2] = lines[:-1], middle
    if times == 4:
        _mean(lines[:-1], middle, tall[:, 1])
        _mean(middle, lines[1:], tall[:, 3])
    return tall.reshape(-1, right - left)[y : y + bottom - top]


def reduced(pixels: Pixels, times: int) -> Pixels:
    return pixels_of(image_of(pixels).reduce(times))


@lru_cache(maxsize=64)
def _strides(radius: float) -> tuple[int, ...]:
    """Mixing each pixel with the two that lie a stride away, for each of these, comes close to a Gaussian blur."""
    strides, rest = [1], round(2 * radius**2) - 1
    while rest > 0:
        strides.append(min(max(strides) + 1, int(rest**0.5)))
        rest -= strides[-1] ** 2
    return tuple(strides)


def _mixed(padded: Pixels, strides: tuple[int, ...]) -> Pixels:
    """The blur, moved up and left by the strides' sum. So many rows and columns at the far ends are spoilt."""
    line, spare = padded.astype(np.uint16).ravel(), np.empty(padded.size, np.uint16)
    line <<= 4
    for stride in strides:
        for gap in (stride, stride * padded.shape[1]):
            np.add(line[:-gap], line[gap:], out=spare[:-gap])
            np.add(spare[:-gap], spare[gap:], out=line[:-gap])
        line >>= 4
    line += 8
    line >>= 4
    return line.astype(np.uint8).reshape(padded.shape)


def blurred(pixels: Pixels, radius: float) -> Pixels:
    """A Gaussian blur. A wide one is worked out at a smaller size."""
    width, height = size_of(pixels)
    if radius >= _WIDE:
        times = 4 if radius >= 2 * _WIDE else 2
        rest = math.sqrt((radius / times) ** 2 - 0.2)  # reducing and enlarging blur a little too
        return enlarged(blurred(reduced(pixels, times), rest), times, (0, 0, width, height))
    reach = sum(strides := _strides(radius))
    return _mixed(_surrounded(pixels, -reach, -reach, width + reach, height + reach), strides)[:height, :width]


def blurred_edges(mask: Pixels, quarter: Pixels, radius: float, shown: Mask | bool = True) -> Trace:
    """The blurred mask, wherever it is neither black nor white.

    `quarter` is the mask reduced 4 times, and `shown`, at that size too, is where the result is wanted.
    """
    (width, height), reach = size_of(mask), sum(strides := _strides(radius))
    columns, rows, side = -(-width // _TILE), -(-height // _TILE), _TILE + 2 * reach
    near, step = -(-reach // 4), _TILE // 4
    least = most = _surrounded(quarter, -near, -near, columns * step + near, rows * step + near)
    for count in (rows, columns):
        offsets = [slice(first, first + count * step, step) for first in range(step + 2 * near)]
        least = reduce(np.minimum, (least[each] for each in offsets)).T
        most = reduce(np.maximum, (most[each] for each in offsets)).T
    row, column = np.nonzero((least < 255) & (most > 0) & np.broadcast_to(shown, quarter.shape)[::step, ::step])
    corners = zip((column * _TILE - reach).tolist(), (row * _TILE - reach).tolist(), strict=True)
    tiles = np.array([_surrounded(mask, x, y, x + side, y + side) for x, y in corners], np.uint8)
    soft = _mixed(tiles.reshape(-1, side), strides).reshape(-1, side, side)[:, :_TILE, :_TILE].ravel()
    grey = np.flatnonzero(soft + 1 > 1)
    tile = grey // _TILE**2
    x, y = column[tile] * _TILE + (grey & _TILE - 1), row[tile] * _TILE + (grey // _TILE & _TILE - 1)
    inside = (x < width) & (y < height)
    return Trace((y * width + x)[inside], soft[grey[inside]])
