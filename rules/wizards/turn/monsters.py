"""Monsters breed in their lairs, venture out and attack all they meet. They keep out of wizards' cities."""

from rules.wizards.luck import Luck
from rules.wizards.state import Band
from rules.wizards.stats import is_ocean, unit_points
from rules.wizards.terms import WILD, Altitude, Spot
from rules.wizards.turn.battles import fight_everywhere
from rules.wizards.turn.context import Turn
from rules.wizards.turn.field import add


def stir_monsters(turn: Turn) -> None:
    luck, war = turn.luck("monsters"), turn.rules.war
    cities = {wizard.city for wizard in turn.wizards}
    for band in list(turn.state.bands):
        monsters = {kind: n for kind, n in band.units.items() if turn.rules.units[kind].type == "wandering"}
        if monsters and luck.chance(war.monster_fading):
            add(band.units, monsters, -1)
            turn.count(band.owner, "faded", band.at, monsters, -1)
            turn.tell(band.owner, "monsters", f"{turn.units(monsters)} shook off your charm and left.", band.at)
        elif band.owner == WILD and band.units and luck.chance(war.monster_roaming):
            _roam(turn, band, cities, luck)
    _breed(turn, luck)
    fight_everywhere(turn, "monsters")
    turn.field.regroup()


def _roam(turn: Turn, band: Band, cities: set[Spot], luck: Luck) -> None:
    state, units = turn.state, [turn.rules.units[kind] for kind in band.units]
    to = luck.pick(state.exits(band.at))
    plane, wet = state.region(to).plane, is_ocean(turn.rules, state, to)
    same = plane == state.region(band.at).plane
    allowed: dict[Altitude, bool] = {
        "ground": not wet or all(unit.swims for unit in units),
        "air": same and plane != "underworld",
        "tunnel": same and plane != "astral" and not wet,
    }
    levels = [level for level, open_ in allowed.items() if open_ and all(unit_points(unit, level) for unit in units)]
    if levels and to not in cities:
        turn.field.shift(band, to, luck.pick(levels))


def _breed(turn: Turn, luck: Luck) -> None:
    war = turn.rules.war
    for at, shire in turn.state.shires.items():
        place = shire.place
        if not place or place.conquered or not (kind := turn.rules.places[place.kind]).monster:
            continue
        place.monsters += kind.breeds
        if place.monsters >= max(1, war.brood * kind.breeds) and luck.chance(war.monster_roaming):
            brood, place.monsters = {kind.monster: place.monsters}, 0
            add(turn.field.band(WILD, at).units, brood)
            turn.count(WILD, "bred", at, brood)
