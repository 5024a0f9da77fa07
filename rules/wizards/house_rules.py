"""Merges house rules over the defaults, and refuses any that a game could not be played by."""

from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import combinations_with_replacement
from typing import Any

from rules.core.errors import DataError, KeyPath
from rules.core.house_rules import check_distinct, check_references
from rules.core.schema import convert, merge
from rules.core.spelling import bare, shown
from rules.core.work import check_tables, check_work
from rules.wizards.combat import DRAWING_UP, MOST_BLOWS
from rules.wizards.rulebook import Rules, Unit
from rules.wizards.terms import PLANES, SPELLCRAFT

_TABLES = {
    "races": ("race", ["units.*.race", "buildings.*.race"]),
    "terrains": ("terrain", ["classes.*.terrain", "events.*.terrains"]),
    "units": ("unit", ["races.*.militia", "classes.*.army", "places.*.monster", "spells.*.unit"]),
    "buildings": (
        "building",
        [
            "town_hall",
            "start.buildings",
            "units.*.needs",
            "buildings.*.needs",
            "ships.*.needs",
            "events.*.stopped_by",
            "spells.*.building",
        ],
    ),
    "ships": ("kind of ship", []),
    "classes": ("class of hero", []),
    "artifacts": (
        "artifact",
        ["places.*.artifacts", "places.*.relic", "disciplines.*.relic", "spells.*.artifact", "spells.*.relic"],
    ),
    "places": ("kind of place", []),
    "disciplines": ("discipline", ["buildings.*.magic", "spells.*.needs"]),
    "spells": ("spell", []),
}
"""Each table whose entries orders can name: what one entry is called, and the keys of the rules that refer to one."""
_RESERVED = frozenset({"hero", "ship", "artifact", "none", "ground", SPELLCRAFT})

_Problem = tuple[KeyPath, str]


def build_rules(layers: Sequence[Mapping[str, Any]]) -> Rules:
    """The rules that the layers add up to. Raises DataError."""
    rules = convert(merge(layers, Rules), Rules)
    check_tables(rules, (*_TABLES, "events"))
    for table, (what, keys) in _TABLES.items():
        check_references(rules, keys, getattr(rules, table), what)
        _check_names(rules, table)
    for check in (_world_problems, _spell_problems, _building_problems):
        for path, problem in check(rules):
            raise DataError(path, problem)
    _check_battles(rules)
    return rules


def _check_battles(rules: Rules) -> None:
    """The armies that the rules hand out must be able to fight each other to the end within a turn's blows."""
    count = rules.start.militia
    militias = sorted({race.militia for race in rules.races.values() if race.plane == "ground"})
    for one, other in combinations_with_replacement(militias, 2):
        tougher = max(one, other, key=lambda code: rules.units[code].hits * (1 + rules.units[code].defence))
        what = f"A battle between two starting armies of {count:,} would take"
        way_out = "Lower start.militia, or this unit's hits or defence."
        blows = _blows(count, rules.units[one], rules.units[other])
        check_work(("units", tougher), what, blows, MOST_BLOWS, "blows", way_out)
    for key, kind in rules.classes.items():
        blows = sum(_blows(size, rules.units[code], rules.units[code]) for code, size in kind.army.items())
        what, way_out = "A battle between two such armies would take", "Give it fewer units, or weaker ones."
        check_work(("classes", key, "army"), what, blows, MOST_BLOWS, "blows", way_out)


def _blows(count: int, one: Unit, other: Unit) -> float:
    """The blows in a battle of `count` units a side. It is a low estimate: every blow is taken to be answered."""
    rounds = [
        target.hits * (striker.offence + target.defence) / (2 * striker.offence * striker.attacks)
        for striker, target in ((one, other), (other, one))
        if striker.offence
    ]
    return count * (2 * DRAWING_UP + min(rounds, default=1) * (one.attacks + other.attacks))


def _check_names(rules: Rules, table: str) -> None:
    """Players must be able to type each key and name of the table in an order, and to tell it from the others."""
    entries = getattr(rules, table)
    spellings = [(word, (table, code), code) for code, entry in entries.items() for word in (code, entry.name)]
    for word, path, code in spellings:
        if not (code.replace("_", "").isalnum() and code[0].isalpha() and len(code) <= 32):
            raise DataError(path, "A key must begin with a letter, and have at most 32 letters and digits.")
        if bare(word) in _RESERVED or not any(map(str.isalpha, word)) or set(word) & set('";'):
            raise DataError(path, f"Orders could not name {shown(word)}. Choose another name.")
    check_distinct(spellings, bare)


def _world_problems(rules: Rules) -> Iterator[_Problem]:
    for plane in PLANES:
        if not any(terrain.plane == plane and not terrain.ocean for terrain in rules.terrains.values()):
            yield ("terrains",), f"The {plane} plane needs at least one terrain of land."
        if not any(race.plane == plane for race in rules.races.values()):
            yield ("races",), f"The {plane} plane needs at least one race."
    for code, race in rules.races.items():
        if rules.units[race.militia].type != "ordinary":
            yield ("races", code, "militia"), "A race's militia must be an ordinary unit."
    for code, place in rules.places.items():
        if place.monster and rules.units[place.monster].type != "wandering":
            yield ("places", code, "monster"), "A lair's monster must be a unit of the wandering type."
    for key, morale in (("start", rules.start.morale), ("peasants", rules.peasants.morale)):
        if morale < 0:
            yield (key, "morale"), "Morale runs from 0 to 5."
    if rules.town_hall not in rules.start.buildings:
        yield ("start", "buildings"), f"A city must start with its town hall, {rules.town_hall}."


def _spell_problems(rules: Rules) -> Iterator[_Problem]:
    for code, spell in rules.spells.items():
        path = ("spells", code)
        if spell.effect in ("charm", "summon") and not (spell.unit and spell.power):
            yield path, f"A {spell.effect} spell needs a “unit”, and a “power” that says how many."
        if spell.effect == "forge" and not spell.artifact:
            yield path, "A forge spell needs an “artifact”."
        for area, level in spell.needs.items():
            if level > len(rules.disciplines[area].levels):
                yield (*path, "needs", area), f"{rules.disciplines[area].name} has no level {level}."
        if len({rules.disciplines[area].family for area in spell.needs} - {None}) > 1:
            yield (*path, "needs"), "No wizard can study both black and druid magic."


def _building_problems(rules: Rules) -> Iterator[_Problem]:
    hall = rules.town_hall
    needs = {code: each.needs if code == hall else (hall, *each.needs) for code, each in rules.buildings.items()}
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        circle = error.args[1]
        yield (
            ("buildings", circle[0], "needs"),
            f"These need each other, so none can be built: {', '.join(circle[1:])}.",
        )
    for code, building in rules.buildings.items():
        if building.cost and not any(amount for resource, amount in building.cost.items() if resource != "gold"):
            yield ("buildings", code, "cost"), "A building needs some material besides gold, for peasants to build."
