"""Every name must be one that a player can type in an order, and mean one thing there."""

import re
import unicodedata
from collections.abc import Callable

from rules.core.errors import DataError, KeyPath
from rules.core.house_rules import Spelling, check_distinct
from rules.core.names import fold
from rules.core.spelling import shown
from rules.core.work import MOST_ENTRIES
from rules.warlocks.effects import NODE
from rules.warlocks.house_rules.layers import TABLES
from rules.warlocks.rulebook import ARMY, UNKNOWN, Rules


def check_names(rules: Rules, written: Callable[[str], list[str]]) -> None:
    for key in sorted(rules.units.keys() & {ARMY, UNKNOWN, NODE, "all", "hero"}):
        way_out = "Armies are changed under the top-level key “army”." if key == ARMY else "Choose another id."
        raise DataError(("units", key), f"“{key}” cannot be a Unit. {way_out}")
    for table in TABLES:
        kept = getattr(rules, table)
        entries = {key: kept[key] for key in written(table) if key in kept}
        words: list[Spelling] = []
        if table == "units":
            words += [(getattr(rules.pieces[ARMY], form), (ARMY, form), ARMY) for form in ("name", "plural")]
        for key, entry in entries.items():
            words.append((entry.name, (table, key, "name"), key))
            if table == "units":
                words.append((rules.pieces[key].plural, (table, key, "plural"), key))
        for name, path, _ in words:
            check_name(name, path)
        check_distinct([*((key, (table, key), key) for key in entries), *words], as_ordered)
    for key, deity in rules.deities.items():
        if deity.prayer:
            check_name(deity.prayer.name, ("deities", key, "prayer", "name"))
    _check_heroes(rules.heroes.names)
    _check_neighbours(rules)


def check_name(name: str, path: KeyPath) -> None:
    """Raises DataError if the name has a mark that would separate orders, or be taken for markup."""
    plain = all(unicodedata.category(mark)[0] in "LMN" or mark in " '’-." for mark in name)
    if not plain or not name[:1].isalpha() or re.search(r"--| -|- |  ", name):
        rule = "A name begins with a letter, and holds only letters, digits, single spaces, hyphens, ' and full stops."
        raise DataError(path, f"Players could not type {shown(name)} in an order. {rule}")


def as_ordered(name: str) -> str:
    """A name or an id as orders compare them."""
    return fold(name.replace("_", " "))


def _check_neighbours(rules: Rules) -> None:
    """Refuses a name shared by a piece, an improvement or a province: "build keep in Heor" mixes them."""
    words: list[Spelling] = [("Tower", (), "a Warlock's Tower")]
    for key, improvement in rules.improvements.items():
        words += [(word, ("improvements", key, "name"), "an improvement") for word in (key, improvement.name)]
    for key, piece in rules.pieces.items():
        words += [(word, (ARMY,) if key == ARMY else ("units", key), "a piece") for word in (key, piece.name)]
    for code, place in rules.map.provinces.items():
        words.append((place.name, ("map", "provinces", code, "name"), "a province"))
    check_distinct(words, as_ordered)


def _check_heroes(names: tuple[str, ...]) -> None:
    path = ("heroes", "names")
    if not 1 <= len(names) <= MOST_ENTRIES:
        raise DataError(path, f"Give from 1 to {MOST_ENTRIES} names. For no Heroes, set chances.hero to 0.")
    for place, name in enumerate(names):
        check_name(name, (*path, place))
    check_distinct([(name, (*path, place), f"Hero {place + 1}") for place, name in enumerate(names)], as_ordered)
