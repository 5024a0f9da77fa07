"""Direct messages that missed a turn while they waited for their sender to choose a game."""

from bot.store.database import Database, Write


def add(game_id: int, revision: int, user_id: int, text: str) -> Write:
    """Keeps a missed message under the record that ended the turn, unless its sender has just been erased."""
    sql = "INSERT INTO missed_messages SELECT ?, ?, user_id, ? FROM people WHERE user_id = ?"
    return Write(sql, (game_id, revision, text, user_id))


async def texts(db: Database, game_id: int, revision: int, user_id: int) -> list[str]:
    sql = "SELECT text FROM missed_messages WHERE game_id = ? AND revision = ? AND user_id = ? ORDER BY rowid"
    return [text for (text,) in await db.rows(sql, game_id, revision, user_id)]
