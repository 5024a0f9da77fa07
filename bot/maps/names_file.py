"""The names file: a CSV with the columns name, x and y, as any spreadsheet saves it."""

import csv
import io
import re

from msgspec import Struct

from config.text import Unreadable, decode
from rules.core.errors import Refusal
from rules.core.maps.form import MOST_PROVINCES
from rules.core.maps.naming import checked_name
from rules.core.names import fold
from rules.core.prose import quoted

MOST_BYTES = 1_000_000

_COLUMNS = ("name", "x", "y")
_HEADINGS = {"province": "name", "territory": "name", "names": "name", "x px": "x", "y px": "y"}
_MOST_ROWS = 5 * MOST_PROVINCES
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?[eE]\+?0?\d")
_PIXEL = re.compile(r"\+?(?:(?P<grouped>[1-9][,. ']\d{3})(?:[.,]\d{1,2})?|(?P<whole>-?\d{1,6})(?:[.,]\d*)?)(?: ?px)?")


class NamedPoint(Struct, frozen=True):
    name: str
    x: int
    y: int
    where: str = ""
    """The file and line, for a refusal."""


def read_names(name: str, raw: bytes) -> list[NamedPoint]:
    """The file's rows. A name may have several, one for each piece of its province. Raises Refusal."""
    if len(raw) > MOST_BYTES:
        raise Refusal(f"{name} is larger than 1 MB, which is the limit for a names file.")
    try:
        rows, columns = _table(name, decode(raw))
    except (Unreadable, csv.Error) as error:
        raise Refusal(f"{name} cannot be read as CSV: {error}") from None
    points, spellings = [], dict[str, str]()
    for line, row in rows:
        called, x, y = (row[column] if column < len(row) else "" for column in columns)
        if not (called or x or y) or _columns(row) or fold(called) == "total" or (called.startswith("#") and not y):
            continue
        where = f"{name}, line {line}"
        try:
            called = spellings.setdefault(fold(called), checked_name(called) if called else _missing("name"))
            points.append(NamedPoint(called, _pixel(x or _missing("x"), "x"), _pixel(y or _missing("y"), "y"), where))
        except Refusal as refusal:
            raise Refusal(f"{where}: {refusal}") from None
        if len(spellings) > MOST_PROVINCES or len(points) > _MOST_ROWS:
            raise Refusal(f"{where}: This passes the limit of {MOST_PROVINCES:,} provinces, in {_MOST_ROWS:,} rows.")
    if not points:
        raise Refusal(f"{name} names no province. Under name,x,y it needs rows such as Gaul,250,120.")
    return points


def _table(name: str, text: str) -> tuple[list[tuple[int, list[str]]], list[int]]:
    """The rows under the header with their line numbers, and where the columns are. The header tells the delimiter."""
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
        rows = ((reader.line_num, [" ".join(cell.split()) for cell in row]) for row in reader)
        for _, (_, row) in zip(range(30), rows, strict=False):
            if columns := _columns(row):
                return list(rows), columns
    raise Refusal(f"{name} needs a header with the columns name, x and y, and then rows such as Gaul,250,120.")


def _columns(row: list[str]) -> list[int]:
    headings = [_HEADINGS.get(heading, heading) for heading in map(fold, row[:100])]
    return [headings.index(column) for column in _COLUMNS] if set(headings).issuperset(_COLUMNS) else []


def _missing(column: str) -> str:
    raise Refusal(f"This row has no {column}.")


def _pixel(text: str, column: str) -> int:
    """A number of pixels. `1,019` and `1.019` are both over a thousand, since nobody means a thousandth of a pixel."""
    if _SCIENTIFIC.fullmatch(text):
        return round(float(text.replace(",", ".")))
    if not (found := _PIXEL.fullmatch(text)):
        raise Refusal(f"{column} must be a number of pixels, not {quoted(text)}.")
    return int(found["whole"] or re.sub(r"\D", "", found["grouped"]))
