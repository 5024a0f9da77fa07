"""A cache that is bounded in bytes, since one sprite may be a hundred times the size of another."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_OVERHEAD = 1500
"""Bytes, for an entry's key and its Python objects."""


def kept(megabytes: float, weigh: Callable[[T], int]) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keeps the results that were used last."""

    def decorate(make: Callable[P, T]) -> Callable[P, T]:
        results: OrderedDict[Hashable, T] = OrderedDict()
        room, lock = megabytes * 1e6, Lock()

        @wraps(make)
        def recall(*arguments: P.args, **keywords: P.kwargs) -> T:
            nonlocal room
            key = (arguments, *keywords.items())
            with lock:
                if key in results:
                    results.move_to_end(key)
                else:
                    results[key] = make(*arguments, **keywords)
                    room -= weigh(results[key]) + _OVERHEAD
                    while room < 0 and len(results) > 1:
                        room += weigh(results.popitem(last=False)[1]) + _OVERHEAD
                return results[key]

        return recall

    return decorate
