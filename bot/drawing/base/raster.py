"""Grey pictures as NumPy arrays, on which sums and masks are several times as quick as Pillow's."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import cast

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.drawing.base.geometry import Box

Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Index = tuple[slice, slice]

STRIP = 192
"""The height of a strip, which is small enough to stay in the processor's cache."""
_RUN = re.compile(b"\x01+(?:\x00{1,48}\x01+)*")
"""Columns that have something in them, with short gaps."""


def blank(size: tuple[int, int], tone: int = 0) -> Pixels:
    return np.full(size[::-1], tone, np.uint8)


def size_of(pixels: Pixels | Mask) -> tuple[int, int]:
    return pixels.shape[1], pixels.shape[0]


def bytes_in(pixels: Pixels) -> int:
    return pixels.size


def pixels_of(image: Image.Image) -> Pixels:
    return np.frombuffer(image.tobytes("raw", "L"), np.uint8).reshape(image.height, image.width)


def image_of(pixels: Pixels) -> Image.Image:
    """The same pixels, for Pillow to read or to draw on. Those of a part of a picture are copied."""
    image = Image.frombuffer("L", size_of(pixels), cast("bytes", np.ascontiguousarray(pixels).data), "raw", "L", 0, 1)
    image.readonly = not pixels.flags.writeable
    return image


def within(box: Box) -> Index:
    """A box that lies inside a picture, as an index."""
    return slice(box[1], box[3]), slice(box[0], box[2])


def shared(picture: Pixels | Mask, box: Box) -> tuple[Index, Index]:
    """What a picture and any box have in common, as an index into each."""
    left, top = max(0, box[0]), max(0, box[1])
    right, bottom = max(left, min(picture.shape[1], box[2])), max(top, min(picture.shape[0], box[3]))
    return within((left, top, right, bottom)), within((left - box[0], top - box[1], right - box[0], bottom - box[1]))


def box_of(pixels: Pixels | Mask, left: int = 0, top: int = 0) -> Box:
    return left, top, left + pixels.shape[1], top + pixels.shape[0]


def used(mask: Mask, margin: int = 0) -> Box | None:
    """The box around all that is set, with as much of the margin as the picture has room for."""
    rows = mask.any(1).tobytes()
    if (top := rows.find(1)) < 0:
        return None
    bottom = rows.rfind(1) + 1
    columns = mask[top:bottom].any(0).tobytes()
    left, right = max(0, columns.find(1) - margin), min(len(columns), columns.rfind(1) + 1 + margin)
    return left, max(0, top - margin), right, min(len(rows), bottom + margin)


def strips(mask: Mask, times: int) -> Iterator[Box]:
    """Boxes that hold what is set in a mask and the pixels next to that, in a picture so many times as large."""
    (width, height), depth = size_of(mask), STRIP // times
    for top in range(0, height, depth):
        band = mask[(start := max(0, top - 1)) : top + depth + 1]
        for run in _RUN.finditer(band.any(0).tobytes()):
            left, right = max(0, run.start() - 1), min(width, run.end() + 1)
            rows = band[:, left:right].any(1).tobytes()
            high, low = max(top, start + rows.find(1) - 1), min(height, top + depth, start + rows.rfind(1) + 2)
            yield left * times, high * times, right * times, low * times


def table(curve: Callable[[int], float]) -> bytes:
    """What the curve makes of each tone, for `mapped`."""
    return bytes([min(255, max(0, round(curve(tone)))) for tone in range(256)])


def mapped(pixels: Pixels, tones: Iterable[int]) -> Pixels:
    changed = bytearray(np.ascontiguousarray(pixels).data).translate(bytes(tones))
    return np.frombuffer(changed, np.uint8).reshape(pixels.shape)


def put(target: Pixels, source: Pixels | int, mask: Mask) -> None:
    """Copies through a mask. As sums, which wrap around, it has no branch to slow it."""
    change = source - target
    change *= mask.view(np.uint8)
    target += change


def less(pixels: Pixels, other: Pixels) -> Pixels:
    """The difference, which stops at 0."""
    return np.maximum(pixels, other) - other


def more(pixels: Pixels, other: Pixels) -> Pixels:
    """The sum, which stops at 255."""
    return np.minimum(pixels, ~other) + other


def scaled(pixels: Pixels, share: int | Pixels) -> Pixels:
    """The tones times a share, which is out of 255."""
    product = pixels.astype(np.uint16)
    product *= share
    product += 255
    product >>= 8
    return product.astype(np.uint8)


def white(mask: Mask) -> Pixels:
    return -mask.view(np.uint8)


def repeated(tile: Pixels, size: tuple[int, int]) -> Pixels:
    (rows, columns), (width, height) = tile.shape, size
    return np.tile(tile[:height, :width], (-(-height // rows), -(-width // columns)))[:height, :width]
