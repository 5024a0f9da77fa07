"""Where to look for a rival's city."""

import math

from rules.wizards.computer.council import Council
from rules.wizards.computer.ways import Trail
from rules.wizards.geography import is_centre, region_of
from rules.wizards.map_inference import sites
from rules.wizards.terms import Spot

_HOMELAND = 3


def objective(council: Council, trail: Trail) -> Spot | None:
    """The nearest city that has been seen, or the unseen shire likeliest to lead to one, whichever is the nearer."""
    known, where = council.known, sites(council.known)
    steps = {city: float(trail[city][1]) for city in council.hostile_cities if city in trail}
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
