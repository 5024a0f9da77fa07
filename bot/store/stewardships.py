"""What each seat's stewards did. It is kept beside the record, which does not tell their orders from the player's."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct

from bot.store.database import Database, Write
from bot.store.games import as_json
from rules.core.sheet import Seat
from rules.core.stewards import Work


class Stewardship(Struct, frozen=True):
    work: list[Work]
    own: list[object]
    """The player's own orders, which a rollback gives back."""


def add(game_id: int, revision: int, served: Mapping[Seat, Stewardship]) -> list[Write]:
    sql = "INSERT INTO stewardships VALUES (?, ?, ?, ?)"
    return [Write(sql, (game_id, revision, seat, as_json(each))) for seat, each in served.items()]


async def latest(db: Database, game_id: int, seat: Seat, revisions: Sequence[int]) -> Stewardship | None:
    """That of the last of those records in which the seat had stewards."""
    sql = (
        "SELECT body FROM stewardships WHERE game_id = ? AND seat = ? AND revision IN (SELECT value FROM json_each(?))"
    )
    body = await db.value(f"{sql} ORDER BY revision DESC LIMIT 1", game_id, seat, as_json(revisions))
    return msgspec.json.decode(body, type=Stewardship) if body else None
