"""Turns sets of cells into rounded shapes that meet without gaps.

A shape is a field: a coarse picture that is 128 on the shape's edge, and rises to 255 inside it. It stays smooth when
it is enlarged, so one field gives the shape, its outline and the shading within that outline.
"""

import math
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from bot.drawing.base.disk_cache import DISK
from bot.drawing.base.geometry import Box
from bot.drawing.base.raster import Mask, Pixels, box_of, less, strips, used, white, within
from bot.drawing.base.smoothing import blurred, enlarged
from bot.drawing.base.traces import Segments, counted
from bot.drawing.land.lattice import block, cells_of, corners
from bot.drawing.land.viewport import COARSE, Viewport, extent
from rules.core.land import Cell, Lattice, Terrain

NOWHERE = 255
"""The label of cells that take no part, such as the sea between two realms."""
EDGE = 128

_PIECE = 13
"""The length in pixels of the straight pieces of a seam."""


@dataclass(frozen=True, eq=False)
class Seams:
    """The lines between cells, in straight pieces."""

    segments: Segments
    cells: NDArray[np.intp]
    """For each piece, the numbers of the two cells that it parts."""

    def between(self, chosen: Sequence[bool]) -> Mask:
        """Which pieces have a chosen cell on both sides."""
        both: Mask = np.logical_and(*np.array(chosen)[self.cells.T])
        return both


@dataclass(frozen=True, eq=False)
class Mosaic:
    cells: tuple[Cell, ...]
    size: tuple[int, int]
    """In coarse pixels."""
    runs: NDArray[np.int32]
    lengths: NDArray[np.intp]
    """Row after row, each run of pixels in one cell: that cell's place among the cells, and how long the run is."""

    def labelled(self, labels: Sequence[int]) -> Pixels:
        """A coarse picture of the cells, from a label for each."""
        return np.frombuffer(bytes(labels), np.uint8)[self.runs].repeat(self.lengths).reshape(self.size[::-1])


def _nearest_real(viewport: Viewport, cell: Cell) -> Cell:
    """The nearest cell inside the terrain, which goes on beyond its edge as it is at the edge."""
    _, _, columns, rows = extent(viewport.terrain)
    if viewport.terrain.lattice != "quincunx":
        return max(0, min(columns - 1, cell[0])), max(0, min(rows - 1, cell[1]))
    x, y = max(0, min(3 * columns - 1, cell[0])), max(0, min(3 * rows - 1, cell[1]))
    return (x, y) if (x % 3 == 1) == (y % 3 == 1) else (x - x % 3 % 2, y - y % 3 % 2)


def mosaic(viewport: Viewport) -> tuple[Mosaic, Seams]:
    """The cells in and around the window, and the seams between them if the tiling shows its seams."""
    terrain = viewport.terrain
    blank = Terrain(lattice=terrain.lattice, rows=(" " * len(terrain.rows[0]),) * len(terrain.rows), looks=())
    return _mosaic(replace(viewport, terrain=blank))


