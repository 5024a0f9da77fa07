"""What is kept about a person or a server, apart from any game."""

from datetime import datetime
from typing import Literal

import msgspec

from bot.store.database import Database, Write, as_json
from bot.store.model import HeldText, Person, Server

Column = Literal["reminders", "pings", "reports", "dms_closed", "dm_channel_id", "held"]

_DISCORD_EPOCH = 1_420_070_400_000
_PERSON = "SELECT user_id, reminders, pings, reports, dms_closed, dm_channel_id, last_dm_id FROM people"


def _person(row: tuple[object, ...]) -> Person:
    return msgspec.convert(dict(zip(Person.__struct_fields__, row, strict=True)), Person, strict=False)


async def person(db: Database, user_id: int) -> Person:
    rows = await db.rows(f"{_PERSON} WHERE user_id = ?", user_id)
    return _person(rows[0]) if rows else Person(user_id)


async def several(db: Database, user_ids: list[int]) -> list[Person]:
    rows = await db.rows(f"{_PERSON} WHERE user_id IN (SELECT value FROM json_each(?))", as_json(user_ids))
    known = {row[0]: _person(row) for row in rows}
    return [known.get(user_id) or Person(user_id) for user_id in user_ids]


def set_column(user_id: int, column: Column, value: object) -> Write:
    return Write(
        f"INSERT INTO people (user_id, {column}) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET {column} = ?2",
        (user_id, value),
    )


def close_dms(user_id: int) -> Write:
    """Notes that a person's DMs are closed, unless they have been erased meanwhile."""
    return Write(
        "INSERT INTO people (user_id, dms_closed) SELECT ?1, 1 WHERE EXISTS (SELECT 1 FROM members WHERE user_id = ?1)"
        " ON CONFLICT DO UPDATE SET dms_closed = 1",
        (user_id,),
    )


def dm_handled(user_id: int, channel_id: int, message_id: int) -> Write:
    return Write(
        "INSERT INTO people (user_id, dm_channel_id, last_dm_id) VALUES (?1, ?2, ?3)"
        " ON CONFLICT DO UPDATE SET dm_channel_id = ?2, last_dm_id = max(last_dm_id, ?3)",
        (user_id, channel_id, message_id),
    )


async def held(db: Database, user_id: int) -> list[HeldText]:
    body = await db.value("SELECT held FROM people WHERE user_id = ?", user_id)
    return msgspec.json.decode(body or "[]", type=list[HeldText])


def hold(user_id: int, texts: list[HeldText]) -> Write:
    return set_column(user_id, "held", as_json(texts) if texts else None)


def pass_over_dms(until: datetime) -> list[Write]:
    """Everyone's DMs until then count as handled, and none is held. A message's id begins with its time."""
    message_id = round(until.timestamp() * 1000 - _DISCORD_EPOCH) << 22
    return [
        Write("INSERT OR IGNORE INTO people (user_id) SELECT user_id FROM members"),
        Write("UPDATE people SET held = NULL, last_dm_id = max(last_dm_id, ?)", (message_id,)),
    ]


async def server(db: Database, guild_id: int) -> Server:
    rows = await db.rows("SELECT guild_id, zone, creator_role_id FROM servers WHERE guild_id = ?", guild_id)
    return Server(*rows[0]) if rows else Server(guild_id)


def set_server(new: Server) -> Write:
    return Write("INSERT OR REPLACE INTO servers VALUES (?, ?, ?)", (new.guild_id, new.zone, new.creator_role_id))
