"""A position as the tables of a spreadsheet, which a game's GM may change and send back."""

from typing import NamedTuple

from msgspec import Struct


class Column(Struct, frozen=True):
    key: str
    heading: str
    numeric: bool = False
    """Whether its cells are whole numbers."""


class Row(Struct, frozen=True):
    key: str
    name: str
    cells: dict[str, str]
    """By each column's key."""


class Table(Struct, frozen=True):
    title: str
    noun: str
    """What a row is, such as "Seat". It heads the column of names, and tells this table from the game's others."""
    columns: list[Column]
    rows: list[Row]


class Cell(NamedTuple):
    """A cell's place, by its table's title and the keys of its row and column."""

    table: str
    row: str
    column: str


class CellEdit(NamedTuple):
    value: str
    """What was typed, as the table would show it."""
    edit: str
    """The lines that make it so, as `Ruleset.edit` takes them."""
