"""What has happened in a game: its records, and the position after each."""

import asyncio
from functools import lru_cache
from typing import Literal, NamedTuple

from bot.store import bundles
from bot.store.compression import inflate
from bot.store.database import Database, Write
from bot.store.model import Game
from bot.store.record import Kind, Record, digest_of, read, read_events
from rules.core.sheet import Seat

_opened_bundle = lru_cache(maxsize=4)(bundles.opened)


class Opening(NamedTuple):
    """A record that opened a turn or a go, and has not been undone."""

    revision: int
    turn: int
    cut: int | None
    """Set if a rollback has undone all but this many of its batches, and so the go that it opened."""


def append(game_id: int, new: Record, written: bytes, state: str) -> list[Write]:
    """Stores a record and the position after it. `written` is the record's JSON, as it was sealed."""
    row = game_id, new.revision, new.kind, new.turn, written
    return [
        Write("INSERT INTO records VALUES (?, ?, ?, ?, deflate(?))", row),
        Write("INSERT INTO positions VALUES (?, ?, deflate(?))", (game_id, new.revision, state)),
        Write(  # a step's position is needed only until the next
            "DELETE FROM positions WHERE game_id = ?1 AND revision = ?2"
            " AND (SELECT kind FROM records WHERE game_id = ?1 AND revision = ?2) = 'step'",
            (game_id, new.revision - 1),
        ),
    ]


async def _bundled(db: Database, table: Literal["records", "positions"], game_id: int, revision: int) -> bytes:
    sql = f"SELECT {table} FROM bundles WHERE game_id = ? AND first <= ? ORDER BY first DESC LIMIT 1"
    return (await asyncio.to_thread(_opened_bundle, await db.value(sql, game_id, revision)))[revision]


async def _json(db: Database, game_id: int, revision: int, body: bytes) -> bytes:
    return inflate(body) if body else await _bundled(db, "records", game_id, revision)


async def _written(db: Database, game_id: int, revision: int) -> bytes:
    body = await db.value("SELECT body FROM records WHERE game_id = ? AND revision = ?", game_id, revision)
    return await _json(db, game_id, revision, body)


async def record(db: Database, game_id: int, revision: int) -> Record:
    return read(await _written(db, game_id, revision))


async def seal(db: Database, game: Game, revision: int) -> str:
    if revision == game.revision:
        return game.seal
    return await asyncio.to_thread(digest_of, await _written(db, game.id, revision))


async def kind_and_turn(db: Database, game_id: int, revision: int) -> tuple[Kind, int]:
    ((kind, turn),) = await db.rows(
        "SELECT kind, turn FROM records WHERE game_id = ? AND revision = ?", game_id, revision
    )
    return kind, turn


async def position(db: Database, game_id: int, revision: int) -> str:
    sql = "SELECT CASE body WHEN x'' THEN '' ELSE inflate_text(body) END FROM positions"
    state = await db.value(f"{sql} WHERE game_id = ? AND revision = ?", game_id, revision)
    return str(state) or (await _bundled(db, "positions", game_id, revision)).decode()


async def last_kept(db: Database, game_id: int, through: int) -> int:
    """The latest record, up to that one, whose position is kept."""
    sql = "SELECT max(revision) FROM positions WHERE game_id = ? AND revision <= ?"
    return int(await db.value(sql, game_id, through))


async def chain(db: Database, game_id: int, through: int) -> bundles.Chain:
    """The records up to that one. The bundles are read last, so they hold any row that was found empty."""
    rows = await db.rows(
        "SELECT records.body, positions.body FROM records LEFT JOIN positions USING (game_id, revision)"
        " WHERE game_id = ? AND revision <= ? ORDER BY revision",
        game_id,
        through,
    )
    sql = "SELECT records, positions FROM bundles WHERE game_id = ? AND first <= ? ORDER BY first"
    return bundles.Chain(rows, await db.rows(sql, game_id, through))


async def events(db: Database, game_id: int, opening: int, through: int) -> list[object]:
    """The events that the post for the record `opening` tells of, and those of later steps that still stand."""
    kind, _ = await kind_and_turn(db, game_id, opening)
    after = opening - 1 if kind == "rollback" else await last_opening(db, game_id, opening - 1)
    rows = await db.rows(
        "SELECT revision, body FROM records WHERE game_id = ?1 AND revision > ?2 AND revision <= ?4"
        " AND (revision = ?3 OR kind IN ('setup', 'step', 'close')) AND (revision <= ?3 OR revision >"
        " (SELECT coalesce(max(revision), 0) FROM records WHERE game_id = ?1 AND revision BETWEEN ?3 AND ?4"
        " AND kind = 'rollback')) ORDER BY revision",
        game_id,
        after,
        opening,
        through,
    )
    return [event for row in rows for event in read_events(await _json(db, game_id, *row))]


