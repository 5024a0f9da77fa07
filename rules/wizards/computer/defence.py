"""The wizard's own land: scouts watch its borders, and the nearest troops that are enough turn on each intruder."""

from collections import Counter

from rules.core.paths import path_back
from rules.wizards.computer.council import ARMY, BATTLE, EYES, MARGIN, Council
from rules.wizards.computer.settlers import held_by_rival
from rules.wizards.computer.ways import Trail
from rules.wizards.geography import parts, region_of
from rules.wizards.terms import Spot

_RANGE = 4
"""Troops within this many steps answer an intruder, or run to a threatened city."""
_AMPLE = 2
"""It sends up to this many times an intruder's might, since the stronger side loses the fewer."""
_WATCH_FROM = 12
"""The turn. Before it, scouts are better used as settlers."""
_HOMELAND = 2
"""Regions from the city, counted along the grid."""


def defend(council: Council) -> None:
    """Turns on intruders, the strongest and nearest first, and calls in what is left if the city could fall."""
    city = council.me.city
    home = council.ways.spread(city)
    intruders = [at for at in _intruders(council) if at in home]
    for at in sorted(intruders, key=lambda at: (-council.foes[at] / (1 + home[at][1]), parts(at))):
        _repel(council, at)
    if council.hard_pressed:
        for at in sorted(council.stacks(), key=parts):
            if at != city and at in home and home[at][1] <= _RANGE:
                route = council.stage(path_back(home, at))
                if not any(council.foes.get(to) for to in route):
                    council.march_all(at, route)


def watch(council: Council) -> None:
    """Sends a scout to each border shire that has a neighbour which nobody reports on."""
    view, kinds = council.view, council.rules.units
    watched = {*view.sight, *council.me.scouted}
    for post in view.shires if council.known.turn >= _WATCH_FROM else ():
        if watched.issuperset(council.ways.beside(post)) or council.ways.wet(post):
            continue
        trail = council.ways.spread(post, _RANGE)
        for at in [at for at in trail if at in council.spare and at != post]:
            units = council.spare[at]
            keeps = EYES if units.total() >= ARMY and at not in council.towns else 0
            code = next((code for code in units if kinds[code].scouts and units[code] > keeps), None)
            if code and all(step in view.shires for step in path_back(trail, at)):
                council.march(at, {code: 1}, council.ways.stage(path_back(trail, at), kinds[code].move))
                watched.update(council.ways.beside(post))
                break


def _intruders(council: Council) -> list[Spot]:
    """Where enemies stand in the wizard's homeland or in a region where it has a town, or beside the city."""
    city, ways = council.me.city, council.ways
    settled = {region_of(at) for at in council.towns}

    def ours(at: Spot) -> bool:
        apart = ways.regions_apart(at, city)
        near = apart is not None and apart <= _HOMELAND and any(to in council.view.shires for to in ways.beside(at))
        return near or region_of(at) in settled

    return [at for at in council.foes if at not in council.hostile_cities and not ways.wet(at) and ours(at)]


def _repel(council: Council, foe: Spot) -> None:
    """Strikes if those who can arrive this turn are enough, and otherwise draws nearer if those in range are."""
    trail, needed = council.ways.spread(foe, _RANGE), council.intelligence.resistance(foe)
    if not council.at_war and held_by_rival(council, foe) and council.me.city not in trail:
        return
    _sally(council, foe, trail, needed)
    parties = _muster(council, trail, needed)
    if sum(map(council.power, parties.values())) < MARGIN * needed:
        return
    routes = {
        at: council.ways.stage(path_back(trail, at), min(council.rules.units[code].move for code in party))
        for at, party in parties.items()
    }
    arriving = sum(council.power(parties[at]) for at, route in routes.items() if route[-1] == foe)
    strikes = arriving >= MARGIN * needed and council.level.war_from is not None
    for at, route in routes.items():
        if strikes and route[-1] != foe and arriving >= 1.5 * needed:
            continue
        route = route if strikes or route[-1] != foe else route[:-1]
        if not route:
            council.spare[at].subtract(parties[at])
        elif all(council.foes.get(to, 0) < council.power(parties[at]) for to in route if to != foe):
            if parties[at] == +council.spare[at] and parties[at].total() >= ARMY:
                council.march_all(at, route[: len(council.stage([at, *route]))])
            else:
                council.march(at, parties[at], route)


def _muster(council: Council, trail: Trail, needed: float) -> dict[Spot, Counter[str]]:
    """Parties from the nearest stacks, the swiftest units first. A host in the field goes whole or not at all."""
    kinds, parties, wanted = council.rules.units, {}, _AMPLE * needed + 2
    for at, (_, steps) in trail.items():
        if wanted <= 0 or not steps or not (units := +council.spare.get(at, Counter())):
            continue
        strength, party = council.power(units), units
        afield = at == council.host != council.me.city
        if afield and needed < BATTLE * strength:
            continue
        if not afield and (wanted < strength / 1.5 or units.total() < ARMY):
            fighters = [code for code in units if not kinds[code].scouts and not kinds[code].heals]
            party = council.detach(units, wanted, sorted(fighters, key=lambda code: -kinds[code].move))
        if party:
            parties[at] = party
            wanted -= council.power(party)
    return parties


def _sally(council: Council, foe: Spot, trail: Trail, needed: float) -> None:
    """Frees most of the guard against besiegers who are the whole danger, if it can then beat them in the open."""
    city, guard = council.me.city, council.guard
    if council.level.war_from is None or trail.get(city) != (foe, 1) or not 0 < 0.8 * council.danger <= needed:
        return
    freed = Counter({code: count * 5 // 6 for code, count in guard.items()})
    if council.power(freed + council.spare[city]) >= 1.3 * needed:
        guard.subtract(freed)
        council.spare[city].update(freed)
