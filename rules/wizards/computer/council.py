"""One turn's planning: what is known, what is still to spare, and the orders so far."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from rules.core.dice import Whim
from rules.wizards.computer.intelligence import Intelligence
from rules.wizards.computer.levels import Level
from rules.wizards.computer.might import might, unit_might
from rules.wizards.computer.ways import Ways
from rules.wizards.orders import Control, Disband, Duel, Explore, Give, Move, Order, Party, Transfer
from rules.wizards.state import Hero
from rules.wizards.stats import affords, attribute, hero_points, tax_due, upkeep, yields
from rules.wizards.terms import Altitude, Resource, Spot
from rules.wizards.view import View

RICH = 4000
"""Gold beyond this is spent freely."""
MARGIN = 1.15
"""It fights when it has this many times the enemy's might."""
BATTLE = 0.15
"""An enemy with this share of the host's might is worth its turning aside for."""
ARMY = 60
"""A stack of this many units is an army, and no mere party."""
EYES = 6
"""The scouts that an army keeps with it."""
_ALARM = 3
"""Enemies within this many steps of the city threaten it."""
_WORRY = 1.4
"""The city is hard pressed once this many times the danger would take it."""
_AT_HOME = 0.6
"""What troops still in the city count for, against an army in the field, in deciding which joins which."""
_LEAST_GUARD = 13
_WAR_GUARD = 60
"""The city's share is doubled, by up to this might, since a share of a young army would not stop a rush."""


