"""Departments: the parts of a seat's work that its player can hand to the computer."""

from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

OrderT = TypeVar("OrderT")

EVERY = "*"
"""The `within` of a place where several departments work."""


class Department(Struct, frozen=True):
    """A kind of work, such as building; or, with `within`, one piece's or place's share of it, such as army 3."""

    key: str
    """It is stored, so it must not change. A part's is forgotten once that has gone. At most 40 characters."""
    title: str
    """As players see and type it: "Food and tax", "Army 3"."""
    about: str = ""
    """What the steward does there, or where the piece stands, in at most 100 characters."""
    icon: str = ""
    words: tuple[str, ...] = ()
    """What else a player may call it."""
    routine: bool = True
    """Whether it goes with "all routine". What the game is about, such as its wars, does not."""
    within: str = ""
    """The key of the department of which this is a part, or EVERY."""


class Delegation(Struct, frozen=True):
    """What a seat's stewards have in their care."""

    choices: Mapping[str, bool] = {}
    """By key: handed over, or for a part, kept back from a department that is."""

    def covers(self, department: str, part: str = "") -> bool:
        """Whether the stewards give that department's orders, or with `part` those for that piece or place."""
        return self.choices.get(part, self.choices.get(department, False))

    def covers_whole(self, part: Department, departments: Sequence[Department]) -> bool:
        """Whether the stewards would have that part, had nothing been said of it."""
        return any(self.covers(each.key) for each in departments if part.within in (each.key, EVERY))

    def __bool__(self) -> bool:
        return any(self.choices.values())


class StewardOrder(Struct, Generic[OrderT], frozen=True):
    """One order of a steward's."""

    department: str
    """The key of one of the game's `departments`."""
    order: OrderT
    gist: str = ""
    """A few words for a summary, which counts those that are alike: "high tax". By default, the order's text."""


class Work(Struct, frozen=True):
    """One department's orders in one turn, as the host sums them up and stores them."""

    title: str
    icon: str
    gist: str
    lines: list[str]
