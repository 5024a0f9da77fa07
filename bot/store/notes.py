"""Notes: what GMs and players say or roll between turns.

A record holds only a note's digest. So a secret note can be left out of an export, and a person's notes can be erased,
without breaking the chain.
"""

from collections.abc import Iterable
from typing import Literal

import msgspec
from msgspec import Struct, structs

from bot.store.database import Database, Write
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
    """It is sealed as JSON without its defaults, so it can change only by gaining fields that have one."""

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


_NOTE = msgspec.json.Decoder(Note)
_OPEN = "game_id = ? AND revision IS NULL AND number = ?"


def _json(note: Note) -> str:
    return msgspec.json.encode(note).decode()


def add(game_id: int, note: Note, user_id: int | None) -> Write:
    sql = "INSERT INTO notes (game_id, number, user_id, body) VALUES (?, ?, ?, ?)"
    return Write(sql, (game_id, note.number, user_id, _json(note)))


def replace(game_id: int, note: Note) -> Write:
    return Write(f"UPDATE notes SET body = ? WHERE {_OPEN}", (_json(note), game_id, note.number))


def set_picture(game_id: int, number: int, data: bytes | None) -> Write:
    return Write(f"UPDATE notes SET picture = ? WHERE {_OPEN}", (data, game_id, number))


def withdraw(game_id: int, number: int) -> Write:
    return Write(f"DELETE FROM notes WHERE {_OPEN}", (game_id, number))


def seal(game_id: int, sealed: Iterable[Note], revision: int) -> list[Write]:
    return [Write(f"UPDATE notes SET revision = ? WHERE {_OPEN}", (revision, game_id, note.number)) for note in sealed]


def undo(game_id: int, after: int) -> Write:
    """Marks as undone the notes that were sealed after that revision."""
    return Write("UPDATE notes SET undone = 1 WHERE game_id = ? AND revision > ?", (game_id, after))


def reopen(game_id: int, number: int) -> Write:
    """Makes an open copy of a sealed note."""
    return Write(
        "INSERT INTO notes (game_id, number, user_id, body, picture) SELECT game_id, number, user_id, body, picture"
        " FROM notes WHERE game_id = ? AND number = ? ORDER BY id DESC LIMIT 1",
        (game_id, number),
    )


async def _select(db: Database, clause: str, *values: int) -> list[tuple[int | None, Note]]:
    rows = await db.rows(f"SELECT revision, body FROM notes WHERE game_id = ? {clause} ORDER BY number, id", *values)
    return [(revision, _NOTE.decode(body)) for revision, body in rows]


async def unsealed(db: Database, game_id: int) -> list[Note]:
    return [note for _, note in await _select(db, "AND revision IS NULL", game_id)]


async def sealed_by(db: Database, game_id: int, revision: int) -> list[Note]:
    return [note for _, note in await _select(db, "AND revision = ?", game_id, revision)]


async def standing(db: Database, game_id: int) -> list[tuple[int | None, Note]]:
    """The notes that no rollback has undone, each after the revision that sealed it, if one has."""
    return await _select(db, "AND NOT undone", game_id)


async def all_sealed(db: Database, game_id: int) -> list[Note]:
    """Every note whose digest is in the record, once each."""
    return list(dict.fromkeys(note for _, note in await _select(db, "AND revision IS NOT NULL", game_id)))


async def pictures(db: Database, game_id: int, shown: Iterable[Note]) -> dict[str, bytes]:
    """Those notes' pictures, by their SHA-256."""
    if not (wanted := [note.picture for note in shown if note.picture]):
        return {}
    sql = (
        "SELECT json_extract(body, '$.picture') AS digest, picture FROM notes"
        " WHERE game_id = ? AND picture IS NOT NULL AND digest IN (SELECT value FROM json_each(?))"
    )
    return dict(await db.rows(sql, game_id, msgspec.json.encode(wanted).decode()))


async def picture_bytes(db: Database, game_id: int) -> int:
    """The size of all a game's pictures."""
    return int(await db.value("SELECT total(length(picture)) FROM notes WHERE game_id = ?", game_id))
