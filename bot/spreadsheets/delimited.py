"""CSV, with any usual separator."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from bot.spreadsheets.grid import Grid, Value, require_room
from config.text import Unreadable, decode
from rules.core.errors import Refusal

_THOUSANDS = {",": ",", ";": ".", "\t": "", "|": ""}
"""By separator: those who part cells with a semicolon do so because their decimal mark is the comma."""
_HEADING_ROWS = 30
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_CONVERTED = re.compile(
    rf"^(?=[\W\d_]|(?:true|false)$|(?:{_MONTH})\w*\W+\d)|(?<=[;\t\n])(?=[ \"]*[=+\-@'])", re.IGNORECASE
)
"""Where a spreadsheet could begin a formula, a number or a date, even if it parts the line at another separator."""
_GUARD = re.compile(r"(?:^|(?<=[;\t\n]))'")


def write(grid: Grid) -> bytes:
    """Text that a spreadsheet would take for anything else gets an apostrophe before it, which `read` takes off."""
    rows = ([_CONVERTED.sub("'", cell) if isinstance(cell, str) else cell for cell in row] for row in grid.rows)
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def unguarded(text: str) -> str:
    """The text without the apostrophes that `write` adds."""
    return _GUARD.sub("", text)


def read(name: str, raw: bytes, is_header: Callable[[Sequence[Value]], bool]) -> list[Grid]:
    """The file's one grid, by the separator that gives it a header, or no grid if none does. Raises Refusal."""
    try:
        text = decode(raw)
        for separator, thousands in _THOUSANDS.items():
            if any(map(is_header, islice(_rows(text, separator), _HEADING_ROWS))):
                rows: list[list[Value]] = []
                for row in _rows(text, separator):
                    rows.append([unguarded(cell) for cell in row])
                    require_room(name, len(rows), len(row))
                return [Grid(name, rows, thousands)]
    except Unreadable as error:
        raise Refusal(f"{name} cannot be read as xlsx or CSV. {error}") from None
    except csv.Error as error:
        raise Refusal(f"{name} cannot be read as CSV: {error}.") from None
    return []


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
