"""Merges house rules over the defaults, and refuses any that a game could not be played by."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from rules.core.errors import DataError, KeyPath
from rules.core.house_rules import Spelling, check_distinct, check_references, check_rows, merge_with_maps
from rules.core.land import Cell
from rules.core.schema import convert
from rules.core.spelling import shown
from rules.core.work import check_work
from rules.romans import realm
from rules.romans.geography import KEYS, geography_of, read_cell, step
from rules.romans.rulebook import Rules
from rules.romans.setup import first_owners, units_of
from rules.romans.turn.combat import MOST_DICE, MOST_ROUNDS

_TYPABLE = re.compile(r"[^\W\d_]+(?:[ '_-][^\W\d_]+)*")


def build_rules(layers: Sequence[Mapping[str, Any]]) -> Rules:
    """The rules that the layers add up to. Raises DataError."""
    rules = convert(merge_with_maps(layers, Rules), Rules)
    _check_references(rules)
    _check_figures(rules)
    _check_names(rules)
    check_rows(rules.map.rows, {mark: ground.name for mark, ground in rules.terrains.items()})
    _check_places(rules)
    for key, units in rules.map.forces.items():
        units_of(rules, key, units, ("map", "forces", key))
    _check_battles(rules)
    if not rules.powers:
        raise DataError(("map", "towns"), "At least one power must own a town.")
    if len(rich := _rich_enough(rules)) == len(rules.powers):
        most = max(rich.values())
        raise DataError(("victory",), f"A power begins with a revenue of {most}, so victory must be above that.")
    return rules


def cautions(rules: Rules) -> list[str]:
    """Powers that begin at the goal. They are allowed, since a file written for a poorer default map must open."""
    return [
        f"{rules.nations[key].name} begins with a revenue of {revenue}, enough to win at once. Raise “victory”."
        for key, revenue in _rich_enough(rules).items()
    ]


def _rich_enough(rules: Rules) -> dict[str, int]:
    """The powers that begin with a winning revenue, each with that revenue."""
    revenue = realm.revenues(rules, first_owners(rules))
    return {key: revenue[key] for key in rules.powers if revenue[key] >= rules.victory}


def _check_references(rules: Rules) -> None:
    check_references(rules, ["recruiting.troop"], rules.troops, "kind of troop")
    check_references(rules, ["map.towns.*.kind"], rules.settlements, "kind of settlement")
    check_references(rules, ["map.towns.*.owner", "map.forces"], rules.nations, "nation")
    check_references(rules, ["map.towns.*.province"], rules.map.provinces, "province")
    check_references(rules, ["map.provinces.*.climate", "map.seas.*.climate"], rules.climates, "climate")


def _check_figures(rules: Rules) -> None:
    if rules.troops[rules.recruiting.troop].ship:
        raise DataError(("recruiting", "troop"), "Armies recruit land troops, not ships.")
    if rules.recruiting.pay > rules.recruiting.purse:
        raise DataError(("recruiting", "pay"), "Recruits cannot be paid more than the purse that entices them.")
    if rules.economy.skills[0] > rules.economy.skills[1]:
        raise DataError(("economy", "skills"), "Give the lowest skill first.")
    if rules.last_year and rules.last_year > rules.first_year:
        raise DataError(("last_year",), f"Years BC count down, so the last must be {rules.first_year} or less.")
    for key, troop in rules.troops.items():
        if troop.carries and not troop.ship:
            raise DataError(("troops", key, "carries"), "Only a ship carries troops.")
    for mark, ground in rules.terrains.items():
        if not (ground.land or ground.water):
            raise DataError(("terrains", mark), "A terrain must be land, water or both.")


def _check_battles(rules: Rules) -> None:
    blows: dict[KeyPath, int] = {
        ("map", "forces", key, name): sum(count * rules.troops[troop].blows for troop, count in unit.troops.items())
        for key, units in rules.map.forces.items()
        for name, unit in units.items()
    }
    what = f"This is the largest starting force. If they all fought for {MOST_ROUNDS} rounds, they would throw"
    way_out = "Give them fewer troops, which are counted in hundreds, or fewer blows."
    largest = max(blows, key=blows.__getitem__, default=())
    check_work(largest, what, MOST_ROUNDS * sum(blows.values()), MOST_DICE, "dice", way_out)


def _check_names(rules: Rules) -> None:
    """Players must be able to type each name in an order, and to tell it from the others."""
    groups: list[list[Spelling]] = [
        [(town, ("map", "towns", town), town) for town in rules.map.towns],
        [(troop, ("troops", troop), troop) for troop in rules.troops],
        [(people.name, ("nations", key, "name"), key) for key, people in rules.nations.items()],
    ]
    for group in groups:
        for name, path, _ in group:
            if not _TYPABLE.fullmatch(name):
                raise DataError(path, f"{shown(name)} must be made of letters and spaces.")
        check_distinct(group)


def _cell(rules: Rules, text: str, path: KeyPath) -> Cell:
    cell, board = read_cell(text), geography_of(rules)
    if cell is None or cell not in board.ground:
        raise DataError(path, f'Give "column,row", in quotes, from "0,0" to "{board.width - 1},{board.height - 1}".')
    return cell


def _check_places(rules: Rules) -> None:
    chart, board = rules.map, geography_of(rules)
    for name, town in chart.towns.items():
        path = ("map", "towns", name)
        cell = _cell(rules, town.at, (*path, "at"))
        if not board.ground[cell].land or board.towns[cell] != name:
            raise DataError((*path, "at"), "A town stands on land, in a space of its own.")
        shores = [board.ground[near] for key in KEYS if (near := step(cell, key)) in board.ground]
        if town.port and not any(ground.water for ground in shores):
            raise DataError((*path, "port"), "A port must touch water.")
    for name, sea in chart.seas.items():
        _cell(rules, sea.at, ("map", "seas", name, "at"))
    for number, river in enumerate(chart.rivers):
        for text in river:
            _cell(rules, text, ("map", "rivers", number))
