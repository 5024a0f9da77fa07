"""Roads, bridges, streams and ferries, as lines on the picture."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.drawing.base.geometry import Point, between
from bot.drawing.land.lattice import centre
from bot.drawing.land.viewport import Viewport
from rules.core.land import Cell

Line = list[Point]

_AROUND = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


def links(cell: Cell, cells: set[Cell]) -> list[Cell]:
    """The cell's neighbours among the cells, but not those across a corner that another of the cells turns."""
    x, y = cell
    return [
        (x + dx, y + dy)
        for dx, dy in _AROUND
        if (x + dx, y + dy) in cells and not (dx and dy and ((x + dx, y) in cells or (x, y + dy) in cells))
    ]


def rounded(line: Line, times: int = 2) -> Line:
    """The line with its corners cut and its ends where they were."""
    for _ in range(times if line else 0):
        line = [line[0], *(between(*pair, share) for pair in pairwise(line) for share in (0.25, 0.75)), line[-1]]
    return line


def middle(viewport: Viewport, cell: Cell) -> Point:
    return viewport.wandered(centre(viewport.terrain.lattice, cell), finely=False)


def through(viewport: Viewport, cells: Sequence[Cell]) -> Line:
    return rounded([middle(viewport, cell) for cell in cells])


def chains(cells: set[Cell]) -> Iterator[list[Cell]]:
    """The cells as lines that run from one end or junction to the next."""
    near = {cell: links(cell, cells) for cell in cells}
    walked: set[tuple[Cell, Cell]] = set()
    for start in sorted(cells, key=lambda cell: (len(near[cell]) == 2, cell)):
        for step in near[start]:
            chain, ahead = [start], step
            while (chain[-1], ahead) not in walked:
                walked |= {(chain[-1], ahead), (ahead, chain[-1])}
                chain.append(ahead)
                if len(near[ahead]) != 2:
                    break
                ahead = next(other for other in near[ahead] if other != chain[-2])
            if len(chain) > 1:
                yield chain


def dots(line: Line, gap: float) -> Iterator[Point]:
    """Points at even gaps along the line."""
    ahead = gap / 2
    for start, end in pairwise(line):
        length = math.dist(start, end)
        while ahead < length:
            yield between(start, end, ahead / length)
            ahead += gap
        ahead -= length
