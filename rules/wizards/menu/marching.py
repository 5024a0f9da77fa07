"""Moving and attacking: who goes, where to, and how many."""

import heapq
from collections.abc import Iterator
from functools import partial
from typing import Literal, NamedTuple

from rules.wizards import descriptions, stats
from rules.wizards.geography import parts, region_of
from rules.wizards.menu.desk import Desk
from rules.wizards.menu.places import about, which_shire
from rules.wizards.menu.tree import Branch, Step, either, how_many
from rules.wizards.orders import Control, Move, Order, Party
from rules.wizards.terms import Level, Spot

Aim = Literal["move", "attack", "take"]

_WAYS: dict[Level, str] = {"ground": "", "air": ", by air", "tunnel": ", by tunnel"}
_MOST_DESTINATIONS = 16


class _Marcher(NamedTuple):
    party: Party
    name: str
    at: Spot
    now: Level
    way: Level
    points: int
    swims: bool = False
    hint: str = ""


def march(desk: Desk, aim: Aim) -> Step:
    starts = [at for at, _ in desk.loose] + [hero.at for hero in desk.heroes]
    starts += [ship.at for ship in desk.known.ships.values() if ship.owner == desk.me.number]
    return which_shire(desk, "From where?", starts, partial(_who, aim=aim))


def _who(desk: Desk, at: Spot, aim: Aim) -> Step:
    branches = (
        Branch(
            f"{each.party.kind or each.party.what + str(each.party.number)}.{each.now[0]}{each.way[0]}",
            each.name + _WAYS[each.way],
            each.hint,
            more=partial(_where, desk, each, aim),
        )
        for each in _marchers(desk, at)
        if each.points and each.now in ("ground", each.way) and not desk.busy(each.party)
    )
    return either(f"Who leaves {at}?", branches)


def _marchers(desk: Desk, at: Spot) -> Iterator[_Marcher]:
    rules = desk.rules
    for now in _WAYS:
        for kind, count in desk.loose.get((at, now), {}).items():
            unit, party = rules.units[kind], Party("units", 0, kind)
            for way in _WAYS:
                yield _Marcher(party, unit.name, at, now, way, stats.unit_points(unit, way), unit.swims, f"{count:,}")
    for hero in (hero for hero in desk.heroes if hero.at == at and hero.ship is None):
        wades = any(gift.walks_on_water for gift in stats.bonuses(rules, hero))
        army = descriptions.troops(rules, hero.army)
        for way in _WAYS:
            points = stats.hero_points(rules, hero, way)
            yield _Marcher(Party("hero", hero.number), hero.name, at, hero.level, way, points, wades, army)
    for ship in desk.known.ships.values():
        if ship.at == at and ship.owner == desk.me.number:
            hull = rules.ships[ship.kind]
            yield _Marcher(Party("ship", ship.number), ship.name, at, "ground", "ground", hull.move, True, hull.name)


def _where(desk: Desk, who: _Marcher, aim: Aim) -> Step:
    def options() -> Iterator[Branch]:
        if who.now != "ground":
            yield _going(desk, who, aim, who.at, (), land=True)
        for to, (route, left) in _reach(desk, who).items():
            shire = desk.known.shires.get(to)
            if aim != "take" or (to not in desk.shires and (shire is None or shire.owner is None)):
                firm = who.swims or not stats.is_ocean(desk.rules, desk.known, to)
                yield _going(desk, who, aim, to, route, land=who.way != "ground" and left > 0 and firm)

    return Step(f"Where to, from {who.at}?", options())


def _going(desk: Desk, who: _Marcher, aim: Aim, to: Spot, route: tuple[Spot, ...], land: bool) -> Branch:
    def orders(number: int) -> list[Order]:
        party = Party(who.party.what, number, who.party.kind)
        move = Move(who.at, party, route, aim == "attack", who.way, land)
        return [move, Control(to, True)] if aim == "take" and Control(to, True) not in desk.draft else [move]

    label = to if route else "Come to ground"
    hint = about(desk, to) + ", without coming to ground" * (who.way != "ground" and not land)
    if who.party.what != "units":
        return Branch(to, label, hint, order=tuple(orders(who.party.number)))
    most = desk.loose[who.at, who.now][who.party.kind]
    if who.at == desk.me.city and who.now == "ground":
        most = min(most, sum(desk.loose[who.at, who.now].values()) - 1)  # the city keeps a garrison
    return Branch(to, label, hint, more=partial(how_many, desk, f"How many {who.name} to {to}?", most, orders))


def _reach(desk: Desk, who: _Marcher) -> dict[Spot, tuple[tuple[Spot, ...], int]]:
    """The nearest shires that it can get to this turn by known exits, each with its route and the points left."""
    rules, known = desk.rules, desk.known
    rising = who.now != who.way
    start: tuple[Spot, ...] = (who.at,) * rising
    found: dict[Spot, tuple[tuple[Spot, ...], int]] = {}
    waiting = [(int(rising), parts(who.at), who.at, start)]
    while waiting and len(found) <= _MOST_DESTINATIONS:
        spent, _, at, route = heapq.heappop(waiting)
        if at in found:
            continue
        found[at] = route, who.points - spent
        beached = who.party.what == "ship" and at != who.at and not stats.is_ocean(rules, known, at)
        if spent < who.points and region_of(at) in known.regions and not beached:
            cost = _cost(desk, who, at)
            for to in known.exits(at):
                if _passable(desk, who, at, to):
                    heapq.heappush(waiting, (spent + cost, parts(to), to, (*route, to)))
    del found[who.at]
    return found


def _cost(desk: Desk, who: _Marcher, at: Spot) -> int:
    if who.party.what == "ship":
        return 1 + (stats.season(desk.known.turn) == "winter")
    return stats.leaving_cost(desk.rules, desk.known, at) if who.way == "ground" else 1


def _passable(desk: Desk, who: _Marcher, at: Spot, to: Spot) -> bool:
    wet = stats.is_ocean(desk.rules, desk.known, to)
    if who.party.what == "ship":
        return wet or stats.is_ocean(desk.rules, desk.known, at)
    return not wet or who.swims or who.way == "air"
