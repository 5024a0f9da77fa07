"""Finds a path through a game's menu again from what a button kept of it."""

import hashlib

from bot.host.engine.errors import StaleError
from rules.core.draft import Choice
from rules.core.suggesting import Menus, Path

PACKED = "~"
"""Begins a path that is kept as the marks of its steps."""

_FIRST, _SIGNS = 0x4E00, 20_000  # ideographs: a run that Discord counts as one each, and that nothing normalises
_GONE = "That is no longer one of the choices, so nothing was done."


def mark(text: str) -> str:
    """Two characters that tell the text from its neighbours: two are alike once in 400 million."""
    number = int.from_bytes(hashlib.blake2s(text.encode(errors="replace"), digest_size=8).digest())
    return "".join(chr(_FIRST + part) for part in divmod(number % _SIGNS**2, _SIGNS))


def unpack(menus: Menus, packed: Path) -> Path:
    if not (packed and packed[0].startswith(PACKED)):
        return packed
    path: Path = ()
    for at in range(1, len(packed[0]), 2):
        fitting = [choice.value for choice in menus(path).choices if mark(choice.value) == packed[0][at : at + 2]]
        if len(fitting) != 1:
            raise StaleError(_GONE)
        path += (fitting[0],)
    return path


def labels(menus: Menus, path: Path) -> tuple[str, ...]:
    """The labels of the choices along a path."""
    steps = ((menus(path[:at]), value) for at, value in enumerate(path))
    return tuple(each.label for menu, value in steps for each in menu.choices if each.value == value)


def choice_at(menus: Menus, path: Path) -> Choice:
    for choice in menus(path[:-1]).choices:
        if (choice.value,) == path[-1:]:
            return choice
    raise StaleError(_GONE)
