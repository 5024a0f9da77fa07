"""The servers that have removed the bot, and deleting what is kept about one."""

from datetime import UTC, datetime

from bot.store.database import Database, Write


async def known_servers(db: Database) -> set[int]:
    """The servers about which anything is kept."""
    sql = "SELECT guild_id FROM games WHERE guild_id IS NOT NULL UNION SELECT guild_id FROM servers"
    return {guild_id for (guild_id,) in await db.rows(sql)}


async def dates(db: Database) -> dict[int, datetime]:
    rows = await db.rows("SELECT guild_id, at FROM removals")
    return {guild_id: datetime.fromtimestamp(at, UTC) for guild_id, at in rows}


def add(guild_id: int, at: datetime) -> Write:
    return Write("INSERT OR IGNORE INTO removals VALUES (?, ?)", (guild_id, at.timestamp()))


def cancel(guild_id: int) -> Write:
    return Write("DELETE FROM removals WHERE guild_id = ?", (guild_id,))


async def game_ids(db: Database, guild_id: int) -> list[int]:
    return [game_id for (game_id,) in await db.rows("SELECT id FROM games WHERE guild_id = ?", guild_id)]


def erase_settings(guild_id: int) -> Write:
    return Write("DELETE FROM servers WHERE guild_id = ?", (guild_id,))