@DISK.keep
def _mosaic(viewport: Viewport) -> tuple[Mosaic, Seams]:
    """All terrains of one size share this, whatever is in their cells."""
    (left, top, columns, rows), lattice = viewport.window, viewport.terrain.lattice
    cells, order = list(cells_of(lattice, (left - 1, top - 1, columns + 2, rows + 2))), dict[Cell, int]()
    numbers = [order.setdefault(_nearest_real(viewport, cell), len(order)) for cell in cells]
    starts, counts = _corners(lattice, cells)
    ends = starts[_following(counts)]
    pieces = np.ones(len(starts), np.intp)
    if viewport.tiling.inked:
        pieces = np.ceil(abs(ends - starts) * viewport.unit / _PIECE).astype(np.intp)
    edge, step = counted(pieces)
    # Written so as to give the very same points from either end.
    straight = (starts[edge] * (pieces[edge] - step) + ends[edge] * step) / pieces[edge]
    points = np.column_stack(viewport.wandered((straight.real, straight.imag)))
    lengths = np.add.reduceat(pieces, counts.cumsum() - counts)

    picture = Image.new("I", (viewport.size[0] // COARSE, viewport.size[1] // COARSE))
    pen, coarse = ImageDraw.Draw(picture), (points / COARSE + 0.5).ravel()
    for number, (first, last) in zip(numbers, pairwise([0, *(2 * lengths.cumsum()).tolist()]), strict=True):
        pen.polygon(coarse[first:last].tolist(), number)
    line = np.asarray(picture).ravel()
    firsts = np.append(0, np.flatnonzero(line[1:] != line[:-1]) + 1)
    tiles = Mosaic(tuple(order), picture.size, line[firsts], np.diff(firsts, append=len(line)))

    here = np.repeat(numbers, counts)
    parted = np.column_stack((here, _highest(starts + ends, here) if viewport.tiling.inked else here))[edge]
    kept = np.flatnonzero(parted[:, 0] < parted[:, 1])
    segments = np.hstack((points[kept], points[_following(lengths)[kept]]))
    return tiles, Seams(segments.astype(np.float32), parted[kept])


def _corners(lattice: Lattice, cells: list[Cell]) -> tuple[NDArray[np.complex128], NDArray[np.intp]]:
    """All the cells' corners, rounded so that neighbours' are equal, and how many each cell has."""
    coordinates, counts = array("d"), []
    for cell in cells:
        coordinates.extend(chain.from_iterable(shape := corners(lattice, cell)))
        counts.append(len(shape))
    return np.array(coordinates).round(4).view(np.complex128), np.array(counts)


def _following(counts: NDArray[np.intp]) -> NDArray[np.intp]:
    """For rings of so many points, which stand one after another, the index of the point that follows each."""
    following, ends = np.arange(1, counts.sum() + 1), counts.cumsum()
    following[ends - 1] = ends - counts
    return following


def _highest(keys: NDArray[np.complex128], numbers: NDArray[np.intp]) -> NDArray[np.intp]:
    """For each key, the highest of the numbers that have that key."""
    group, highest = np.unique(keys, return_inverse=True)[1], np.zeros_like(numbers)
    np.maximum.at(highest, group, numbers)
    return highest[group]


def by_character(viewport: Viewport, tiles: Mosaic, rows: Sequence[str]) -> list[str]:
    """Each cell's character."""
    return [rows[y][x] for x, y in (block(viewport.terrain.lattice, cell) for cell in tiles.cells)]


def slope(rounding: float) -> float:
    """By how much a field rises in one pixel, at its edge."""
    return 255 / (rounding * math.sqrt(math.tau))


@dataclass(frozen=True)
class Field:
    box: Box
    """In coarse pixels."""
    values: Pixels

    def strips(self, least: int = EDGE) -> Iterator[tuple[Box, Pixels]]:
        """The field in strips at full size, leaving out most of what is no higher than `least`."""
        x, y = self.box[0] * COARSE, self.box[1] * COARSE
        for left, top, right, bottom in strips(self.values > least, COARSE):
            yield (x + left, y + top, x + right, y + bottom), enlarged(self.values, COARSE, (left, top, right, bottom))


def fields(labels: Pixels, rounding: float, but: int = NOWHERE) -> dict[int, Field]:
    """A field for each label but one: how far its blurred cells outweigh those of its nearest rival."""
    radius, line = rounding / COARSE, labels.ravel()
    changes = {line.item(0), *line[1:][line[1:] != line[:-1]].tobytes()}
    present = sorted(changes - {NOWHERE})
    alone = len(present) == 2 and but in present and NOWHERE not in changes
    best, second, softened = np.zeros_like(labels), np.zeros_like(labels), {}
    for label in sorted({*present} - {but}) if alone or present == [but] else present:
        box = used(mask := labels == label, math.ceil(3 * radius) + 1) or box_of(mask)
        soft, leader, rival = blurred(white(mask[within(box)]), radius), best[within(box)], second[within(box)]
        if alone:  # what one label lacks, the other has
            return {label: Field(box, soft)}
        np.maximum(rival, np.minimum(leader, soft), out=rival)
        np.maximum(leader, soft, out=leader)
        softened[label] = box, soft
    softened.pop(but, None)
    made = {}
    for label, (box, soft) in softened.items():
        lead, lag = less(soft, second[within(box)]), best[within(box)] - soft
        made[label] = Field(box, (EDGE + (lead >> 1) - (lag >> 1)) * (soft > 0))
    return made
