"""Caches of what is worked out from a position. Taps, keystrokes and a turn's reports all come in runs."""

from collections.abc import Callable, Hashable
from functools import update_wrapper
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from cachetools import LRUCache

from bot.host.engine.frozen import Frozen

P = ParamSpec("P")
T = TypeVar("T")

_ROOM = 1_500_000
"""Characters of JSON in the positions of one cache. As objects they take about six times as many bytes."""
_MOST = 16


class Counts(NamedTuple):
    hits: int
    misses: int


class Recent(Generic[P, T]):
    """Decorates a function of a game's rules, a state's JSON and more. A late game may be a hundred early ones' size.

    Results are shared between jobs, so nothing may change one.
    """

    def __init__(self, function: Callable[Concatenate[Frozen, str, P], T]) -> None:
        update_wrapper(self, function, updated=())
        self._function = function
        self._kept: LRUCache[Hashable, tuple[T, int]] = LRUCache(_ROOM, _weight)
        self._hits = self._misses = 0

    def __call__(self, frozen: Frozen, state: str, *args: P.args, **kwargs: P.kwargs) -> T:
        key = frozen, state, args, *kwargs.items()
        if found := self._kept.get(key):
            self._hits += 1
            return found[0]
        self._misses += 1
        made = self._function(frozen, state, *args, **kwargs)
        self._kept[key] = made, len(state)
        return made

    def cache_info(self) -> Counts:
        return Counts(self._hits, self._misses)

    def cache_clear(self) -> None:
        self._kept.clear()


def _weight(entry: tuple[Any, int]) -> int:
    """One that is larger than all the room is kept alone."""
    return min(max(entry[1], _ROOM // _MOST), _ROOM)
