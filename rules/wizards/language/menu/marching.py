"""Moving and attacking: who goes, where to, and how many."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Literal, NamedTuple

from msgspec.structs import replace

from rules.core.prose import many
from rules.wizards import descriptions, routes, stats
from rules.wizards.geography import parts, region_of
from rules.wizards.language.menu.places import about, forces, land, which_shire
from rules.wizards.language.menu.steps import Branch, Step, either, how_many
from rules.wizards.orders import Control, Move, Order, Party
from rules.wizards.plan import Plan
from rules.wizards.routes import Route
from rules.wizards.standing import who as named
from rules.wizards.terms import Altitude, Spot

Aim = Literal["move", "attack", "take"]

_WAYS: dict[Altitude, str] = {"ground": "", "air": ", by air", "tunnel": ", by tunnel"}
_MOST_DESTINATIONS = 15


class _Marcher(NamedTuple):
    parties: tuple[Party, ...]
    """A lone party of no units is one whose size is still to be asked."""
    name: str
    at: Spot
    now: Altitude
    way: Altitude
    points: int
    swims: bool = False
    hint: str = ""

    @property
    def ship(self) -> bool:
        return self.parties[0].what == "ship"


def march(plan: Plan, aim: Aim) -> Step:
    """The shires with most to send come first."""
    sizes = dict.fromkeys((ship.at for ship in plan.known.ships.values() if ship.owner == plan.me.number), 2)
    for (at, _), units in plan.loose.items():
        sizes[at] = sizes.get(at, 0) + sum(units.values())
    for hero in plan.heroes:
        sizes[hero.at] = sizes.get(hero.at, 0) + 2 + sum(hero.army.values())
    return which_shire(plan, "From where?", sizes, partial(_who, aim=aim), forces, lambda at: -sizes[at])


def _who(plan: Plan, at: Spot, aim: Aim) -> Step:
    free = [
        each
        for each in _marchers(plan, at)
        if each.points and each.now in ("ground", each.way) and not plan.busy(each.parties[0])
    ]
    groups = (
        Branch(key, each.name, each.hint, more=partial(_where, plan, each, aim))
        for key, each in _groups(plan, at, [each for each in free if each.way == "ground" and not each.ship])
    )
    singly = (
        Branch(
            f"{party.kind or party.what + str(party.number)}.{each.now[0]}{each.way[0]}",
            each.name + _WAYS[each.way],
            each.hint,
            more=partial(_where, plan, each, aim),
        )
        for each in free
        for party in each.parties
    )
    return either(f"Who leaves {at}?", [*groups, *singly])


def _groups(plan: Plan, at: Spot, walkers: Sequence[_Marcher]) -> Iterator[tuple[str, _Marcher]]:
    """All who can walk, with and without a guard left behind."""
    if len(walkers) < 2:
        return
    units = plan.loose.get((at, "ground"), {})
    heroes = [each.parties[0] for each in walkers if each.parties[0].what == "hero"]
    points, swims = min(each.points for each in walkers), all(each.swims for each in walkers)
    for key, name, guard in ("keep", "All but one", 1), ("all", "Everything here", 0):
        going = stats.without_guard(plan.rules, units, guard)
        parties = (*(Party("units", count, kind) for kind, count in going.items()), *heroes)
        if units if guard else not (units and at == plan.me.city):
            left = ", and the weakest stays" if guard else ", leaving the shire empty" * (at in plan.view.shires)
            hint = named(plan.rules, plan.known, parties) + left
            yield key, _Marcher(parties, name, at, "ground", "ground", points, swims, hint)


def _marchers(plan: Plan, at: Spot) -> Iterator[_Marcher]:
    rules = plan.rules
    for now in _WAYS:
        for kind, count in plan.loose.get((at, now), {}).items():
            unit, party = rules.units[kind], (Party("units", 0, kind),)
            for way in _WAYS:
                yield _Marcher(party, unit.name, at, now, way, stats.unit_points(unit, way), unit.swims, f"{count:,}")
    for hero in (hero for hero in plan.heroes if hero.at == at and hero.ship is None):
        wades = any(gift.walks_on_water for gift in stats.bonuses(rules, hero))
        army = descriptions.troops(rules, hero.army)
        for way in _WAYS:
            points = stats.hero_points(rules, hero, way)
            yield _Marcher((Party("hero", hero.number),), hero.name, at, hero.level, way, points, wades, army)
    for ship in plan.known.ships.values():
        if ship.at == at and ship.owner == plan.me.number:
            hull = rules.ships[ship.kind]
            yield _Marcher((Party("ship", ship.number),), ship.name, at, "ground", "ground", hull.move, True, hull.name)


def _where(plan: Plan, who: _Marcher, aim: Aim) -> Step:
    def options() -> Iterator[Branch]:
        if who.now != "ground":
            yield _going(plan, who, aim, (), land=True)
        for route, left in islice(_reach(plan, who), _MOST_DESTINATIONS):
            to, shire = route[-1], plan.known.shires.get(route[-1])
            if aim != "take" or (to not in plan.shires and (shire is None or shire.owner is None)):
                firm = who.swims or not stats.is_ocean(plan.rules, plan.known, to)
                yield _going(plan, who, aim, route, land=who.way != "ground" and left > 0 and firm)
        if who.way == "ground" and aim != "take":
            hint = "They carry on by themselves until they arrive, or are blocked or mauled"
            yield Branch("far", "Further", hint, "🧭", more=partial(_far, plan, who, aim))

    return Step(f"Where to, from {who.at}?", options())


def _reach(plan: Plan, who: _Marcher) -> Iterator[tuple[Route, int]]:
    """The routes that the marcher can finish this turn, nearest first, with the points left."""
    rising = who.now != who.way
    points = who.points - rising
    for _, route, cost in routes.routes(plan.view, who.at, who.way, ship=who.ship, swims=who.swims, points=points):
        yield (who.at,) * rising + route, points - cost


def _far(plan: Plan, who: _Marcher, aim: Aim) -> Step:
    """The cities that are known, and then the regions, nearest first."""
    found = {to: route for to, route, _ in routes.routes(plan.view, who.at, ship=who.ship, swims=who.swims, wary=True)}
    regions: dict[int, list[Route]] = {}
    for to, route in found.items():
        regions.setdefault(region_of(to), []).append(route)

    def going(route: Route) -> Branch:
        branch = _going(plan, who, aim, route, onward=True)
        return replace(branch, hint=f"{lasting(route)}. {branch.hint}")

    def turns(route: Route) -> int:
        return routes.turns(plan.view, who.at, route, who.points, ship=who.ship)

    def lasting(route: Route) -> str:
        return many(turns(route), "turn")

    def within(ways: list[Route]) -> Step:
        return Step("To which shire?", map(going, sorted(ways, key=lambda route: parts(route[-1]))))

    cities = [going(found[each.city]) for each in plan.known.living() if each.city in found]
    others = (
        Branch(f"r{number}", f"Region {number}", hint, more=partial(within, ways))
        for number, ways in sorted(regions.items(), key=lambda each: turns(each[1][0]))
        for hint in [f"{lasting(ways[0])}. {land(plan, ways[0][-1])}"]
    )
    return Step("To which city or region?", [*cities, *others])


def _going(plan: Plan, who: _Marcher, aim: Aim, route: Route, *, land: bool = False, onward: bool = False) -> Branch:
    to = route[-1] if route else who.at

    def orders(*parties: Party) -> list[Order]:
        moves: list[Order] = [Move(who.at, party, route, aim == "attack", who.way, land, onward) for party in parties]
        return [*moves, Control(to, True)] if aim == "take" and Control(to, True) not in plan.orders else moves

    label, first = to if route else "Come to ground", who.parties[0]
    hint = about(plan, to) + ", without coming to ground" * (who.way != "ground" and not land)
    if first.number:
        return Branch(to, label, hint, order=orders(*who.parties))
    here = plan.loose[who.at, who.now]
    most, alone = here[first.kind], len(here) == 1 and who.now == "ground"
    if who.at == plan.me.city and who.now == "ground":
        most, alone = min(most, sum(here.values()) - 1), False  # the city keeps a garrison

    def some(number: int) -> list[Order]:
        return orders(Party("units", number, first.kind))

    asking = partial(how_many, plan, f"How many {who.name} to {to}?", most, some, but_one=alone)
    return Branch(to, label, hint, more=asking)
