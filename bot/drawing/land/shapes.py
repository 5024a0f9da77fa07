"""Turns sets of cells into rounded shapes that meet without gaps.

A shape is a field: a coarse picture that is 128 on the shape's edge, and rises to 255 inside it. It stays smooth when
it is enlarged, so one field gives the shape, its outline and the shading within that outline.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from bot.drawing.base.disk_cache import DISK
from bot.drawing.base.geometry import Box, Point
from bot.drawing.base.raster import Mask, Pixels, box_of, less, strips, used, white, within
from bot.drawing.base.smoothing import blurred, enlarged
from bot.drawing.base.traces import Segments, counted
from bot.drawing.land.lattice import block, cells_of, corners
from bot.drawing.land.viewport import COARSE, Viewport, extent
from rules.core.land import Cell, Terrain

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
    shapes = [corners(lattice, cell) for cell in cells]
    edges = [edge for shape in shapes for edge in pairwise([*shape, shape[0]])]
    x0, y0, x1, y1 = np.fromiter(chain.from_iterable(chain.from_iterable(edges)), float).reshape(-1, 4).T
    pieces = np.ceil(np.hypot(x1 - x0, y1 - y0) * viewport.unit / _PIECE if viewport.tiling.inked else np.ones(len(x0)))
    edge, step = counted(pieces.astype(np.intp))
    # Written so as to give the very same points from either end.
    x, y = ((a[edge] * (pieces[edge] - step) + b[edge] * step) / pieces[edge] for a, b in ((x0, x1), (y0, y1)))
    points = np.column_stack(viewport.wandered((x, y)))
    owner = np.repeat(np.arange(len(cells)), list(map(len, shapes)))[edge]
    starts = np.searchsorted(owner, np.arange(len(cells) + 1))

    picture = Image.new("I", (viewport.size[0] // COARSE, viewport.size[1] // COARSE))
    pen, coarse = ImageDraw.Draw(picture), (points / COARSE + 0.5).ravel().tolist()
    for number, (start, end) in zip(numbers, pairwise(starts.tolist()), strict=True):
        pen.polygon(coarse[2 * start : 2 * end], number)

    after = np.arange(1, len(points) + 1)
    after[starts[1:] - 1] = starts[:-1]
    here = np.array(numbers)[owner]
    there = np.array(_beyond(edges, shapes, numbers))[edge] if viewport.tiling.inked else here
    seams = Seams(
        np.hstack((points, points[after]))[here < there].astype(np.float32),
        np.column_stack((here, there))[here < there],
    )
    line = np.asarray(picture).ravel()
    firsts = np.append(0, np.flatnonzero(line[1:] != line[:-1]) + 1)
    return Mosaic(tuple(order), picture.size, line[firsts], np.diff(firsts, append=len(line))), seams


def _beyond(edges: list[tuple[Point, Point]], shapes: list[list[Point]], numbers: list[int]) -> list[int]:
    """For each edge of each shape, the highest number of a cell that has that edge."""
    keys = [edge if edge[0] < edge[1] else edge[::-1] for edge in edges]
    highest: dict[tuple[Point, Point], int] = {}
    for key, number in zip(keys, (n for n, shape in zip(numbers, shapes, strict=True) for _ in shape), strict=True):
        highest[key] = max(number, highest.get(key, 0))
    return [highest[key] for key in keys]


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
