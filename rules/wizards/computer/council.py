"""One turn's planning: what is known, what is still to spare, and the orders so far."""

import math
from collections import Counter
from collections.abc import Mapping

from rules.core.dice import Whim
from rules.wizards.computer.levels import Level
from rules.wizards.computer.ways import Ways
from rules.wizards.orders import Control, Move, Order, Party
from rules.wizards.rulebook import Unit
from rules.wizards.state import Hero
from rules.wizards.stats import affords, attribute, tax_due, upkeep, yields
from rules.wizards.terms import Resource, Spot
from rules.wizards.view import View

RICH = 4000
"""Gold beyond this is spent freely."""
_WALLS = 1.3
"""What a city's buildings are supposed to multiply its defenders by."""
_ALARM = 3
"""Enemies within this many steps of the city threaten it."""


def might(offence: float, defence: float, attacks: int = 1, hits: int = 1) -> float:
    """A fighter's worth in battle. Two armies whose might adds up alike are about evenly matched."""
    return math.pow(attacks, 0.45) * math.pow(hits, 0.7) * math.pow(max(offence, 0.1) * max(defence, 0.5), 0.37)


def unit_might(unit: Unit) -> float:
    """A unit type's might. A volley counts apart from the melee, since nothing answers it."""
    volley = unit.attacks * unit.ranged / (unit.ranged + 4)
    return might(unit.offence, unit.defence, unit.attacks, unit.hits) + 1.5 * volley


class Council:
    def __init__(self, view: View, level: Level, whim: Whim) -> None:
        self.view, self.level, self.whim = view, level, whim
        self.rules, self.known, self.me = view.rules, view.known, view.me
        self.orders: list[Order] = []
        self.ways = Ways(view)
        self.at_war = level.war_from is not None and self.known.turn >= level.war_from
        self.bonuses = yields(self.rules, self.known, self.me.number)
        self.income = sum(tax_due(self.rules, shire, self.bonuses[at]) for at, shire in view.shires.items())
        self.upkeep = Counter(upkeep(self.rules, self.known, self.me.number))
        self.purse = Counter(self.me.stock)
        self.purse["gold"] -= max(0, self.upkeep["gold"] - self.income)
        self.wants: Counter[Resource] = Counter()
        """Stocks that the peasants should work towards."""
        self.busy: Counter[Spot] = Counter()
        """Peasants who build or enlist this turn."""
        self.towns = [at for at, shire in view.shires.items() if self.rules.town_hall in shire.buildings]
        self.mights = {code: unit_might(unit) for code, unit in self.rules.units.items()}
        self.spare = {at: self._spare(at) for at in dict.fromkeys(band.at for band in view.bands)}
        """Fighting units on the ground that have no orders yet, beyond each shire's garrison."""
        self.idle = [hero for hero in view.heroes if hero.level == "ground" and hero.ship is None]
        self.hostile_cities = [each.city for each in self.known.living() if each.city and self.hostile(each.number)]
        self.foes = self._foes()
        """The might of the enemies seen or scouted in each shire."""
        near = self.ways.spread(self.me.city, _ALARM)
        self.danger = sum(strength for at, strength in self.foes.items() if at in near)
        if self.danger < self.power(view.units(self.me.city)) / 3:
            self.danger = 0

    def spend(self, cost: Mapping[Resource, int]) -> bool:
        if paid := affords(self.purse, {resource: amount for resource, amount in cost.items() if amount}):
            self.purse.subtract(cost)
        return paid

    def power(self, units: Mapping[str, int]) -> float:
        return sum(self.mights[code] * count for code, count in units.items())

    def hero_power(self, hero: Hero) -> float:
        kind = self.rules.classes[hero.kind]
        offence, defence = (attribute(self.rules, hero, name) for name in ("offence", "defence"))
        return might(offence, defence, kind.attacks, kind.hits) + self.power(hero.army)

    def hostile(self, player: int | None) -> bool:
        """Whether the player is a living wizard and no ally."""
        wizard = self.known.wizards.get(player or 0)
        return wizard is not None and wizard.vanquished is None and not self.known.allied(self.me.number, player)

    def march(self, at: Spot, units: Mapping[str, int], route: tuple[Spot, ...]) -> None:
        for code, count in list(units.items()):
            if count > 0:
                self.spare[at][code] -= count
                self.send(at, Party("units", count, code), route)

    def claim(self, at: Spot) -> None:
        owner = self.known.shires[at].owner if at in self.known.shires else None
        if not self.known.allied(self.me.number, owner) and Control(at, on=True) not in self.orders:
            self.orders.append(Control(at, on=True))

    def send(self, at: Spot, party: Party, route: tuple[Spot, ...]) -> None:
        """Orders a party along a route. A caretaker never attacks, so it is turned back by whoever it meets."""
        peaceful = self.level.war_from is None or all(step in self.view.shires for step in route)
        self.orders.append(Move(at, party, route, attack=not peaceful))

    def _spare(self, at: Spot) -> Counter[str]:
        units, kinds = Counter(self.view.units(at)), self.rules.units
        holders = [code for code in units if kinds[code].type != "wandering"]
        shire = self.known.shires[at]
        if holders and (shire.owner == self.me.number or (shire.owner is None and shire.peasants)):
            units[min(holders, key=lambda code: (not kinds[code].research, kinds[code].scouts, self.mights[code]))] -= 1
        for code in units:
            if kinds[code].research or kinds[code].builds:
                units[code] = 0
            elif kinds[code].scouts and at in self.towns:
                units[code] = max(0, units[code] - 1)
        return +units

    def _foes(self) -> dict[Spot, float]:
        """The enemy's might in each shire. Scouts count only heads, so each counts as one of the wizard's own."""
        heads = sum(sum(band.units.values()) for band in self.view.bands)
        usual = sum(self.power(band.units) for band in self.view.bands) / max(1, heads)
        foes = {
            at: word.units * usual
            for at, word in self.me.scouted.items()
            if at not in self.view.sight and word.held_by not in ("you", "ally")
        }
        for band in self.known.bands:
            if band.level == "ground" and not self.known.allied(self.me.number, band.owner):
                foes[band.at] = foes.get(band.at, 0) + self.power(band.units)
        for hero in self.known.heroes.values():
            if hero.level == "ground" and self.hostile(hero.owner):
                foes[hero.at] = foes.get(hero.at, 0) + self.power(hero.army)
        return {at: strength * (_WALLS if at in self.hostile_cities else 1) for at, strength in foes.items()}
