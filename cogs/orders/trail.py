"""A menu path in a button's id: spelt out if it fits, or else as two characters a step, however long its names."""

import hashlib

from bot.host.guards import StaleError
from cogs.common.controls import control_id
from cogs.common.text import length
from rules.core.draft import Choice
from rules.core.suggesting import Menus, Path

ROOM = 66
"""What an id has left after its action, game, revision, serial and page."""

DEEPEST = ROOM // 2 - 1

_PACKED = "~"
_FIRST, _SIGNS = 0x4E00, 20_000  # ideographs: a run that Discord counts as one each, and that nothing normalises
_GONE = "That is no longer one of the choices, so nothing was done."


def mark(text: str) -> str:
    """Two characters that tell the text from its neighbours: two are alike once in 400 million."""
    number = int.from_bytes(hashlib.blake2s(text.encode(errors="replace"), digest_size=8).digest())
    return "".join(chr(_FIRST + part) for part in divmod(number % _SIGNS**2, _SIGNS))


def pack(path: Path) -> Path:
    """The arguments for a control. The path has at most DEEPEST steps."""
    short = sum(len(step) + 1 for step in path) <= ROOM // 2  # so that it fits an id even if every sign is escaped
    if short and length(control_id("", *path)) <= ROOM and not "".join(path).startswith(_PACKED):
        return path
    return (_PACKED + "".join(map(mark, path)),)


def unpack(menus: Menus, packed: Path) -> Path:
    if not (packed and packed[0].startswith(_PACKED)):
        return packed
    path: Path = ()
    for at in range(1, len(packed[0]), 2):
        fitting = [choice.value for choice in menus(path).choices if mark(choice.value) == packed[0][at : at + 2]]
        if len(fitting) != 1:
            raise StaleError(_GONE)
        path += (fitting[0],)
    return path


def choice_at(menus: Menus, path: Path) -> Choice:
    for choice in menus(path[:-1]).choices:
        if (choice.value,) == path[-1:]:
            return choice
    raise StaleError(_GONE)
