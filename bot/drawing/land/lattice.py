"""The shapes of cells, in units of one character's width."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.drawing.base.geometry import Point
from rules.core.land import Cell, Lattice, Window, quincunx


@dataclass(frozen=True)
class Tiling:
    pitch: float
    """From one row to the next."""
    room: float
    """The width that a cell has for its tokens."""
    rounding: float
    """How far the corners of coasts and realms are rounded."""
    wander: float
    """How far a border strays from the straight."""
    inked: bool = False
    """Every cell has a border of its own, and its contents follow that border as it wanders."""
    overhang: Point = (0, 0)
    widest: int = 150
    """The most pixels that a character is given."""


TILINGS: dict[Lattice, Tiling] = {
    "square": Tiling(1, 1, 0.4, 0.17),
    "tall": Tiling(2, 1.1, 0.5, 0.24),
    "offset": Tiling(1.18, 0.76, 0.13, 0.11, inked=True, overhang=(0.5, 0.3), widest=200),
    "quincunx": Tiling(1, 0.4, 0.04, 0.07, inked=True, widest=600),
}

# Offset squares have the same neighbours as hexagons, whose blunter corners look less like brickwork.
_HEXAGON = ((0, -0.64), (0.5, -0.36), (0.5, 0.36), (0, 0.64), (-0.5, 0.36), (-0.5, -0.36))
_SQUARE = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
_CORNER = ((0.5, 0.5), (0, 0.5), (0, 0.26), (0.17, 0.17), (0.26, 0), (0.5, 0))
_MIDDLE = ((0, -0.26), (0.17, -0.17), (0.26, 0), (0.17, 0.17), (0, 0.26), (-0.17, 0.17), (-0.26, 0), (-0.17, -0.17))
_CORNER_CENTRE = 0.31


def block(lattice: Lattice, cell: Cell) -> Cell:
    """The column and row of the cell's character."""
    return (cell[0] // 3, cell[1] // 3) if lattice == "quincunx" else cell


def cells_of(lattice: Lattice, window: Window) -> Iterator[Cell]:
    left, top, columns, rows = window
    for row in range(top, top + rows):
        for column in range(left, left + columns):
            if lattice == "quincunx":
                yield from (quincunx(column, row, part) for part in range(1, 6))
            else:
                yield column, row


def _block_centre(lattice: Lattice, cell: Cell) -> Point:
    column, row = block(lattice, cell)
    return column + 0.5 + 0.5 * (lattice == "offset" and row % 2), (row + 0.5) * TILINGS[lattice].pitch


def centre(lattice: Lattice, cell: Cell) -> Point:
    x, y = _block_centre(lattice, cell)
    if lattice == "quincunx":
        return x + (cell[0] % 3 - 1) * _CORNER_CENTRE, y + (cell[1] % 3 - 1) * _CORNER_CENTRE
    return x, y


def corners(lattice: Lattice, cell: Cell) -> list[Point]:
    x, y = _block_centre(lattice, cell)
    shape: tuple[Point, ...] = _HEXAGON if lattice == "offset" else _SQUARE
    across, down = 1.0, TILINGS[lattice].pitch
    if lattice == "quincunx":
        east, south = cell[0] % 3 - 1, cell[1] % 3 - 1
        shape, across, down = (_CORNER, east, south) if east else (_MIDDLE, 1, 1)
    return [(x + dx * across, y + dy * down) for dx, dy in shape]
