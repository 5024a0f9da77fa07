"""One page of a spreadsheet, whatever its file's format, and the limits on such files."""

from msgspec import Struct

from rules.core.errors import Refusal

MOST_BYTES = 2_000_000
MOST_UNPACKED = 10_000_000
MOST_PAGES = 10
MOST_ROWS = 3000
MOST_COLUMNS = 200


class Unusable(Struct, frozen=True):
    """A cell that holds neither text nor a number."""

    what: str


Value = str | int | float | Unusable


class Grid(Struct, frozen=True):
    title: str
    rows: list[list[Value]]
    thousands: str = ""
    """The mark that groups digits in this file, if its separator tells."""

    def place(self, row: int, column: int) -> str:
        """A cell's name, such as `Seats, C4`, from indexes that start at 0."""
        first, last = divmod(column, 26)
        return f"{self.title}, {chr(64 + first) if first else ''}{chr(65 + last)}{row + 1}"


def require_room(title: str, rows: int, columns: int) -> None:
    if rows > MOST_ROWS or columns > MOST_COLUMNS:
        raise Refusal(f"{title} passes the limit of {MOST_ROWS:,} rows and {MOST_COLUMNS} columns.")
