"""Each player's own part in a record, which holds only the orders that were played and not whose they were."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct

from bot.store.database import Database, Write, as_json
from rules.core.draft import Refused
from rules.core.sheet import Seat
from rules.core.stewards import Work


class OwnPart(Struct, frozen=True, omit_defaults=True):
    """A seat's secret part in a record, kept if it had stewards or drafted a round together with the others."""

    orders: list[object]
    """What the player gave, which a rollback gives back."""
    skipped: list[Refused] = []
    """Those that were no longer legal when the seat's go came."""
    work: list[Work] | None = None
    """What its stewards did, if it had any."""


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
