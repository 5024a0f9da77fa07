"""A game's open business: offers, votes, the ballot, and what waits for consent."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from bot.store.note import Note
from rules.core.sheet import Seat
from rules.core.trade import Trade


class Offer(Struct):
    number: int
    trade: Trade
    accepted: bool = False
    why: str = ""
    """What a computer player said as it answered."""
    counters: int = 0
    """For a computer player's counter-offer, the number of the offer that it declined."""


Motion = Literal["draw", "concede", "cancel", "pause", "resume"]


class Vote(Struct):
    number: int
    motion: Motion
    lapses_at: datetime
    ballots: dict[Seat, bool]
    """Secret: only the result is ever shown."""
    winner: Seat | None = None
    until: datetime | None = None


class Polling(Struct, omit_defaults=True):
    """What the host keeps of the open ballot besides its votes. Between ballots, what is set for the next."""

    number: int = 0
    """Given when its tally is first due."""
    message: tuple[int, int] | None = None
    """The tally's channel and id."""
    question: str = ""
    options: tuple[str, ...] | None = None
    """The GM's, in place of those in the rules."""
    merged: dict[str, str] = {}
    """For each write-in that the GM has merged, the choice that it counts as."""


class Guest(Struct, frozen=True):
    """Someone who is offered a new seat in a game that has started."""

    user_id: int
    name: str


class Proposal(Struct, frozen=True):
    """A seated GM's edit, rollback to `turn`, amended rules or new seat, waiting for another player's consent."""

    number: int
    user_id: int
    edit: str | None = None
    turn: int | None = None
    go: Seat | None = None
    lapses_at: datetime | None = None
    reason: str = ""
    """The edit's."""
    ruling: Note | None = None
    """Set instead for a ruling on the GM's own side."""
    rules: str | None = None
    guest: Guest | None = None
