"""Pictures, and the drawing's classes that hold them, as few bytes that are quick to open."""

import io
import pickle
from functools import lru_cache
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.drawing.base.encoding import compress, decompress

_BATCH = 1 << 18
_LONGEST_RUN = 255
_SHORTEST_RUNS = 3
"""Runs of one value open several times as fast as zlib's format, but are too large if their mean is shorter."""
_WORDS_WORTH = 1.7
"""Runs of eight bytes at a time open quicker still, and are used if they take under so many times the room."""


def _image(mode: str, size: tuple[int, int], pixels: bytes) -> Image.Image:
    return Image.frombuffer(mode, size, pixels, "raw", mode, 0, 1)


def _array(kind: str, shape: tuple[int, ...], data: bytes) -> NDArray[Any]:
    return np.ndarray(shape, kind, data)


def _inflated(kind: str, shape: tuple[int, ...], data: bytes) -> NDArray[Any]:
    return _array(kind, shape, decompress(data))


def _from_runs(kind: str, shape: tuple[int, ...], unit: int, values: bytes, lengths: bytes) -> NDArray[Any]:
    return np.ndarray(shape, kind, np.frombuffer(values, f"u{unit}").repeat(np.frombuffer(lengths, np.uint8)))


def _changes(line: NDArray[Any]) -> int:
    parts = (line[at : at + _BATCH] for at in range(0, len(line), _BATCH))
    return sum(int(np.count_nonzero(part[1:] != part[:-1])) for part in parts)


def _run_starts(line: NDArray[Any]) -> NDArray[np.intp]:
    """Where each run starts, and where the last ends."""
    changes = np.zeros(len(line) // 8 * 8 + 8, np.bool_)
    np.not_equal(line[1:], line[:-1], out=changes[1 : len(line)])
    changes[: len(line) : _LONGEST_RUN] = changes[len(line)] = True
    eights = np.flatnonzero(changes.view(np.uint64) != 0)  # most have no change, and are passed over at once
    found = np.flatnonzero(changes.view(np.uint64).take(eights).view(np.bool_))
    return (eights << 3).take(found >> 3) + (found & 7)


def _reduced(array: NDArray[Any]) -> tuple[Any, ...]:
    form, line = (array.dtype.str, array.shape), array.ravel()
    if array.itemsize > 1 or not array.size:
        return _array, (*form, line.tobytes())
    runs = _changes(line)
    if runs * _SHORTEST_RUNS > len(line):
        return _inflated, (*form, compress(line.tobytes()))
    words = line[: len(line) // 8 * 8].view(np.uint64)
    if 9 * _changes(words) < 2 * runs * _WORDS_WORTH:
        line = np.frombuffer(line.tobytes() + bytes(-len(line) % 8), np.uint64)
    starts = [_run_starts(line[at : at + _BATCH]) for at in range(0, len(line), _BATCH)]
    values = b"".join(line[k * _BATCH :].take(each[:-1]).tobytes() for k, each in enumerate(starts))
    lengths = b"".join(np.diff(each.astype(np.uint8)).tobytes() for each in starts)
    return _from_runs, (*form, line.itemsize, values, lengths)


class _Packer(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Image.Image):
            return _image, (value.mode, value.size, value.tobytes())
        return _reduced(value) if isinstance(value, np.ndarray) else NotImplemented


@lru_cache(maxsize=64)
def _trusted(module: str, name: str) -> Any:
    """The class or function of that name, if it is the drawing's own, so that a file in the cache cannot run code."""
    if module.startswith(("bot.drawing.", "rules.core.")):
        found = getattr(import_module(module), name)
        if found in (_image, _array, _inflated, _from_runs) or (isinstance(found, type) and found.__module__ == module):
            return found
    raise pickle.UnpicklingError(name)


class _Unpacker(pickle.Unpickler):
    find_class = staticmethod(_trusted)


def pack(value: object) -> bytes:
    _Packer(packed := io.BytesIO(), pickle.HIGHEST_PROTOCOL).dump(value)
    return packed.getvalue()


def unpack(data: bytes) -> Any:
    """Whatever follows the packed value is ignored."""
    return _Unpacker(io.BytesIO(data)).load()
