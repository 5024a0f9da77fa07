"""Excel's format, which LibreOffice and Google Sheets also open and save."""

import io
import warnings
from collections.abc import Sequence
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from bot.spreadsheets.grid import MOST_PAGES, MOST_UNPACKED, Grid, Unusable, Value, require_room
from rules.core.errors import Refusal

_TEXT, _WIDEST = "@", 40


def write(grids: Sequence[Grid]) -> bytes:
    """A page for each grid, whose first row and column stay in sight. Text is marked as text, so it is no formula."""
    book, bold, wrapped = Workbook(), Font(bold=True), Alignment(wrap_text=True)
    book.remove(book.worksheets[0])
    for grid in grids:
        page = book.create_sheet(grid.title)
        page.freeze_panes = "B2"
        for column, values in enumerate(zip(*grid.rows, strict=True), 1):
            longest = max(len(str(value)) for value in values)
            page.column_dimensions[get_column_letter(column)].width = min(longest, _WIDEST) + 4
            for row, value in enumerate(values, 1):
                if isinstance(value, str):
                    cell = page.cell(row, column, ILLEGAL_CHARACTERS_RE.sub("", value))
                    cell.data_type, cell.number_format = "s", _TEXT
                else:
                    cell = page.cell(row, column, value)
                if row == 1:
                    cell.font = bold
                elif longest > _WIDEST:
                    cell.alignment = wrapped
    book.save(file := io.BytesIO())
    return file.getvalue()


def read(name: str, raw: bytes) -> list[Grid]:
    """Each page, with a GM's own formulas as the values that their program last worked out. Raises Refusal."""
    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(raw)).infolist()) > MOST_UNPACKED:
            raise Refusal(f"{name} unpacks to more than {MOST_UNPACKED // 10**6} MB, which is the limit.")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            book = load_workbook(io.BytesIO(raw), read_only=True, data_only=True, keep_links=False)
            if len(book.worksheets) > MOST_PAGES:
                raise Refusal(f"{name} has {len(book.worksheets)} pages, and the limit is {MOST_PAGES}.")
            return [_grid(page) for page in book.worksheets]
    except Refusal:
        raise
    except Exception:  # the library has no one error for a bad file
        raise Refusal(f"{name} is damaged, or is not an xlsx file. Save it as xlsx or CSV.") from None


def _grid(page: Any) -> Grid:
    page.reset_dimensions()  # some programs state them wrongly
    rows: list[list[Value]] = []
    for index, cells in enumerate(page.iter_rows(values_only=True)):
        if filled := [column for column, value in enumerate(cells) if value is not None]:
            require_room(page.title, index + 1, filled[-1] + 1)
            rows += [[] for _ in range(index - len(rows))]
            rows.append([_value(value) for value in cells[: filled[-1] + 1]])
    return Grid(page.title, rows)


def _value(value: object) -> Value:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, str | int | float):
        return value
    return "" if value is None else Unusable("a date or a time")
