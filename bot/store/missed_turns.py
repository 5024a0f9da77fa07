"""Each turn that a person has missed, for a server's standings."""

from collections import Counter
from collections.abc import Collection, Sequence

from bot.store.database import Database, Write, as_json
from bot.store.model import Chair, Game
from rules.core.sheet import Seat


def add(game: Game, chair: Chair) -> Write:
    """Notes that a seat's player missed what the game's latest record played."""
    return Write("INSERT INTO missed_turns VALUES (?, ?, ?, ?)", (game.id, game.revision, chair.seat, chair.user_id))


def undo(game_id: int, revision: int, standing: Collection[Seat] | None) -> Write:
    """Forgets those after that record. With `standing`, also those within it of any other seat."""
    return Write(
        "DELETE FROM missed_turns WHERE game_id = ?1 AND (revision > ?2"
        " OR revision = ?2 AND ?3 AND seat NOT IN (SELECT value FROM json_each(?4)))",
        (game_id, revision, standing is not None, as_json(list(standing or ()))),
    )


async def by_person(db: Database, game_ids: Sequence[int]) -> Counter[int]:
    sql = "SELECT user_id, count(*) FROM missed_turns WHERE game_id IN (SELECT value FROM json_each(?)) GROUP BY 1"
    return Counter(dict(await db.rows(sql, as_json(game_ids))))
