"""A Freeform position, as it is stored."""

from msgspec import Struct

from rules.core.ballot import Poll
from rules.core.copying import Copyable
from rules.core.sheet import Seat
from rules.freeform.events import Attempt, Event, Value


class Character(Struct, omit_defaults=True):
    """A seat's sheet."""

    colour: str = ""
    """As `#rrggbb`."""
    answers: dict[str, str] = {}
    """From the sign-up form, by the question as the file asks it."""
    stats: dict[str, Value] = {}
    out: bool = False
    role: str = ""
    revealed: bool = False
    """Whether everyone knows its role."""
    joined: int = 1


class Piece(Struct, frozen=True):
    kind: str
    seat: Seat | None
    count: int = 1


class Land(Struct, omit_defaults=True):
    owner: Seat | None = None
    stats: dict[str, Value] = {}
    pieces: list[Piece] = []


class Lock(Struct):
    """A phase that waits for its GM. Until it is published, players see the sheets and lands that it holds."""

    characters: dict[Seat, Character]
    lands: dict[str, Land]
    events: list[Event] = []
    """What has happened since the lock, which the update will tell."""


class State(Copyable, Struct, omit_defaults=True):
    characters: dict[Seat, Character]
    lands: dict[str, Land] = {}
    """Every province, by code."""
    turn: int = 1
    phase: int = 0
    """Its place among the file's phases."""
    attempts: list[Attempt] = []
    """The prose orders of the phase that was last locked."""
    lock: Lock | None = None
    poll: Poll | None = None
    """The votes of the phase that is closing. Counting them clears it."""
    ending: str | None = None
    winners: tuple[Seat, ...] = ()

    @property
    def living(self) -> list[Seat]:
        return [seat for seat, character in self.characters.items() if not character.out]
