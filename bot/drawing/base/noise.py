"""Repeatable irregularity. Nothing here depends on the Python version, the process or the order of calls."""

import hashlib
import math
import zlib
from functools import lru_cache

from PIL import Image


def chance(*key: object) -> float:
    """A fraction from 0 to 1 that depends on the key alone."""
    mixed = zlib.crc32(repr(key).encode()) * 0x9E3779B1 & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 15) * 0x85EBCA6B & 0xFFFFFFFF
    return (mixed ^ mixed >> 13) / 2**32


@lru_cache(maxsize=64)
def _lattice(seed: str) -> tuple[float, ...]:
    return tuple(byte / 127.5 - 1 for byte in hashlib.shake_128(seed.encode()).digest(1024))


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


def clouds(seed: str, size: tuple[int, int], grain: float, octaves: int) -> Image.Image:
    """A grey mottle around 128, whose largest patches are `grain` pixels across."""
    mottle = Image.new("L", size, 128)
    for octave in range(octaves):
        cells = (int(size[0] / grain) + 2, int(size[1] / grain) + 2)
        coarse = Image.frombytes("L", cells, hashlib.shake_128(f"{seed}{octave}".encode()).digest(cells[0] * cells[1]))
        mottle = Image.blend(mottle, coarse.resize(size, Image.Resampling.BICUBIC), 0.62**octave / (1 + 0.45 * octave))
        grain = max(grain / 2.3, 1)
    return mottle
