"""Finds the edges in a picture: drawn lines and changes of colour, but not JPEG noise, grain or lettering."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

_FAINTEST = 2
"""Of 255. In a clean picture, any greater step between two pixels is an edge."""
_RINGING = 0.27
"""JPEG leaves ripples beside a line, up to this share of the line's own contrast."""
_BLOCK = 8
"""Pixels across a JPEG block, which is as far as its ripples reach."""


@dataclass(frozen=True)
class Edges:
    mask: np.ndarray
    strength: np.ndarray
    """The greatest step of colour at each pixel."""
    noisy: bool
    grain: float
    """The strength of a typical pixel, which is 0 on a flat ground."""


def find_edges(pixels: np.ndarray) -> Edges:
    strength = _steps(pixels)
    grain = float(np.median(strength[::3, ::3]))
    if not (noisy := grain > 1 or _is_rippled(strength)):
        return Edges(strength > _FAINTEST, strength, noisy, grain)
    strength = _steps(ndimage.gaussian_filter(pixels.astype(np.float32), (0.8, 0.8, 0), truncate=2.5))
    floor = max(_FAINTEST, 2.5 * float(np.median(strength[::3, ::3])))
    nearby = ndimage.maximum_filter(strength, _BLOCK + 3)
    return Edges(strength > np.maximum(floor, _RINGING * nearby), strength, noisy, grain)


def without_lettering(mask: np.ndarray) -> np.ndarray:
    """The edges without those that stand alone and fill their own box, as words and symbols do and lines do not."""
    marks, _ = ndimage.label(mask, np.ones((3, 3)))
    kept, side = mask.copy(), max(mask.shape)
    for number, box in enumerate(ndimage.find_objects(marks), 1):
        height, width = marks[box].shape
        if 9 <= min(height, width) < side / 25 and (mark := marks[box] == number).mean() > 0.42:
            kept[box] &= ~mark
    return kept


def _steps(pixels: np.ndarray) -> np.ndarray:
    """The range of each two by two pixels, in the channel where it is greatest."""
    steps = np.zeros(pixels.shape[:2], pixels.dtype)
    for channel in range(3):
        plane = np.pad(pixels[..., channel], ((0, 1), (0, 1)), "edge")
        high, low = np.maximum(plane[1:], plane[:-1]), np.minimum(plane[1:], plane[:-1])
        np.maximum(steps, np.maximum(high[:, 1:], high[:, :-1]) - np.minimum(low[:, 1:], low[:, :-1]), out=steps)
    return steps


def _is_rippled(strength: np.ndarray) -> bool:
    """Whether the pixels a little way from the strong edges are uneven, as they are in a picture that was a JPEG."""
    strong = strength > max(8, int(strength.max()) // 6)
    beside = ndimage.maximum_filter(strong, 9) & ~ndimage.maximum_filter(strong, 5)
    return bool(beside.any() and (strength[beside] > 1).mean() > 0.25)
