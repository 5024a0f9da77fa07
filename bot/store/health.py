"""The database's vital signs, read from outside the bot. Nothing here writes."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from bot.store.database import FILE_NAME
from bot.store.schema import reading


class Overdue(NamedTuple):
    game_id: int
    since: datetime


class Signs(NamedTuple):
    beat: datetime | None
    """When the bot last noted that it was connected and its clock was going."""
    clock: Overdue | None
    """The game that is, or will be, due first."""
    post: Overdue | None
    """The oldest post for a channel that is neither held nor behind one that is."""


class Census(NamedTuple):
    live: int
    finished: int
    posts: int
    stalled: list[tuple[int, str]]
    """Games that a fault, a lost channel or a restore has paused, with the reason."""


def signs(folder: Path) -> Signs:
    """The vital signs, which are cheap to read at any size."""
    with reading(folder / FILE_NAME) as db:
        beat = db.execute("SELECT value FROM facts WHERE name = 'beat'").fetchone()
        clock = db.execute("SELECT id, wake_at FROM games WHERE wake_at IS NOT NULL ORDER BY wake_at").fetchone()
        post = db.execute(
            "SELECT game_id, made_at FROM outbox AS this WHERE priority = 0 AND due_at IS NOT NULL"
            " AND NOT EXISTS (SELECT 1 FROM outbox WHERE lane = this.lane AND id < this.id) ORDER BY id"
        ).fetchone()
    return Signs(beat and datetime.fromisoformat(beat[0]), _overdue(clock), _overdue(post))


def _overdue(row: tuple[int, float] | None) -> Overdue | None:
    return Overdue(row[0], datetime.fromtimestamp(row[1], UTC)) if row else None


def census(folder: Path) -> Census:
    with reading(folder / FILE_NAME) as db:
        live, finished = db.execute("SELECT total(live), total(NOT live) FROM games").fetchone()
        (posts,) = db.execute("SELECT count(*) FROM outbox WHERE due_at IS NOT NULL").fetchone()
        stalled = db.execute(
            "SELECT id, json_extract(body, '$.pause.reason') FROM games"
            " WHERE live AND json_extract(body, '$.pause.cause') IN ('fault', 'channel', 'restore') ORDER BY id"
        ).fetchall()
    return Census(int(live), int(finished), posts, stalled)


def games_due(folder: Path, now: datetime) -> int:
    with reading(folder / FILE_NAME) as db:
        return int(db.execute("SELECT count(*) FROM games WHERE wake_at <= ?", (now.timestamp(),)).fetchone()[0])


def fact(folder: Path, name: str) -> str | None:
    with reading(folder / FILE_NAME) as db:
        row = db.execute("SELECT value FROM facts WHERE name = ?", (name,)).fetchone()
    return row[0] if row else None


def damage(folder: Path) -> str | None:
    """The first thing that is wrong with the database. It reads the whole file."""
    with reading(folder / FILE_NAME) as db:
        if (found := db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            return " ".join(found.split())
        orphan = db.execute("PRAGMA foreign_key_check").fetchone()
    return f"a row of {orphan[0]} belongs to nothing" if orphan else None
