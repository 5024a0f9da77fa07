"""The first position, and units as files give them."""

from collections.abc import Mapping, Sequence

from rules.core.dice import Dice
from rules.core.errors import DataError, KeyPath
from rules.core.ruleset import Outcome
from rules.core.sheet import Sheet
from rules.core.spelling import lookup
from rules.romans import forces, signup
from rules.romans.events import Event
from rules.romans.geography import geography_of, read_cell
from rules.romans.rulebook import Force, Rules
from rules.romans.state import FLEETS, NAMES, Nation, State, Unit
from rules.romans.turn.statecraft import roll_weather


def setup(rules: Rules, sheets: Sequence[Sheet], dice: Dice) -> Outcome[State, Event]:
    seats, towns = signup.seating(rules, sheets, dice), first_owners(rules)
    nations = {key: Nation(seats.get(key)) for key in rules.nations}
    for key, nation in nations.items():
        if key in towns.values():
            nation.units = units_of(rules, key, rules.map.forces.get(key, {}), ())
        if nation.seat:
            nation.treasury, nation.manpower = rules.economy.treasury, rules.economy.manpower
    return Outcome(State(1, nations, towns, weather=roll_weather(rules, 1, dice)), [])


def first_owners(rules: Rules) -> dict[str, str]:
    return {name: town.owner for name, town in rules.map.towns.items()}


def known_troops(rules: Rules, troops: Mapping[str, int], path: KeyPath) -> dict[str, int]:
    """Troops from a file, under the rules' own names. Ships may be given in the plural, as orders write them."""
    known: dict[str, int] = {}
    for typed, count in troops.items():
        name = typed if typed in rules.troops else typed.removesuffix("s")
        forces.add(known, [(lookup(name, rules.troops, (*path, typed), "kind of troop"), count)])
    return known


def units_of(rules: Rules, nation: str, given: Mapping[str, Force], path: KeyPath) -> dict[str, Unit]:
    """A nation's units, from the forces that a map or a scenario gives it. Raises DataError."""
    units: dict[str, Unit] = {}
    for name, force in sorted(given.items(), key=lambda entry: entry[1].aboard is not None):
        here = (*path, name)
        if name not in NAMES:
            raise DataError(here, "Armies are numbered from 1 to 12, and fleets lettered from A to J.")
        troops = known_troops(rules, force.troops, (*here, "troops"))
        if not troops or any(rules.troops[troop].ship != (name in FLEETS) for troop in troops):
            raise DataError((*here, "troops"), "An army needs land troops and no ships, and a fleet only ships.")
        unit = Unit(nation, name, (0, 0), troops, force.morale, force.leader, force.skill, force.aboard)
        if force.aboard is None:
            _station(rules, unit, force.at, (*here, "at"))
        elif unit.fleet or force.aboard not in units or force.aboard not in FLEETS:
            raise DataError((*here, "aboard"), "Only an army goes aboard, and only a fleet of its own nation.")
        elif forces.free_room(rules, Nation(units=units), units[force.aboard]) < forces.bulk(rules, troops):
            raise DataError((*here, "aboard"), f"Fleet {force.aboard} has no room for this army.")
        else:
            unit.at = units[force.aboard].at
        units[name] = unit
    return {name: units[name] for name in NAMES if name in units}


def _station(rules: Rules, unit: Unit, text: str, path: KeyPath) -> None:
    board = geography_of(rules)
    unit.at = read_cell(text) or board.sites[lookup(text, board.sites, path, "town")]
    if not board.admits(unit.at, forces.navigation(rules, unit)):
        need = "a port, or water within its navigation" if unit.fleet else "land"
        raise DataError(path, f"This unit must stand on the map, in {need}.")
