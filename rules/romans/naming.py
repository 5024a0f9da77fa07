"""The names that players type: towns, troops and nations."""

import re
from functools import lru_cache

from rules.core.errors import Refusal
from rules.core.land import Cell
from rules.core.names import Names
from rules.romans.geography import geography_of, read_cell, written
from rules.romans.rulebook import Rules
from rules.romans.state import Troops

UNIT = r"(?:army ?#?(\d{1,3})|(?:fleet|navy) ?([a-z]))(?![a-z0-9])"
"""Its two groups are for `unit`."""

_ALSO = {
    "infantry": ("foot",),
    "cavalry": ("horse",),
    "engines": ("siege engines",),
    "quinquereme": ("quinquireme",),
    "macedonia": ("Macedon",),
}


@lru_cache(maxsize=32)
def _names(noun: str, pairs: tuple[tuple[str, str], ...]) -> Names[str]:
    return Names({key: (name, *_ALSO.get(key, ())) for key, name in pairs}, noun)


@lru_cache(maxsize=32)
def _own_names(noun: str, names: tuple[str, ...]) -> Names[str]:
    return _names(noun, tuple(zip(names, names, strict=True)))


def towns(rules: Rules) -> Names[str]:
    return _own_names("town", tuple(rules.map.towns))


def troops(rules: Rules) -> Names[str]:
    return _names("kind of troop", tuple((troop, troop.replace("_", " ")) for troop in rules.troops))


def listing(rules: Rules, text: str) -> Troops:
    """The troops in a list such as `20 infantry, 5 cavalry`. Raises Refusal."""
    found: Troops = {}
    for part in re.split(r",? and |, ?| (?=\d)", text):
        if not (each := re.fullmatch(r"(\d{1,6}) ?(\D.*)", re.sub(r"^(?:an?|one) ", "1 ", part))):
            raise Refusal('Give a number of each kind, as in "20 infantry, 5 cavalry".')
        troop = troops(rules).find(each[2])
        found[troop] = found.get(troop, 0) + int(each[1])
    return found


def unit(army: str | None, fleet: str | None) -> str:
    return str(int(army)) if army else (fleet or "").upper()


def provinces(rules: Rules) -> Names[str]:
    return _own_names("province or sea", (*rules.map.provinces, *rules.map.seas))


def powers(rules: Rules) -> Names[str]:
    return _names("power", tuple((key, rules.called(key)) for key in rules.powers))


def nation(rules: Rules, seats: dict[str, str], text: str) -> str:
    """The nation that the text names, by its own name or else by its player's. Raises Refusal."""
    try:
        return _names("nation", tuple((key, people.name) for key, people in rules.nations.items())).find(text)
    except Refusal:
        if (match := Names(seats).match(text)) and match.value:
            return match.value
        raise


def space(rules: Rules, text: str) -> Cell:
    """The space that the text names, as a town, or as `28,4` or `28,4 near Genua`. Raises Refusal."""
    board = geography_of(rules)
    if (cell := read_cell(re.sub(r"(?<=\d) near \D+$", "", text))) is None:
        return board.sites[towns(rules).find(text)]
    if cell not in board.ground:
        raise Refusal(f"{written(cell)} is off the map, which ends at {board.width - 1},{board.height - 1}.")
    return cell
