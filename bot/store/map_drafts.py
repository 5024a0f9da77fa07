"""The map that a GM is correcting during sign-up, with the versions before it for Undo."""

from typing import NamedTuple

from bot.store.database import Database, Write

VERSIONS_KEPT = 10
"""Besides the one that the game is on."""


class MapDraft(NamedTuple):
    version: int
    in_use: bool
    """Whether the game's rules hold this very map."""
    body: str
    """A ProvinceMap as JSON."""


async def latest(db: Database, game_id: int, back: int = 0) -> MapDraft | None:
    """The newest version, or the one that is `back` before it."""
    sql = "SELECT version, in_use, body FROM map_drafts WHERE game_id = ? ORDER BY version DESC LIMIT 1 OFFSET ?"
    rows = await db.rows(sql, game_id, back)
    return next((MapDraft(version, bool(in_use), body) for version, in_use, body in rows), None)


def add(game_id: int, body: str, *, in_use: bool = False) -> list[Write]:
    newest = "SELECT version FROM map_drafts WHERE game_id = ?1 ORDER BY version DESC LIMIT ?2"
    return [
        Write("INSERT INTO map_drafts (game_id, in_use, body) VALUES (?, ?, ?)", (game_id, in_use, body)),
        Write(
            f"DELETE FROM map_drafts WHERE game_id = ?1 AND NOT in_use AND version NOT IN ({newest})",
            (game_id, VERSIONS_KEPT),
        ),
    ]


def use(game_id: int, version: int) -> Write:
    return Write("UPDATE map_drafts SET in_use = (version = ?) WHERE game_id = ?", (version, game_id))


def drop_from(game_id: int, version: int = 0) -> Write:
    """Deletes that version and all later ones: by default, every one."""
    return Write("DELETE FROM map_drafts WHERE game_id = ? AND version >= ?", (game_id, version))


def drop_unused(game_id: int) -> Write:
    return Write("DELETE FROM map_drafts WHERE game_id = ? AND NOT in_use", (game_id,))
