"""Players' messages in a game's channel that have been read, and what came of each."""

from datetime import UTC, datetime

import msgspec
from msgspec import Struct

from bot.store import uptime
from bot.store.database import Database, Write, as_json


class Outcome(Struct, frozen=True, omit_defaults=True):
    used: bool = False
    """It changed something. One that did not may be read again, once its author has mended it."""
    refused: list[tuple[str, str]] = []
    """Each line, and why."""
    notes: list[str] = []
    results: list[str] = []
    """What came of it, in a seat-by-seat game."""


def add(game_id: int, message_id: int, user_id: int, sent_at: datetime, outcome: Outcome) -> Write:
    """Keeps a message's outcome, unless it has been used already."""
    return Write(
        "INSERT INTO channel_messages VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT DO UPDATE SET body = ?5 WHERE json_extract(body, '$.used') IS NULL",
        (message_id, game_id, user_id, sent_at.timestamp(), as_json(outcome)),
    )


def drop_before(game_id: int, moment: datetime) -> Write:
    return Write("DELETE FROM channel_messages WHERE game_id = ? AND sent_at < ?", (game_id, moment.timestamp()))


async def get(db: Database, message_id: int) -> tuple[int, Outcome] | None:
    """A message's author and outcome."""
    rows = await db.rows("SELECT user_id, body FROM channel_messages WHERE message_id = ?", message_id)
    return next(((user_id, msgspec.json.decode(body, type=Outcome)) for user_id, body in rows), None)


async def latest(db: Database, game_id: int) -> datetime | None:
    sent_at = await db.value("SELECT max(sent_at) FROM channel_messages WHERE game_id = ?", game_id)
    return datetime.fromtimestamp(sent_at, UTC) if sent_at else None


async def ignored_until(db: Database) -> datetime | None:
    """When a release that read no mentions last ran."""
    text = await uptime.fact(db, "mentions ignored until")
    return datetime.fromisoformat(text) if text else None
