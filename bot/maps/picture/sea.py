"""Tells which patches are no province: the sea, the paper around the map, and a legend."""

from collections import Counter
from colorsys import rgb_to_hsv

import numpy as np

from bot.maps.picture.patches import Patches

_ONE_COLOUR = 9
"""Of 255."""


def sea_patches(patches: Patches, clear: np.ndarray, large: list[int]) -> set[int]:
    """The patches that are sea or paper. `large` are those of a province's size, and `clear` the transparent pixels."""
    groups = _by_colour(patches, large)
    share = patches.sizes / patches.labels.size
    if not groups:
        return set()
    if len(commonest := max(groups, key=len)) > 0.7 * len(large) and share[commonest].sum() > 0.6:
        # Outlines on one ground, where only its place and size tell the sea.
        blue = [patch for group in groups if group is not commonest and _is_blue(patches, group[0]) for patch in group]
        return (
            set(blue) if share[blue].sum() > 0.05 else {patch for patch in large if _surrounds(patches, patch, large)}
        )
    transparent = np.bincount(patches.labels[clear], minlength=patches.count) > patches.sizes / 2
    grounds = [group for group in groups if _is_paper(patches, group, large)]
    blues = [group for group in groups if _is_blue(patches, group[0]) and _is_wide(patches, group, large)]
    if blues and share[transparent].sum() < 0.3:
        grounds.append(max(blues, key=lambda group: share[group].sum() + patches.rim[group].sum()))
    elif not grounds and not transparent.any():
        grounds = [[patch] for patch in large if _surrounds(patches, patch, large)]
    colours = [patches.colours[group[0]] for group in grounds]
    alike = [np.abs(patches.colours - colour).max(axis=1) <= _ONE_COLOUR for colour in colours]
    return set(np.flatnonzero(np.any([transparent, *alike], axis=0)).tolist())


def legend_patches(patches: Patches, sea: set[int], large: list[int]) -> dict[int, int]:
    """Each patch of a legend or a title's box, and the patch that it lies on.

    A box is an upright rectangle that lies on the sea or within one province, on a map that is not made of them.
    """
    boxes = [patch for patch in patches.boxes if _is_box(patches, patch)]
    land = [patch for patch in large if patch not in sea]
    if patches.sizes[[patch for patch in boxes if patch in land]].sum() > 0.4 * patches.sizes[land].sum():
        return {}
    covered: dict[int, int] = {}
    for box in sorted(boxes, key=lambda patch: patches.sizes[patch]):
        held = np.bincount(patches.labels[patches.boxes[box]].ravel(), minlength=patches.count)
        within = set(np.flatnonzero(held > patches.sizes * 0.9).tolist())
        around = Counter({near: n for near, n in patches.contacts[box].items() if near not in (*within, *boxes)})
        if around:
            under, length = around.most_common(1)[0]
            if max(length, sum(around[near] for near in sea)) > 0.85 * around.total():
                covered |= dict.fromkeys(within, under)
    return covered


def _by_colour(patches: Patches, large: list[int]) -> list[list[int]]:
    """The patches in groups of one colour, each with its largest first."""
    groups, left = [], np.array(sorted(large, key=lambda patch: -patches.sizes[patch]), int)
    while len(left):
        alike = np.abs(patches.colours[left] - patches.colours[left[0]]).max(axis=1) <= _ONE_COLOUR
        groups.append(left[alike].tolist())
        left = left[~alike]
    return groups


def _is_blue(patches: Patches, patch: int) -> bool:
    hue, saturation, _ = rgb_to_hsv(*patches.colours[patch] / 255)
    return bool(0.46 < hue < 0.69 and saturation > 0.06)


def _is_wide(patches: Patches, group: list[int], large: list[int]) -> bool:
    """Whether a colour covers too much to be one province's, or one of a few colours that the provinces share."""
    share = patches.sizes[group].sum() / patches.labels.size
    outsize = patches.sizes[group[0]] > 3 * np.median(patches.sizes[large])
    return bool((share > 0.06 and outsize) or (share > 0.3 and len(group) > 1) or patches.rim[group].sum() > 0.5)


def _is_paper(patches: Patches, group: list[int], large: list[int]) -> bool:
    """Whether a colour is a white, grey or black that runs along the rim, as what is out of play does."""
    grey = np.ptp(patches.colours[group[0]]) < 12
    return bool(grey and patches.rim[group].sum() > 0.2 and len(group) < len(large) / 3)


def _surrounds(patches: Patches, patch: int, large: list[int]) -> bool:
    """Whether a patch reaches around the others, along the rim or within a frame."""
    spans = np.array(patches.labels[patches.boxes[patch]].shape) / patches.labels.shape
    outsize = patches.sizes[patch] > 4 * np.median(patches.sizes[large])
    return bool(spans.min() > 0.85 or (patches.rim[patch] > 0.25 and outsize))


def _inset(box: tuple[slice, slice]) -> tuple[slice, slice]:
    rows, columns = box
    return slice(rows.start + 3, rows.stop - 3), slice(columns.start + 3, columns.stop - 3)


def _is_box(patches: Patches, patch: int) -> bool:
    within = patches.labels[_inset(patches.boxes[patch])]
    if min(within.shape) < 3 or within.size > 0.15 * patches.labels.size:
        return False
    return bool((np.concatenate([within[0], within[-1], within[:, 0], within[:, -1]]) == patch).mean() > 0.93)
