"""A note: what a GM or a player says or rolls between turns.

A record holds only a note's digest. So a secret note can be left out of an export, and a person's notes can be erased,
without breaking the chain.
"""

from typing import Literal

import msgspec
from msgspec import Struct, structs

from bot.store.record import digest_of
from rules.core.dice import Roll
from rules.core.sheet import Seat

NoteKind = Literal["narration", "petition", "ruling", "edit", "change", "roll", "story"]


class Throw(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A `/roll`. The public note of a secret one has only its number."""

    number: int
    dice: str = ""
    total: int = 0
    veil: str = ""
    """In a secret roll's labels, so that the revealed key does not give it away."""

    @property
    def label(self) -> str:
        """What its dice's labels begin with. No game's label begins with a slash."""
        return f"/roll/{self.number}" + f"/{self.veil}" * bool(self.veil)


class Note(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What is said or rolled between turns. It is sealed without its defaults, so a new field must have one."""

    kind: NoteKind
    text: str = ""
    """A person's own words."""
    seat: Seat | None = None
    """The seat that it is from or for."""
    secret: bool = False
    seats: tuple[Seat, ...] = ()
    """The seats that an edit touches. In a secret note, those of the GMs who play and may still read it."""
    lines: tuple[str, ...] = ()
    """The bot's words: what an edit changed, or what was rolled."""
    rolls: tuple[Roll, ...] = ()
    """Made with the key that the sealing record reveals."""
    throw: Throw | None = None
    answers: int = 0
    """The number of the petition that it is about."""
    on_orders: bool = False
    """It is the ruling on its seat's orders in a locked turn."""
    picture: str = ""
    """The SHA-256 of its picture."""
    link: str = ""
    """To a message in Discord. It holds ids, and so is neither sealed nor exported."""
    number: int = 0
    turn: int = 0
    after: int = 0
    """The revision of the game's latest record when it was made."""
    salt: str = ""
    """Random, so that its digest does not confirm a guess at its words."""

    @property
    def as_sealed(self) -> "Note":
        return structs.replace(self, link="")

    @property
    def digest(self) -> str:
        return digest_of(msgspec.json.encode(self.as_sealed))
