"""Checks that a position written by hand is one that a turn can be played from."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.core.errors import DataError, KeyPath
from rules.core.spelling import advice, shown
from rules.wizards.rulebook import Rules
from rules.wizards.state import CombatSpell, Hero, Shire, State, Wizard
from rules.wizards.terms import LARGEST, MOST_FEED, TOP_MORALE

_MOST_UNITS = 100_000
_MOST_IN_ALL = 500_000


def check_state(rules: Rules, state: State) -> None:
    """Raises DataError."""
    groups = [*(band.units for band in state.bands), *(hero.army for hero in state.heroes.values())]
    if sum(sum(units.values()) for units in groups) > _MOST_IN_ALL:
        raise DataError(("position",), f"A position can hold {_MOST_IN_ALL:,} units in all.")
    for at, shire in state.shires.items():
        _check_shire(rules, shire, ("position", "shires", at))
    for wizard in state.wizards.values():
        _check_wizard(rules, state, wizard, ("position", "wizards", wizard.seat))
    for number, ship in state.ships.items():
        _among([ship.kind], rules.ships, ("position", "ships", number, "kind"))
    for number, hero in state.heroes.items():
        path = ("position", "heroes", number)
        _check_hero(rules, hero, path)
        if hero.ship is not None and (hero.ship not in state.ships or state.ships[hero.ship].at != hero.at):
            raise DataError((*path, "ship"), f"There is no ship {hero.ship} at {hero.at}.")


def _check_shire(rules: Rules, shire: Shire, path: KeyPath) -> None:
    _among(shire.buildings, rules.buildings, (*path, "buildings"))
    _among(shire.works, rules.buildings, (*path, "works"))
    for key, most in (("peasants", _MOST_UNITS), ("feed", MOST_FEED), ("morale", TOP_MORALE)):
        _within({key: getattr(shire, key)}, most, path)
    _within(shire.resources, 5, (*path, "resources"))
    _within(shire.quotas, LARGEST, (*path, "quotas"))
    for code, lacking in shire.works.items():
        _within(lacking, LARGEST, (*path, "works", code))
    if shire.place:
        _among([shire.place.kind], rules.places, (*path, "place", "kind"))
        _within({"monsters": shire.place.monsters}, _MOST_UNITS, (*path, "place"))


def _check_wizard(rules: Rules, state: State, wizard: Wizard, path: KeyPath) -> None:
    _among([wizard.race], rules.races, (*path, "race"))
    _among(wizard.magic, rules.disciplines, (*path, "magic"))
    _among(wizard.artifacts, rules.artifacts, (*path, "artifacts"))
    _among(wizard.discovered, rules.buildings, (*path, "discovered"))
    _among(wizard.offers.mercenaries, rules.units, (*path, "offers", "mercenaries"))
    for key in ("memory", "scouted", "scried"):
        _among(getattr(wizard, key), state.shires, (*path, key))
    _among(map(str, wizard.charted), [*map(str, state.regions)], (*path, "charted"))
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
        _among(shire.exits, state.shires, (*path, "memory", at, "exits"))
        if shire.owner is not None and shire.owner not in state.wizards:
            raise DataError((*path, "memory", at, "owner"), f"There is no player {shire.owner}.")


def _check_hero(rules: Rules, hero: Hero, path: KeyPath) -> None:
    _among([hero.kind], rules.classes, (*path, "kind"))
    for key, table in (("army", rules.units), ("artifacts", rules.artifacts), ("spells", rules.spells)):
        _among(getattr(hero, key), table, (*path, key))
    for key in ("army", "artifacts", "attributes"):
        _within(getattr(hero, key), _MOST_UNITS, (*path, key))
    _within({"experience": hero.experience}, LARGEST, path)
    _check_combat_spell(rules, hero.combat_spell, path)


def _check_combat_spell(rules: Rules, chosen: CombatSpell | None, path: KeyPath) -> None:
    combat = [code for code, spell in rules.spells.items() if spell.type == "combat"]
    _among([chosen.spell] if chosen else [], combat, (*path, "combat_spell"))


def _among(names: Iterable[str], known: Mapping[str, object] | list[str], path: KeyPath) -> None:
    for name in names:
        if name not in known:
            raise DataError(path, f"There is no {shown(name)}. {advice(name, known)}")


def _within(amounts: Mapping[Any, float], most: float, path: KeyPath) -> None:
    for key, amount in amounts.items():
        if not 0 <= amount <= most:
            raise DataError((*path, str(key)), f"This must be from 0 to {most:,.0f}.")
