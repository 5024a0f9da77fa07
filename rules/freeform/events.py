"""What happens in Freeform. Each event carries its own readers."""

from typing import Literal

from msgspec import Struct

from rules.core.sheet import Seat

Value = int | str | list[str] | dict[str, int]
"""A stat's: a number; a ladder's word or some text; the things of a list; or each timed thing's turns left."""


class Cause(Struct, frozen=True, omit_defaults=True):
    kind: Literal["costs", "order", "ballot", "gm", "books"]
    seat: Seat = ""
    """Whose costs or order it is."""
    number: int = 0
    """The order's place in that seat's draft."""


class Happening(Struct, frozen=True, kw_only=True, omit_defaults=True, tag=str.lower):
    to: tuple[Seat, ...] | None = None
    """Who may know of it besides the GM. With None, everyone may."""
    cause: Cause | None = None


class Changed(Happening, frozen=True):
    """A stat of a seat or, with `province`, of the province whose code is `subject`."""

    subject: str
    stat: str
    before: Value
    after: Value
    province: bool = False


class Owned(Happening, frozen=True):
    province: str
    before: Seat | None
    after: Seat | None


class Placed(Happening, frozen=True):
    """The number of a seat's pieces of one kind in a province."""

    province: str
    kind: str
    seat: Seat | None
    before: int
    after: int


class Acted(Happening, frozen=True):
    seat: Seat
    order: str
    failed: str = ""
    """Why, if it did."""


class Attempt(Happening, frozen=True):
    """A prose order, with its roll."""

    seat: Seat
    text: str
    roll: str = ""
    """Such as "1d6: 4, Success"."""


class Out(Happening, frozen=True):
    seat: Seat
    back: bool = False


class Joined(Happening, frozen=True):
    seat: Seat


class Ended(Happening, frozen=True):
    winners: tuple[Seat, ...]


class Told(Happening, frozen=True):
    """Anything else, in words. A public one is a headline, and any other is news in its readers' reports."""

    text: str
    icon: str = ""
    details: tuple[str, ...] = ()
    """Lines for the log, such as a ballot's count."""


class Working(Happening, frozen=True):
    """How a result came about: a formula with its dice, or a limit that was met."""

    text: str
    subject: str = ""
    stat: str = ""
    """The stat of `subject` that it explains, if any."""


class Fault(Happening, frozen=True):
    """A formula that could not be worked out, and so changed nothing."""

    text: str


Event = Changed | Owned | Placed | Acted | Attempt | Out | Joined | Ended | Told | Working | Fault