class Council:
    def __init__(self, view: View, level: Level, whim: Whim) -> None:
        self.view, self.level, self.whim = view, level, whim
        self.rules, self.known, self.me = view.rules, view.known, view.me
        self.orders: list[Order] = []
        self.at_war = level.war_from is not None and self.known.turn >= level.war_from
        self.bonuses = yields(self.rules, self.known, self.me.number)
        self.income = sum(tax_due(self.rules, shire, self.bonuses[at]) for at, shire in view.shires.items())
        self.upkeep = Counter(upkeep(self.rules, self.known, self.me.number))
        self.purse = Counter(self.me.stock)
        self.purse["gold"] -= max(0, self.upkeep["gold"] - self.income)
        self.craft = self.me.spellcraft
        """The spellcraft that is left."""
        self.wants: Counter[Resource] = Counter()
        """Stocks that the peasants should work towards."""
        self.busy: Counter[Spot] = Counter()
        """Peasants who build or enlist this turn."""
        self.towns = [at for at, shire in view.shires.items() if self.rules.town_hall in shire.buildings]
        self.mights = {code: unit_might(unit) for code, unit in self.rules.units.items()}
        self.rivals = {each.number for each in self.known.living() if not self.known.allied(view.player, each.number)}
        self.hostile_cities = {city: each for each in sorted(self.rivals) if (city := self.known.wizards[each].city)}
        self.ways = Ways(view, self.hostile_cities)
        self.intelligence = Intelligence(view, self.mights, self.ways, self.hostile_cities)
        self.foes = self.intelligence.foes
        self.spare = {at: self._spare(at) for at in dict.fromkeys([self.me.city, *(band.at for band in view.bands)])}
        """Fighting units on the ground that have no orders yet, beyond each shire's garrison and the city's guard."""
        self.aloft: dict[tuple[Spot, Altitude], Counter[str]] = {
            (band.at, band.level): Counter(band.units) for band in view.bands if band.level != "ground"
        }
        """Those in the air or in a tunnel."""
        self.idle = [hero for hero in view.heroes if hero.level == "ground" and hero.ship is None]
        self.ships = [ship for ship in self.known.ships.values() if ship.owner == self.me.number]
        """Those that have no orders yet."""
        self.danger = self._danger()
        """The might of the enemies near the city, if they are enough to matter."""
        home = view.units(self.me.city)
        self.hard_pressed = _WORRY * self.danger > self.power(home) * self.intelligence.cover(self.me.city, home)
        """Whether the city could soon fall."""
        self.guard = self._post_guard()

    def reserve(self, orders: Iterable[Order]) -> None:
        """Leaves alone the troops, heroes and ships that someone else has given these orders to."""
        for order in orders:
            if isinstance(order, Explore | Duel):
                self._withdraw(order.at, Party("hero", order.hero), "ground")
            if isinstance(order, Duel):
                self._withdraw(order.at, Party("hero", order.other), "ground")
            if isinstance(order, Transfer):
                self._withdraw(order.at, order.carrier, "ground")
            if isinstance(order, Move):
                others: list[Altitude] = ["air", "tunnel"] if order.level == "ground" else ["ground"]
                levels = [*others, order.level] if order.route[:1] == (order.at,) else [order.level, *others]
                found = (level for level in levels if order.party.kind in self.view.units(order.at, level))
                self._withdraw(order.at, order.party, next(found, "ground"))
            elif isinstance(order, Disband | Give) or (isinstance(order, Transfer) and not order.off):
                self._withdraw(order.at, order.party, "ground")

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
        return player in self.rivals

    def stacks(self) -> dict[Spot, float]:
        """The might that has no orders yet in each shire, with its heroes."""
        stacks = defaultdict(float, {at: self.power(units) for at, units in self.spare.items() if units.total()})
        for hero in self.idle:
            stacks[hero.at] += self.hero_power(hero)
        return dict(stacks)

    @cached_property
    def host(self) -> Spot:
        """Where the main army is, ashore or afloat: the strongest stack, with a leaning to those near the target."""
        if not self.at_war:
            return self.me.city
        stacks = defaultdict(float, {self.me.city: -self.power(self.guard)})
        for band in self.view.bands:
            if band.level == "ground":
                stacks[band.at] += self.power(band.units)
        stacks[self.me.city] *= _AT_HOME
        target = self.intelligence.target or self.me.city
        return max(
            stacks, key=lambda at: stacks[at] / (5 + (self.ways.regions_apart(at, target) or 0)), default=self.me.city
        )

    def detach(self, units: Counter[str], wanted: float, kinds: Iterable[str]) -> Counter[str]:
        """As many of those units as make up that might, drawn from the kinds in their order."""
        party: Counter[str] = Counter()
        for code in kinds:
            if wanted > 0 and units[code] > 0:
                party[code] = min(units[code], math.ceil(wanted / self.mights[code]))
                wanted -= party[code] * self.mights[code]
        return party

    def march(self, at: Spot, units: Mapping[str, int], route: tuple[Spot, ...]) -> None:
        """Sends units to take the shire at the end of the route. Charmed monsters can claim nothing."""
        going = {code: count for code, count in units.items() if count > 0}
        for code, count in going.items():
            self.spare[at][code] -= count
            self.send(at, Party("units", count, code), route)
        if any(self.rules.units[code].type != "wandering" for code in going):
            self.claim(route[-1])

    def march_all(self, at: Spot, route: tuple[Spot, ...]) -> None:
        """Sends the whole stack, with its heroes, to take the shire at the end of the route."""
        self.march(at, self.spare.get(at, {}), route)
        for hero in [hero for hero in self.idle if hero.at == at]:
            self.idle.remove(hero)
            self.send(at, Party("hero", hero.number), route)

    def stage(self, path: Sequence[Spot]) -> tuple[Spot, ...]:
        """This turn's steps for the whole stack at the start of the path, at the pace of its slowest."""
        paces = [self.rules.units[code].move for code in +self.spare.get(path[0], Counter())]
        paces += [hero_points(self.rules, hero, "ground") for hero in self.idle if hero.at == path[0]]
        return self.ways.stage(path, min(paces, default=1))

    def claim(self, at: Spot) -> None:
        owner = self.known.shires[at].owner if at in self.known.shires else None
        if not self.known.allied(self.me.number, owner) and Control(at, on=True) not in self.orders:
            self.orders.append(Control(at, on=True))

    def send(self, at: Spot, party: Party, route: tuple[Spot, ...]) -> None:
        """Orders a party along a route. A caretaker never attacks, so it is turned back by whoever it meets."""
        peaceful = self.level.war_from is None or all(step in self.view.shires for step in route)
        self.orders.append(Move(at, party, route, attack=not peaceful))

    def _withdraw(self, at: Spot, party: Party, level: Altitude) -> None:
        self.idle = [hero for hero in self.idle if Party("hero", hero.number) != party]
        self.ships = [ship for ship in self.ships if Party("ship", ship.number) != party]
        pool = self.spare.get(at) if level == "ground" else self.aloft.get((at, level))
        if party.what != "units" or pool is None:
            return
        short = max(0, party.number - pool[party.kind])
        pool[party.kind] -= party.number - short
        if short and (at, level) == (self.me.city, "ground"):
            self.guard[party.kind] = max(0, self.guard[party.kind] - short)
            pool.update(self.guard)
            self.guard = self._post_guard()

    def _spare(self, at: Spot) -> Counter[str]:
        """A shire is held by a scout, who watches its neighbours too, if the stack can do without one."""
        units, kinds = Counter(self.view.units(at)), self.rules.units
        holders = [code for code in units if kinds[code].type != "wandering"]
        shire = self.known.shires[at]
        if holders and (shire.owner == self.me.number or (shire.owner is None and shire.peasants)):
            keeps = EYES if units.total() >= ARMY else 0

            def missed(code: str) -> tuple[bool, bool, float]:
                unit = kinds[code]
                needed = bool(unit.heals) or (unit.scouts and units[code] <= keeps)
                return not unit.research, needed, self.mights[code]

            units[min(holders, key=missed)] -= 1
        for code in units:
            if kinds[code].research or kinds[code].builds:
                units[code] = 0
        return +units

    def _danger(self) -> float:
        near, overhead = self.ways.spread(self.me.city, _ALARM), self.intelligence.overhead
        danger = sum(self.foes.get(at, 0) + overhead.get(at, 0) for at in near if at not in self.hostile_cities)
        return danger if danger >= self.power(self.view.units(self.me.city)) / 3 else 0

    def _post_guard(self) -> Counter[str]:
        """Takes from the city's spare troops a share of the army, or what its walls need against the danger."""
        city, kinds = self.me.city, self.rules.units
        home = self.spare[city]
        share = self.level.guard * self.power(self.intelligence.army) if self.at_war else 0
        share += min(share, _WAR_GUARD)
        wanted = max(_LEAST_GUARD, share, MARGIN * self.danger / self.intelligence.cover(city, +home))

        def use_afield(code: str) -> tuple[bool, int]:
            unit = kinds[code]
            return bool(unit.heals or unit.scouts), max(unit.move, unit.fly, unit.tunnel)

        guard = self.detach(home, wanted, sorted(home, key=use_afield))
        home.subtract(guard)
        return guard
