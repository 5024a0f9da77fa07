"""From pixels that are numbered by province to outlines that fit together."""

import numpy as np
import shapely

from rules.core.maps.geometry import Geometry, simplified


def traced(labels: np.ndarray) -> dict[int, Geometry]:
    """The outline of each number but 0."""
    framed = np.pad(labels, 1)
    ys, xs = np.nonzero(framed[1:, 1:-1] != framed[:-1, 1:-1])
    across = np.column_stack([xs, ys, xs + 1, ys])
    ys, xs = np.nonzero(framed[1:-1, 1:] != framed[1:-1, :-1])
    down = np.column_stack([xs, ys, xs, ys + 1])
    cracks = shapely.multilinestrings(np.concatenate([across, down]).reshape(-1, 2, 2).astype(float))
    lines = shapely.simplify(shapely.get_parts(shapely.line_merge(cracks)), 0, preserve_topology=False)
    faces = shapely.get_parts(shapely.polygonize(lines))
    xs, ys = shapely.get_coordinates(shapely.point_on_surface(faces)).astype(int).T
    numbers = labels[ys, xs]
    # The sea is simplified with the land, so that no coast comes to cross another.
    faces = np.array(simplified(list(faces), max(labels.shape) / 600))
    return {
        int(number): shapely.MultiPolygon(list(faces[numbers == number])) for number in np.unique(numbers) if number
    }
