"""From longitudes and latitudes to a flat map, cut where the least land is, so that the date line splits nothing."""

import math
from collections.abc import Sequence
from itertools import groupby

import numpy as np
import shapely
from shapely.affinity import translate

from rules.core.errors import Refusal
from rules.core.maps.geometry import Geometry, pieces_of

_WIDTH = 4000
_MARGIN = 40
_TURN = 3600
"""In tenths of a degree, since the Bering Strait is less than two degrees wide."""

Rings = Sequence[np.ndarray]
"""A polygon: its outline, and then its holes."""


def projected(name: str, features: Sequence[Sequence[Rings]]) -> tuple[list[Geometry], tuple[int, int]]:
    """Each feature's outline, and the map's size. Positions beyond the globe are taken as flat already."""
    points = np.concatenate([ring for pieces in features for piece in pieces for ring in piece])
    on_globe = bool((np.abs(points) <= (360.01, 90.01)).all())
    shapes = [[_polygon(piece, on_globe) for piece in pieces] for pieces in features]
    if on_globe:
        west = _seam([piece for pieces in shapes for piece in pieces])
        shapes = [[_east_of(west, piece) for piece in pieces] for pieces in shapes]
    outlines = [pieces[0] if len(pieces) == 1 else shapely.union_all(pieces) for pieces in shapes]
    if flat := [number for number, outline in enumerate(outlines, 1) if not outline.area]:
        raise Refusal(f"{name}: Polygon {flat[0]:,} of the file encloses nothing. Mend it, or remove it.")
    left, bottom, right, top = shapely.total_bounds(outlines)
    squeeze = max(0.3, math.cos(math.radians((top + bottom) / 2))) if on_globe else 1
    scale = (_WIDTH - 2 * _MARGIN) / max((right - left) * squeeze, top - bottom)
    placed = shapely.transform(outlines, lambda each: (each - (left, top)) * (scale * squeeze, -scale) + _MARGIN)
    return list(placed), (
        round((right - left) * squeeze * scale) + 2 * _MARGIN,
        round((top - bottom) * scale) + 2 * _MARGIN,
    )


def _polygon(rings: Rings, on_globe: bool) -> Geometry:
    outline, *holes = (_unwrapped(ring, rings[0][0, 0]) if on_globe else ring for ring in rings)
    return shapely.make_valid(shapely.Polygon(outline, holes), method="structure", keep_collapsed=False)


def _unwrapped(ring: np.ndarray, near: float) -> np.ndarray:
    """The ring with no leap from 180° to -180°. One that goes round a pole is closed through it."""
    if np.ptp(ring[:, 0]) <= 180 and abs(ring[0, 0] - near) <= 180:
        return ring
    longitudes = np.unwrap(np.append(near, ring[:, 0]), discont=270, period=360)[1:]
    ring = np.column_stack([longitudes, ring[:, 1]])
    if abs(longitudes[-1] - longitudes[0]) > 270:
        pole = math.copysign(np.abs(ring[:, 1]).max() + 1, ring[:, 1].mean())
        return np.vstack([ring, (longitudes[-1], pole), (longitudes[0], pole)])
    return ring


def _seam(pieces: Sequence[Geometry]) -> float:
    """The meridian at the map's western edge: amid the widest run of those that cross the least land."""
    land = np.zeros(_TURN)
    for left, bottom, right, top in shapely.bounds([piece for piece in pieces if piece.area]).reshape(-1, 4):
        land[np.arange(math.floor(left * 10), math.ceil(right * 10))[:_TURN] % _TURN] += top - bottom
    emptiest = land <= land.min() + 1e-6
    twice_round = groupby(range(2 * _TURN), lambda meridian: emptiest[meridian % _TURN])
    widest = max((list(run) for empty, run in twice_round if empty), key=len)
    return -180 if emptiest.all() else ((widest[0] + widest[-1] + 1) / 20 + 180) % 360 - 180


def _east_of(west: float, piece: Geometry) -> Geometry:
    """The piece moved round to lie within 360° of that meridian. One that circles the globe is cut there."""
    if not piece.area:
        return piece
    left, _, right, _ = piece.bounds
    if right - left < 359:
        turns = ((left + right) / 2 - west) // 360
        return translate(piece, -360 * turns) if turns else piece
    copies = shapely.union_all([translate(piece, 360 * turns) for turns in range(-2, 3)], grid_size=1e-6)
    return shapely.MultiPolygon(pieces_of(copies & shapely.box(west, -91, west + 360, 91)))
