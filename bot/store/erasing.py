"""Deleting a game, or what is kept about a person."""

from typing import Any

import msgspec

from bot.store.database import Database, Write, as_json

_NOBODY = "someone"


def game(game_id: int) -> Write:
    """Deletes a game, with its records, drafts, keys, journal and posts."""
    return Write("DELETE FROM games WHERE id = ?", (game_id,))


def finished_game(game_id: int) -> Write:
    return Write("DELETE FROM games WHERE id = ? AND NOT live", (game_id,))


def unused_rules() -> Write:
    return Write(
        "DELETE FROM rulebooks WHERE digest NOT IN (SELECT rulebook FROM games UNION"
        " SELECT json_extract(value, '$.rulebook') FROM games, json_each(games.body, '$.earlier_rules'))"
    )


async def finished_in_channel(db: Database, channel_id: int) -> list[int]:
    return [
        game_id for (game_id,) in await db.rows("SELECT id FROM games WHERE channel_id = ? AND NOT live", channel_id)
    ]


async def games_naming(db: Database, user_id: int) -> list[int]:
    """The games that name a person, even if they only held a seat earlier or have a proposal open."""
    sql = (
        "SELECT game_id FROM members WHERE user_id = ?1 UNION SELECT id FROM games WHERE instr(body, ?2)"
        " AND EXISTS (SELECT 1 FROM json_tree(body) WHERE key = 'user_id' AND value = ?1)"
    )
    return [game_id for (game_id,) in await db.scan(sql, user_id, str(user_id))]


async def own_rows(db: Database, user_id: int) -> dict[str, int]:
    """How many rows are theirs in each table with a `user_id`, so that a new table is covered unasked."""
    tables = await db.rows(
        "SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c"
        " WHERE t.type = 'table' AND c.name = 'user_id' AND t.name != 'members'"
    )
    counts = {name: await db.value(f"SELECT count(*) FROM {name} WHERE user_id = ?", user_id) for (name,) in tables}
    return {name: count for name, count in counts.items() if count}


async def person(db: Database, user_id: int) -> list[Write]:
    """Deletes a person's own rows, and each mention of them."""
    own = [Write(f"DELETE FROM {table} WHERE user_id = ?", (user_id,)) for table in await own_rows(db, user_id)]
    return own + await mentions(db, user_id)


async def mentions(db: Database, user_id: int) -> list[Write]:
    """A write for each journal entry and waiting post that is for them or names them."""
    writes = []
    for table in ("journal", "outbox"):
        for row_id, body in await db.scan(f"SELECT id, body FROM {table} WHERE instr(body, ?)", str(user_id)):
            data, same = msgspec.json.decode(body), "WHERE id = ? AND body = ?"
            if isinstance(data, dict) and data.get("user_id") == user_id:
                writes.append(Write(f"DELETE FROM {table} {same}", (row_id, body)))
            elif (clean := _without(data, user_id)) != data:
                writes.append(Write(f"UPDATE {table} SET body = ? {same}", (as_json(clean), row_id, body)))
    return writes


def _without(data: Any, user_id: int) -> Any:
    if isinstance(data, dict) and (data.get("type"), data.get("user_id")) == ("mention", user_id):
        return _NOBODY
    if isinstance(data, list):
        return [_without(item, user_id) for item in data if item != user_id]
    return {key: _without(value, user_id) for key, value in data.items()} if isinstance(data, dict) else data
