"""A new land from a seed: islands grown cell by cell on a shaken lattice."""

import math
from heapq import heappop, heappush
from random import Random

import numpy as np
from msgspec.structs import replace
from scipy.spatial import Delaunay

from rules.core.maps.assembly import Area, assembled
from rules.core.maps.cells import drawn, voronoi
from rules.core.maps.form import ProvinceMap
from rules.core.maps.naming import made_up

_TERRAINS = {"plains": 8, "forest": 5, "hills": 3, "mountains": 2, "marsh": 1, "desert": 1}
"""How common each is."""
_SHAKE = 0.2
"""How far a point may stray. More would make borders too short to see."""


def generated(count: int, seed: int, islands: int = 1) -> ProvinceMap:
    """A land of `count` provinces, on that many islands. The same arguments give the same land."""
    random = Random(f"land {seed}")
    reach = math.sqrt(count * (0.3 if islands == 1 else 0.36) + (islands - 1) * 1.1 * math.sqrt(count / islands))
    points = _lattice(math.ceil(reach * 1.6) + 4, random)
    land = _grown(points, count, _island_centres(islands, reach, random), reach, random)
    cells = voronoi(points)
    outlines, size = drawn([cells[index] for index in land], random)
    terrains = _terrains(points[land], random)
    areas = [Area(outline, terrain=terrain) for outline, terrain in zip(outlines, terrains, strict=True)]
    found = assembled(areas, size, seed=seed, loops=True)
    return replace(found, name=next(made_up(random, [place.name for place in found.provinces.values()])))


def _lattice(reach: int, random: Random) -> np.ndarray:
    span = range(-reach, reach + 1)
    points = [(column + row % 2 / 2, row * math.sqrt(0.75)) for row in span for column in span]
    return np.array([[each + random.uniform(-_SHAKE, _SHAKE) for each in point] for point in points])


def _island_centres(islands: int, reach: float, random: Random) -> np.ndarray:
    """Spread evenly over a disc, as a sunflower's seeds are."""
    order = np.arange(islands)
    turns = order * math.pi * (3 - math.sqrt(5)) + random.uniform(0, math.tau)
    distances = reach * np.sqrt((order + 0.5) / islands) * (islands > 1)
    return np.column_stack([distances * np.cos(turns), distances * np.sin(turns)])


def _grown(points: np.ndarray, count: int, centres: np.ndarray, reach: float, random: Random) -> list[int]:
    """The points that are land. Islands take a cell each in turn, and never one that touches another island."""
    starts, neighbours = Delaunay(points).vertex_neighbor_vertices
    inland = np.abs(points).max(axis=0) - 1.5
    lobes = [(order, random.uniform(0, math.tau)) for order in (2, 3, 5)]

    def remoteness(index: int, island: int) -> float:
        x, y = points[index] - centres[island]
        capes = sum(0.13 * math.sin(order * math.atan2(y, x) + phase + island) for order, phase in lobes)
        return math.hypot(x, y) * (1 + capes) + random.uniform(0, min(1.2, reach / 4))

    shores = [[(0.0, int(np.hypot(*(points - centre).T).argmin()))] for centre in centres]
    owner: dict[int, int] = {}
    while len(owner) < count and any(shores):
        for island, shore in enumerate(shores):
            while shore and len(owner) < count:
                index = heappop(shore)[1]
                around = neighbours[starts[index] : starts[index + 1]].tolist()
                clear = all(owner.get(near, island) == island for near in around)
                if index not in owner and clear and (np.abs(points[index]) < inland).all():
                    owner[index] = island
                    for near in around:
                        heappush(shore, (remoteness(near, island), near))
                    break
    return list(owner)


def _terrains(points: np.ndarray, random: Random) -> list[str]:
    """A terrain for each point, in patches of two or three."""
    patches = points[random.sample(range(len(points)), math.ceil(len(points) / 2.5))]
    kinds = random.choices(list(_TERRAINS), list(_TERRAINS.values()), k=len(patches))
    return [kinds[np.hypot(*(patches - point).T).argmin()] for point in points]
