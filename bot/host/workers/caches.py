"""A process's caches: their hits, and a bound on them all. A cache is anything in our modules with a `cache_info`."""

import gc
import sys
from collections.abc import Hashable
from functools import lru_cache
from types import ModuleType
from typing import Any, Generic, NamedTuple, TypeVar

from cachetools import LRUCache

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

_BLOCKS_A_MB = 12_000
"""Python counts its small objects, and not their bytes. This rate allows for the tables that hold them."""


class Counts(NamedTuple):
    hits: int
    misses: int


class CountedCache(Generic[K, V]):
    """A least-recently-used cache for values that are awaited, which `lru_cache` cannot keep."""

    def __init__(self, size: int) -> None:
        self._kept: LRUCache[K, V] = LRUCache(size)
        self._hits = self._misses = 0

    def get(self, key: K) -> V | None:
        found = self._kept.get(key)
        self._hits += found is not None
        self._misses += found is None
        return found

    def __setitem__(self, key: K, value: V) -> None:
        self._kept[key] = value

    def cache_info(self) -> Counts:
        return Counts(self._hits, self._misses)


class Allowance:
    """Bounds the caches that count their entries. An entry may be a whole vocabulary, with caches of its own."""

    def __init__(self) -> None:
        self._ceiling = self._next_look = sys.maxsize
        self._margin = 0

    def allow(self, megabytes: float) -> None:
        """Sets the bound. What the process holds now does not count towards it."""
        blocks = int(megabytes * _BLOCKS_A_MB)
        self._ceiling = self._next_look = sys.getallocatedblocks() + blocks
        self._margin = blocks // 8

    def enforce(self) -> None:
        """Empties them once they near the bound. What they dropped earlier may wait in cycles, and goes first."""
        if sys.getallocatedblocks() <= self._next_look:
            return
        gc.collect()
        if sys.getallocatedblocks() > self._ceiling - self._margin:
            for cache in _caches(len(sys.modules)).values():
                if getattr(cache.cache_info(), "maxsize", None):
                    cache.cache_clear()
            gc.collect()
        # What no cache holds may be past the bound, and must not have them emptied before every job.
        self._next_look = max(self._ceiling, sys.getallocatedblocks() + 2 * self._margin)


def cache_counts() -> dict[str, Counts]:
    """The hits and misses of each cache that this process has used, by its dotted name. No key or value is read."""
    infos = {name: cache.cache_info() for name, cache in _caches(len(sys.modules)).items()}
    return {name: Counts(info.hits, info.misses) for name, info in infos.items() if info.hits or info.misses}


@lru_cache(maxsize=1)
def _caches(modules_loaded: int) -> dict[str, Any]:
    """The search takes milliseconds, and so is repeated only when more modules have been loaded."""
    found: dict[int, tuple[str, Any]] = {}
    for path, module in list(sys.modules.items()):
        if path.startswith(("bot.", "rules.")) and path != __name__:
            for name, value in list(vars(module).items()):
                if isinstance(value, type | ModuleType) or not getattr(value, "cache_info", None):
                    continue
                if getattr(value, "__module__", None) == path or id(value) not in found:  # its own name comes first
                    found[id(value)] = f"{path}.{name.lstrip('_')}", value
    return dict(found.values())
