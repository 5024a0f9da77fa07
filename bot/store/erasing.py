"""Deleting a game, or what is kept about a person."""

from typing import Any

import msgspec

from bot.store.database import Database, Write
from bot.store.games import as_json

_NOBODY = "someone"


def finished_game(game_id: int) -> Write:
    """Its records, drafts, keys, journal and posts go with it."""
    return Write("DELETE FROM games WHERE id = ? AND NOT live", (game_id,))


def unused_rules() -> Write:
    return Write("DELETE FROM rulebooks WHERE digest NOT IN (SELECT rulebook FROM games)")


async def finished_in_channel(db: Database, channel_id: int) -> list[int]:
    return [
        game_id for (game_id,) in await db.rows("SELECT id FROM games WHERE channel_id = ? AND NOT live", channel_id)
    ]


async def games_naming(db: Database, user_id: int) -> list[int]:
    """With those in which they only have a proposal open."""
    sql = "SELECT game_id FROM members WHERE user_id = ?1 UNION SELECT id FROM games WHERE json_extract(body, ?2) = ?1"
    return [game_id for (game_id,) in await db.rows(sql, user_id, "$.proposal.user_id")]


async def person(db: Database, user_id: int) -> list[Write]:
    """Their preferences, held orders and waiting DMs, and each mention of them in a journal or a waiting post."""
    writes = []
    if await db.value("SELECT 1 FROM people WHERE user_id = ?", user_id):
        writes.append(Write("DELETE FROM people WHERE user_id = ?", (user_id,)))
    for table in ("journal", "outbox"):
        for row_id, body in await db.rows(f"SELECT id, body FROM {table} WHERE instr(body, ?)", str(user_id)):
            data = msgspec.json.decode(body)
            if isinstance(data, dict) and data.get("user_id") == user_id:
                writes.append(Write(f"DELETE FROM {table} WHERE id = ?", (row_id,)))
            elif (clean := _without(data, user_id)) != data:
                writes.append(Write(f"UPDATE {table} SET body = ? WHERE id = ?", (as_json(clean), row_id)))
    return writes


def _without(data: Any, user_id: int) -> Any:
    if data == {"type": "mention", "user_id": user_id}:
        return _NOBODY
    if isinstance(data, list):
        return [_without(item, user_id) for item in data if item != user_id]
    return {key: _without(value, user_id) for key, value in data.items()} if isinstance(data, dict) else data
