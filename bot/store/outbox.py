"""The queue of posts."""

import secrets
from datetime import UTC, datetime

import msgspec

from bot.store.database import Database, Write, as_json
from bot.store.due import Due, Wanted, list_due
from bot.store.posts import (
    Board,
    ClosedTally,
    DirectMessage,
    Factions,
    MembershipCheck,
    Moved,
    Post,
    PrivateReport,
    Queued,
    Reminder,
    Settled,
    Tally,
)

_POST: msgspec.json.Decoder[Post] = msgspec.json.Decoder(Post)
_ASIDE = "aside"

TALLY_SECONDS = 2
"""Votes are gathered for this long into one edit of the tally. Discord allows a channel five edits in five seconds."""


def _lane(game_id: int, post: Post) -> tuple[str, int]:
    """A post's lane and priority. All that a channel reads shares one lane, which nothing else can hold up."""
    if isinstance(post, Board):
        return f"{game_id}/board", 1
    if isinstance(post, DirectMessage):
        return f"{game_id}/to/{post.user_id}", 1
    if isinstance(post, PrivateReport | Reminder):
        return f"{game_id}/seat/{post.seat}", 2
    if isinstance(post, Tally | ClosedTally):
        return f"{game_id}/tally", 1
    if isinstance(post, Factions):
        return f"{game_id}/factions", 2
    if isinstance(post, Moved):
        return f"{game_id}/moved", 1
    return (f"{game_id}/errands", 2) if isinstance(post, MembershipCheck | Settled) else (f"{game_id}", 0)


def add(game_id: int, post: Post, now: datetime) -> Write:
    lane, priority = _lane(game_id, post)
    columns = "INSERT INTO outbox (id, game_id, lane, priority, mark, made_at, due_at, body)"
    sql = f"{columns} VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?5, ?6)"
    if isinstance(post, Board):  # it shows the game as it then is, so one that is held or has not set out yet will do
        waiting = "SELECT min(id) FROM outbox WHERE lane = ?2 AND (attempts = 0 OR due_at IS NULL)"
        sql = f"{columns} VALUES (({waiting}), ?1, ?2, ?3, ?4, ?5, ?5, ?6) ON CONFLICT DO UPDATE SET due_at = ?5"
    if isinstance(post, Tally) and not post.first:
        waiting = "SELECT 1 FROM outbox WHERE lane = ?2 AND attempts = 0 AND body = ?6"
        sql = f"{columns} SELECT NULL, ?1, ?2, ?3, ?4, ?5, ?5 + {TALLY_SECONDS}, ?6 WHERE NOT EXISTS ({waiting})"
    return Write(sql, (game_id, lane, priority, secrets.token_hex(6), now.timestamp(), as_json(post)))


async def due(db: Database, now: datetime, wanted: Wanted) -> list[Due]:
    """The first of each lane, where that is due, the most urgent first."""
    posts = "outbox AS this"
    if wanted.only_games is not None:
        posts = "json_each(?5) AS chosen CROSS JOIN outbox AS this ON game_id = value"
    source = (
        f"FROM {posts} CROSS JOIN games ON games.id = game_id WHERE due_at <= ?1"
        " AND NOT EXISTS (SELECT 1 FROM outbox WHERE lane = this.lane AND id < this.id)"
    )
    return await list_due(db, source, "this.id", "priority, this.id", now, wanted)


async def get(db: Database, post_id: int, now: datetime) -> Queued | None:
    """The post, if it is still there and due."""
    for game_id, lane, mark, made_at, attempts, body in await db.rows(
        "SELECT game_id, lane, mark, made_at, attempts, body FROM outbox WHERE id = ? AND due_at <= ?",
        post_id,
        now.timestamp(),
    ):
        return Queued(post_id, game_id, lane, mark, datetime.fromtimestamp(made_at, UTC), attempts, _POST.decode(body))
    return None


def attempt(post_id: int) -> Write:
    return Write("UPDATE outbox SET attempts = attempts + 1 WHERE id = ?", (post_id,))


def postpone(post_id: int, until: datetime | None) -> Write:
    """Puts a post off. With no time, it is held until its game's posts are released."""
    return Write("UPDATE outbox SET due_at = ? WHERE id = ?", (until.timestamp() if until else None, post_id))


def hold(game_id: int) -> Write:
    return Write("UPDATE outbox SET due_at = NULL WHERE game_id = ?", (game_id,))


def release(game_id: int, now: datetime) -> Write:
    sql = "UPDATE outbox SET due_at = ? WHERE game_id = ? AND due_at IS NULL AND lane != ?"
    return Write(sql, (now.timestamp(), game_id, _ASIDE))


def release_board(game_id: int, now: datetime) -> Write:
    sql = "UPDATE outbox SET due_at = ? WHERE lane = ? AND due_at IS NULL"
    return Write(sql, (now.timestamp(), _lane(game_id, Board())[0]))


async def postponed_in_finished_games(db: Database, guild_id: int, now: datetime) -> list[int]:
    sql = "SELECT outbox.id FROM games JOIN outbox ON game_id = games.id WHERE guild_id = ? AND NOT live AND due_at > ?"
    return [post_id for (post_id,) in await db.rows(sql, guild_id, now.timestamp())]


def set_all_aside() -> Write:
    """Holds every post for good, holding up no other: a backup's posts have most likely been sent since."""
    return Write("UPDATE outbox SET due_at = NULL, lane = ?", (_ASIDE,))


def remove(post_id: int) -> Write:
    return Write("DELETE FROM outbox WHERE id = ?", (post_id,))
