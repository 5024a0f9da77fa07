"""What a GM should check on a preview: the provinces that are most often misread."""

import math
from statistics import median
from typing import Literal

from rules.core.maps.form import ProvinceMap, Ring, edges, polygons
from rules.core.prose import some

_TINY, _HUGE = 1 / 10, 5
"""Times the median province's area."""
_SLIGHT = 1 / 15
"""A border's length, as a share of the median province's width."""
_MOST_NAMED = 8


def doubts(land: ProvinceMap) -> list[str]:
    """A sentence for each kind of doubt, with the provinces' numbers and the correction that would settle it."""
    areas = {
        place.number: sum(_area(outline) - sum(map(_area, holes)) for outline, *holes in polygons(place.shape))
        for place in land.provinces.values()
    }
    usual, found = median(areas.values()), []
    if huge := [str(number) for number, area in areas.items() if area > usual * _HUGE]:
        advice = f"If it is water, say “sea {huge[0]}”. If it is two provinces, close the gap in your line"
        found.append(f"Very large: {some(huge, _MOST_NAMED)}. {advice}.")
    if tiny := [place for place in land.provinces.values() if areas[place.number] < usual * _TINY]:
        first, numbers = tiny[0], [str(place.number) for place in tiny]
        fixes = [f"“merge {land.provinces[code].number} {first.number}”" for code in first.neighbours[:1]]
        advice = " or ".join([*fixes, f"“sea {first.number}”"])
        found.append(f"Very small: {some(numbers, _MOST_NAMED)}. If it is a speck or a letter, say {advice}.")
    sides = {code: set(edges(place.shape)) for code, place in land.provinces.items()}
    shortest = math.sqrt(usual) * _SLIGHT
    slight = [
        (one, other)
        for one, other in _pairs(land, "borders")
        if sum(math.dist(*edge) for edge in sides[one] & sides[other]) < shortest
    ]
    for title, pairs in (("Neighbours that barely touch", slight), ("Dotted links", _pairs(land, "links"))):
        if named := [f"{land.provinces[one].number}–{land.provinces[other].number}" for one, other in pairs]:
            found.append(
                f"{title}: {some(named, _MOST_NAMED)}. To part two, say “unlink {named[0].replace('–', ' ')}”."
            )
    return found


def _pairs(land: ProvinceMap, way: Literal["borders", "links"]) -> list[tuple[str, str]]:
    places = land.provinces
    return [
        (code, other)
        for code, place in places.items()
        for other in getattr(place, way)
        if place.number < places[other].number
    ]


def _area(ring: Ring) -> float:
    """By the shoelace formula, since the bot's own process imports this module and should not load Shapely."""
    return abs(sum(x * ring[at - 1][1] - y * ring[at - 1][0] for at, (x, y) in enumerate(ring))) / 2
