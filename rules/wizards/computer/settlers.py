"""Small parties go out to claim the nearest shires that are free or weakly held."""

from collections import Counter, defaultdict

from rules.core.paths import path_back
from rules.wizards.computer.council import Council
from rules.wizards.geography import parts, region_of
from rules.wizards.terms import Spot

_RANGE = 5
_RAIDERS = 6
_ARMY = 60
"""A stack of this many is, in war, an army. It claims only what lies beside it, until a strong enemy halts it."""


def settle(council: Council) -> None:
    view, known = council.view, council.known
    claimed = {band.at for band in view.bands if band.level == "ground" and band.ship is None}
    for at in sorted(claimed, key=parts):
        if known.shires[at].owner is None and known.shires[at].peasants:
            council.claim(at)
    room = council.level.shires - len(claimed)
    for at in sorted(council.spare, key=lambda at: (council.spare[at].total(), parts(at))):
        if council.spare[at].total() and not (council.danger and at == council.me.city):
            room -= _send_out(council, at, claimed, room)


def _send_out(council: Council, at: Spot, claimed: set[Spot], room: int) -> int:
    """Sends settlers out from one shire, and returns how many shires they were sent for."""
    units, kinds = council.spare[at], council.rules.units
    army = council.at_war and units.total() >= _ARMY
    halted = army and any(council.foes.get(to, 0) > council.power(units) / 2 for to in council.ways.beside(at))
    trail = council.ways.spread(at, 1 if army and not halted and at not in council.towns else _RANGE)
    raiding = council.at_war and any(region_of(to) in map(region_of, council.hostile_cities) for to in trail)
    pool = [code for code in sorted(units, key=council.mights.__getitem__) if not kinds[code].scouts]
    left, sent = Counter({code: units[code] for code in pool}), 0
    budget = left.total() // 4 if army else left.total() - (10 if at == council.me.city else 0)
    parties: dict[Spot, Counter[str]] = defaultdict(Counter)
    for to in trail:
        needed = 0 if to in claimed else _party(council, to, roomy=sent < room)
        if raiding and to not in claimed and to not in council.known.shires:
            needed = max(needed, _RAIDERS + round(2 * council.foes.get(to, 0)))
        if not needed or budget < (1 if needed <= 3 else needed):
            continue
        step = path_back(trail, to)[-2]
        if step != to and step not in claimed and not _party(council, step, roomy=True):
            continue
        needed = min(needed, budget)
        if needed < council.foes.get(step, 0):
            continue
        budget, sent = budget - needed, sent + 1
        claimed.add(to)
        for code in pool:
            count = min(needed, left[code])
            parties[step][code] += count
            left[code], needed = left[code] - count, needed - count
    for step, party in parties.items():
        council.march(at, party, (step,))
        council.claim(step)
    return sent


def _party(council: Council, at: Spot, *, roomy: bool) -> int:
    """How many units it takes to claim that shire; 0 if it is to be left alone."""
    shire, word = council.known.shires.get(at), council.me.scouted.get(at)
    if any(wizard.city == at for wizard in council.known.living()):
        return 0
    if council.hostile(shire.owner if shire else None) or (word and word.held_by == "enemy"):
        return _RAIDERS + round(2 * council.foes.get(at, 0)) if council.at_war else 0
    if not roomy or (shire and (not shire.peasants or council.known.allied(council.me.number, shire.owner))):
        return 0
    return (1 if shire else 2) + round(2 * council.foes.get(at, 0))
