"""Where to look for a rival's city, or for the way to one."""

import math
from collections.abc import Collection

from rules.wizards.computer.council import Council
from rules.wizards.computer.ways import Trail
from rules.wizards.geography import is_centre, region_of
from rules.wizards.terms import Spot

_HOMELAND = 3


def unexplored(council: Council, trail: Trail, city: Spot | None = None, taken: Collection[Spot] = ()) -> Spot | None:
    """The unseen shire likeliest to lead to that city, or else to a rival's that has not been found, if any is left.

    The homelands that the `taken` shires lie in are being searched already.
    """
    known, sites = council.known, council.ways.sites
    if city:
        guesses = [sites[region_of(city)][1:]]
    elif len(council.hostile_cities) < len(council.rivals):
        visited = {sites[region_of(at)] for at in known.shires if is_centre(at)}
        guesses = [site for site in _homelands(len(known.wizards)) if ("ground", *site) not in visited]
        searched = {_middle(*sites[region_of(at)][1:]) for at in taken}
        guesses = [site for site in guesses if site not in searched] or guesses
    else:
        return None
    unseen = [at for at in trail if at not in known.shires and at not in taken]
    apart = {
        region: min((abs(site[1] - x) + abs(site[2] - y) for x, y in guesses), default=50)
        for region in set(map(region_of, unseen))
        if (site := sites.get(region)) and site[0] == "ground"
    }

    def remoteness(at: Spot) -> int:
        regions = apart.get(region_of(at), 125)
        return trail[at][1] + 4 * regions + 2 * (regions == 0 and not is_centre(at))

    return min(unseen, key=remoteness, default=None)


def _middle(x: int, y: int) -> tuple[int, int]:
    return x // _HOMELAND * _HOMELAND + 1, y // _HOMELAND * _HOMELAND + 1


def _homelands(wizards: int) -> list[tuple[int, int]]:
    """The middles of the homelands, as the manual lays them out."""
    columns = math.ceil(math.sqrt(wizards))
    return [(_HOMELAND * (index % columns) + 1, _HOMELAND * (index // columns) + 1) for index in range(wizards)]
