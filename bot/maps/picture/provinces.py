"""Decides which patches are provinces, and gives each of the rest to a province or to the sea."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage
from skimage.segmentation import watershed

from bot.maps.names_file import NamedPoint
from bot.maps.picture.edges import Edges
from bot.maps.picture.patches import Patches, spread
from bot.maps.picture.sea import legend_patches, sea_patches
from rules.core.errors import Refusal

SEA = 0

_SPECK = 1 / 7000
"""Of the picture. A smaller patch is no province unless it is named."""
_SLIVER = 4
"""Pixels of area for each of outline."""
_ISLET = 1 / 20
"""Of the median province. A smaller island is no province unless it is named."""
_OFFSHORE = 1 / 20
"""Of the picture's longer side: how far an islet may lie from its province."""


def parted(patches: Patches, edges: Edges, points: Sequence[NamedPoint]) -> Patches:
    """The patches, with any that holds several names cut between them, along whatever faint line it has.

    Raises Refusal if two names have the same pixel.
    """
    held: dict[int, list[NamedPoint]] = {}
    for point in points:
        held.setdefault(int(patches.labels[point.y, point.x]), []).append(point)
    labels, count = patches.labels.copy(), patches.count
    for patch, named in held.items():
        if len({point.name for point in named}) < 2:
            continue
        rows, columns = box = patches.boxes[patch]
        mask, markers = labels[box] == patch, np.zeros(labels[box].shape, np.int32)
        for number, point in enumerate(named, 1):
            if other := markers[point.y - rows.start, point.x - columns.start]:
                raise Refusal(f"{named[other - 1].name} and {point.name} are at the same pixel. Move one of them.")
            markers[point.y - rows.start, point.x - columns.start] = number
        # A point is often on the province's own lettering, which would pen it in.
        markers = np.where((ndimage.maximum_filter(markers, 25) > 0) & (mask | (markers > 0)), spread(markers), 0)
        faint = ndimage.gaussian_filter(edges.strength[box].astype(np.float32), 2)
        relief = faint - 0.03 * ndimage.distance_transform_cdt(np.pad(mask, 1))[1:-1, 1:-1].clip(max=8)
        parts = watershed(relief, markers, mask=mask)
        labels[box] = np.where(parts > 1, parts + count - 2, labels[box])
        count += len(named) - 1
    return patches if count == patches.count else Patches(labels, patches.pixels, patches.inside)


def owners(patches: Patches, clear: np.ndarray, noisy: bool, named: dict[int, int]) -> np.ndarray:
    """For each patch, its province or SEA. `named` has the province of each patch that a names file points to."""
    large = [patch for patch in patches.boxes if not _is_speck(patches, patch, noisy)]
    sea = sea_patches(patches, clear, large) - set(named)
    legend = {patch: under for patch, under in legend_patches(patches, sea, large).items() if patch not in named}
    land = [patch for patch in large if patch not in sea and patch not in legend]
    owner = dict.fromkeys(sea - set(legend), SEA) | named
    if not named and land:
        least = _ISLET * np.median(patches.sizes[land])
        lesser = [patch for patch in land if patches.sizes[patch] < least and _is_enclosed(patches, patch, sea)]
        owner |= {patch: patch for patch in land if patch not in lesser}
    # In a noisy picture two neighbours may seem alike, so only an island is taken for another's piece.
    doubtful = [] if named else [patch for patch in land if not noisy or _is_enclosed(patches, patch, sea)]
    spare = {patch for patch in patches.boxes if patch not in owner and patch not in legend} | set(doubtful)
    _join_by_colour(patches, owner, sorted(spare), sorted({*land, *named}), noisy)
    if named:
        owner |= {patch: SEA for patch in land if patch not in owner and not _is_inlaid(patches, patch)}
    provinces = np.array([patch for patch in land if owner.get(patch)], int)
    for islet in (patch for patch in land if patch not in owner and sea.issuperset(patches.contacts[patch])):
        owner[islet] = owner.get(_nearest(patches, islet, provinces) or SEA, SEA)
    _join_specks(patches, owner, legend)
    return np.array([owner.get(patch, SEA) for patch in range(patches.count)])


def _is_speck(patches: Patches, patch: int, noisy: bool) -> bool:
    """Whether a patch is too small to be a province, or is a sliver such as JPEG leaves beside a line."""
    size, outline = patches.sizes[patch], sum(patches.contacts[patch].values())
    return bool(size < _SPECK * patches.labels.size or size < (_SLIVER if noisy else _SLIVER / 2) * outline)


def _is_enclosed(patches: Patches, patch: int, sea: set[int]) -> bool:
    """Whether a patch is an island, or lies within one other."""
    return len(patches.contacts[patch]) < 2 or sea.issuperset(patches.contacts[patch])


def _is_inlaid(patches: Patches, patch: int) -> bool:
    """Whether a patch is a small one within another, such as the loop of a large letter."""
    around, *others = patches.contacts[patch] or [patch]
    return not others and bool(patches.sizes[patch] < patches.sizes[around] / 20)


def _join_by_colour(patches: Patches, owner: dict[int, int], spare: list[int], land: list[int], noisy: bool) -> None:
    """Gives each spare patch to a province of its colour close by, where each province has a colour of its own."""
    provinces = np.array([patch for patch in land if patch in owner], int)
    shades, tolerance = patches.colours[provinces], 2.5 if noisy else 0.9
    twins = np.array([(np.abs(shades - shade).max(axis=1) < tolerance).sum() > 1 for shade in shades])
    if not len(shades) or twins.mean() > 0.5:
        return
    for patch in sorted(spare, key=lambda each: -patches.sizes[each]):
        alike = np.abs(shades - patches.colours[patch]).max(axis=1) < tolerance
        if patch in owner:
            alike &= patches.sizes[provinces] > patches.sizes[patch]
        if alike.any() and (near := _nearest(patches, patch, provinces[alike])):
            owner[patch] = owner[near]


def _nearest(patches: Patches, patch: int, others: np.ndarray) -> int | None:
    """Which of the others is nearest to a patch, if any is close by."""
    reach = round(_OFFSHORE * max(patches.labels.shape))
    rows, columns = patches.boxes[patch]
    top, left = max(rows.start - reach, 0), max(columns.start - reach, 0)
    window = patches.labels[top : rows.stop + reach : 2, left : columns.stop + reach : 2]
    ys, xs = np.nonzero(np.isin(window, others))
    if not len(ys):
        return None
    middle = (rows.start + rows.stop) / 2 - top, (columns.start + columns.stop) / 2 - left
    best = np.hypot(2 * ys - middle[0], 2 * xs - middle[1]).argmin()
    return int(window[ys[best], xs[best]])


def _join_specks(patches: Patches, owner: dict[int, int], legend: dict[int, int]) -> None:
    """Gives each patch that is left to the neighbour that it is most like, and has most border with."""
    for _ in range(8):
        for patch in (patch for patch in patches.boxes if patch not in owner):
            around = {legend[patch]: 1} if patch in legend else patches.contacts[patch]
            pulls = [(n / (10 + patches.unlike(patch, near)), near) for near, n in around.items() if near in owner]
            if pulls:
                owner[patch] = owner[max(pulls)[1]]
