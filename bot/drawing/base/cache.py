"""Caches that are bounded in bytes, since one sprite may be a hundred times the size of another."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import update_wrapper
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class CacheInfo(NamedTuple):
    hits: int
    misses: int


class Budget:
    """Room in memory, which caches may share. What was used longest ago goes first."""

    def __init__(self, megabytes: float, overhead: int = 1200) -> None:
        """`overhead` is the bytes that an entry's key and its Python objects take."""
        self.overhead = overhead
        self.entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._free = int(megabytes * 1e6)

    def make_room(self, weight: int) -> None:
        """Drops what must go for a value of that weight. Done before making a large one, it lowers the peak."""
        while self._free < weight and self.entries:
            self._free += self.entries.popitem(last=False)[1][1]

    def add(self, key: Hashable, value: object, weight: int) -> None:
        """A value that is larger than the whole budget is kept alone."""
        self.make_room(weight)
        self.entries[key] = value, weight
        self._free -= weight

    def clear(self) -> None:
        self._free += sum(weight for _, weight in self.entries.values())
        self.entries.clear()


# With the few caches that have budgets of their own, a worker keeps 56 MB.
GROUNDS = Budget(17)
"""For what is as large as a page."""
A_GROUND = 12_000_000
"""The usual weight of one."""
SHEETS = Budget(7)
"""For what the grounds of provinces are cut from, which is far smaller and far slower to make."""
SPRITES = Budget(15)
"""For what many games share."""


class SizedCache(Generic[P, T]):
    """A function with its latest results. A map looks up 2,000 sprites, for which `cachetools` is too slow."""

    def __init__(self, function: Callable[P, T], budget: Budget, weigh: Callable[[T], int], usual: int) -> None:
        update_wrapper(self, function, updated=())
        self._function, self._budget, self._weigh, self._usual = function, budget, weigh, usual
        self._hits = self._misses = 0

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T:
        key, entries = (self, args, *kwargs.items()) if kwargs else (self, args), self._budget.entries
        if entry := entries.get(key):
            entries.move_to_end(key)
            self._hits += 1
            result: T = entry[0]
            return result
        self._misses += 1
        if self._usual:
            self._budget.make_room(self._usual)
        result = self._function(*args, **kwargs)
        self._budget.add(key, result, self._weigh(result) + self._budget.overhead)
        return result

    def cache_info(self) -> CacheInfo:
        return CacheInfo(self._hits, self._misses)


def sized_cache(
    budget: Budget, weigh: Callable[[T], int], usual: int = 0
) -> Callable[[Callable[P, T]], SizedCache[P, T]]:
    """Room for a result of the `usual` weight is made before it is worked out."""
    return lambda function: SizedCache(function, budget, weigh, usual)
