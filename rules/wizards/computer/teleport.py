"""A wizard who is well ahead ends a war by magic: a hero takes up an army, and next turn is teleported into a city."""

from collections import Counter

from rules.wizards.computer.council import ARMY, MARGIN, Council
from rules.wizards.orders import Cast, Party, Transfer
from rules.wizards.rulebook import Spell
from rules.wizards.state import Hero
from rules.wizards.stats import casting_bar, casting_cost
from rules.wizards.terms import Spot

AHEAD = 1.2
"""It is rated this many times as high as the rival."""
_AMPLE = 1.5
"""The army that a hero takes up, against the city's resistance. The garrison has a turn in which to grow."""


def teleport(council: Council) -> None:
    rules, me = council.rules, council.me
    spells = [
        code for code, spell in rules.spells.items() if spell.effect == "teleport" and spell.craft <= council.craft
    ]
    code = next((code for code in spells if not casting_bar(rules, council.known, me, code)), None)
    if code is None or not council.at_war or not council.level.teleports:
        return
    spell, resistance = rules.spells[code], council.intelligence.resistance
    weaker = [
        city
        for city, player in council.hostile_cities.items()
        if city in council.view.sight and me.ratings.empire >= AHEAD * council.known.wizards[player].ratings.empire
    ]
    city = min(weaker, key=resistance, default=None)
    for hero in [hero for hero in council.idle if sum(hero.army.values()) >= ARMY]:
        strong = city and council.hero_power(hero) >= MARGIN * resistance(city) and spell.craft <= council.craft
        if strong and council.spend({"gems": casting_cost(spell, sum(hero.army.values()))}):
            council.craft -= spell.craft
            council.idle.remove(hero)
            council.orders.append(Cast(code, hero.number, city))
            return
        _hand_back(council, hero)
    if city:
        _take_up(council, spell, city)


def _hand_back(council: Council, hero: Hero) -> None:
    """The army goes loose again, so that it can be divided and shipped."""
    council.idle.remove(hero)
    council.spare.setdefault(hero.at, Counter()).update(hero.army)
    for code, count in hero.army.items():
        council.orders.append(Transfer(hero.at, Party("units", count, code), Party("hero", hero.number), off=True))


def _take_up(council: Council, spell: Spell, city: Spot) -> None:
    wanted, kinds = _AMPLE * council.intelligence.resistance(city), council.rules.units
    for hero in [hero for hero in council.idle if hero.at in council.spare]:
        units = council.spare[hero.at]
        joiners = sorted((code for code in units if kinds[code].type != "wandering"), key=council.mights.__getitem__)
        army = council.detach(units, max(wanted, council.power(units) * 0.9), reversed(joiners))
        if council.power(army) < wanted or army.total() < ARMY:
            continue
        gems = casting_cost(spell, army.total() + sum(hero.army.values()))
        council.wants["gems"] += gems
        if council.spend({"gems": gems}):  # saved for the next turn
            units.subtract(army)
            council.idle.remove(hero)
            for code, count in army.items():
                council.orders.append(Transfer(hero.at, Party("units", count, code), Party("hero", hero.number)))
            return
