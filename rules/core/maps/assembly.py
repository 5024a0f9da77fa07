"""The last step of every source: areas become numbered, named and linked provinces."""

import math
from collections.abc import Collection, Sequence
from random import Random

import numpy as np
import shapely
from msgspec import Struct
from msgspec.structs import replace
from scipy.optimize import linear_sum_assignment

from rules.core.errors import Refusal
from rules.core.maps.checks import two_way
from rules.core.maps.form import MOST_PROVINCES, Province, ProvinceMap
from rules.core.maps.geometry import Geometry, pieces_of, shape_of, touching, with_sea_links
from rules.core.maps.naming import codes_for, made_up

_QUARTERS = {
    "North": (0, -1),
    "South": (0, 1),
    "East": (1, 0),
    "West": (-1, 0),
    "Upper": (0, -0.7),
    "Lower": (0, 0.7),
}
_TO_A_REGION = 5


class Area(Struct, frozen=True):
    """A province as a source found it. The outlines of all must fit together."""

    outline: Geometry
    name: str = ""
    terrain: str | None = None
    region: str = ""


def check_count(count: int) -> None:
    if count > MOST_PROVINCES:
        raise Refusal(f"This map has {count:,} provinces, and the limit is {MOST_PROVINCES:,}.")


def assembled(
    areas: Sequence[Area], size: tuple[int, int], *, shortest_border: float = 0, seed: int = 0, loops: bool = False
) -> ProvinceMap:
    """The map of those areas, numbered in reading order, with names for the nameless and links to the islands.

    Areas that touch for no more than `shortest_border` only meet at a corner. Raises Refusal.
    """
    check_count(len(areas))
    row = size[1] / max(1, round(math.sqrt(len(areas)) * 0.8))
    centred = [(pieces_of(area.outline)[0].centroid, area) for area in areas]
    centred.sort(key=lambda each: (each[0].y // row, each[0].x))
    shapes = [shape_of(area.outline) for _, area in centred]
    borders: list[list[int]] = [[] for _ in areas]
    for one, other in touching(shapes, shortest_border):
        borders[one].append(other)
        borders[other].append(one)
    centres = shapely.get_coordinates([centre for centre, _ in centred])
    named = _named([area for _, area in centred], centres, borders, Random(seed))
    codes = codes_for([area.name for area in named])
    places = {
        code: Province(
            area.name, number, tuple(codes[each] for each in near), (), area.terrain, area.region, False, shape
        )
        for number, (code, area, near, shape) in enumerate(zip(codes, named, borders, shapes, strict=True), 1)
    }
    return ProvinceMap(with_sea_links(two_way(places), loops=loops), size=size)


def _named(
    areas: Sequence[Area], centres: np.ndarray, borders: Sequence[Collection[int]], random: Random
) -> list[Area]:
    """The areas, with the nameless gathered into lands such as Korv, North Korv and Lower Korv."""
    named = list(areas)
    nameless = {index for index, area in enumerate(areas) if not area.name}
    lands = made_up(random, [area.name for area in areas])

    def free(index: int) -> list[int]:
        return [near for near in borders[index] if near in nameless and areas[near].region == areas[index].region]

    while nameless:
        # Beginning beside the most hemmed-in province leaves the fewest on their own.
        corner = min(nameless, key=lambda index: (len(free(index)), index))
        heart = max(free(corner) or [corner], key=lambda index: len(free(index)))
        around = sorted(free(heart), key=lambda index: (index != corner, len(free(index))))[: _TO_A_REGION - 1]
        land = next(lands)
        headings = centres[around] - centres[heart]
        headings /= np.maximum(np.hypot(*headings.T), 1)[:, None]
        _, quarters = linear_sum_assignment(headings @ np.array(list(_QUARTERS.values())).T, maximize=True)
        names = [land, *(f"{list(_QUARTERS)[quarter]} {land}" for quarter in quarters)]
        for index, name in zip([heart, *around], names, strict=True):
            named[index] = replace(areas[index], name=name, region=areas[index].region or land)
            nameless.remove(index)
    return named
