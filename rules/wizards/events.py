"""What happened in a turn, in order. Show a reader only what `known_to` gives."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from rules.core.sheet import Seat
from rules.wizards.orders import Order, Party, Subject
from rules.wizards.state import Ending
from rules.wizards.terms import Altitude, Goods, Spot

Topic = Literal[
    "alliance", "trade", "forces", "hero", "magic", "explore", "movement", "control", "peasants", "building",
    "upkeep", "research", "monsters", "event", "stopped",
]  # fmt: skip
GoodsCause = Literal[
    "trade", "caravan", "hiring", "recruiting", "ships", "tournament", "spells", "artifacts", "exploring", "spoils",
    "pillage", "building", "production", "fishing", "tax", "upkeep", "feeding", "research", "event",
]  # fmt: skip
UnitsCause = Literal[
    "hired", "recruited", "disbanded", "summoned", "given", "killed", "drowned", "deserted", "vanquished", "bred",
    "faded",
]  # fmt: skip


class _Event(Struct, frozen=True, tag_field="event", tag=str.lower, omit_defaults=True):
    pass


class Private(_Event, frozen=True):
    to: tuple[int, ...]
    """The players who know of it."""


class Notice(Private, frozen=True):
    """One of a report's events, already in words. The text may hold names that players chose."""

    topic: Topic
    text: str
    at: Spot | None = None
    urgent: bool = False
    """Worth a place in the short summary."""


class Failed(Private, frozen=True):
    """For the report's errors: an order that did nothing, or with `partly` less than it asked."""

    order: Order
    why: str
    partly: bool = False


class Ledger(Private, frozen=True):
    """Every change to a stock; what is spent is negative."""

    cause: GoodsCause
    goods: Goods


class Muster(Private, frozen=True):
    """Every unit that a player gains or loses. Notices and battles already tell of these in words."""

    owner: int
    cause: UnitsCause
    at: Spot
    units: dict[str, int]


class Moved(Private, frozen=True):
    party: Party
    path: tuple[Spot, ...]
    """From its start to where it stopped."""
    level: Altitude
    """Where it ended."""
    attack: bool = False
    arrived: bool = False
    """It is the end of an ONWARD march."""


class Informed(Private, frozen=True):
    """An INFO order that is allowed. The report answers it from the rules and the view."""

    subject: Subject
    key: str


class Side(Struct, frozen=True, omit_defaults=True):
    player: int
    units: dict[str, int]
    lost: dict[str, int] = {}
    """After healing."""
    healed: int = 0
    champions: tuple[str, ...] = ()
    """Its heroes and ships, by name and number."""
    fallen: tuple[str, ...] = ()
    leadership: int = 0
    stands: bool = False
    """It has survivors."""


class Battle(Private, frozen=True):
    at: Spot
    level: Altitude
    sides: tuple[Side, ...]
    rounds: int
    spells: tuple[str, ...] = ()
    """A sentence for each combat spell."""
    border: Spot | None = None
    """For a border battle, the shire on the other side."""


class Tourney(_Event, frozen=True):
    player: int
    purse: int
    at: Spot


class Vanquished(_Event, frozen=True):
    player: int
    by: tuple[int, ...]
    how: Literal["conquest", "armageddon", "monsters"]


class Rated(_Event, frozen=True):
    """The empire ratings, which are public, as they stood before the turn."""

    before: dict[int, int]


class Ended(_Event, frozen=True):
    ending: Ending
    winners: tuple[Seat, ...]


class Edited(_Event, frozen=True):
    """A GM's change, in words that are safe to post."""

    text: str


Event = Notice | Failed | Ledger | Muster | Moved | Informed | Battle | Tourney | Vanquished | Rated | Ended | Edited


def known_to(player: int | None, events: Sequence[Event]) -> list[Event]:
    """The events that a player may be shown; with no player, the public ones."""
    return [event for event in events if not isinstance(event, Private) or player in event.to]
