"""Finds the edges in a picture: drawn lines and changes of colour, but not JPEG noise, grain or lettering."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

_FAINTEST = 2
"""Of 255. In a clean picture, any greater step between two pixels is an edge."""
_FAINTEST_BLURRED = 1.5
_RINGING, _COLOUR_RINGING = 0.27, 0.5
"""JPEG leaves ripples beside a line, up to this share of the line's own contrast."""
_YCBCR = np.array([[0.299, -0.169, 0.5], [0.587, -0.331, -0.419], [0.114, 0.5, -0.081]], np.float32)
_BLOCK = 8
"""Pixels across a JPEG block, which is as far as its ripples reach."""


@dataclass(frozen=True)
class Edges:
    mask: np.ndarray
    strength: np.ndarray
    """The greatest step of colour at each pixel."""
    noisy: bool


def find_edges(pixels: np.ndarray, lossy: bool) -> Edges:
    """Where a picture's colour changes. `lossy` says that the file adds noise, as a clean one's source may have."""
    strength = _steps(pixels)
    grain = float(np.median(strength[::3, ::3]))
    if not (noisy := lossy or grain > 1 or _is_rippled(strength)):
        return Edges(strength > _FAINTEST, strength, noisy)
    # JPEG keeps colour at half the resolution of brightness, so its ripples are broader and reach further.
    planes = pixels.astype(np.float32) @ _YCBCR
    light = _steps(ndimage.gaussian_filter(planes[..., :1], (0.7, 0.7, 0), truncate=2.5))
    hue = _steps(ndimage.gaussian_filter(planes[..., 1:], (1.5, 1.5, 0), truncate=2.5))
    mask = _stands_out(light, _RINGING, _BLOCK + 3) | _stands_out(hue, _COLOUR_RINGING, 3 * _BLOCK)
    return Edges(mask, light + hue, noisy)


def _stands_out(strength: np.ndarray, ringing: float, window: int) -> np.ndarray:
    floor = max(_FAINTEST_BLURRED, 2.5 * float(np.median(strength[::3, ::3])))
    return np.asarray(strength > np.maximum(floor, ringing * ndimage.maximum_filter(strength, window)))


def is_photograph(pixels: np.ndarray, edges: Edges) -> bool:
    """Whether a picture lacks what a map has: a flat ground, or else a grainy one with a few strong lines on it."""
    halved = ndimage.uniform_filter(pixels[::2, ::2], (2, 2, 1)).astype(np.int16)
    usual, strongest = np.percentile(np.abs(halved[::2, 2:] - halved[::2, :-2]).max(axis=2), [50, 99])
    return bool(edges.mask.mean() > 0.6 or (usual >= 1 and (strongest < max(45, 6 * usual) or edges.mask.mean() > 0.2)))


def without_lettering(mask: np.ndarray) -> np.ndarray:
    """The edges without those that stand alone and fill their own box, as words and symbols do and lines do not."""
    marks, _ = ndimage.label(mask, np.ones((3, 3)))
    kept, side, line = mask.copy(), max(mask.shape), mean_width(mask)
    for number, box in enumerate(ndimage.find_objects(marks), 1):
        height, width = marks[box].shape
        if not 9 <= min(height, width) < side / 25 or height > 1.3 * width:
            continue
        mark = marks[box] == number
        if mark.mean() > 0.42 and mark.sum() > 1.5 * line * math.hypot(height, width) and not _is_islet(mark):
            kept[box] &= ~mark
    return kept


def _is_islet(mark: np.ndarray) -> bool:
    """Whether a mark goes round more room than a letter does."""
    return bool(ndimage.minimum_filter(ndimage.binary_fill_holes(mark) & ~mark, 6).any())


def blots(mask: np.ndarray, line_width: float) -> np.ndarray:
    """Where edges crowd into a band that is higher than any line, as in a word that runs into a border."""
    height = round(2 * line_width) + 1
    crowded = ndimage.minimum_filter(ndimage.maximum_filter(mask, 3), 3)
    size = (height | 1, 2 * height | 1)
    return np.asarray(ndimage.maximum_filter(ndimage.minimum_filter(crowded, size), (size[0] + 2, size[1] + 2)))


def mean_width(edges: np.ndarray) -> float:
    """The mean width of the edges, from their area and the length of their outline."""
    outline = (edges[1:] != edges[:-1]).sum() + (edges[:, 1:] != edges[:, :-1]).sum()
    return float(2.5 * edges.sum() / max(outline, 1))


def _steps(pixels: np.ndarray) -> np.ndarray:
    """The range of each two by two pixels, in the channel where it is greatest."""
    steps = np.zeros(pixels.shape[:2], pixels.dtype)
    for channel in range(pixels.shape[2]):
        plane = np.pad(pixels[..., channel], ((0, 1), (0, 1)), "edge")
        high, low = np.maximum(plane[1:], plane[:-1]), np.minimum(plane[1:], plane[:-1])
        np.maximum(steps, np.maximum(high[:, 1:], high[:, :-1]) - np.minimum(low[:, 1:], low[:, :-1]), out=steps)
    return steps


def _is_rippled(strength: np.ndarray) -> bool:
    """Whether the pixels a little way from the strong edges are uneven, as they are in a picture that was a JPEG."""
    strong = strength > max(8, int(strength.max()) // 6)
    beside = ndimage.maximum_filter(strong, 9) & ~ndimage.maximum_filter(strong, 5)
    return bool(beside.any() and (strength[beside] > 1).mean() > 0.25)
