"""Bounds on cost. Work is counted in a game's own units, never in seconds, so every machine plays a turn alike."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.errors import DataError, KeyPath

MOST_ENTRIES = 200
"""In a table of the rules. Menus and computer players go through whole tables."""


@dataclass(slots=True)
class Budget:
    """The work that a turn's battles may still do. Each may do `least`, so a vast one cannot starve the others."""

    left: int
    least: int = 0

    @property
    def allowance(self) -> int:
        """The work that the next battle may do."""
        return max(self.left, self.least)

    def spend(self, work: int) -> None:
        self.left -= work


def check_work(path: KeyPath, what: str, work: float, limit: int, unit: str, way_out: str) -> None:
    """Raises DataError if house rules ask for more work than the limit."""
    if work > limit:
        raise DataError(path, f"{what} about {work:,.0f} {unit}, and the limit is {limit:,}. {way_out}")


def check_tables(rules: object, tables: Iterable[str]) -> None:
    """Raises DataError if one of those tables of the rules has too many entries."""
    for table in tables:
        if (count := len(getattr(rules, table))) > MOST_ENTRIES:
            raise DataError((table,), f"This has {count:,} entries, and the limit is {MOST_ENTRIES}. Remove some.")
