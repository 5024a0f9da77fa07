"""Shapes as Shapely holds them: to and from the form, fitted together, and who touches whom."""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import shapely
from msgspec.structs import replace
from scipy.cluster.hierarchy import DisjointSet
from scipy.spatial import Delaunay

from rules.core.errors import Refusal
from rules.core.maps.form import MOST_POINTS, Point, Province, edges, polygons, shape_text

Geometry = Any
"""A Polygon or a MultiPolygon."""


def geometry(shape: str) -> Geometry:
    pieces = shapely.MultiPolygon([(outline, holes) for outline, *holes in polygons(shape)])
    return shapely.make_valid(pieces, method="structure", keep_collapsed=False)


def pieces_of(area: Geometry) -> list[shapely.Polygon]:
    """The polygons in any geometry, the largest first."""
    parts = shapely.get_parts(shapely.get_parts(area))
    return sorted((part for part in parts if part.area), key=lambda part: -part.area)


def shape_of(area: Geometry) -> str:
    """The area on whole coordinates, without the holes and lesser pieces that shrink to nothing there."""
    pieces = [[_rounded(ring) for ring in (piece.exterior, *piece.interiors)] for piece in pieces_of(area)]
    kept = [[ring for ring in piece if len(ring) > 2] for piece in pieces if len(piece[0]) > 2]
    x, y = pieces[0][0][0] if pieces[0][0] else map(round, area.bounds[:2])
    return shape_text(kept or [[[(x, y), (abs(x - 1), y), (x, abs(y - 1))]]])


def _rounded(ring: shapely.LinearRing) -> list[Point]:
    points = shapely.get_coordinates(ring).round().astype(int).tolist()
    return [(x, y) for (x, y), following in pairwise(points) if [x, y] != following]


def fitted_together(areas: Sequence[Geometry], gap: float = 0.5) -> list[Geometry]:
    """The areas with the same points along each common border. Slivers are closed, and overlaps go to the smaller."""
    return list(shapely.coverage_clean(areas, gap_width=gap, snapping_distance=gap / 20, merge_strategy="min_area"))


def simplified(areas: Sequence[Geometry], tolerance: float) -> list[Geometry]:
    """Areas that fit together, with fewer points: few enough for the form. Raises Refusal."""
    for _ in range(8):
        areas = list(shapely.coverage_simplify(areas, tolerance))
        if shapely.get_num_coordinates(areas).sum() <= MOST_POINTS:
            return areas
        tolerance *= 1.7
    raise Refusal(f"The shapes need more than {MOST_POINTS:,} points, which is the limit. Leave out the least islands.")


def touching(shapes: Sequence[str], shortest: float = 0) -> list[tuple[int, int]]:
    """The indexes of each two shapes whose common border is longer than `shortest`."""
    first: dict[tuple[Point, Point], int] = {}
    lengths: Counter[tuple[int, int]] = Counter()
    for index, shape in enumerate(shapes):
        for edge in edges(shape):
            if (other := first.setdefault(edge, index)) != index:
                lengths[other, index] += round(math.dist(*edge))
    return [pair for pair, length in lengths.items() if length > shortest]


def with_sea_links(
    places: Mapping[str, Province], barred: Collection[frozenset[str]] = (), *, loops: bool = False
) -> dict[str, Province]:
    """The provinces with the shortest links that join them all up, by Kruskal's algorithm.

    No pair in `barred` is linked. With `loops`, each island has two ways off it where it can, and so is no dead end.
    """
    joined = DisjointSet(places)
    for code, place in places.items():
        for other in place.neighbours:
            joined.merge(code, other)
    if joined.n_subsets < 2:
        return dict(places)
    island = {code: joined[code] for code in places}
    crossings = [
        pair for pair in _crossings(places) if island[pair[0]] != island[pair[1]] and frozenset(pair) not in barred
    ]
    links = [pair for pair in crossings if joined.merge(*pair)]
    for one, other in crossings if loops else ():
        ways = [{island[a], island[b]} for a, b in links]
        ends = {island[one], island[other]}
        if ends not in ways and any(sum(end in way for way in ways) < 2 for end in ends):
            links.append((one, other))
    linked = dict(places)
    for pair in links:
        for one, other in (pair, pair[::-1]):
            linked[one] = replace(linked[one], links=tuple(sorted({*linked[one].links, other})))
    return linked


def _crossings(places: Mapping[str, Province]) -> list[tuple[str, str]]:
    """The pairs of provinces that face each other, the nearest first. A Delaunay triangulation holds them all."""
    codes = list(places)
    outlines = shapely.segmentize([geometry(place.shape) for place in places.values()], 40)
    points, owners = shapely.get_coordinates(outlines, return_index=True)
    triangles = Delaunay(points).simplices
    sides = np.concatenate([triangles[:, :2], triangles[:, 1:], triangles[:, ::2]])
    sides = sides[owners[sides[:, 0]] != owners[sides[:, 1]]]
    lengths = np.hypot(*(points[sides[:, 0]] - points[sides[:, 1]]).T)
    pairs = np.sort(owners[sides[np.argsort(lengths, kind="stable")]], axis=1)
    return [(codes[one], codes[other]) for one, other in dict.fromkeys(map(tuple, pairs.tolist()))]
