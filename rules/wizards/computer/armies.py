"""The other troops gather into one host, which seeks out a rival's city and storms it once it is strong enough."""

import math
from collections import Counter

from rules.wizards.computer.council import Council
from rules.wizards.computer.ways import Trail, homeward
from rules.wizards.geography import is_centre, parts, region_of
from rules.wizards.orders import Control, Party
from rules.wizards.stats import hero_points
from rules.wizards.surmise import sites
from rules.wizards.terms import Spot

_LEAST_HOST = 120
_GATHERED = 0.45
"""The host waits until it holds this share of the field army."""
_MARGIN = 1.15
_RECALL = 4
"""Troops within this many steps run to a threatened city."""
_HOMELAND = 3


def campaign(council: Council) -> None:
    city = council.me.city
    _keep_guard(council)
    stacks = {at: council.power(units) for at, units in council.spare.items() if units.total()}
    host = max(stacks, key=stacks.__getitem__, default=city) if council.at_war else city
    to_city, to_host = council.ways.spread(city), council.ways.spread(host)
    for at in sorted({*stacks, *(hero.at for hero in council.idle)}, key=parts):
        if council.danger and at in to_city and to_city[at][1] <= _RECALL:
            _advance(council, homeward(to_city, at))
        elif at != host and at in to_host:
            _advance(council, homeward(to_host, at))
        elif at == host and council.at_war and stacks.get(at, 0) >= max(_LEAST_HOST, _GATHERED * sum(stacks.values())):
            _advance(council, homeward(to_host, _objective(council, to_host) or at)[::-1])


def _keep_guard(council: Council) -> None:
    home = council.spare.get(council.me.city, Counter())
    whole = sum(map(council.power, council.spare.values()))
    wanted = max(council.style.guard * whole, _MARGIN * council.danger, 20)
    for code in sorted(home, key=lambda code: council.rules.units[code].move):
        kept = min(home[code], max(0, math.ceil(wanted / council.mights[code])))
        home[code] -= kept
        wanted -= kept * council.mights[code]


def _objective(council: Council, trail: Trail) -> Spot | None:
    """The nearest city that has been seen, or the unseen shire likeliest to lead to one, whichever is the nearer."""
    known, where = council.known, sites(council.known)
    steps = {
        wizard.city: float(trail[wizard.city][1])
        for wizard in known.living()
        if council.hostile(wizard.number) and wizard.city in trail
    }
    guesses = []
    if any(council.hostile(wizard.number) and not wizard.city for wizard in known.living()):
        visited = {where[region_of(at)] for at in known.shires if is_centre(at)}
        guesses = [site for site in _homelands(len(known.wizards)) if ("ground", *site) not in visited]
    for at in [at for at in trail if at not in known.shires]:
        plane, x, y = where.get(region_of(at), ("astral", 0, 0))
        apart = min((abs(x - column) + abs(y - row) for column, row in guesses), default=50)
        steps[at] = trail[at][1] + (4 * apart + 2 * (apart == 0 and not is_centre(at)) if plane == "ground" else 500)
    return min(steps, key=steps.__getitem__, default=None)


def _homelands(wizards: int) -> list[tuple[int, int]]:
    """The middles of the homelands, as the manual lays them out."""
    columns = math.ceil(math.sqrt(wizards))
    return [(_HOMELAND * (index % columns) + 1, _HOMELAND * (index // columns) + 1) for index in range(wizards)]


def _advance(council: Council, path: list[Spot]) -> None:
    """All go together, at the pace of the slowest, and stop short of a stronger enemy."""
    at, rules = path[0], council.rules
    units, heroes = +council.spare.get(at, Counter()), [hero for hero in council.idle if hero.at == at]
    paces = [*(rules.units[code].move for code in units), *(hero_points(rules, hero, "ground") for hero in heroes)]
    strength = council.power(units) + sum(map(council.hero_power, heroes))
    daring = 0.8 if council.whim.fraction() < 0.15 else _MARGIN
    route = council.ways.stage(path, min(paces, default=1))
    cities = {wizard.city for wizard in council.known.living() if council.hostile(wizard.number)}
    for taken, to in enumerate(route):
        if strength < daring * council.foes.get(to, 0) or (to in cities and (taken or not council.at_war)):
            route = route[:taken]
            break
    if not route:
        return
    if units:
        council.march(at, units, route)
        if route[-1] not in council.view.shires and Control(route[-1], on=True) not in council.orders:
            council.orders.append(Control(route[-1], on=True))
    for hero in heroes:
        council.send(at, Party("hero", hero.number), route)
