"""A game's tables as the pages of a spreadsheet, and the reading of those pages when they come back.

Each row ends in a stamp: its game, and the revision that it was made from. So the cells that the GM changed can be
told from those that play has changed since, however the rows were sorted, and in CSV too.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from bot.host.engine.jobs import Position
from bot.spreadsheets import delimited
from bot.spreadsheets.grid import Grid, Value
from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.sheet import REFEREE
from rules.core.spreadsheet import Table

STAMP = "Stamp (leave as it is)"
FRESH = "/gm sheet with no file gives a fresh one."

_STAMP = re.compile(r"g(\d{1,15})r(\d{1,9})", re.IGNORECASE)
_ZIP = b"PK\x03\x04"


class Stamp(NamedTuple):
    game_id: int
    revision: int

    def __str__(self) -> str:
        return f"g{self.game_id}r{self.revision}"


class Page(Struct, frozen=True):
    grid: Grid
    header: int
    """The index of the row of headings."""
    stamps: int
    """The index of the column of stamps."""

    def value(self, row: int, column: int) -> Value:
        cells = self.grid.rows[row]
        return cells[column] if column < len(cells) else ""

    def stamp(self, row: int) -> Stamp | None:
        found = _STAMP.fullmatch(str(self.value(row, self.stamps)).strip())
        return found and Stamp(int(found[1]), int(found[2]))

    @property
    def body(self) -> range:
        return range(self.header + 1, len(self.grid.rows))


class Upload(Struct, frozen=True):
    stamp: Stamp
    pages: list[Page]
    unread: list[str]
    """The titles of the pages that are the GM's own."""


def tables_of(position: Position) -> list[Table]:
    ruleset, view = position.view(REFEREE)
    return ruleset.tables(view)


def files(position: Position, stamp: Stamp, as_csv: bool) -> dict[str, bytes]:
    """The spreadsheet, by how each file's name ends: one xlsx, or a CSV for each table."""
    from bot.spreadsheets import xlsx  # only a worker needs its library

    grids = [_grid(table, stamp) for table in tables_of(position)]
    if as_csv:
        return {f"-{grid.title.lower()}.csv": delimited.write(grid) for grid in grids}
    return {".xlsx": xlsx.write(grids)}


def _grid(table: Table, stamp: Stamp) -> Grid:
    rows: list[list[Value]] = [[table.noun, *(column.heading for column in table.columns), STAMP]]
    for row in table.rows:
        cells = (int(row.cells[each.key]) if each.numeric else row.cells[each.key] for each in table.columns)
        rows.append([row.name, *cells, str(stamp)])
    return Grid(table.title, rows)


def read(name: str, raw: bytes) -> Upload:
    """The pages of a file that have stamps, which must all be the same. Raises Refusal."""
    from bot.spreadsheets import xlsx

    grids = xlsx.read(name, raw) if raw.startswith(_ZIP) else delimited.read(name, raw, _is_header)
    pages, unread = [], []
    for grid in grids:
        header = next((index for index, row in enumerate(grid.rows) if _is_header(row)), None)
        if header is not None:
            pages.append(Page(grid, header, list(map(heading, grid.rows[header])).index(heading(STAMP))))
        elif grid.rows:
            unread.append(grid.title)
    rows = ((page, row) for page in pages for row in page.body)
    stamps = {stamp: page.grid.place(row, page.stamps) for page, row in rows if (stamp := page.stamp(row))}
    if not stamps:
        raise Refusal(f"{name} has no rows under a heading “{STAMP}”, by which I tell what you changed. {FRESH}")
    if len(stamps) > 1:
        first, second, *_ = stamps.values()
        raise Refusal(f"The stamps in {first} and {second} differ, so those rows are not from one spreadsheet. {FRESH}")
    return Upload(next(iter(stamps)), pages, unread)


def heading(value: Value) -> str:
    """A heading as it is compared."""
    return fold(str(value)[:100]).replace(" ", "")


def _is_header(row: Sequence[Value]) -> bool:
    return heading(STAMP) in map(heading, row)
