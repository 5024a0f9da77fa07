"""Repeatable irregularity. Nothing here depends on the Python version, the process or the order of calls."""

import hashlib
import math
import zlib
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.drawing.base.raster import Pixels, blank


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
    """The same as `swell`, for many points at once."""
    values, column, row = _lattice_array(seed), np.floor(x), np.floor(y)
    across, down = (share * share * (3 - 2 * share) for share in (x - column, y - row))
    at = (column + row * 37).astype(np.intp)
    top = values[at & 1023] * (1 - across) + values[at + 1 & 1023] * across
    bottom = values[at + 37 & 1023] * (1 - across) + values[at + 38 & 1023] * across
    return top + (bottom - top) * down


def clouds(seed: str, size: tuple[int, int], grain: float, octaves: int) -> Pixels:
    """A grey mottle around 128, whose largest patches are `grain` pixels across."""
    mottle, (width, height), quads = blank(size, 128), size, -(-size[0] // 4)
    for octave in range(octaves):
        cells = (int(width / grain) + 2, int(height / grain) + 2)
        coarse = Image.frombytes("L", cells, hashlib.shake_128(f"{seed}{octave}".encode()).digest(cells[0] * cells[1]))
        # Pillow stretches four channels almost as quickly as one, so on the way down four pixels pass as one.
        wide = coarse.resize((4 * quads, cells[1]), Image.Resampling.BICUBIC).tobytes()
        tall = Image.frombuffer("CMYK", (quads, cells[1]), wide).resize((quads, height), Image.Resampling.BICUBIC)
        layer = np.frombuffer(tall.tobytes(), np.uint8).reshape(height, -1)[:, :width]
        share = np.uint16(256 * 0.62**octave / (1 + 0.45 * octave))
        mottle = (layer * share + mottle * (256 - share) >> 8).astype(np.uint8) if octave else layer
        grain = max(grain / 2.3, 1)
    return mottle
