"""The whispers that the bot has relayed in anonymous games. They are no part of a game's record."""

import msgspec

from bot.store.database import Database, Write, as_json
from bot.store.model import Whisper

KEPT = 50
"""Of each writer in each game."""


def add(game_id: int, user_id: int, whisper: Whisper) -> list[Write]:
    own = "FROM whispers WHERE game_id = ?1 AND user_id = ?2"
    return [
        Write("INSERT INTO whispers (game_id, user_id, body) VALUES (?, ?, ?)", (game_id, user_id, as_json(whisper))),
        Write(f"DELETE {own} AND id NOT IN (SELECT id {own} ORDER BY id DESC LIMIT {KEPT})", (game_id, user_id)),
    ]


async def of_game(db: Database, game_id: int) -> list[Whisper]:
    """The oldest first."""
    rows = await db.rows("SELECT body FROM whispers WHERE game_id = ? ORDER BY id", game_id)
    return [msgspec.json.decode(body, type=Whisper) for (body,) in rows]
