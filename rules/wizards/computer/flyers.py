"""Single flyers look for the rivals' cities, and then hang above them to count the garrisons."""

from rules.core.paths import path_back
from rules.wizards.computer.council import Council
from rules.wizards.computer.search import objective
from rules.wizards.computer.ways import Ways
from rules.wizards.geography import parts
from rules.wizards.orders import Move, Party
from rules.wizards.terms import Spot


def reconnoitre(council: Council) -> None:
    if not council.level.flyers:
        return
    kinds, air = council.rules.units, Ways(council.view, flying=True)
    aloft = [(band.at, code) for band in council.view.bands if band.level == "air" for code in band.units]
    taken = {at for at, _ in aloft if at in council.hostile_cities}
    for at, code in aloft:
        if at not in council.hostile_cities:
            _fly(council, air, at, code, taken, taking_off=False)
    flying = sum(sum(band.units.values()) for band in council.view.bands if band.level == "air")
    for at in sorted(council.spare, key=parts) if flying < council.level.flyers else ():
        winged = [code for code in +council.spare[at] if kinds[code].fly > 1]
        if winged and council.known.region(at).plane == "ground":
            code = max(winged, key=lambda code: kinds[code].fly)
            council.spare[at][code] -= _fly(council, air, at, code, taken, taking_off=True)
            return


def _fly(council: Council, air: Ways, at: Spot, code: str, taken: set[Spot], *, taking_off: bool) -> bool:
    """Sends one flyer out. Returns whether there was anywhere to go that no other flyer has taken."""
    trail = air.spread(at)
    goal = objective(council, {to: way for to, way in trail.items() if to not in taken})
    if goal is None or goal == at:
        return False
    taken.add(goal)
    path = path_back(trail, goal)[::-1]
    steps = path[1 : 1 + max(1, council.rules.units[code].fly - taking_off)]
    route = (at, *steps) if taking_off else tuple(steps)
    council.orders.append(Move(at, Party("units", 1, code), route, level="air"))
    return True
