"""Factions' private threads, and who has been put in each."""

from msgspec import Struct

from bot.store.database import Database, Write


class FactionThread(Struct):
    thread_id: int | None = None
    """None if Discord would not open it."""
    members: set[int] = set()


async def of_game(db: Database, game_id: int) -> dict[str, FactionThread]:
    threads: dict[str, FactionThread] = {}
    sql = "SELECT faction, thread_id, user_id FROM faction_threads WHERE game_id = ?"
    for faction, thread_id, user_id in await db.rows(sql, game_id):
        thread = threads.setdefault(faction, FactionThread(thread_id))
        thread.members |= {user_id} - {None}
    return threads


def save(game_id: int, faction: str, thread: FactionThread) -> list[Write]:
    sql = "INSERT INTO faction_threads (game_id, faction, thread_id, user_id) VALUES (?, ?, ?, ?)"
    return [
        Write("DELETE FROM faction_threads WHERE game_id = ? AND faction = ?", (game_id, faction)),
        *(Write(sql, (game_id, faction, thread.thread_id, user_id)) for user_id in (None, *thread.members)),
    ]
