"""The journal of what a game's GMs have done."""

from collections.abc import Sequence
from datetime import UTC, datetime

import msgspec

from bot.store.database import Database, Write, as_json
from bot.store.posts import Span

_SPANS = msgspec.json.Decoder(tuple[Span, ...])


def add(game_id: int, at: datetime, spans: Sequence[Span]) -> Write:
    return Write("INSERT INTO journal (game_id, at, body) VALUES (?, ?, ?)", (game_id, at.timestamp(), as_json(spans)))


async def of_game(db: Database, game_id: int) -> list[tuple[datetime, tuple[Span, ...]]]:
    rows = await db.rows("SELECT at, body FROM journal WHERE game_id = ? ORDER BY id", game_id)
    return [(datetime.fromtimestamp(at, UTC), _SPANS.decode(body)) for at, body in rows]
