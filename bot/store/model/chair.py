"""A seat and its holder, past and present."""

from typing import Literal

from msgspec import Struct

from rules.core.sheet import Seat, Sheet

CARETAKER_AFTER = 2
SUBSTITUTE_AFTER = 4

Parting = Literal["left", "absence", "gm"]
"""How a person lost a seat: of their own accord, to a substitute after missing turns, or by a GM's word."""


class Tenure(Struct):
    """A person's past time in a seat."""

    user_id: int | None
    """None once they have asked to be forgotten."""
    ended: Parting


class Chair(Struct, omit_defaults=True):
    """A seat, and whoever sits in it."""

    sheet: Sheet
    user_id: int | None = None
    level: str | None = None
    """Set for a computer player. A chair with neither a person nor a level is empty."""
    ready: bool = False
    """While it waits for its go: its draft is to be played as soon as that comes."""
    queued: bool = False
    """Its open go was Ready before it came."""
    drafted: bool = False
    missed: int = 0
    """Turns in a row without a word."""
    extensions_used: int = 0
    former: list[Tenure] = []
    """Those who have held the seat since the start and lost it, the earliest first."""
    returning: bool = False
    """Its away player was heard from while the turn was closing, and is back as soon as it has."""
    missed_in: int = 0
    """The last turn of several phases that was counted in `missed`, so that it counts once."""
    added_at: int = 0
    """For a seat that was added in play, the revision of the record that added it."""
    quiet_until: int = 0
    """The first turn in which a computer player may make it an offer unasked."""
    offers_passed: int = 0
    """How many such offers in a row it has not accepted."""
    stewards: dict[str, bool] = {}
    """The choices of its `Delegation`. They are the seat's secret, and pass to a substitute."""
    lapsed: list[tuple[int, str, bool]] = []
    """Those that went with their piece or place, each after the revision at which it did, for a rollback."""
    masked: bool = False
    """A copy of `Game.masked`, which `Change.finish` keeps."""

    @property
    def known_holder(self) -> int | None:
        """The seat's person, if others may know who. Whatever shows a holder, or finds a seat by one, asks this."""
        return None if self.masked else self.user_id

    @property
    def seat(self) -> Seat:
        return self.sheet.name

    @property
    def empty(self) -> bool:
        return self.user_id is None and self.level is None

    @property
    def present(self) -> bool:
        """A person holds the seat and is playing it, so the game waits for them."""
        return self.user_id is not None and self.missed < CARETAKER_AFTER

    @property
    def on_offer(self) -> bool:
        return self.empty or self.missed >= SUBSTITUTE_AFTER


class Attendance(Struct, frozen=True, omit_defaults=True):
    """How a seat's player stood when a turn or a go opened, for a rollback to put back."""

    missed: int = 0
    extensions_used: int = 0
    tenures: int = 0
    """How many had held the seat before them."""
    missed_in: int = 0
    quiet_until: int = 0
    offers_passed: int = 0
