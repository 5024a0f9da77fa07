"""Merges house rules over the defaults, and refuses any that a game could not be played by."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from rules.core.errors import DataError
from rules.core.house_rules import Spelling, check_distinct, check_references, check_rows, part
from rules.core.names import words
from rules.core.schema import convert, merge
from rules.core.spelling import shown
from rules.core.work import check_tables, check_work
from rules.warlords.geography import FAR, LETTERS, TERRAINS
from rules.warlords.naming import name_fault
from rules.warlords.rulebook import HERO, Map, Rules

MOST_PLACES = 250
"""Cities and sites. A computer player weighs each against every other."""
MOST_MEASURED = 5_000_000
"""Squares times places, since the way to each place is measured from every square."""


def build_rules(layers: Sequence[Mapping[str, Any]]) -> Rules:
    """The rules that the layers add up to. Raises DataError.

    A layer that gives `map.rows` brings a whole new map, and only the cities on it take part.
    """
    merged: dict[str, Any] = {}
    known_at_map: list[str] = []
    for layer in layers:
        if part(layer, "map", "rows") is not None:
            merged["map"] = {"name": "The land"}
            known_at_map = list(merged.get("cities", ()))
        merged = merge([layer], Rules, merged)
    rules = convert(merged, Rules)
    _check_references(rules)
    for key in rules.cities:
        if key not in rules.map.cities and key not in known_at_map:
            raise DataError(("cities", key), "This city is not on the map. Give its square under map.cities.")
    rules = replace(
        rules,
        cities={key: town for key, town in rules.cities.items() if key in rules.map.cities},
        empires={key: empire for key, empire in rules.empires.items() if empire.capital in rules.map.cities},
    )
    _check_squares(rules.map)
    _check_size(rules)
    _check_figures(rules)
    _check_names(rules)
    _check_ways(rules)
    return rules


def _check_references(rules: Rules) -> None:
    if HERO not in rules.armies:
        raise DataError(("armies",), "Every empire starts with a hero, so that army type cannot be removed.")
    check_references(rules, ["neutrals.army", "cities.*.armies"], rules.armies, "army type")
    check_references(rules, ["map.cities", "empires.*.capital"], rules.cities, "city")
    capitals: set[str] = set()
    for key, empire in rules.empires.items():
        if empire.capital in capitals:
            raise DataError(("empires", key, "capital"), "Two empires have this capital. Give each its own.")
        capitals.add(empire.capital)
    for key, town in rules.cities.items():
        if HERO in town.armies:
            raise DataError(("cities", key, "armies", HERO), "Heroes are hired, never produced.")


def _check_squares(plan: Map) -> None:
    width, height = len(plan.rows[0]), len(plan.rows)
    check_rows(plan.rows, LETTERS)
    taken: dict[tuple[int, int], str] = {}
    places = [("cities", key, at, 2) for key, at in plan.cities.items()]
    for table, key, (x, y), side in places + [("sites", key, site.at, 1) for key, site in plan.sites.items()]:
        if x + side > width or y + side > height:
            raise DataError(("map", table, key), f"This runs off the map, which ends at {width - 1},{height - 1}.")
        for square in ((x + dx, y + dy) for dx in range(side) for dy in range(side)):
            if taken.setdefault(square, key) != key or (table == "sites" and key in plan.cities):
                raise DataError(("map", table, key), f"This has the square or the id of {shown(taken[square])}.")


def _check_size(rules: Rules) -> None:
    check_tables(rules, ("armies", "artifacts"))
    path, places = ("map", "cities"), len(rules.map.cities) + len(rules.map.sites)
    if places > MOST_PLACES:
        raise DataError(path, f"The map has {places:,} cities and sites, and the limit is {MOST_PLACES}. Remove some.")
    what = f"Finding the way to {places} cities and sites from all {rules.geography.size:,} squares would take"
    way_out = f"Make the map smaller, or keep to {MOST_MEASURED // rules.geography.size} of them."
    check_work(path, what, places * rules.geography.size, MOST_MEASURED, "steps", way_out)


def _check_figures(rules: Rules) -> None:
    if len(rules.empires) < 2:
        raise DataError(("map", "cities"), "The map must hold the capitals of at least two empires.")
    if len(rules.empires) > 8:
        raise DataError(("empires",), "There can be eight empires at most.")
    if rules.combat.cap >= rules.combat.die:
        raise DataError(("combat",), "The cap must be less than the die, or two strong armies would fight for ever.")
    if rules.searching.gold[0] > rules.searching.gold[1]:
        raise DataError(("searching", "gold"), "Give the least gold first, then the most.")
    for key, kind in rules.armies.items():
        if kind.sails == ("city" in kind.costs) or (kind.sails and (key == HERO or kind.special)):
            problem = "A navy cannot enter a city, or be a hero or an ally. Every other army needs a cost for city."
            raise DataError(("armies", key), problem)


def _check_names(rules: Rules) -> None:
    """Players must be able to type each name in an order, and to tell it from the others of its group."""
    places: list[Spelling] = [
        *((town.name, ("cities", key, "name"), f"the city {key}") for key, town in rules.cities.items()),
        *((site.name, ("map", "sites", key, "name"), f"the site {key}") for key, site in rules.map.sites.items()),
        *((item.name, ("artifacts", key, "name"), f"the artifact {key}") for key, item in rules.artifacts.items()),
    ]
    armies: list[Spelling] = [
        *((name, ("armies", key), key) for key, kind in rules.armies.items() for name in (kind.name, *kind.aliases)),
        *((name, ("heroes", "names", index), f"hero {index + 1}") for index, name in enumerate(rules.heroes.names)),
    ]
    empires: list[Spelling] = [(empire.name, ("empires", key, "name"), key) for key, empire in rules.empires.items()]
    for group in (places, armies, empires):
        for name, path, _ in group:
            if fault := name_fault(name):
                raise DataError(path, fault)
        check_distinct(group, lambda name: "".join(words(name)))


def _check_ways(rules: Rules) -> None:
    land = rules.geography
    for key, town in rules.cities.items():
        for kind in town.armies:
            costs = rules.armies[kind].costs
            if rules.armies[kind].sails and not any(land.terrain(square) in costs for square in land.ring(key)):
                raise DataError(("map", "cities", key), f"{town.name} builds navies, so it must touch water.")
    made = [rules.armies[kind] for kind in {HERO, *(kind for town in rules.cities.values() for kind in town.armies)}]
    anyhow = tuple(int(any(terrain in kind.costs for kind in made)) for terrain in TERRAINS)
    first = next(iter(rules.cities))
    reach = land.distances(anyhow, land.squares[first])
    for key, squares in land.squares.items():
        if reach[squares[0]] == FAR:
            problem = f"No army that can be produced could reach this from {rules.cities[first].name}."
            raise DataError(("map", "cities" if key in rules.cities else "sites", key), problem)
