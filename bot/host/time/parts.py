"""The parts of which schedules and dates are made. The grammar finds them, and each reader must use them all."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import TypeVar

from msgspec import Struct

from bot.host.time.vocabulary import Subject
from bot.host.time.zones import Named
from rules.core.errors import Refusal
from rules.core.prose import quoted


class Part(Struct, kw_only=True):
    text: str = ""
    lead: frozenset[str] = frozenset()
    """The linking words that came before it, such as "every", "at" or "from"."""


class Length(Part):
    length: timedelta
    repeats: bool = False
    """It says so itself, as "weekly" does."""


class Months(Part):
    number: float


class Count(Part):
    """The "twice" of "twice a week"."""

    number: float


class Hour(Part):
    hour: int
    minute: int = 0
    half: str = ""
    """am, pm or neither."""
    bare: bool = False
    """It is only a number, and so may be no hour at all."""


class Daypart(Part):
    name: str


class Days(Part):
    days: frozenset[int]
    """Monday is 0."""


class Date(Part):
    year: int | None
    month: int | None
    day: int


class DaysAhead(Part):
    days: int


class NextWeek(Part):
    pass


class Timestamp(Part):
    at: datetime


class Zone(Part):
    zones: tuple[str, ...]


class Waiting(Part):
    pass


P = TypeVar("P", bound=Part)


def all_of(parts: Iterable[Part], kind: type[P]) -> list[P]:
    return [part for part in parts if isinstance(part, kind)]


def one_of(parts: Iterable[Part], kind: type[P]) -> P | None:
    """The only part of that kind, if there is one. A second is refused."""
    found = all_of(parts, kind)
    if len(found) > 1:
        raise clash(found[0], found[1])
    return found[0] if found else None


def named_zones(parts: Iterable[Part]) -> list[Named]:
    return [Named(part.text, part.zones) for part in all_of(parts, Zone)]


def clash(one: Part, other: Part) -> Refusal:
    return Refusal(f"{quoted(one.text)} and {quoted(other.text)} do not go together. Give one of them.")


def require_only(parts: Sequence[Part], leads: dict[type[Part], str], subject: Subject) -> None:
    """Refuses a kind of part that is not listed, and a linking word that is not listed for its kind."""
    for part in parts:
        if type(part) not in leads:
            raise Refusal(f"{quoted(part.text)} has no place in {subject}.")
        if stray := part.lead - {"and", "the", *leads[type(part)].split()}:
            raise Refusal(f"I cannot tell what {quoted(min(stray))} means before {quoted(part.text)} in {subject}.")
