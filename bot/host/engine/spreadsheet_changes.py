"""What a returned spreadsheet changes: each cell against the position that it was made from, and today's."""

import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from bot.host.engine import jobs
from bot.host.engine.jobs import Position
from bot.host.engine.spreadsheet_pages import FRESH, STAMP, Page, Upload, heading, tables_of
from bot.spreadsheets.delimited import unguarded
from bot.spreadsheets.grid import Unusable, Value
from bot.spreadsheets.numbers import whole_number
from rules.core.errors import Refusal
from rules.core.names import Fit, Names
from rules.core.prose import clipped, first_lines, quoted, some
from rules.core.sheet import REFEREE
from rules.core.spreadsheet import Cell, Column, Row, Table

_MOST_MISTAKES = 8
_ERRORS = ("#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!", "#SPILL!")
_SHOWN = 200


class Review(Struct, frozen=True):
    edit: str
    """All the changes, as `Ruleset.edit` takes them. It is empty if there are none."""
    changes: list[str]
    conflicts: list[str]
    """The cells that both the GM and play have changed. They stay as play left them."""
    remarks: list[str]


class _CellChange(NamedTuple):
    label: str
    value: str
    edit: str


def review(then: Position, now: Position, upload: Upload) -> Review:
    """What an uploaded spreadsheet would change. Raises Refusal, with the cell of each mistake."""
    reader = _Reader(then, now)
    for page in upload.pages:
        reader.read(page)
    if mistakes := reader.mistakes:
        lines = ["Nothing was changed. Mend this and send it again:", *first_lines(mistakes, _MOST_MISTAKES, "mistake")]
        raise Refusal("\n".join(lines))
    unread = [*(f"the page {quoted(title)}" for title in upload.unread), *reader.unread]
    remarks = [f"I did not read {some(unread, 8)}, which the game does not have."] * bool(unread)
    changed = reader.changed
    if not changed:
        return Review("", [], reader.conflicts, remarks)
    edit = "\n".join(change.edit for change in changed.values())
    try:
        tables = _after(now, edit)
    except Refusal as refusal:
        raise Refusal(f"{some([change.label for change in changed.values()], 3)}: {refusal}") from None
    if missed := [
        changed[cell].edit for cell, _, value in _cells(tables) if cell in changed and changed[cell].value != value
    ]:
        edit = "\n".join([edit, *missed])  # a later cell may have raised the limit that held these back
        tables = _after(now, edit)
    changes = []
    for cell, label, value in _cells(tables):
        if value != reader.now[cell]:
            changes.append(f"{label}: {_shown(reader.now[cell])} → {_shown(value)}")
        if (change := changed.get(cell)) and change.value != value:
            remarks.append(
                f"{change.label}: you wrote {_shown(change.value)}, and the rules hold it at {_shown(value)}."
            )
    return Review(edit, changes, reader.conflicts, remarks)


def _after(now: Position, edit: str) -> list[Table]:
    return tables_of(Position(now.frozen, jobs.edit(now, edit)[0].state))


def _cells(tables: list[Table]) -> Iterator[tuple[Cell, str, str]]:
    """Each cell with its label and its value."""
    for table in tables:
        for row in table.rows:
            for column in table.columns:
                yield Cell(table.title, row.key, column.key), f"{row.name}, {column.heading}", row.cells[column.key]


def _shown(value: str) -> str:
    return clipped(" ".join(value.split()), _SHOWN) or "(empty)"


def _gist(text: str) -> str:
    """What is left of a text whichever program has saved it, and whether or not it has been through CSV."""
    letters = unicodedata.normalize("NFC", unguarded(unguarded(text)).replace("_x000D_", ""))
    return " ".join("".join(each for each in letters if each.isprintable() or each.isspace()).split())


def _text(value: Value) -> str:
    if isinstance(value, Unusable):
        raise Refusal(f"This has become {value.what}. Format the cell as text or a number, and retype it.")
    return value.strip() if isinstance(value, str) else f"{value:.15g}"


