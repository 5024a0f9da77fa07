"""One link in a game's append-only chain. It holds no Discord id, and is exported as it is stored."""

import hashlib
import json
from datetime import datetime
from typing import Any, Literal

import msgspec
from msgspec import Raw, Struct, structs

from rules.core.ballot import Poll
from rules.core.dice import Roll
from rules.core.sheet import Seat, Sheet
from rules.core.trade import Trade

Kind = Literal["setup", "step", "close", "edit", "rollback", "restore", "end"]


class Record(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    revision: int
    kind: Kind
    turn: int
    """The turn that is open after it."""
    at: datetime
    code: int
    """The revision of the rules code that made it, or 0 if the catalogue lacked its game."""
    previous: str
    """The seal of the record before; for the first, the digest of the rules."""
    key: str | None = None
    """The dice key that it reveals, in hex."""
    commitment: str | None = None
    """The SHA-256 of the key that serves after it."""
    sheets: list[Sheet] = []
    """Those of the setup, or of the one seat that an edit adds."""
    orders: dict[Seat, list[object]] = {}
    then: list[dict[Seat, list[object]]] = []
    """In a seat-by-seat game, the batches that were resolved next, before any person had to act."""
    trades: list[Trade] = []
    poll: Poll | None = None
    """The ballot that it closed, with every vote."""
    text: str = ""
    """A GM's edit as typed, or how the game was ended."""
    rules: str = ""
    """For an edit that amends the rules: all of them as they stand after it, in JSON. `text` has the differences."""
    start: str = ""
    """For the setup of a game that carries on from a GM's position: that state, in JSON."""
    together: bool = False
    """For the setup of a seat-by-seat game: its goes are drafted together."""
    restores: int | None = None
    """The revision whose position a rollback returns to."""
    batches: int | None = None
    """Set when it returns to a go that began within that record: how many of the record's batches stand."""
    held: bool = False
    """It locks a turn. What its orders did is told by the record that publishes the turn."""
    rolls: list[Roll] = []
    events: list[object] = []
    notes: list[str] = []
    """The digests of the notes that it seals."""
    position: str
    """The digest of the state after it."""

    @property
    def batches_played(self) -> list[dict[Seat, list[object]]]:
        return [self.orders, *self.then] if self.kind in ("step", "close") else self.then


class Sealed(Record, kw_only=True):
    seal: str
    """The digest of its JSON as that was written, which a later release might write otherwise."""


class _Events(Struct):
    events: list[Raw] = []


_RECORD, _EVENTS = msgspec.json.Decoder(Record), msgspec.json.Decoder(_Events)


def read(written: bytes | Raw) -> Record:
    return _RECORD.decode(written)


def read_events(written: bytes) -> list[Raw]:
    """Each is left as JSON, for a worker to read. A late turn has thousands, and each of its reports asks for them."""
    return _EVENTS.decode(written).events


def read_sealed(written: bytes | Raw) -> Sealed:
    return Sealed(**structs.asdict(read(written)), seal=digest_of(written))


def digest_of(written: str | bytes | Raw) -> str:
    return digest(msgspec.json.decode(written))


def digest(data: Any) -> str:
    """The SHA-256 of plain data as compact JSON with sorted keys, so that laying a file out afresh changes nothing."""
    return hashlib.sha256(json.dumps(data, sort_keys=True, separators=(",", ":")).encode()).hexdigest()
