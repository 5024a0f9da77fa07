"""What fits the words that have been typed so far: among any texts, among a menu's choices, or in the whole menu."""

import heapq
from collections.abc import Callable, Iterable
from itertools import count
from typing import NamedTuple, TypeVar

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
    """The items that hold every word typed so far. Those that begin with them come first."""
    wanted = fold(typed)
    folded = [(fold(text_of(item)), item) for item in items]
    found = [(text, item) for text, item in folded if all(word in text for word in wanted.split())]
    return [item for _, item in sorted(found, key=lambda pair: not pair[0].startswith(wanted))]


class _Way(NamedTuple):
    """A menu that a search may open. The least comes first."""

    unpromised: int
    """How many of the typed words are in no label and no hint on the way to it."""
    unsaid: int
    """How many are in no label."""
    height: int
    """Once every word is accounted for, the deepest goes first, since it is nearest to an order."""
    number: int
    path: Path
    said: frozenset[str]
    promised: frozenset[str]


def search(
    menus: Menus,
    typed: str,
    start: Path = (),
    hurried: Callable[[], bool] = lambda: False,
    usable: Callable[[str], bool] = bool,
) -> list[Choice]:
    """Choices that complete an order whose text is `usable`, with the closest fits first.

    It goes first down the paths whose labels account for the most of the words. A word in a branch's hint is taken as
    a promise that it lies further down. Once the search is `hurried`, the first that it finds will do.
    """
    wanted, numbers = frozenset(fold(typed).split()), count(1)
    letters = {part for part in wanted if part.isalpha()}

    def begun_in(text: str) -> frozenset[str]:
        words = fold(text).split()
        return frozenset(part for part in wanted if any(word.startswith(part) for word in words))

    found: dict[str, Choice] = {}
    waiting = [_Way(0, 0, 0, 0, start, frozenset(), frozenset())]
    for _ in range(_MOST_MENUS):
        if not waiting or len(found) >= (1 if hurried() else _ENOUGH):
            break
        way = heapq.heappop(waiting)
        menu = menus(way.path)
        choices = [(each, way.said | begun_in(f"{each.label} {each.value}")) for each in menu.choices]
        still_promised = way.promised.difference(*(said for _, said in choices))
        for choice, said in choices:
            if choice.order is None:
                path, promised = (*way.path, choice.value), still_promised | (begun_in(choice.hint) & letters)
                left = len(wanted - said - promised) + bool(menu.columns)  # a keypad goes on without end
                rank = left, len(wanted - said), 0 if left or not wanted else -len(path), next(numbers)
                heapq.heappush(waiting, _Way(*rank, path, said, promised))
            elif usable(choice.order) and said | begun_in(choice.order) == wanted:
                found.setdefault(choice.order, choice)
    return [found[order] for order in sorted(found, key=lambda order: len(wanted - set(order.casefold().split())))]
