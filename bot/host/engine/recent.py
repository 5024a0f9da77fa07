"""Caches of what is worked out from a position. Taps, keystrokes and a turn's reports all come in runs."""

from collections.abc import Callable
from functools import update_wrapper
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from cachetools import LRUCache, cached

from bot.host.engine.frozen import Frozen

P = ParamSpec("P")
T = TypeVar("T")

_ROOM = 1_500_000
"""Characters of JSON in the positions of one cache. As objects they take about six times as many bytes."""
_MOST = 16


class Recent(Generic[P, T]):
    """Caches a function of a game's rules, a state's JSON and more, within a bound on the states' sizes.

    Results are shared between jobs, so nothing may change one.
    """

    def __init__(self, function: Callable[Concatenate[Frozen, str, P], T]) -> None:
        def weighed(frozen: Frozen, state: str, *args: P.args, **kwargs: P.kwargs) -> tuple[T, int]:
            return function(frozen, state, *args, **kwargs), len(state)

        update_wrapper(self, function, updated=())
        self._kept = cached(LRUCache(_ROOM, _weight), info=True)(weighed)
        self.cache_info, self.cache_clear = self._kept.cache_info, self._kept.cache_clear

    def __call__(self, frozen: Frozen, state: str, *args: P.args, **kwargs: P.kwargs) -> T:
        return self._kept(frozen, state, *args, **kwargs)[0]


def _weight(entry: tuple[Any, int]) -> int:
    """One that is larger than all the room is kept alone."""
    return min(max(entry[1], _ROOM // _MOST), _ROOM)
