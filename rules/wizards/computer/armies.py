"""The other troops gather into one host, which seeks out a rival's city and storms it once it is strong enough."""

import math
from collections import Counter

from rules.core.paths import path_back
from rules.wizards.computer.council import Council
from rules.wizards.computer.search import objective
from rules.wizards.geography import parts
from rules.wizards.orders import Party
from rules.wizards.stats import hero_points
from rules.wizards.terms import Spot

_LEAST_HOST = 120
_GATHERED = 0.45
"""The host waits until it holds this share of the field army."""
_MARGIN = 1.15
_RECALL = 4
"""Troops within this many steps run to a threatened city."""


def campaign(council: Council) -> None:
    city = council.me.city
    _keep_guard(council)
    stacks = {at: council.power(units) for at, units in council.spare.items() if units.total()}
    host = max(stacks, key=stacks.__getitem__, default=city) if council.at_war else city
    to_city, to_host = council.ways.spread(city), council.ways.spread(host)
    for at in sorted({*stacks, *(hero.at for hero in council.idle)}, key=parts):
        if council.danger and at in to_city and to_city[at][1] <= _RECALL:
            _advance(council, path_back(to_city, at))
        elif at != host and at in to_host:
            _advance(council, path_back(to_host, at))
        elif at == host and council.at_war and stacks.get(at, 0) >= max(_LEAST_HOST, _GATHERED * sum(stacks.values())):
            _advance(council, path_back(to_host, objective(council, to_host) or at)[::-1])


def _keep_guard(council: Council) -> None:
    home = council.spare.get(council.me.city, Counter())
    whole = sum(map(council.power, council.spare.values()))
    wanted = max(council.level.guard * whole, _MARGIN * council.danger, 20)
    for code in sorted(home, key=lambda code: council.rules.units[code].move):
        kept = min(home[code], max(0, math.ceil(wanted / council.mights[code])))
        home[code] -= kept
        wanted -= kept * council.mights[code]


def _advance(council: Council, path: list[Spot]) -> None:
    """Marches the host together, at the pace of the slowest, and stops short of a stronger enemy."""
    at, rules = path[0], council.rules
    units, heroes = +council.spare.get(at, Counter()), [hero for hero in council.idle if hero.at == at]
    paces = [*(rules.units[code].move for code in units), *(hero_points(rules, hero, "ground") for hero in heroes)]
    strength = council.power(units) + sum(map(council.hero_power, heroes))
    daring = 0.8 if council.whim.fraction() < 0.15 else _MARGIN
    route = council.ways.stage(path, min(paces, default=1))
    for taken, to in enumerate(route):
        if strength < daring * council.foes.get(to, 0) or (
            to in council.hostile_cities and (taken or not council.at_war)
        ):
            route = route[:taken]
            break
    if not route:
        return
    if units:
        council.march(at, units, route)
        council.claim(route[-1])
    for hero in heroes:
        council.send(at, Party("hero", hero.number), route)
