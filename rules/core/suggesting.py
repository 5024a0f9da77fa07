"""What fits the words that have been typed so far: among any texts, among a menu's choices, or in the whole menu."""

import heapq
from collections.abc import Callable, Iterable
from itertools import count
from typing import TypeVar

from rules.core.draft import Choice, Menu
from rules.core.names import fold

ItemT = TypeVar("ItemT")

Path = tuple[str, ...]
Menus = Callable[[Path], Menu]
"""`Ruleset.menu` for one view and draft."""

_ENOUGH = 25
_MOST_MENUS = 16
"""Opened for one keystroke. The host also stops a search whose menus are slow."""


def holding(typed: str, items: Iterable[ItemT], text_of: Callable[[ItemT], str]) -> list[ItemT]:
    """Those that hold every word typed so far. Those that begin with them come first."""
    wanted = fold(typed)
    folded = [(fold(text_of(item)), item) for item in items]
    found = [(text, item) for text, item in folded if all(word in text for word in wanted.split())]
    return [item for _, item in sorted(found, key=lambda pair: not pair[0].startswith(wanted))]


def search(menus: Menus, typed: str, start: Path = (), hurried: Callable[[], bool] = lambda: False) -> list[Choice]:
    """Choices that complete an order. Goes first down the paths whose labels account for the most of the words.

    Once it is `hurried`, the first that it finds will do.
    """
    wanted, order = fold(typed).split(), count()

    def missing(text: str) -> int:
        words = fold(text).split()
        return sum(not any(word.startswith(part) for word in words) for part in wanted)

    found: dict[str, Choice] = {}
    waiting = [(len(wanted), next(order), start, "")]
    for _ in range(_MOST_MENUS):
        if not waiting or len(found) >= (1 if hurried() else _ENOUGH):
            break
        *_, path, said = heapq.heappop(waiting)
        for choice in menus(path).choices:
            words = f"{said} {choice.label} {choice.value}"
            if choice.order is None:
                heapq.heappush(waiting, (missing(words), next(order), (*path, choice.value), words))
            elif not missing(f"{words} {choice.order}"):
                found.setdefault(choice.order, choice)
    return list(found.values())
