"""Where regions lie that a wizard has not entered, worked out from the exits that lead to them."""

from rules.wizards.geography import facing, parts
from rules.wizards.state import State
from rules.wizards.terms import Plane

Site = tuple[Plane, int, int]
"""A plane, and a column and row on it."""


def sites(known: State) -> dict[int, Site]:
    """The place on the grid of each known region, and of each that a known corner plainly leads to."""
    found: dict[int, Site] = {number: (region.plane, *region.at) for number, region in known.regions.items()}
    taken = set(found.values())
    for at in sorted(known.shires, key=parts):
        region, corner = parts(at)
        plane, column, row = found[region]
        for (east, south), met in facing(corner):
            site = (plane, column + east, row + south)
            beyond = [far for far, shire in map(parts, known.shires[at].exits) if shire == met and far not in found]
            if len(beyond) == 1 and site not in taken:
                found[beyond[0]] = site
                taken.add(site)
    return found
