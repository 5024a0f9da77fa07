"""A menu path in a button's id: spelt out if it fits, or else as two characters a step, however long its names."""

from bot.host.engine.menu_paths import PACKED, mark
from cogs.common.text import length
from cogs.common.ui.controls import control_id
from rules.core.suggesting import Path

ROOM = 66
"""What an id has left after its action, game, revision, serial and page."""

DEEPEST = ROOM // 2 - 1


def pack(path: Path) -> Path:
    """A menu path of at most DEEPEST steps, as a control's arguments."""
    short = sum(len(step) + 1 for step in path) <= ROOM // 2  # so that it fits an id even if every sign is escaped
    if short and length(control_id("", *path)) <= ROOM and not "".join(path).startswith(PACKED):
        return path
    return (PACKED + "".join(map(mark, path)),)
