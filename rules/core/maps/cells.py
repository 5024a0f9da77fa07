"""Provinces from points: their Voronoi cells, bent so that they look drawn and not ruled."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np
import shapely

from rules.core.maps.form import LONGEST_SIDE
from rules.core.maps.geometry import Geometry, fitted_together, simplified

_STEP = 120
"""Units of the map between the middles of two neighbours."""
_WAVES = ((2.6, 0.09), (1.1, 0.045), (0.45, 0.018), (0.22, 0.007))
"""The length and height of each, in steps. They are too gentle to fold the land over."""


def voronoi(points: np.ndarray) -> list[Geometry]:
    sites = shapely.multipoints(points)
    return list(shapely.get_parts(shapely.voronoi_polygons(sites, extend_to=sites.envelope.buffer(3), ordered=True)))


def drawn(cells: Sequence[Geometry], random: Random) -> tuple[list[Geometry], tuple[int, int]]:
    """Cells that are about 1 apart, as outlines that fit together; and the size of their map."""
    left, top, right, bottom = shapely.total_bounds(cells) + np.array([-0.5, -0.5, 0.5, 0.5])
    scale = min(_STEP, LONGEST_SIDE / max(right - left, bottom - top))
    waves = [(*wave, *(random.uniform(0, math.tau) for _ in range(3))) for wave in _WAVES for _ in range(3)]

    def bent(points: np.ndarray) -> np.ndarray:
        for length, height, heading, across, down in waves:
            along = points @ np.array([math.cos(heading), math.sin(heading)]) * math.tau / length
            points = points + 0.7 * height * np.column_stack([np.sin(along + across), np.sin(along + down)])
        return np.asarray((points - (left, top)) * scale)

    outlines = shapely.transform(shapely.segmentize(cells, 0.07 if len(cells) < 300 else 0.15), bent)
    size = int((right - left) * scale), int((bottom - top) * scale)
    return simplified(fitted_together(list(outlines)), 1), size
