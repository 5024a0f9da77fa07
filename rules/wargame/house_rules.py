"""Merges house rules over the defaults, and refuses any that a game could not be played by."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.errors import DataError, KeyPath
from rules.core.house_rules import check_rows, merge_with_maps
from rules.core.names import fold
from rules.core.schema import convert
from rules.core.spelling import shown
from rules.wargame.geography import SEA, WIDEST
from rules.wargame.rulebook import LAND, SEATS, UNITS, Rules


def build_rules(layers: Sequence[Mapping[str, Any]]) -> Rules:
    rules = convert(merge_with_maps(layers, Rules), Rules)
    _check_units(rules)
    _check_squares(rules)
    _check_places(rules)
    return rules


def _check_units(rules: Rules) -> None:
    if odd := sorted(set(UNITS) ^ set(rules.units)):
        raise DataError(("units", odd[0]), f"Types cannot be added or removed. They are {', '.join(UNITS)}.")
    for unit in LAND:
        if not rules.units[unit].attack:
            raise DataError(("units", unit, "attack"), "A land unit needs an attack of at least 1.")
    if len({fold(name) for name in rules.computers} - {""}) < len(rules.computers):
        raise DataError(("computers",), "Each computer player needs a name of its own, with a letter in it.")


def _check_squares(rules: Rules) -> None:
    letters = {SEA: "sea"}
    for key, terrain in rules.terrains.items():
        if terrain.letter in letters:
            raise DataError(("terrains", key, "letter"), f"That is already the letter of {letters[terrain.letter]}.")
        letters[terrain.letter] = key
    if (width := len(rules.geography.rows[0])) > WIDEST:
        raise DataError(("map", "rows", 0), f"This row is {width} wide, and the limit is {WIDEST}.")
    check_rows(rules.geography.rows, letters)
    if len(rules.geography.borders) < SEATS[-1]:
        raise DataError(("map", "rows"), f"A map needs at least {SEATS[-1]} land areas.")


def _check_places(rules: Rules) -> None:
    land = rules.geography
    for index, strait in enumerate(rules.map.straits):
        for end in strait:
            check_area(rules, end, ("map", "straits", index))
        if strait[0] == strait[1]:
            raise DataError(("map", "straits", index), "A strait joins two different areas.")
    seen = set()
    for area, name in rules.map.names.items():
        check_area(rules, area, ("map", "names", area))
        if fold(name) in seen or re.fullmatch(r"([a-z]?\d+)?", fold(name)):
            raise DataError(("map", "names", area), f"Orders could not tell {shown(name)} from another area.")
        seen.add(fold(name))
    for square in rules.map.seas:
        if square not in land.cells:
            raise DataError(("map", "seas", square), f"{shown(square)} is not on the map.")
    first = next(iter(land.borders))
    reached = land.steps(first)
    if cut_off := [area for area in land.borders if area not in reached]:
        problem = f"No army could march from {first} to {cut_off[0]}. Join them by land, or under map.straits."
        raise DataError(("map", "rows", land.cells[cut_off[0]][1]), problem)


def check_area(rules: Rules, area: str, path: KeyPath) -> None:
    if area not in rules.ground:
        raise DataError(path, f"{shown(area)} is {'sea' if area in rules.geography.cells else 'not on the map'}.")