async def last_opening(db: Database, game_id: int, through: int) -> int:
    """The latest record, up to that one, that opened or reopened a turn or a go. 0 if there is none."""
    sql = "SELECT revision FROM records WHERE game_id = ? AND revision <= ? AND kind IN ('setup', 'close', 'rollback')"
    return int(await db.value(f"{sql} ORDER BY revision DESC LIMIT 1", game_id, through) or 0)


async def steps_of(db: Database, game_id: int, seat: Seat, through: int) -> list[object]:
    """The orders that a seat has played in the go that is open after that record."""
    sql = "SELECT revision, body FROM records WHERE game_id = ? AND revision > ? AND revision <= ? AND kind = 'step'"
    rows = await db.rows(f"{sql} ORDER BY revision", game_id, await last_opening(db, game_id, through), through)
    return [order for row in rows for order in read(await _json(db, game_id, *row)).orders.get(seat, ())]


async def openings(db: Database, game_id: int, first: int, last: int) -> list[Opening]:
    """The openings of the turns from `first` to `last`, the earliest first."""
    rows = await db.rows(
        "SELECT revision, kind, turn FROM records INDEXED BY records_by_turn WHERE game_id = ?1"
        " AND (kind = 'rollback' OR kind IN ('setup', 'close') AND turn BETWEEN ?2 AND ?3) ORDER BY revision",
        game_id,
        first,
        last,
    )
    line: list[Opening] = []
    for revision, kind, turn in rows:
        if kind == "rollback":
            back = await record(db, game_id, revision)
            line = [each for each in line if each.revision <= (back.restores or 0)]
            if back.batches is None:
                continue
            line = [each._replace(cut=back.batches) if each.revision == back.restores else each for each in line]
        if first <= turn <= last:
            line.append(Opening(revision, turn, None))
    return line


async def leading_to(db: Database, game_id: int, revision: int) -> tuple[str | None, list[Record]]:
    """The last position that is kept before that record, and the steps between the two. The setup has neither."""
    kept = await db.value("SELECT max(revision) FROM positions WHERE game_id = ? AND revision < ?", game_id, revision)
    if kept is None:
        return None, []
    return await position(db, game_id, kept), [await record(db, game_id, step) for step in range(kept + 1, revision)]


async def revisions_of_turn(db: Database, game_id: int, turn: int) -> tuple[int, int]:
    """The record that opened a turn (or its last go), and the last made during it whose position is kept.

    After a rollback the later playing counts. Of a turn that has been undone, it is the last playing.
    """
    ((opening, last, back),) = await db.rows(
        "SELECT max(revision) FILTER (WHERE kind IN ('setup', 'close')), max(revision),"
        " max(revision) FILTER (WHERE kind = 'rollback') FROM records"
        " INDEXED BY records_by_turn JOIN positions USING (game_id, revision) WHERE game_id = ? AND turn = ?",
        game_id,
        turn,
    )
    if back and back > (opening or 0) and (standing := await openings(db, game_id, turn, turn)):
        opening = standing[-1].revision
    return opening or last, last


async def turns_around(db: Database, game_id: int, turn: int, latest: int) -> tuple[int | None, int | None]:
    """The nearest turns before and after that one, up to the `latest`, that the record has."""
    sql = (
        "SELECT max(turn) FILTER (WHERE turn < ?2), min(turn) FILTER (WHERE turn > ?2) FROM records"
        " INDEXED BY records_by_turn WHERE game_id = ?1 AND turn <= ?3"
    )
    ((before, after),) = await db.rows(sql, game_id, turn, latest)
    return before, after


async def updates_around(db: Database, game_id: int, revision: int) -> tuple[int | None, int | None]:
    """The nearest records before and after that one which opened a turn or a go."""
    nearest = "SELECT revision FROM records WHERE game_id = ?1 AND kind IN ('setup', 'close') AND revision"
    sql = f"SELECT ({nearest} < ?2 ORDER BY revision DESC), ({nearest} > ?2 ORDER BY revision)"
    ((before, after),) = await db.rows(sql, game_id, revision)
    return before, after
