"""Listing what is due, for games and for posts."""

from datetime import datetime
from typing import NamedTuple

from bot.store.database import Database, as_json


class Due(NamedTuple):
    """A game or a post that is due."""

    id: int
    server: int
    """For a game in DMs, its channel."""


class Wanted(NamedTuple):
    """Which of the games or posts that are due to list."""

    most: int
    not_ids: list[int]
    not_servers: list[int]
    only_games: list[int] | None = None


async def list_due(db: Database, source: str, key: str, order: str, now: datetime, wanted: Wanted) -> list[Due]:
    """The keys that are due. `source` is FROM and WHERE, with games in it; ?1 is the time, ?5 the games to keep to."""
    only = [] if wanted.only_games is None else [as_json(wanted.only_games)]
    rows = await db.rows(
        f"SELECT {key}, coalesce(guild_id, channel_id) AS server {source}"
        f" AND {key} NOT IN (SELECT value FROM json_each(?2)) AND server NOT IN (SELECT value FROM json_each(?3))"
        f" ORDER BY {order} LIMIT ?4",
        *(now.timestamp(), as_json(wanted.not_ids), as_json(wanted.not_servers), wanted.most, *only),
    )
    return [Due(*row) for row in rows]
