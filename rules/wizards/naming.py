"""What the things in the rules are called in orders: by full name or by abbreviation."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Protocol

from rules.core.names import Names
from rules.wizards.orders import Subject
from rules.wizards.rulebook import Rules
from rules.wizards.terms import RESOURCE_CODES

RESOURCE_NAMES = Names({resource: (resource.title(), code) for resource, code in RESOURCE_CODES.items()}, "resource")


class Named(Protocol):
    @property
    def name(self) -> str: ...


Catalogue = Mapping[str, Named]
"""One of the rules' tables, by abbreviation."""


def subjects(rules: Rules) -> dict[Subject, Catalogue]:
    """The tables in which INFO looks things up by name."""
    return {
        "unit": rules.units,
        "building": rules.buildings,
        "artifact": rules.artifacts,
        "race": rules.races,
        "terrain": rules.terrains,
    }


def names(table: Catalogue, noun: str = "name", keys: Iterable[str] | None = None) -> Names[str]:
    """The matcher for a table's names. With `keys`, only those, and one word of a name will do."""
    chosen = table if keys is None else sorted(set(keys))
    return _names(tuple((key, table[key].name) for key in chosen), noun, keys is not None)


@lru_cache(maxsize=512)
def _names(entries: tuple[tuple[str, str], ...], noun: str, parts: bool) -> Names[str]:
    return Names({key: (name, key) for key, name in entries}, noun, parts=parts)


def exact(table: Catalogue, text: str) -> str | None:
    """The key that the text spells exactly. An abbreviation comes before a name, so that each thing can be typed."""
    for key in (text.upper(), text.lower()):
        if key in table:
            return key
    folded = text.casefold()
    called = [key for key, each in table.items() if each.name.casefold() == folded]
    return called[0] if len(called) == 1 else None
