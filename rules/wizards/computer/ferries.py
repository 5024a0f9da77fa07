"""Where the sea is the quicker way to the target, ships are built, and carry the troops over in convoy."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from rules.core.paths import dijkstra, path_back
from rules.wizards.computer.armies import advance, ready
from rules.wizards.computer.council import ARMY, Council
from rules.wizards.geography import parts, region_of, shires_of
from rules.wizards.orders import Construct, Move, Party, Transfer
from rules.wizards.state import Hero, Ship
from rules.wizards.stats import cargo, constructible, rebellious, season, ship_upkeep, times
from rules.wizards.stats.forces import HERO_LOAD
from rules.wizards.terms import Spot

_SEA_STEP = 0.25
"""In turns, as a step on foot is one."""
_BOARDING = 3.5
"""The turns that a crossing must save."""
_SAILS_WITH = 0.75
"""The share of a stack that must find room before the host puts to sea."""
_MOST_SHIPS = 16

_Chart = dict[Spot, tuple[float, Spot]]
"""For each shire of the sea or its shore: the turns from there to the target by ship, and the next shire."""


@dataclass(frozen=True)
class _Crossing:
    town: Spot
    port: Spot
    course: list[Spot]
    """From the port to the beach."""


def disembark(council: Council) -> None:
    """Passengers who have reached a shore land there, and are free to march in the same turn."""
    for ship in [ship for ship in council.ships if not council.ways.wet(ship.at)]:
        at, carrier = ship.at, Party("ship", ship.number)
        for band in [band for band in council.view.bands if band.ship == ship.number]:
            council.spare[at].update(band.units)
            council.orders += [
                Transfer(at, Party("units", n, code), carrier, off=True) for code, n in band.units.items()
            ]
        for hero in [hero for hero in council.view.heroes if hero.ship == ship.number]:
            council.idle.append(hero)
            council.orders.append(Transfer(at, Party("hero", hero.number), carrier, off=True))


def ferry(council: Council) -> None:
    """Sails the convoys at sea, and works one crossing: the host's, or else that of the city's recruits."""
    target = council.intelligence.target if council.at_war and council.level.ferries else None
    host, city, convoys = council.host, council.me.city, defaultdict(list)
    for ship in [ship for ship in council.ships if cargo(council.rules, council.known, ship.number)]:
        if council.ways.wet(ship.at):
            convoys[ship.at].append(ship)
    afield = not council.ways.wet(host) and (council.ways.regions_apart(host, city) or 0) > 1
    for at, ships in convoys.items():
        _carry_on(council, at, ships, host if afield else target or city)
    if not target:
        return
    stacks = council.stacks()
    for at, goal in dict.fromkeys([(host, target), (city, host if afield else target)]):
        nearby = sum(strength for near, strength in stacks.items() if region_of(near) == region_of(at))
        if not council.ways.wet(at) and (crossing := _crossing(council, at, goal, nearby)):
            _cross(council, crossing, at)
            return


def _carry_on(council: Council, at: Spot, ships: list[Ship], target: Spot) -> None:
    """Ships with passengers make for the best beach, or else for home, or wait at sea for a safe one."""
    numbers = {ship.number for ship in ships}
    strength = sum(council.power(band.units) for band in council.view.bands if band.ship in numbers)
    strength += sum(council.hero_power(hero) for hero in council.view.heroes if hero.ship in numbers)
    chart = _chart(council, target, strength)
    chart = chart if at in chart else _chart(council, council.me.city, strength)
    _sail(council, ships, _course(council, chart, at))
    council.ships = [ship for ship in council.ships if ship.number not in numbers]


def _chart(council: Council, target: Spot, strength: float) -> _Chart:
    """The ways by sea to the beaches where a force of that might can land."""
    ways, on_foot = council.ways, council.ways.spread(target)
    starts = [
        (steps + _SEA_STEP, sea, beach)
        for beach, (_, steps) in on_foot.items()
        for sea in ways.exits(beach)
        if ways.wet(sea) and council.intelligence.peril(beach) <= strength + council.power(council.view.units(beach))
    ]

    def onward(turns: float, at: Spot, _: Spot) -> Iterator[tuple[float, Spot, Spot]]:
        return ((turns + _SEA_STEP, to, at) for to in (ways.exits(at) if ways.wet(at) else ()))

    return {at: (turns, to) for turns, at, to in dijkstra(starts, onward)}


def _course(council: Council, chart: _Chart, at: Spot) -> list[Spot]:
    course = [at]
    while course[-1] in chart and (len(course) == 1 or council.ways.wet(course[-1])):
        course.append(chart[course[-1]][1])
    return course


def _crossing(council: Council, start: Spot, target: Spot, strength: float) -> _Crossing | None:
    """The quickest crossing from a port of the wizard's own, if it is quicker than walking."""
    ways = council.ways
    yards = [at for at in council.towns if _hulls(council, at)]
    walk = ways.spread(start)
    ports = [(town, at) for town in yards for at in shires_of(region_of(town)) if at in walk and at not in council.foes]
    if not ports:
        return None
    chart = _chart(council, target, strength)
    turns = {(town, at): walk[at][1] + chart[at][0] + _BOARDING for town, at in ports if at in chart}
    best = min(turns, key=turns.__getitem__, default=None)
    if best is None or (target in walk and turns[best] >= walk[target][1]):
        return None
    return _Crossing(*best, _course(council, chart, best[1]))


