"""The unchanging part of a tiled map, as data. Its picture is cached, so build equal values from turn to turn."""

from typing import Literal

from msgspec import Struct

Cell = tuple[int, int]
"""Column and row, from 0 at the top left."""

Window = tuple[int, int, int, int]
"""Left column, top row, columns and rows, counted in the terrain's characters."""

Lattice = Literal["square", "offset", "tall", "quincunx"]
"""`offset`: rows 1, 3, 5... lie half a cell to the right. `tall`: cells are twice as high as wide. `quincunx`: each
character is a block of five cells, one at each corner and one in the middle, which `quincunx` gives."""

Look = Literal[
    "sea", "shallows", "river", "bridge", "road",
    "plain", "farmland", "steppe", "desert", "forest", "jungle", "hills", "mountains", "marsh", "tundra", "ice",
    "urban", "industry", "waste", "volcano", "cavern", "fungus", "crystal", "cloud", "void", "rock", "fog",
]  # fmt: skip
"""Cells of `river`, `bridge` and `road` join their like, diagonally too. `fog` is the unexplored, and `void` and `rock`
are what lies between the lands of the sky and of the underworld."""

References = Literal["none", "letters", "numbers"]
"""`letters`: A1 is the top left cell, and every land cell is lettered. `numbers`: both rulers count from `first`."""


class Inscription(Struct, frozen=True):
    """The name of a sea or a country, in quiet letters. It gives way to everything else."""

    at: Cell
    text: str


class Terrain(Struct, frozen=True):
    rows: tuple[str, ...]
    """A character for each cell."""
    looks: tuple[tuple[str, Look], ...]
    """What each character looks like."""
    lattice: Lattice = "square"
    references: References = "none"
    first: int = 0
    provinces: tuple[str, ...] = ()
    """Shaped like `rows`. A fine border runs between land cells whose characters differ."""
    rivers: tuple[tuple[Cell, ...], ...] = ()
    """Thin streams through cells, over any look."""
    ferries: tuple[tuple[Cell, Cell], ...] = ()
    """Dotted links, such as straits."""
    inscriptions: tuple[Inscription, ...] = ()
    labels: tuple[Inscription, ...] = ()
    """Small names at the top of a cell, such as a region's number; in a quincunx, give the middle cell."""
    parts: tuple[str, ...] = ()
    """What the five parts of a quincunx are called, in the order of `quincunx`. Each block shows them faintly."""


def quincunx(column: int, row: int, part: int) -> Cell:
    """A cell of a block. Parts 1 to 4 are north-west, north-east, south-west and south-east, and 5 is the middle."""
    across, down = ((0, 0), (2, 0), (0, 2), (2, 2), (1, 1))[part - 1]
    return 3 * column + across, 3 * row + down


def window_on(middle: Cell, size: tuple[int, int], whole: tuple[int, int]) -> Window:
    """A window of that many columns and rows around a cell, moved and cut to lie inside the whole."""
    columns, rows = min(size[0], whole[0]), min(size[1], whole[1])
    left, top = min(middle[0] - columns // 2, whole[0] - columns), min(middle[1] - rows // 2, whole[1] - rows)
    return max(0, left), max(0, top), columns, rows
