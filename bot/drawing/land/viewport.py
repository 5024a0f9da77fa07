"""Which part of a terrain is shown, and at what size."""

import math
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from bot.drawing.base.geometry import Point
from bot.drawing.base.noise import swell, swells
from bot.drawing.land.lattice import TILINGS, Tiling, block, centre
from rules.core.land import Cell, Look, Terrain, Window

COARSE = 4
"""Shapes are worked out at a quarter of the picture's size, so that size is a multiple of this."""

MOST_CELLS = 40_000

_ROOMY = 44

Along = TypeVar("Along", float, NDArray[np.float64])
"""A coordinate of one point, or of many."""


def _swell(seed: str, x: Along, y: Along) -> Along:
    return swells(seed, x, y) if isinstance(x, np.ndarray) else swell(seed, x, y)


@dataclass(frozen=True)
class Viewport:
    terrain: Terrain
    window: Window
    unit: float
    """A character's width, in pixels."""
    size: tuple[int, int]

    @property
    def tiling(self) -> Tiling:
        return TILINGS[self.terrain.lattice]

    @property
    def whole(self) -> bool:
        return self.window == extent(self.terrain)

    @property
    def room(self) -> float:
        return self.unit * self.tiling.room

    @property
    def roomy(self) -> bool:
        """Whether a cell can hold its own tokens."""
        return self.room >= _ROOMY

    @property
    def lettered(self) -> bool:
        return self.terrain.references == "letters" and self.roomy

    @property
    def rounding(self) -> float:
        """The radius of a coast's corners, in pixels. Seen from close by, a coast keeps nearer to its cells."""
        return min(self.tiling.rounding * self.unit, 8 + 0.16 * self.unit)

    def project(self, point: tuple[Along, Along]) -> tuple[Along, Along]:
        (left, top, _, _), tiling = self.window, self.tiling
        return (point[0] - left) * self.unit, (point[1] - top * tiling.pitch + tiling.overhang[1] / 2) * self.unit

    def wandered(self, point: tuple[Along, Along], *, finely: bool = True) -> tuple[Along, Along]:
        """The point in pixels, moved by noise that is the same in every window, so a zoom shows the same coast."""
        x, y = point
        reach = self.tiling.wander
        pace = 0.09 / reach
        east, south = _swell("east", x * pace, y * pace), _swell("south", x * pace, y * pace)
        if finely and self.tiling.inked:
            east += 0.42 * _swell("across", x * pace * 4.3, y * pace * 4.3)
            south += 0.42 * _swell("down", x * pace * 4.3, y * pace * 4.3)
        return self.project((x + east * reach, y + south * reach))

    def at(self, cell: Cell) -> Point:
        """The cell's middle."""
        point = centre(self.terrain.lattice, cell)
        return self.wandered(point, finely=False) if self.tiling.inked else self.project(point)

    def shows(self, cell: Cell) -> bool:
        (column, row), (left, top, columns, rows) = block(self.terrain.lattice, cell), self.window
        return left <= column < left + columns and top <= row < top + rows


def extent(terrain: Terrain) -> Window:
    return 0, 0, len(terrain.rows[0]), len(terrain.rows)


def looks_of(terrain: Terrain) -> dict[Cell, Look]:
    """Each cell's look, by the column and row of its character."""
    looks = dict(terrain.looks)
    return {(x, y): looks[letter] for y, row in enumerate(terrain.rows) for x, letter in enumerate(row)}


def _check(terrain: Terrain) -> None:
    widths = {len(row) for row in (*terrain.rows, *terrain.provinces)}
    if len(widths) != 1 or 0 in widths or len(terrain.provinces) not in (0, len(terrain.rows)):
        raise ValueError("A terrain needs rows of one length, and its provinces must have the same shape.")
    if (cells := len(terrain.rows) * widths.pop() * (5 if terrain.lattice == "quincunx" else 1)) > MOST_CELLS:
        raise ValueError(f"A picture has room for {MOST_CELLS} cells, not {cells}.")
    if unknown := set("".join(terrain.rows)) - dict(terrain.looks).keys():
        raise ValueError(f"The terrain gives no look for {min(unknown)!r}.")


def fit_viewport(terrain: Terrain, window: Window | None, width: int, height: int) -> Viewport:
    """The largest view of the window that fits in so many pixels."""
    _check(terrain)
    _, _, all_columns, all_rows = extent(terrain)
    left, top, columns, rows = window or extent(terrain)
    columns, rows = max(1, min(columns, all_columns)), max(1, min(rows, all_rows))
    left, top = max(0, min(left, all_columns - columns)), max(0, min(top, all_rows - rows))
    tiling = TILINGS[terrain.lattice]
    across, down = columns + tiling.overhang[0], rows * tiling.pitch + tiling.overhang[1]
    unit = min(width // COARSE * COARSE / across, height / down, tiling.widest)
    wide, high = (COARSE * math.ceil(length * unit / COARSE - 1e-6) for length in (across, down))
    return Viewport(terrain, (left, top, columns, rows), unit, (wide, high))
