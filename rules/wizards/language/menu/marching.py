"""Moving and attacking: who goes, where to, and how many."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Literal, NamedTuple

from rules.core.paths import dijkstra
from rules.wizards import descriptions, stats
from rules.wizards.geography import parts, region_of
from rules.wizards.language.menu.places import about, which_shire
from rules.wizards.language.menu.steps import Branch, Step, either, how_many
from rules.wizards.orders import Control, Move, Order, Party
from rules.wizards.plan import Plan
from rules.wizards.terms import Altitude, Spot

Aim = Literal["move", "attack", "take"]
_Route = tuple[Spot, ...]
_Distance = tuple[int, tuple[int, int]]
"""The points spent, and then the shire's numbers, to break ties."""

_WAYS: dict[Altitude, str] = {"ground": "", "air": ", by air", "tunnel": ", by tunnel"}
_MOST_DESTINATIONS = 16


class _Marcher(NamedTuple):
    party: Party
    name: str
    at: Spot
    now: Altitude
    way: Altitude
    points: int
    swims: bool = False
    hint: str = ""


def march(plan: Plan, aim: Aim) -> Step:
    starts = [at for at, _ in plan.loose] + [hero.at for hero in plan.heroes]
    starts += [ship.at for ship in plan.known.ships.values() if ship.owner == plan.me.number]
    return which_shire(plan, "From where?", starts, partial(_who, aim=aim))


def _who(plan: Plan, at: Spot, aim: Aim) -> Step:
    branches = (
        Branch(
            f"{each.party.kind or each.party.what + str(each.party.number)}.{each.now[0]}{each.way[0]}",
            each.name + _WAYS[each.way],
            each.hint,
            more=partial(_where, plan, each, aim),
        )
        for each in _marchers(plan, at)
        if each.points and each.now in ("ground", each.way) and not plan.busy(each.party)
    )
    return either(f"Who leaves {at}?", branches)


def _marchers(plan: Plan, at: Spot) -> Iterator[_Marcher]:
    rules = plan.rules
    for now in _WAYS:
        for kind, count in plan.loose.get((at, now), {}).items():
            unit, party = rules.units[kind], Party("units", 0, kind)
            for way in _WAYS:
                yield _Marcher(party, unit.name, at, now, way, stats.unit_points(unit, way), unit.swims, f"{count:,}")
    for hero in (hero for hero in plan.heroes if hero.at == at and hero.ship is None):
        wades = any(gift.walks_on_water for gift in stats.bonuses(rules, hero))
        army = descriptions.troops(rules, hero.army)
        for way in _WAYS:
            points = stats.hero_points(rules, hero, way)
            yield _Marcher(Party("hero", hero.number), hero.name, at, hero.level, way, points, wades, army)
    for ship in plan.known.ships.values():
        if ship.at == at and ship.owner == plan.me.number:
            hull = rules.ships[ship.kind]
            yield _Marcher(Party("ship", ship.number), ship.name, at, "ground", "ground", hull.move, True, hull.name)


def _where(plan: Plan, who: _Marcher, aim: Aim) -> Step:
    def options() -> Iterator[Branch]:
        if who.now != "ground":
            yield _going(plan, who, aim, who.at, (), land=True)
        for to, (route, left) in _reach(plan, who).items():
            shire = plan.known.shires.get(to)
            if aim != "take" or (to not in plan.shires and (shire is None or shire.owner is None)):
                firm = who.swims or not stats.is_ocean(plan.rules, plan.known, to)
                yield _going(plan, who, aim, to, route, land=who.way != "ground" and left > 0 and firm)

    return Step(f"Where to, from {who.at}?", options())


def _going(plan: Plan, who: _Marcher, aim: Aim, to: Spot, route: _Route, land: bool) -> Branch:
    def orders(number: int) -> list[Order]:
        party = Party(who.party.what, number, who.party.kind)
        move = Move(who.at, party, route, aim == "attack", who.way, land)
        return [move, Control(to, True)] if aim == "take" and Control(to, True) not in plan.orders else [move]

    label = to if route else "Come to ground"
    hint = about(plan, to) + ", without coming to ground" * (who.way != "ground" and not land)
    if who.party.what != "units":
        return Branch(to, label, hint, order=orders(who.party.number))
    most = plan.loose[who.at, who.now][who.party.kind]
    if who.at == plan.me.city and who.now == "ground":
        most = min(most, sum(plan.loose[who.at, who.now].values()) - 1)  # the city keeps a garrison
    return Branch(to, label, hint, more=partial(how_many, plan, f"How many {who.name} to {to}?", most, orders))


def _reach(plan: Plan, who: _Marcher) -> dict[Spot, tuple[_Route, int]]:
    """The nearest shires that the marcher can reach this turn by known exits, with routes and points left."""
    rules, known = plan.rules, plan.known
    rising = who.now != who.way
    start: _Route = (who.at,) * rising

    def onward(cost: _Distance, at: Spot, route: _Route) -> list[tuple[_Distance, Spot, _Route]]:
        beached = who.party.what == "ship" and at != who.at and not stats.is_ocean(rules, known, at)
        if cost[0] >= who.points or region_of(at) not in known.regions or beached:
            return []
        spent = cost[0] + _cost(plan, who, at)
        return [((spent, parts(to)), to, (*route, to)) for to in known.exits(at) if _passable(plan, who, at, to)]

    reached = dijkstra([((int(rising), parts(who.at)), who.at, start)], onward)
    return {at: (route, who.points - spent) for (spent, _), at, route in islice(reached, 1, _MOST_DESTINATIONS + 1)}


def _cost(plan: Plan, who: _Marcher, at: Spot) -> int:
    if who.party.what == "ship":
        return 1 + (stats.season(plan.known.turn) == "winter")
    return stats.leaving_cost(plan.rules, plan.known, at) if who.way == "ground" else 1


def _passable(plan: Plan, who: _Marcher, at: Spot, to: Spot) -> bool:
    wet = stats.is_ocean(plan.rules, plan.known, to)
    if who.party.what == "ship":
        return wet or stats.is_ocean(plan.rules, plan.known, at)
    return not wet or who.swims or who.way == "air"
