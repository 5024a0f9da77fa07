"""What the things in the rules are called in orders: by full name or by abbreviation."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Protocol

from rules.core.names import Names


class Named(Protocol):
    @property
    def name(self) -> str: ...


Table = Mapping[str, Named]


def names(table: Table, noun: str = "name", keys: Iterable[str] | None = None) -> Names[str]:
    """With `keys`, only those, and one word of a name will do."""
    chosen = table if keys is None else sorted(set(keys))
    return _names(tuple((key, table[key].name) for key in chosen), noun, keys is not None)


@lru_cache(maxsize=512)
def _names(entries: tuple[tuple[str, str], ...], noun: str, parts: bool) -> Names[str]:
    return Names({key: (name, key) for key, name in entries}, noun, parts=parts)


def exact(table: Table, text: str) -> str | None:
    """An abbreviation comes before a name, so that whatever a GM calls things, each can be typed."""
    for key in (text.upper(), text.lower()):
        if key in table:
            return key
    called = [key for key, each in table.items() if each.name.casefold() == text.casefold()]
    return called[0] if len(called) == 1 else None
