"""Checks that a position written by hand is one that a turn can be played from."""

from collections.abc import Mapping
from typing import Any

from rules.core.errors import DataError, KeyPath
from rules.core.house_rules import check_references
from rules.core.spelling import lookup_each, require
from rules.wizards.orders import Finish, StandingOrder
from rules.wizards.rulebook import Rules
from rules.wizards.state import CombatSpell, Hero, Shire, State, Wizard
from rules.wizards.terms import LARGEST, MOST_FEED, TOP_MORALE

_MOST_UNITS = 100_000
_MOST_IN_ALL = 500_000


def check_state(rules: Rules, state: State) -> None:
    """Raises DataError if the state names something that the rules lack, or has a number out of range."""
    groups = [*(band.units for band in state.bands), *(hero.army for hero in state.heroes.values())]
    if sum(sum(units.values()) for units in groups) > _MOST_IN_ALL:
        raise DataError(("position",), f"A position can hold {_MOST_IN_ALL:,} units in all.")
    for at, shire in state.shires.items():
        _check_shire(rules, shire, ("position", "shires", at))
    for wizard in state.wizards.values():
        _check_wizard(rules, state, wizard, ("position", "wizards", wizard.seat))
    check_references(state, ["ships.*.kind"], rules.ships, "kind of ship", ("position",))
    for number, hero in state.heroes.items():
        path = ("position", "heroes", number)
        _check_hero(rules, hero, path)
        if hero.ship is not None and (hero.ship not in state.ships or state.ships[hero.ship].at != hero.at):
            raise DataError((*path, "ship"), f"There is no ship {hero.ship} at {hero.at}.")


def _check_shire(rules: Rules, shire: Shire, path: KeyPath) -> None:
    check_references(shire, ["buildings", "works"], rules.buildings, "building", path)
    check_references(shire, ["place.kind"], rules.places, "kind of place", path)
    for key, most in (("peasants", _MOST_UNITS), ("feed", MOST_FEED), ("morale", TOP_MORALE)):
        _within({key: getattr(shire, key)}, most, path)
    _within(shire.resources, 5, (*path, "resources"))
    _within(shire.quotas, LARGEST, (*path, "quotas"))
    for code, lacking in shire.works.items():
        _within(lacking, LARGEST, (*path, "works", code))
    if shire.place:
        _within({"monsters": shire.place.monsters}, _MOST_UNITS, (*path, "place"))


def _check_wizard(rules: Rules, state: State, wizard: Wizard, path: KeyPath) -> None:
    check_references(wizard, ["race"], rules.races, "race", path)
    check_references(wizard, ["magic"], rules.disciplines, "discipline", path)
    check_references(wizard, ["artifacts"], rules.artifacts, "artifact", path)
    check_references(wizard, ["discovered"], rules.buildings, "building", path)
    check_references(wizard, ["offers.mercenaries"], rules.units, "unit", path)
    check_references(wizard, ["memory", "scouted", "scried", "memory.*.exits"], state.shires, "shire", path)
    for place, order in enumerate(wizard.standing):
        _check_standing(rules, state, order, (*path, "standing", place))
    lookup_each(map(str, wizard.charted), [*map(str, state.regions)], (*path, "charted"), "region")
    for key in ("stock", "magic", "artifacts"):
        _within(getattr(wizard, key), LARGEST, (*path, key))
    _within({key: getattr(wizard, key) for key in ("points", "spellcraft", "tournaments")}, LARGEST, path)
    _within(wizard.offers.mercenaries, _MOST_UNITS, (*path, "offers", "mercenaries"))
    for resource, deal in (*wizard.offers.selling.items(), *wizard.offers.buying.items()):
        _within({resource: min(deal.amount, deal.price - 1)}, LARGEST, (*path, "offers"))
    _check_combat_spell(rules, wizard.combat_spell, path)
    for place, hero in enumerate(wizard.offers.heroes):
        _check_hero(rules, hero, (*path, "offers", "heroes", place))
        if hero.number in state.heroes or hero.ship is not None:
            raise DataError((*path, "offers", "heroes", place), "A hero on offer needs a new number, and no ship.")
    for at, shire in wizard.memory.items():
        _check_shire(rules, shire, (*path, "memory", at))
        if shire.owner is not None and shire.owner not in state.wizards:
            raise DataError((*path, "memory", at, "owner"), f"There is no player {shire.owner}.")


def _check_standing(rules: Rules, state: State, order: StandingOrder, path: KeyPath) -> None:
    require(order.at, state.shires, (*path, "at"), "shire")
    if isinstance(order, Finish):
        require(order.building, rules.buildings, (*path, "building"), "building")
        return
    if not (order.route and order.onward and order.level == "ground" and order.party.number > 0):
        raise DataError(path, "A standing march is on the ground, and needs a party, a route and onward: true.")
    lookup_each(order.route, state.shires, (*path, "route"), "shire")
    if order.party.what == "units":
        require(order.party.kind, rules.units, (*path, "party"), "unit")


def _check_hero(rules: Rules, hero: Hero, path: KeyPath) -> None:
    check_references(hero, ["kind"], rules.classes, "class of hero", path)
    check_references(hero, ["army"], rules.units, "unit", path)
    check_references(hero, ["artifacts"], rules.artifacts, "artifact", path)
    check_references(hero, ["spells"], rules.spells, "spell", path)
    for key in ("army", "artifacts", "attributes"):
        _within(getattr(hero, key), _MOST_UNITS, (*path, key))
    _within({"experience": hero.experience}, LARGEST, path)
    _check_combat_spell(rules, hero.combat_spell, path)


def _check_combat_spell(rules: Rules, chosen: CombatSpell | None, path: KeyPath) -> None:
    combat = [code for code, spell in rules.spells.items() if spell.type == "combat"]
    if chosen:
        require(chosen.spell, combat, (*path, "combat_spell"), "combat spell")


def _within(amounts: Mapping[Any, float], most: float, path: KeyPath) -> None:
    for key, amount in amounts.items():
        if not 0 <= amount <= most:
            raise DataError((*path, str(key)), f"This must be from 0 to {most:,.0f}.")
