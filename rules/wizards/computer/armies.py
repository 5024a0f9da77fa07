"""The field army gathers into one host, which seeks out a rival's city and storms it once it is strong enough."""

from collections import Counter

from rules.core.paths import path_back
from rules.wizards.computer.council import BATTLE, MARGIN, Council
from rules.wizards.computer.search import unexplored
from rules.wizards.computer.wings import wings_of
from rules.wizards.geography import parts
from rules.wizards.terms import Spot

_LEAST_HOST = 120
_GATHERED = 0.6
"""The host waits until it holds this share of the field army."""
_LEAST_DRAFT = 25
"""The might that a town's recruits add up to before they set out."""
_FAR = 7
"""Steps. A stack that is this far ahead of the host does not turn back for it."""
_DASH = 4
"""From this many steps it runs for a city that it could take, whoever else is near."""
_OUTMATCHED = 1.3
"""It keeps out of reach of enemies with this many times its might."""
_RASHNESS = 0.15
"""The chance, in a turn, that it risks an even battle. Two equal hosts would otherwise face each other for ever."""


def storm(council: Council) -> None:
    """Attacks each rival's city that those beside it, above it and below it can take together."""
    for city in council.hostile_cities if council.at_war else ():
        stacks = {at: strength for at, strength in council.stacks().items() if city in council.ways.beside(at)}
        wings = [wing for wing in wings_of(council) if city in wing.reach]
        wings = [wing for wing in wings if wing.now != "ground" or wing.at not in stacks]
        strength = sum(stacks.values()) + sum(wing.might for wing in wings)
        if strength and strength >= MARGIN * council.intelligence.resistance(city):
            for at in stacks:
                council.march_all(at, (city,))
            for wing in wings:
                wing.go(city, wing.count, land=True)


def gather(council: Council) -> None:
    """Stray stacks make for the host, or for the target if they are far ahead of the host or cannot walk to it."""
    host, target = council.host, council.intelligence.target if council.at_war else None
    to_host = {} if council.ways.wet(host) else council.ways.spread(host)
    to_target = council.ways.spread(target) if target else {}
    for at, strength in sorted(council.stacks().items(), key=lambda each: parts(each[0])):
        if at == host or (at in council.towns and strength < _LEAST_DRAFT):
            continue
        ahead = at in to_target and (host not in to_target or to_target[at][1] + 2 < to_target[host][1])
        if (ahead and to_host.get(at, (at, _FAR))[1] >= _FAR) or (at not in to_host and at in to_target):
            advance(council, path_back(to_target, at), strength)
        elif at in to_host:
            _hasten(council, path_back(to_host, at))
            advance(council, path_back(to_host, at), council.power(council.spare.get(at, {})) or strength)


def campaign(council: Council) -> None:
    """The host gives battle if it can win one, or else runs for a weak city, falls back, goes on or waits."""
    host, stacks, intelligence = council.host, council.stacks(), council.intelligence
    if not council.at_war or host not in stacks:
        return
    strength, trail = stacks[host], council.ways.spread(host)
    margin = 0.9 if council.whim.fraction() < _RASHNESS else MARGIN
    for to in sorted(council.ways.beside(host), key=lambda to: -council.foes.get(to, 0)):
        if to not in council.hostile_cities and BATTLE <= intelligence.resistance(to) / strength <= 1 / margin:
            council.march_all(host, (to,))
            return
    target = intelligence.target
    invading = target is not None and (council.ways.regions_apart(host, target) or 0) <= 1
    outmatched = intelligence.peril(host) > _OUTMATCHED * strength * intelligence.cover(host)
    near = target in trail and trail[target][1] <= _DASH
    if target and near and strength >= MARGIN * intelligence.resistance(target):
        advance(council, path_back(trail, target)[::-1], strength, wary=False)
    elif host != council.me.city and (outmatched or (invading and strength < intelligence.rival_might() / 3)):
        _fall_back(council, host, strength)
    elif ready(council, strength):
        goal = target if target in trail else unexplored(council, trail, target)
        advance(council, path_back(trail, goal or host)[::-1], strength)


def ready(council: Council, strength: float) -> bool:
    """Whether a host of that might should go on: it holds most of the field army, or is a match for the rival's."""
    intelligence = council.intelligence
    field = sum(each for each in intelligence.stacks.values() if each >= _LEAST_DRAFT) - council.power(council.guard)
    return strength >= max(_LEAST_HOST, min(_GATHERED * field, 0.8 * intelligence.rival_might()))


def advance(council: Council, path: list[Spot], strength: float, *, wary: bool = True) -> None:
    """Marches a stack along the path, short of a rival's city, a stronger enemy and, if wary, such an enemy's reach."""
    intelligence, route = council.intelligence, council.stage(path)
    for taken, to in enumerate(route):
        friends = council.power(council.view.units(to))
        exposed = wary and to != council.me.city and intelligence.peril(to) > _OUTMATCHED * (strength + friends)
        if to in council.hostile_cities or exposed or strength < MARGIN * intelligence.resistance(to):
            route = route[:taken]
            break
    if route:
        council.march_all(path[0], route)


def _hasten(council: Council, path: list[Spot]) -> None:
    """Sends the swifter units of a stack on ahead, where the way is through the wizard's own land and safe."""
    units, slowest = +council.spare.get(path[0], Counter()), council.stage(path)
    for code, count in units.items():
        unit = council.rules.units[code]
        route = council.ways.stage(path, unit.move)
        safe = all(to in council.view.shires and not council.intelligence.peril(to) for to in route[:-1])
        exposed = route[-1] != path[-1] and council.intelligence.peril(route[-1]) > council.power({code: count}) / 2
        if len(route) > len(slowest) and safe and not exposed and route[-1] in council.view.shires:
            council.march(path[0], {code: count}, route)


def _fall_back(council: Council, at: Spot, strength: float) -> None:
    intelligence, home = council.intelligence, council.ways.spread(council.me.city)
    ways = [to for to in council.ways.beside(at) if to in home and MARGIN * intelligence.resistance(to) < strength]
    if ways := [to for to in ways if to not in council.hostile_cities]:
        council.march_all(at, (min(ways, key=lambda to: (intelligence.peril(to) > strength, home[to][1])),))
