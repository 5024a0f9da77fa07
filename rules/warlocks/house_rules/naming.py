"""Every name must be one that a player can type in an order, and mean one thing there."""

import re
import unicodedata
from collections.abc import Iterable

from rules.core.errors import DataError, KeyPath
from rules.core.names import fold
from rules.core.spelling import shown
from rules.warlocks.effects import NODE
from rules.warlocks.house_rules.layers import MOST_ENTRIES, TABLES
from rules.warlocks.rulebook import ARMY, UNKNOWN, Rules

Spelling = tuple[str, KeyPath, str]
"""A word that stands for something, where it is written, and the id of what it stands for."""


def check_names(rules: Rules) -> None:
    for table in TABLES:
        entries = getattr(rules, table)
        words: list[Spelling] = [(entry.name, (table, key, "name"), key) for key, entry in entries.items()]
        if table == "units":
            words += [(rules.pieces[key].plural, (table, key, "plural"), key) for key in entries]
            army = rules.pieces[ARMY]
            words = [(army.name, (ARMY, "name"), ARMY), (army.plural, (ARMY, "plural"), ARMY), *words]
        for name, path, _ in words:
            check_name(name, path)
        check_distinct([*((key, (table, key), key) for key in entries), *words])
    for key in rules.units.keys() & {ARMY, UNKNOWN, NODE, "all", "hero"}:
        way_out = "Armies are changed under the top-level key “army”." if key == ARMY else "Choose another id."
        raise DataError(("units", key), f"“{key}” cannot be a Unit. {way_out}")
    for key, deity in rules.deities.items():
        if deity.prayer:
            check_name(deity.prayer.name, ("deities", key, "prayer", "name"))
    _check_heroes(rules.heroes.names)


def check_name(name: str, path: KeyPath) -> None:
    """Other marks separate orders, or are taken for markup."""
    plain = all(unicodedata.category(mark)[0] in "LMN" or mark in " '’-." for mark in name)
    if not plain or not name[:1].isalpha() or re.search(r"--| -|- |  ", name):
        rule = "A name begins with a letter, and holds only letters, digits, single spaces, hyphens, ' and full stops."
        raise DataError(path, f"Players could not type {shown(name)} in an order. {rule}")


def check_distinct(spellings: Iterable[Spelling]) -> None:
    meanings: dict[str, str] = {}
    for word, path, key in spellings:
        if (other := meanings.setdefault(fold(word.replace("_", " ")), key)) != key:
            raise DataError(path, f"{shown(word)} already stands for {other}. Each needs a name of its own.")


def _check_heroes(names: tuple[str, ...]) -> None:
    path = ("heroes", "names")
    if not 1 <= len(names) <= MOST_ENTRIES:
        raise DataError(path, f"Give from 1 to {MOST_ENTRIES} names. For no Heroes, set chances.hero to 0.")
    for place, name in enumerate(names):
        check_name(name, (*path, place))
    check_distinct((name, (*path, place), f"Hero {place + 1}") for place, name in enumerate(names))
