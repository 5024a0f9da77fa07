"""A picture cut into numbered patches, and what is known of each."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import ndimage

Pair = tuple[int, int]


@dataclass(frozen=True)
class Patches:
    """Every pixel has a patch's number, from 1. The arrays of figures are indexed by it."""

    labels: np.ndarray
    pixels: np.ndarray
    inside: np.ndarray
    """Which pixels are on no edge, and so show their patch's own colour."""

    @cached_property
    def count(self) -> int:
        """The length of the arrays of figures."""
        return int(self.labels.max()) + 1

    @cached_property
    def sizes(self) -> np.ndarray:
        return np.bincount(self.labels.ravel(), minlength=self.count)

    @cached_property
    def colours(self) -> np.ndarray:
        return mean_colours(np.where(self.inside, self.labels, 0), self.pixels, self.count)

    @cached_property
    def boxes(self) -> dict[int, tuple[slice, slice]]:
        return {patch: box for patch, box in enumerate(ndimage.find_objects(self.labels), 1) if box}

    @cached_property
    def rim(self) -> np.ndarray:
        """Each patch's share of the picture's rim."""
        labels = self.labels
        around = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
        return np.bincount(around, minlength=self.count) / len(around)

    @cached_property
    def contacts(self) -> dict[int, dict[int, int]]:
        """For each patch, the length of its border with each that it touches."""
        found: dict[int, dict[int, int]] = {patch: {} for patch in self.boxes}
        for (one, other), (length, _) in borders(self.labels, self.inside).items():
            found[one][other] = found[other][one] = length
        return found

    def unlike(self, one: int, other: int) -> float:
        """How far apart two patches' colours are, of 255."""
        return float(np.abs(self.colours[one] - self.colours[other]).max())

    def relabelled(self, numbers: np.ndarray) -> "Patches":
        """The patches with `numbers[patch]` for each, which joins those that get the same."""
        return Patches(numbers.astype(np.int32)[self.labels], self.pixels, self.inside)


def mean_colours(labels: np.ndarray, pixels: np.ndarray, count: int) -> np.ndarray:
    flat = labels.ravel().astype(np.intp)
    sums = [np.bincount(flat, pixels[..., channel].ravel(), count) for channel in range(3)]
    return np.asarray(np.column_stack(sums) / np.maximum(np.bincount(flat, minlength=count), 1)[:, None])


def borders(labels: np.ndarray, inside: np.ndarray) -> dict[Pair, tuple[int, int]]:
    """For each two patches that touch, the length of their border, and how much of it is open: on no edge."""
    base, keys, opens = int(labels.max()) + 1, [], []
    for here, there in ((np.s_[1:], np.s_[:-1]), (np.s_[:, 1:], np.s_[:, :-1])):
        differ = labels[here] != labels[there]
        one, other = labels[here][differ].astype(np.int64), labels[there][differ].astype(np.int64)
        keys.append(np.minimum(one, other) * base + np.maximum(one, other))
        opens.append(inside[here][differ] & inside[there][differ])
    pairs, which, lengths = np.unique(np.concatenate(keys), return_inverse=True, return_counts=True)
    open_lengths = np.bincount(which, np.concatenate(opens), len(pairs)).astype(int)
    figures = zip(pairs.tolist(), lengths.tolist(), open_lengths.tolist(), strict=True)
    return {divmod(pair, base): (length, open_length) for pair, length, open_length in figures}


def spread(labels: np.ndarray) -> np.ndarray:
    """The labels, with each 0 replaced by the nearest that is not."""
    rows, columns = ndimage.distance_transform_edt(labels == 0, return_distances=False, return_indices=True)
    return np.asarray(labels[rows, columns])
