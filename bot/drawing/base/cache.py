"""A cache that is bounded in bytes, since one sprite may be a hundred times the size of another."""

from collections.abc import Callable
from threading import Lock
from typing import ParamSpec, TypeVar

from cachetools import LRUCache, cached

P = ParamSpec("P")
T = TypeVar("T")

_OVERHEAD = 1500
"""Bytes, for an entry's key and its Python objects."""


def sized_cache(megabytes: float, weigh: Callable[[T], int]) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """A least-recently-used cache for a function. A result that is larger than the whole cache is kept alone."""
    size = int(megabytes * 1e6)
    return cached(LRUCache(size, lambda result: min(size, weigh(result) + _OVERHEAD)), lock=Lock())
