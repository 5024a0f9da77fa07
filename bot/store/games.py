"""Games, with their frozen rules, secrets and drafts."""

from collections.abc import AsyncIterator
from datetime import datetime
from typing import Any

import msgspec

from bot.store.database import Database, Write, as_json
from bot.store.due import Due, Wanted, list_due
from bot.store.model import Draft, Game, Phase, Secrets
from rules.catalogue import GAMES
from rules.core.sheet import Seat

_GAME = msgspec.json.Decoder(Game)
_DRAFT = msgspec.json.Decoder(Draft)


async def _select(db: Database, clause: str, *values: Any) -> list[Game]:
    return [_GAME.decode(body) for (body,) in await db.rows(f"SELECT body FROM games {clause}", *values)]


async def _list(db: Database, clause: str, *values: Any) -> list[Game]:
    """Lists games, without any that the catalogue lacks, which would get in the way of those beside them."""
    return [game for game in await _select(db, clause, *values) if game.ruleset in GAMES]


async def get(db: Database, game_id: int) -> Game | None:
    return next(iter(await _select(db, "WHERE id = ?", game_id)), None)


async def in_channel(db: Database, channel_id: int) -> Game | None:
    """The channel's live game, or else its latest."""
    return next(iter(await _select(db, "WHERE channel_id = ? ORDER BY live DESC, id DESC LIMIT 1", channel_id)), None)


async def in_server(db: Database, guild_id: int, *, live: bool = True, most: int = 1000) -> list[Game]:
    """A server's games, the newest first."""
    return await _list(db, "WHERE guild_id = ? AND live = ? ORDER BY id DESC LIMIT ?", guild_id, live, most)


async def of_person(db: Database, user_id: int, *, live: bool = True) -> list[Game]:
    """The games that a person plays in or runs, the oldest first."""
    clause = "WHERE id IN (SELECT game_id FROM members WHERE user_id = ?) AND live = ? ORDER BY id"
    return await _list(db, clause, user_id, live)


async def ids_of_person(db: Database, user_id: int) -> list[int]:
    sql = "SELECT id FROM members JOIN games ON id = game_id WHERE user_id = ? AND live"
    return [game_id for (game_id,) in await db.rows(sql, user_id)]


async def due(db: Database, now: datetime, wanted: Wanted) -> list[Due]:
    """The games that are due, the longest due first."""
    source = "games" if wanted.only_games is None else "json_each(?5) AS chosen CROSS JOIN games ON games.id = value"
    return await list_due(db, f"FROM {source} WHERE wake_at <= ?1", "games.id", "wake_at", now, wanted)


async def due_between(db: Database, after: datetime | None, until: datetime, most: int) -> list[int]:
    sql = "SELECT id FROM games WHERE wake_at > ? AND wake_at <= ? ORDER BY wake_at LIMIT ?"
    return [game_id for (game_id,) in await db.rows(sql, after.timestamp() if after else -1, until.timestamp(), most)]


async def live_ids(db: Database) -> list[int]:
    return [game_id for (game_id,) in await db.rows("SELECT id FROM games WHERE live ORDER BY id")]


async def by_urgency(db: Database) -> AsyncIterator[int]:
    """Live games, the soonest due first, a page at a time so that no other read waits long. One may come twice."""
    last = (0.0, 0)
    paged = "SELECT wake_at, id FROM games WHERE (wake_at, id) > (?, ?) AND wake_at IS NOT NULL ORDER BY 1, 2 LIMIT 100"
    while rows := await db.rows(paged, *last):
        for last in rows:
            yield last[1]
    for (game_id,) in await db.rows("SELECT id FROM games WHERE live AND wake_at IS NULL"):
        yield game_id


async def next_id(db: Database) -> int:
    """The id for a new game: never one that a deleted game had, since its buttons may still be about."""
    return int(await db.value("SELECT seq FROM sqlite_sequence WHERE name = 'games'") or 0) + 1


def _columns(game: Game, wake_at: datetime | None) -> tuple[Any, ...]:
    live = game.phase is not Phase.OVER
    wake = wake_at.timestamp() if wake_at else None
    return game.guild_id, game.channel_id, live, game.revision, wake, game.rulebook, as_json(game), game.id


def insert(game: Game, wake_at: datetime | None) -> Write:
    return Write(
        "INSERT INTO games (guild_id, channel_id, live, revision, wake_at, rulebook, body, id)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        _columns(game, wake_at),
    )


def update(game: Game, wake_at: datetime | None, from_revision: int) -> Write:
    return Write(
        "UPDATE games SET guild_id = ?, channel_id = ?, live = ?, revision = ?, wake_at = ?, rulebook = ?, body = ?"
        " WHERE id = ? AND revision = ?",
        (*_columns(game, wake_at), from_revision),
        must_change=True,
    )


def let_sleep(game_id: int) -> Write:
    """Stops a game from being due until it is next changed."""
    return Write("UPDATE games SET wake_at = NULL WHERE id = ?", (game_id,))


def set_members(game_id: int, user_ids: set[int]) -> list[Write]:
    return [
        Write("DELETE FROM members WHERE game_id = ?", (game_id,)),
        *(Write("INSERT INTO members VALUES (?, ?)", (user_id, game_id)) for user_id in user_ids),
    ]


async def rulebook(db: Database, digest: str) -> str:
    return str(await db.value("SELECT body FROM rulebooks WHERE digest = ?", digest))


def add_rulebook(digest: str, ruleset: str, body: str) -> Write:
    return Write("INSERT OR IGNORE INTO rulebooks VALUES (?, ?, ?)", (digest, ruleset, body))


async def secrets(db: Database, game_id: int) -> Secrets:
    (row,) = await db.rows("SELECT dice_key, computer_seed FROM secrets WHERE game_id = ?", game_id)
    return Secrets(*row)


def set_secrets(game_id: int, new: Secrets) -> Write:
    return Write("INSERT OR REPLACE INTO secrets VALUES (?, ?, ?)", (game_id, new.dice_key, new.computer_seed))


async def draft(db: Database, game_id: int, seat: Seat) -> Draft:
    body = await db.value("SELECT body FROM drafts WHERE game_id = ? AND seat = ?", game_id, seat)
    return _DRAFT.decode(body) if body else Draft()


async def drafts(db: Database, game_id: int) -> dict[Seat, Draft]:
    rows = await db.rows("SELECT seat, body FROM drafts WHERE game_id = ? ORDER BY seat", game_id)
    return {seat: _DRAFT.decode(body) for seat, body in rows}


def set_draft(game_id: int, seat: Seat, new: Draft) -> Write:
    return Write("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", (game_id, seat, as_json(new)))


def drop_drafts(game_id: int, seat: Seat | None = None) -> Write:
    return Write("DELETE FROM drafts WHERE game_id = ? AND seat = coalesce(?, seat)", (game_id, seat))
