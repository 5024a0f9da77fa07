"""The table of notes."""

from collections.abc import Iterable

import msgspec

from bot.store.database import Database, Write, as_json
from bot.store.note import Note

_NOTE = msgspec.json.Decoder(Note)
_OPEN = "game_id = ? AND revision IS NULL AND number = ?"


def add(game_id: int, note: Note, user_id: int | None) -> Write:
    sql = "INSERT INTO notes (game_id, number, user_id, body) VALUES (?, ?, ?, ?)"
    return Write(sql, (game_id, note.number, user_id, as_json(note)))


def replace(game_id: int, note: Note) -> Write:
    return Write(f"UPDATE notes SET body = ? WHERE {_OPEN}", (as_json(note), game_id, note.number))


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
    return dict(await db.rows(sql, game_id, as_json(wanted)))


async def picture_bytes(db: Database, game_id: int) -> int:
    """The size of all a game's pictures."""
    return int(await db.value("SELECT total(length(picture)) FROM notes WHERE game_id = ?", game_id))
