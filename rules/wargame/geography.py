"""The offset grid: which squares are land, and which touch."""

from collections.abc import Container, Iterable, Sequence
from string import ascii_uppercase

from rules.core.land import Cell
from rules.core.paths import steps_from

SEA = "~"
WIDEST = len(ascii_uppercase)


class Geography:
    """What follows from a map's rows and straits: its squares, its land areas and their borders."""

    def __init__(self, rows: Sequence[str], straits: Iterable[tuple[str, str]]) -> None:
        self.rows = tuple("".join(row.split()) for row in rows)
        self.cells: dict[str, Cell] = {
            f"{letter}{y + 1}": (x, y)
            for y, row in enumerate(self.rows)
            for x, letter in enumerate(ascii_uppercase[: len(row)])
        }
        """Every square, sea too, by its name."""
        dry = {cell: area for area, cell in self.cells.items() if self.letter(area) != SEA}
        self.borders = {area: [dry[near] for near in _around(cell) if near in dry] for cell, area in dry.items()}
        """Every land area, in reading order, with those that can be attacked from it."""
        for one, other in straits:
            if one in self.borders and other in self.borders and other not in self.borders[one]:
                self.borders[one].append(other)
                self.borders[other].append(one)

    def letter(self, square: str) -> str:
        x, y = self.cells[square]
        return self.rows[y][x]

    def steps(self, start: str, within: Container[str] | None = None) -> dict[str, int]:
        """How far each area is that can be reached, nearest first, without leaving `within`."""
        allowed = (self.borders if within is None else within).__contains__
        return steps_from(start, lambda area: filter(allowed, self.borders[area]))


def _around(cell: Cell) -> list[Cell]:
    x, y = cell
    left = x - 1 + y % 2
    return [(left, y - 1), (left + 1, y - 1), (x - 1, y), (x + 1, y), (left, y + 1), (left + 1, y + 1)]
