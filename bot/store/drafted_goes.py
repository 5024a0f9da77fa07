"""The goes that were drafted together. The record holds only the orders that were played, so the rest is kept here."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from bot.store.database import Database, Write
from bot.store.games import as_json
from rules.core.draft import Refused
from rules.core.sheet import Seat


class DraftedGo(Struct, frozen=True):
    orders: list[object]
    """The whole draft, which a rollback gives back."""
    skipped: list[Refused]


def add(game_id: int, revision: int, goes: Mapping[Seat, DraftedGo]) -> list[Write]:
    sql = "INSERT INTO drafted_goes VALUES (?, ?, ?, ?)"
    return [Write(sql, (game_id, revision, seat, as_json(go))) for seat, go in goes.items()]


async def get(db: Database, game_id: int, seat: Seat, revision: int) -> DraftedGo:
    """The seat's go in that record, which is empty if it had no draft."""
    sql = "SELECT body FROM drafted_goes WHERE game_id = ? AND seat = ? AND revision = ?"
    body = await db.value(sql, game_id, seat, revision)
    return msgspec.json.decode(body, type=DraftedGo) if body else DraftedGo([], [])
