"""Small parties go out to claim the nearest shires: free ones, and in war those that a rival holds weakly."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache

from rules.core.paths import path_back
from rules.wizards.computer.council import ARMY, EYES, Council
from rules.wizards.geography import parts, region_of
from rules.wizards.orders import Control
from rules.wizards.terms import Spot

_RANGE = 5
_RAIDERS = 8
_LARGEST_RAID = 120
"""In might. More than that is work for an army."""

_Needs = Callable[[Spot], float]
"""The might that it takes to claim a shire; 0 if it is to be left alone."""


def settle(council: Council) -> None:
    view, known = council.view, council.known
    held = {band.at for band in view.bands if band.level == "ground" and band.ship is None}
    for at in sorted(held, key=parts):
        holds = any(council.rules.units[code].type != "wandering" for code in view.units(at))
        if holds and known.shires[at].owner is None and known.shires[at].peasants:
            council.claim(at)
    home = council.ways.spread(council.me.city, 3)
    room = council.level.shires - len(held)

    def needs(at: Spot) -> float:
        shire = known.shires.get(at)
        if held_by_rival(council, at) or (shire and (not shire.peasants or known.allied(view.player, shire.owner))):
            return 0
        needed = (1 if shire else 2) + 2 * council.foes.get(at, 0)
        return needed if needed <= _LARGEST_RAID and (room > 0 or at in home) else 0

    _send_parties(council, cache(needs), _RANGE, room if room > 0 else len(home))


def raid(council: Council) -> None:
    besieged = set(map(region_of, council.hostile_cities))

    def needs(at: Spot) -> float:
        theirs = held_by_rival(council, at) or (region_of(at) in besieged and at not in council.known.shires)
        needed = _RAIDERS + 2 * council.intelligence.resistance(at) if theirs else 0
        return needed if needed <= _LARGEST_RAID else 0

    if council.at_war:
        _send_parties(council, cache(needs), _RANGE, len(council.known.shires))


def held_by_rival(council: Council, at: Spot) -> bool:
    """Whether a shire is a rival's, by the latest word of it."""
    if at not in council.view.sight and (word := council.me.scouted.get(at)):
        return word.held_by == "enemy"
    return at in council.known.shires and council.hostile(council.known.shires[at].owner)


def _send_parties(council: Council, needs: _Needs, reach: int, room: int) -> None:
    """The smallest stacks go first, until that many shires have been sent for."""
    taken = {band.at for band in council.view.bands if band.level == "ground" and band.ship is None}
    taken.update(order.at for order in council.orders if isinstance(order, Control))
    taken.update(wizard.city for wizard in council.known.living())
    for at in sorted(council.spare, key=lambda at: (council.spare[at].total(), parts(at))):
        if room > 0 and council.spare[at].total():
            room -= _send_out(council, at, needs, reach, taken, room)


def _send_out(council: Council, at: Spot, needs: _Needs, reach: int, taken: set[Spot], room: int) -> int:
    """Sends parties out from one shire, and returns how many shires they were sent for.

    An army spares an eighth of its might, and only for what lies beside it until it besieges a city.
    """
    units, kinds = council.spare[at], council.rules.units
    army = council.at_war and units.total() >= ARMY
    besieging = army and any(council.ways.regions_apart(at, city) == 0 for city in council.hostile_cities)
    trail = council.ways.spread(at, 1 if army and not besieging and at not in council.towns else reach)
    left = Counter({code: n - EYES * army * kinds[code].scouts for code, n in units.items() if not kinds[code].heals})
    pool = sorted(+left, key=lambda code: (bool(kinds[code].fly or kinds[code].tunnel), council.mights[code]))
    budget, sent = council.power(+left) / (8 if army else 1), 0
    parties: dict[Spot, Counter[str]] = defaultdict(Counter)
    for to in trail:
        if budget < 1 or sent == room:
            break
        if to == at or to in taken or not (needed := needs(to)) or (budget < needed and needed > 3):
            continue
        step = path_back(trail, to)[-2]
        passable = step == to or step in council.view.shires or needs(step) or step in taken
        if not passable or step in council.hostile_cities or min(needed, budget) < council.foes.get(step, 0):
            continue
        party = council.detach(left, needed, pool)
        left.subtract(party)
        parties[step].update(party)
        budget, sent = budget - council.power(party), sent + 1
        taken.add(to)
    for step, party in parties.items():
        council.march(at, party, (step,))
    return sent
