"""How shires are laid out.

1 2
 5      Each corner touches the centre, the two corners beside it, and the facing corners of two other regions.
4 3
"""

from functools import lru_cache

from rules.wizards.terms import CENTRE, Spot

CORNERS = {1: (-1, -1), 2: (1, -1), 3: (1, 1), 4: (-1, 1)}
"""The way that each lies from the centre, with y growing southwards."""
_CORNER_AT = {way: shire for shire, way in CORNERS.items()}
_BESIDE = {1: (2, 4, 5), 2: (1, 3, 5), 3: (2, 4, 5), 4: (1, 3, 5), 5: (1, 2, 3, 4)}


def spot(region: int, shire: int) -> Spot:
    return f"{region},{shire}"


@lru_cache(maxsize=8192)
def parts(at: Spot) -> tuple[int, int]:
    """A shire's region and shire numbers, which is also the key to sort by."""
    region, shire = at.split(",")
    return int(region), int(shire)


@lru_cache(maxsize=8192)
def region_of(at: Spot) -> int:
    return parts(at)[0]


def centre_of(at: Spot) -> Spot:
    return at[:-1] + str(CENTRE)


def is_centre(at: Spot) -> bool:
    return parts(at)[1] == CENTRE


def shires_of(region: int) -> list[Spot]:
    return [spot(region, shire) for shire in _BESIDE]


@lru_cache(maxsize=8192)
def inner_exits(at: Spot) -> tuple[Spot, ...]:
    region, shire = parts(at)
    return tuple(spot(region, other) for other in _BESIDE[shire])


def facing(shire: int) -> list[tuple[tuple[int, int], int]]:
    """For a corner: the step on the grid to each region that it touches, and the corner that it meets there."""
    if shire == CENTRE:
        return []
    x, y = CORNERS[shire]
    return [((x, 0), _CORNER_AT[-x, y]), ((0, y), _CORNER_AT[x, -y])]
