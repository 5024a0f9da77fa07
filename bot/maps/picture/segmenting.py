"""Cuts a picture into patches along its edges, even where a line has a gap.

Each room between the edges is cut at every neck, by a watershed. Then the cuts that are mostly open are healed. What
stays cut is a line with a gap in it.
"""

from heapq import heapify, heappop, heappush

import numpy as np
from scipy import ndimage
from scipy.cluster.hierarchy import DisjointSet
from skimage.segmentation import watershed

from bot.maps.picture.edges import Edges, blots, mean_width, without_lettering
from bot.maps.picture.patches import Patches, borders, mean_colours, spread

MOST_PATCHES = 20_000

_WIDEST_GAP = 1 / 60
"""Of the picture's longer side."""
_MOSTLY_OPEN = 0.45
_SAME_COLOUR = 12
_STRINGY = 150
"""A room whose area is more than this many times the square of its depth is the inside of a line, or a river."""


class TooBusy(Exception):
    """The picture has no rooms, or far more than any map."""


def segmented(pixels: np.ndarray, edges: Edges) -> Patches:
    """A picture cut into patches at its edges. Raises TooBusy."""
    inside = ~without_lettering(edges.mask)
    depth = ndimage.distance_transform_cdt(np.pad(inside, 1), "chessboard")[1:-1, 1:-1]
    inside &= ~_thick_lines(inside, depth, pixels)
    depth[~inside] = 0
    reach = max(4, round(max(inside.shape) * _WIDEST_GAP / 2))
    seeds = _seeds(depth, reach)
    if not 0 < seeds.max() <= MOST_PATCHES:
        raise TooBusy
    # The watershed is the slow step, so it is spared the seeds' own middles.
    shallows = inside & (depth <= reach + 2)
    rooms = np.maximum(seeds, watershed(-depth, np.where(shallows, seeds, 0), mask=shallows))
    patches = Patches(spread(rooms), pixels, (rooms > 0) & ~edges.mask)
    line_width = mean_width(~inside)
    # A word that lies across a province from side to side is no border, so a cut along it counts as open.
    return _without_slivers(patches.relabelled(_healed(patches, (rooms > 0) | blots(~inside, line_width), line_width)))


def _without_slivers(patches: Patches) -> Patches:
    """The patches, with each long and thin one shared out among those beside it, so that it joins no far places."""
    outlines = patches.rim * 2 * sum(patches.labels.shape)
    for patch, around in patches.contacts.items():
        outlines[patch] += sum(around.values())
    slivers = (outlines > 120) & (patches.sizes < 3 * outlines)
    if not slivers.any() or slivers[patches.sizes > 0].all():
        return patches
    gone = slivers[patches.labels]
    return Patches(spread(np.where(gone, 0, patches.labels)), patches.pixels, patches.inside & ~gone)


def _thick_lines(inside: np.ndarray, depth: np.ndarray, pixels: np.ndarray) -> np.ndarray:
    """The rooms that are only the flat middle of a broad stroke: long and thin, or thin and black."""
    rooms, count = ndimage.label(inside)
    deepest = np.zeros(count + 1, depth.dtype)
    np.maximum.at(deepest, rooms.ravel(), depth.ravel())
    thin = deepest <= max(3, max(inside.shape) / 150)
    stringy = np.bincount(rooms.ravel()) > _STRINGY * deepest**2
    colours = mean_colours(rooms, pixels, count + 1)
    black = (colours.max(axis=1) < 70) & (np.ptp(colours, axis=1) < 25)
    return np.asarray((thin & (stringy | black))[rooms])


def _seeds(depth: np.ndarray, reach: int) -> np.ndarray:
    """The middle of each room and alcove, numbered. Those parted by a neck of under twice `reach` are separate."""
    seeds, total = np.zeros(depth.shape, np.int32), 0
    for level in sorted({reach, reach * 2 // 3, reach // 3, 2, 1}, reverse=True):
        middles, count = ndimage.label(depth > level)
        new = np.ones(count + 1, bool)
        new[0] = new[middles[seeds > 0]] = False
        seeds += ((np.cumsum(new) + total) * new).astype(np.int32)[middles]
        total += int(new.sum())
    return seeds


def _healed(patches: Patches, inside: np.ndarray, line_width: float) -> np.ndarray:
    """A number for each patch, shared by those that no line parts. The most open cut is healed first."""
    cuts: dict[int, dict[int, tuple[int, int]]] = {patch: {} for patch in range(patches.count)}
    for (one, other), figures in borders(patches.labels, inside).items():
        cuts[one][other] = cuts[other][one] = figures

    def openness(one: int, other: int) -> float:
        length, open_length = cuts[one].get(other, (1, 0))
        # A cut across a neck also runs halfway through the line at each end.
        return open_length / max(length - 1.5 * line_width, 1)

    queue = [(-openness(one, other), one, other) for one in cuts for other in cuts[one] if one < other]
    heapify(queue)
    joined, sizes = DisjointSet(cuts), patches.sizes.copy()
    while queue and queue[0][0] < -_MOSTLY_OPEN:
        was, *pair = heappop(queue)
        lost, kept = sorted(pair, key=lambda patch: sizes[patch])
        alcove = sizes[lost] < (4 * line_width) ** 2
        if openness(kept, lost) != -was or not (alcove or patches.unlike(kept, lost) < _SAME_COLOUR):
            continue
        joined.merge(kept, lost)
        sizes[kept] += sizes[lost]
        for near, (length, open_length) in cuts[lost].items():
            del cuts[near][lost]
            if near != kept:
                before = cuts[kept].get(near, (0, 0))
                cuts[kept][near] = cuts[near][kept] = (before[0] + length, before[1] + open_length)
                heappush(queue, (-openness(kept, near), kept, near))
        cuts[lost] = {}
    return np.unique([joined[patch] for patch in cuts], return_inverse=True)[1]
