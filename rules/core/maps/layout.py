"""Shapes for a list of borders that gives no positions, and for hexes."""

from collections.abc import Mapping, Sequence
from random import Random

import numpy as np
import shapely
from msgspec.structs import replace
from scipy.sparse import csgraph
from scipy.spatial.distance import cdist

from rules.core.errors import DataError
from rules.core.maps.cells import drawn, voronoi
from rules.core.maps.checks import PROVINCES
from rules.core.maps.form import Province, ProvinceMap
from rules.core.maps.geometry import Geometry, pieces_of, shape_of, touching

_CHANNEL = 0.07
"""Half the width of the water between provinces that lie side by side but are not neighbours."""
_SEA_CROSSING = 2.2
"""The length of a link, where a border's is 1."""
_EFFORT = 12_000
"""Layouts are tried until they have placed about this many pairs of provinces, and the best is kept."""


def laid_out(places: Mapping[str, Province]) -> ProvinceMap:
    """The provinces with shapes. Each keeps its neighbours: a border that cannot be drawn as one becomes a link."""
    codes = list(places)
    index = {code: position for position, code in enumerate(codes)}
    lengths = np.zeros((len(codes), len(codes)))
    for code, place in places.items():
        lengths[index[code], [index[other] for other in place.borders]] = 1
        lengths[index[code], [index[other] for other in place.links]] = _SEA_CROSSING
    steps = csgraph.shortest_path(lengths)
    tries = [_cells(_positions(steps, attempt), lengths == 1) for attempt in range(min(8, 1 + _EFFORT // lengths.size))]
    outlines, size = drawn(max(tries, key=lambda each: each[1])[0], Random(len(codes)))
    shapes = [shape_of(outline) for outline in outlines]
    touches = {frozenset((codes[one], codes[other])) for one, other in touching(shapes)}
    shaped = {}
    for number, ((code, place), shape) in enumerate(zip(places.items(), shapes, strict=True), 1):
        borders = tuple(other for other in place.borders if frozenset((code, other)) in touches)
        links = tuple(sorted(set(place.neighbours) - set(borders)))
        shaped[code] = replace(place, number=number, borders=borders, links=links, shape=shape)
    return ProvinceMap(shaped, size=size)


def on_hexes(places: Mapping[str, Province], hexes: Sequence[tuple[int, int]]) -> ProvinceMap:
    """The provinces with the shapes and borders of those axial hex coordinates. Raises DataError."""
    codes = list(places)
    for index, at in enumerate(hexes):
        if (first := hexes.index(at)) != index:
            raise DataError((*PROVINCES, codes[index], "at"), f"{codes[first]} is already at {list(at)}.")
    turns = np.radians(np.arange(30, 390, 60))
    corners = np.column_stack([np.cos(turns), np.sin(turns)]) / np.sqrt(3)
    cells = [shapely.Polygon(corners + np.array([q + r / 2, r * np.sqrt(0.75)])) for q, r in hexes]
    outlines, size = drawn(cells, Random(len(codes)))
    shapes = [shape_of(outline) for outline in outlines]
    shaped = {code: replace(places[code], borders=(), shape=shape) for code, shape in zip(codes, shapes, strict=True)}
    for one, other in touching(shapes):
        shaped[codes[one]] = replace(shaped[codes[one]], borders=(*shaped[codes[one]].borders, codes[other]))
    return ProvinceMap(shaped, size=size)


def _positions(steps: np.ndarray, attempt: int) -> np.ndarray:
    """Points whose distances are near to `steps`: classical scaling, and then stress majorization."""
    squares = steps**2
    centred = squares - squares.mean(axis=0) - squares.mean(axis=1)[:, None] + squares.mean()
    values, vectors = np.linalg.eigh(-centred / 2)
    points = vectors[:, :-3:-1] * np.sqrt(np.abs(values[:-3:-1]))
    points += np.random.default_rng(attempt).normal(0, 0.1 + 0.3 * attempt, points.shape)
    weights = np.divide(1, squares, out=np.zeros_like(steps), where=steps > 0)
    spread = np.linalg.pinv(np.diag(weights.sum(axis=1)) - weights, hermitian=True)
    for _ in range(80):
        pull = weights * steps / np.maximum(cdist(points, points), 1e-6)
        points = spread @ (pull.sum(axis=1)[:, None] * points - pull @ points)
    for _ in range(30):  # crowded provinces push each other apart, so that each has room
        apart = np.maximum(cdist(points, points), 1e-6)
        push = np.maximum(0.8 - apart, 0) / apart * (1 - np.eye(len(points)))
        points = points + 0.4 * (push.sum(axis=1)[:, None] * points - push @ points)
    return np.asarray(points)


def _cells(points: np.ndarray, bordering: np.ndarray) -> tuple[list[Geometry], int]:
    """A cell around each point, with water between those that do not border; and how many borders that draws."""
    ones, others = np.nonzero(np.triu(bordering) & (cdist(points, points) < 2))
    bridges = shapely.buffer(shapely.linestrings(np.stack([points[ones], points[others]], axis=1)), 0.45, quad_segs=3)
    ground = shapely.union_all([*shapely.buffer(shapely.points(points), 0.62, quad_segs=4), *bridges])
    ground = ground.buffer(0.2, quad_segs=3).buffer(-0.2, quad_segs=3)
    cells = np.array(voronoi(points))
    ones, others = shapely.STRtree(cells).query(cells, predicate="intersects")
    strangers = (ones < others) & ~bordering[ones, others]
    walls = shapely.intersection(cells[ones[strangers]], cells[others[strangers]])
    ground = ground.difference(shapely.union_all(shapely.buffer(walls, _CHANNEL, quad_segs=2)))
    return [pieces_of(cell)[0] for cell in shapely.intersection(cells, ground)], int(bordering[ones, others].sum())
