"""Each player's own part in a record, which holds only the orders that were played and not whose they were."""

from collections.abc import Mapping, Sequence

import msgspec

from bot.store.database import Database, Write, as_json
from bot.store.model import OwnPart
from rules.core.sheet import Seat

_PART = msgspec.json.Decoder(OwnPart)


def add(game_id: int, revision: int, parts: Mapping[Seat, OwnPart]) -> list[Write]:
    sql = "INSERT INTO own_parts VALUES (?, ?, ?, deflate(?))"
    return [Write(sql, (game_id, revision, seat, as_json(part))) for seat, part in parts.items()]


async def of_seat(db: Database, game_id: int, seat: Seat, revisions: Sequence[int]) -> list[OwnPart]:
    """The parts that the seat has in any of those records, the latest first."""
    rows = await db.rows(
        "SELECT inflate_text(body) FROM own_parts WHERE game_id = ? AND seat = ?"
        " AND revision IN (SELECT value FROM json_each(?)) ORDER BY revision DESC",
        game_id,
        seat,
        as_json(revisions),
    )
    return [_PART.decode(body) for (body,) in rows]