class _Reader:
    def __init__(self, then: Position, now: Position) -> None:
        self._ruleset, self._view = now.view(REFEREE)
        self._tables = self._ruleset.tables(self._view)
        self._then = {cell: value for cell, _, value in _cells(tables_of(then))}
        self._seen: dict[tuple[str, str], str] = {}
        self.now = {cell: value for cell, _, value in _cells(self._tables)}
        self.changed: dict[Cell, _CellChange] = {}
        self.conflicts: list[str] = []
        self.mistakes: list[str] = []
        self.unread: list[str] = []

    def read(self, page: Page) -> None:
        headings = [heading(value) for value in page.grid.rows[page.header]]
        table = next((table for table in self._tables if heading(table.noun) in headings), None)
        if table is None:
            nouns = " or ".join(f"“{table.noun}”" for table in self._tables)
            raise Refusal(f"{page.grid.title} has no column headed {nouns}, so nothing was changed. {FRESH}")
        named_at = headings.index(heading(table.noun))
        columns, rows = self._columns(page, table, named_at), {row.key: row for row in table.rows}
        names = Names({row.key: row.name for row in table.rows}, table.noun.lower())
        for index in page.body:
            try:
                key = self._row(page, table, names, index, named_at)
            except Refusal as refusal:
                self.mistakes.append(f"{page.grid.place(index, named_at)}: {refusal}")
                continue
            for at, column in columns.items() if key is not None else ():
                self._cell(page, (index, at), table, rows[str(key)], column)

    def _columns(self, page: Page, table: Table, named_at: int) -> dict[int, Column]:
        known, found = {heading(column.heading): column for column in table.columns}, dict[int, Column]()
        for at, value in enumerate(page.grid.rows[page.header]):
            column = known.get(heading(value))
            if column in found.values():
                self.mistakes.append(f"{page.grid.place(page.header, at)}: Two columns have this heading. Keep one.")
            elif column:
                found[at] = column
            elif heading(value) and at not in (named_at, page.stamps):
                self.unread.append(f"the column {quoted(str(value))}")
        return found

    def _row(self, page: Page, table: Table, names: Names[str], index: int, named_at: int) -> str | None:
        """The key of the row at that index, or None if it is the GM's own, such as a total. Raises Refusal."""
        name, stamped = _text(page.value(index, named_at)), page.stamp(index)
        match = names.match(name)
        key = match.value if match and match.fit is Fit.EXACT else None
        if key is None and not stamped:
            if name and heading(name) != heading(table.noun):
                self.unread.append(f"the row {quoted(name)}")
            return None
        if key is None:
            raise Refusal(
                f"There is no {table.noun.lower()} called {quoted(name)}. Put the name back, or delete the row."
            )
        if not stamped:
            raise Refusal(f"This row has no stamp under “{STAMP}”. Its cells may have slipped sideways.")
        if first := self._seen.get((table.title, key)):
            raise Refusal(f"{name} already has a row, at {first}. Keep one.")
        self._seen[table.title, key] = page.grid.place(index, named_at)
        return key

    def _cell(self, page: Page, at: tuple[int, int], table: Table, row: Row, column: Column) -> None:
        cell, label = Cell(table.title, row.key, column.key), f"{page.grid.place(*at)} ({row.name}, {column.heading})"
        now = self.now[cell]
        then = self._then.get(cell, now)
        try:
            text = _text(value := page.value(*at))
            if text == then or _gist(text) == _gist(then):
                return
            if text in _ERRORS:
                raise Refusal(f"Its formula gives {text}.")
            if column.numeric:
                before = int(then) if then.removeprefix("-").isdecimal() else None  # an amendment can change a kind
                text = str(whole_number(text, page.grid.thousands if isinstance(value, str) else ",", before))
            change = _CellChange(label, *self._ruleset.cell_edit(self._view, cell, text))
        except Refusal as refusal:
            self.mistakes.append(f"{label}: {refusal}")
            return
        if change.value in (then, now):
            return
        if now == then:
            self.changed[cell] = change
        else:
            said = f"you changed {_shown(then)} to {_shown(change.value)}, but it has since become {_shown(now)}."
            self.conflicts.append(f"{label}: {said}")
