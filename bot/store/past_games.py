"""Finding games to look back on."""

import msgspec

from bot.store.database import Database
from bot.store.model import Game
from rules.catalogue import GAMES

_GAME = msgspec.json.Decoder(Game)


async def last_played(db: Database, channel_id: int) -> Game | None:
    """The channel's latest game that got as far as its first turn."""
    sql = "SELECT body FROM games WHERE channel_id = ? AND revision > 0 ORDER BY live DESC, id DESC LIMIT 1"
    body = await db.value(sql, channel_id)
    return _GAME.decode(body) if body else None


async def names_in_channel(db: Database, channel_id: int) -> list[str]:
    rows = await db.rows("SELECT json_extract(body, '$.name') FROM games WHERE channel_id = ?", channel_id)
    return [name for (name,) in rows]


async def names(db: Database, guild_id: int | None, user_id: int) -> dict[int, str]:
    """The names of a server's games by id, the newest first, without others' practice. With no server, the person's.

    A sign-up that never started is left out once it is over.
    """
    theirs = "id IN (SELECT game_id FROM members WHERE user_id = ?2)"
    where = f"guild_id = ?1 AND (json_extract(body, '$.practice') IS NOT 1 OR {theirs})" if guild_id else theirs
    rows = await db.rows(
        "SELECT id, json_extract(body, '$.name'), json_extract(body, '$.ruleset') FROM games"
        f" WHERE {where} AND (live OR revision > 0) ORDER BY id DESC",
        guild_id,
        user_id,
    )
    return {game_id: name for game_id, name, ruleset in rows if ruleset in GAMES}
