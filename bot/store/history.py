"""What has happened in a game: its records, the position after each, and the GMs' journal."""

import zlib
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import msgspec

from bot.store.database import Database, Write
from bot.store.games import as_json
from bot.store.posts import Span
from bot.store.record import Kind, Record, Sealed, read, read_sealed

Packed = tuple[bytes, str | None]
"""A record, still deflated, and the position after it if that is kept: cheap to hand to a worker."""

_SPANS = msgspec.json.Decoder(tuple[Span, ...])


def append(game_id: int, new: Record, written: bytes, state: str) -> list[Write]:
    """`written` is the record's JSON, as it was sealed."""
    body = zlib.compress(written, 3)
    return [
        Write("INSERT INTO records VALUES (?, ?, ?, ?, ?)", (game_id, new.revision, new.kind, new.turn, body)),
        Write("INSERT INTO positions VALUES (?, ?, ?)", (game_id, new.revision, state)),
        Write(  # a step's position is needed only until the next
            "DELETE FROM positions WHERE game_id = ?1 AND revision = ?2"
            " AND (SELECT kind FROM records WHERE game_id = ?1 AND revision = ?2) = 'step'",
            (game_id, new.revision - 1),
        ),
    ]


def inflate(body: bytes) -> bytes:
    return zlib.decompress(body)


def unpack(body: bytes) -> Record:
    return read(inflate(body))


async def record(db: Database, game_id: int, revision: int) -> Sealed:
    body = await db.value("SELECT body FROM records WHERE game_id = ? AND revision = ?", game_id, revision)
    return read_sealed(inflate(body))


async def kind_and_turn(db: Database, game_id: int, revision: int) -> tuple[Kind, int]:
    ((kind, turn),) = await db.rows(
        "SELECT kind, turn FROM records WHERE game_id = ? AND revision = ?", game_id, revision
    )
    return kind, turn


async def position(db: Database, game_id: int, revision: int) -> str:
    return str(await db.value("SELECT body FROM positions WHERE game_id = ? AND revision = ?", game_id, revision))


async def packed(db: Database, game_id: int, through: int) -> list[Packed]:
    return await db.rows(
        "SELECT records.body, positions.body FROM records LEFT JOIN positions USING (game_id, revision)"
        " WHERE game_id = ? AND revision <= ? ORDER BY revision",
        game_id,
        through,
    )


async def events(db: Database, game_id: int, opening: int, through: int) -> list[Any]:
    """Those that the post for the record `opening` tells of, and those of any steps since."""
    rows = await db.rows(
        "SELECT body FROM records WHERE game_id = ?1 AND kind IN ('setup', 'step', 'close') AND revision <= ?3"
        " AND revision > coalesce((SELECT revision FROM records WHERE game_id = ?1 AND revision < ?2"
        " AND kind IN ('setup', 'close', 'rollback') ORDER BY revision DESC LIMIT 1), 0) ORDER BY revision",
        game_id,
        opening,
        through,
    )
    return [event for (body,) in rows for event in unpack(body).events]


async def revisions_of_turn(db: Database, game_id: int, turn: int) -> tuple[int, int]:
    """The record that opened a turn (or its last go), and the last made during it whose position is kept.

    After a rollback the later playing counts.
    """
    ((opening, last),) = await db.rows(
        "SELECT max(revision) FILTER (WHERE kind IN ('setup', 'close')), max(revision) FROM records"
        " INDEXED BY records_by_turn JOIN positions USING (game_id, revision) WHERE game_id = ? AND turn = ?",
        game_id,
        turn,
    )
    return opening, last


async def updates_around(db: Database, game_id: int, revision: int) -> tuple[int | None, int | None]:
    """The nearest records before and after that one which opened a turn or a go."""
    nearest = "SELECT revision FROM records WHERE game_id = ?1 AND kind IN ('setup', 'close') AND revision"
    sql = f"SELECT ({nearest} < ?2 ORDER BY revision DESC), ({nearest} > ?2 ORDER BY revision)"
    ((before, after),) = await db.rows(sql, game_id, revision)
    return before, after


def note(game_id: int, at: datetime, spans: Sequence[Span]) -> Write:
    return Write("INSERT INTO journal (game_id, at, body) VALUES (?, ?, ?)", (game_id, at.timestamp(), as_json(spans)))


async def journal(db: Database, game_id: int) -> list[tuple[datetime, tuple[Span, ...]]]:
    rows = await db.rows("SELECT at, body FROM journal WHERE game_id = ? ORDER BY id", game_id)
    return [(datetime.fromtimestamp(at, UTC), _SPANS.decode(body)) for at, body in rows]
