"""How each seat's player stood when each turn or go opened. It holds no Discord id."""

import msgspec

from bot.store.database import Database, Write, as_json
from bot.store.model import Attendance, Game
from rules.core.sheet import Seat

_SEATS = msgspec.json.Decoder(dict[Seat, Attendance])


def save(game: Game) -> Write:
    """Stores every seat's attendance under the game's latest record."""
    seats = {
        chair.seat: Attendance(
            0 if chair.returning else chair.missed,
            chair.extensions_used,
            len(chair.former),
            chair.missed_in,
            chair.quiet_until,
            chair.offers_passed,
        )
        for chair in game.chairs
    }
    return Write("INSERT OR REPLACE INTO attendance VALUES (?, ?, ?)", (game.id, game.revision, as_json(seats)))


async def at(db: Database, game_id: int, revision: int) -> dict[Seat, Attendance]:
    """Every seat's attendance at that record. Format 1 kept none."""
    body = await db.value("SELECT body FROM attendance WHERE game_id = ? AND revision = ?", game_id, revision)
    return _SEATS.decode(body) if body else {}