def _hulls(council: Council, town: Spot) -> list[str]:
    """The kinds of ship that the town can build to carry troops, the cheapest for their room first."""
    ships = council.rules.ships
    kinds = [code for code in constructible(council.rules, council.known, town) if ships[code].capacity]
    return sorted(kinds, key=lambda code: sum(ships[code].cost.values()) / ships[code].capacity)


def _cross(council: Council, crossing: _Crossing, start: Spot) -> None:
    """Brings the troops and the empty ships to the port, and sails when there is room for enough of them."""
    rules, port = council.rules, crossing.port
    ships = [ship for ship in council.ships if rules.ships[ship.kind].capacity]
    to_port, stacks = council.ways.spread(port), council.stacks()
    bound = [at for at in stacks if at in to_port and (at == start or region_of(at) == region_of(port))]
    load = sum(rules.units[code].load * count for at in bound for code, count in _walkers(council, at).items())
    if load < ARMY:
        return
    _launch(council, crossing, load - sum(rules.ships[ship.kind].capacity for ship in ships))
    docked = [ship for ship in ships if ship.at == port]
    waiting = sum(rules.units[code].load * count for code, count in _walkers(council, port).items())
    room = min(waiting, sum(rules.ships[ship.kind].capacity for ship in docked))
    if council.host in bound:
        sails = room >= _SAILS_WITH * min(load, _fleet_room(council, ships, load)) and ready(
            council, stacks.get(port, 0)
        )
    else:
        sails = room >= ARMY
    if sails and room:
        _sail(council, _embark(council, port, docked), crossing.course)
    _recall(council, [ship for ship in ships if ship.at != port], port)
    for at in sorted(bound, key=parts):
        if at != port:
            advance(council, path_back(to_port, at), stacks[at])
    council.spare.get(port, Counter()).subtract(_walkers(council, port))
    council.idle = [hero for hero in council.idle if hero.at != port]


def _fleet_room(council: Council, ships: list[Ship], load: int) -> int:
    """The room worth waiting for: all that is needed, unless the fleet is as large as it gets."""
    return load if len(ships) < _MOST_SHIPS else sum(council.rules.ships[ship.kind].capacity for ship in ships)


def _walkers(council: Council, at: Spot) -> Counter[str]:
    kinds, units = council.rules.units, council.spare.get(at, Counter())
    return Counter({code: n for code, n in units.items() if n > 0 and not (kinds[code].fly or kinds[code].tunnel)})


def _launch(council: Council, crossing: _Crossing, lacking: int) -> None:
    rules, town = council.rules, crossing.town
    code, shire = _hulls(council, town)[0], council.known.shires[town]
    kind = rules.ships[code]
    owned = [ship for ship in council.known.ships.values() if ship.owner == council.me.number]
    wanted = min(
        -(-lacking // kind.capacity), _MOST_SHIPS - sum(bool(rules.ships[each.kind].capacity) for each in owned)
    )
    for number in range(0 if rebellious(rules, shire) else wanted):
        if kind.crew * 4 > shire.peasants - council.busy[town] or not council.spend(kind.cost):
            council.wants.update(times(kind.cost, wanted - number))
            return
        council.orders.append(Construct(town, code, f"Ferry {council.known.turn}-{number + 1}", crossing.port))
        council.busy[town] += kind.crew
        council.upkeep.update(ship_upkeep(kind))


def _embark(council: Council, port: Spot, ships: list[Ship]) -> list[Ship]:
    """Fills the ships, with heroes, scouts and healers first. Returns those that have anyone aboard."""
    rules, laden = council.rules, []

    def load(hero: Hero) -> int:
        return HERO_LOAD + sum(rules.units[code].load * count for code, count in hero.army.items())

    def rank(code: str) -> tuple[bool, float]:
        unit = rules.units[code]
        return not (unit.scouts or unit.heals), -council.mights[code] / unit.load

    for ship in ships:
        room = whole = rules.ships[ship.kind].capacity
        for hero in [hero for hero in council.idle if hero.at == port]:
            if load(hero) <= room:
                council.idle.remove(hero)
                council.orders.append(Transfer(port, Party("hero", hero.number), Party("ship", ship.number)))
                room -= load(hero)
        for code in sorted(units := _walkers(council, port), key=rank):
            if count := min(units[code], room // rules.units[code].load):
                council.spare[port][code] -= count
                council.orders.append(Transfer(port, Party("units", count, code), Party("ship", ship.number)))
                room -= count * rules.units[code].load
        if room < whole:
            laden.append(ship)
    return laden


def _recall(council: Council, ships: list[Ship], port: Spot) -> None:
    ways = council.ways

    def onward(steps: int, at: Spot, _: Spot) -> Iterator[tuple[int, Spot, Spot]]:
        return ((steps + 1, to, at) for to in (ways.exits(at) if ways.wet(at) else ()))

    starts = [(1, sea, port) for sea in ways.exits(port) if ways.wet(sea)] if ships else []
    chart: _Chart = {at: (steps, to) for steps, at, to in dijkstra(starts, onward)}
    for ship in ships:
        _sail(council, [ship], _course(council, chart, ship.at))


def _sail(council: Council, ships: list[Ship], course: list[Spot]) -> None:
    """Sends ships along a course together, as far as the slowest gets."""
    points = min((council.rules.ships[ship.kind].move for ship in ships), default=0)
    route = tuple(course[1 : 1 + (-(-points // 2) if season(council.known.turn) == "winter" else points)])
    for ship in ships if route else ():
        council.ships.remove(ship)
        council.orders.append(
            Move(ship.at, Party("ship", ship.number), route, attack=council.level.war_from is not None)
        )
    if route and not council.ways.wet(route[-1]):
        council.claim(route[-1])
