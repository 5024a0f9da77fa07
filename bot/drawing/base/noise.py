"""Repeatable irregularity. Nothing here depends on the Python version, the process or the order of calls."""

import hashlib
import math
import zlib
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.drawing.base.cache import SPRITES, sized_cache
from bot.drawing.base.raster import Pixels, bytes_in, image_of, mapped, pixels_of, repeated

_GRAINS = 1.3
"""The ratio of one size of mottle to the next. There are few, so that pictures share them."""


def chance(*key: object) -> float:
    """A fraction from 0 to 1 that depends on the key alone."""
    mixed = zlib.crc32(repr(key).encode()) * 0x9E3779B1 & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 15) * 0x85EBCA6B & 0xFFFFFFFF
    return (mixed ^ mixed >> 13) / 2**32


@lru_cache(maxsize=64)
def _lattice(seed: str) -> tuple[float, ...]:
    return tuple(byte / 127.5 - 1 for byte in hashlib.shake_128(seed.encode()).digest(1024))


@lru_cache(maxsize=8)
def _lattice_array(seed: str) -> NDArray[np.float64]:
    return np.array(_lattice(seed))


def swell(seed: str, x: float, y: float = 0.0) -> float:
    """Smooth noise from -1 to 1, with about one rise or fall to a unit."""
    values = _lattice(seed)
    column, row = math.floor(x), math.floor(y)
    across, down = x - column, y - row
    across, down = across * across * (3 - 2 * across), down * down * (3 - 2 * down)
    at = column + row * 37
    top = values[at & 1023] * (1 - across) + values[at + 1 & 1023] * across
    bottom = values[at + 37 & 1023] * (1 - across) + values[at + 38 & 1023] * across
    return top + (bottom - top) * down


def swells(seed: str, x: NDArray[np.float64], y: NDArray[np.float64]) -> NDArray[np.float64]:
    """`swell` for many points at once."""
    values, column, row = _lattice_array(seed), np.floor(x), np.floor(y)
    across, down = (share * share * (3 - 2 * share) for share in (x - column, y - row))
    at = (column + row * 37).astype(np.intp)
    top = values[at & 1023] * (1 - across) + values[at + 1 & 1023] * across
    bottom = values[at + 37 & 1023] * (1 - across) + values[at + 38 & 1023] * across
    result: NDArray[np.float64] = top + (bottom - top) * down
    return result


def clouds(seed: str, size: tuple[int, int], grain: float, octaves: int, tones: bytes = bytes(range(256))) -> Pixels:
    """A grey mottle, whose largest patches are about `grain` pixels across. Before `tones`, it lies around 128."""
    side = 512 if grain > 20 else 256
    patches = round(_GRAINS ** round(math.log(side / grain, _GRAINS)))
    return repeated(_cloud_tile(seed, side, max(2, patches), octaves, tones), size)


@sized_cache(SPRITES, bytes_in)
def _cloud_tile(seed: str, side: int, patches: int, octaves: int, tones: bytes) -> Pixels:
    """A square whose opposite edges match."""
    mottle = Image.new("L", (side, side), 128)
    for octave in range(octaves):
        count = min(side, round(patches * 2.3**octave))
        cells = np.frombuffer(hashlib.shake_128(f"{seed}{octave}".encode()).digest(count**2), np.uint8)
        wrapped = image_of(np.pad(cells.reshape(count, count), 2, "wrap"))
        layer = wrapped.resize(mottle.size, Image.Resampling.BICUBIC, (2, 2, count + 2, count + 2))
        mottle = Image.blend(mottle, layer, 0.62**octave / (1 + 0.45 * octave))
    return mapped(pixels_of(mottle), tones)
