"""Turns the shapes of a map that was read or generated into outlines, and rounds their corners on the page."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from bot.drawing.base.geometry import Point, between
from bot.drawing.provinces.outlines import Border, Outline
from rules.core.maps.form import Ring, polygons
from rules.core.scene import Place

_Owners = dict[tuple[Point, Point], list[str]]
"""By edge, with its lesser end first, the places whose outlines have it."""


def signed_area(ring: Sequence[Point]) -> float:
    """Positive for a ring that runs clockwise on the page."""
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in _edges(ring)) / 2


def length(line: Sequence[Point]) -> float:
    return sum(map(math.dist, line, line[1:]))


def _edges(ring: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return pairwise([*ring, ring[0]])


def _borders(code: str, ring: Ring, owners: _Owners) -> tuple[Border, ...]:
    """The ring, cut wherever the neighbour changes."""
    edges = [
        (next((each for each in owners[min(a, b), max(a, b)] if each != code), None), a, b) for a, b in _edges(ring)
    ]
    # A ring with one neighbour all round begins at its least point, as that neighbour's does.
    first = next((k for k, edge in enumerate(edges) if edge[0] != edges[k - 1][0]), ring.index(min(ring)))
    runs = (list(run) for _, run in groupby(edges[first:] + edges[:first], lambda edge: edge[0]))
    return tuple(Border((run[0][1], *(end for _, _, end in run)), run[0][0]) for run in runs)


def shaped_outlines(places: tuple[Place, ...]) -> tuple[Outline, ...]:
    """Outlines in the map's own units. Each site is only the middle of the largest piece's bounds."""
    rings = {
        place.code: [
            ring if (signed_area(ring) > 0) == (index == 0) else ring[::-1]
            for piece in polygons(place.shape)
            for index, ring in enumerate(piece)
        ]
        for place in places
    }
    owners: _Owners = {}
    for code, its_rings in rings.items():
        for ring in its_rings:
            for a, b in _edges(ring):
                owners.setdefault((min(a, b), max(a, b)), []).append(code)
    found = []
    for place in places:
        xs, ys = zip(*rings[place.code][0], strict=True)
        site = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        found.append(Outline(place, site, tuple(_borders(place.code, ring, owners) for ring in rings[place.code])))
    return tuple(found)


def rounded(line: tuple[Point, ...], radius: float) -> tuple[Point, ...]:
    """The line with each corner cut back by at most `radius`, twice over. It is the same from either end."""
    if line[::-1] < line:
        return rounded(line[::-1], radius)[::-1]
    for reach in (radius, radius / 2):
        points = [line[0]]
        for (ax, ay), (bx, by) in pairwise(line):
            dx, dy = bx - ax, by - ay
            if (span := math.hypot(dx, dy)) > 4:
                share = 0.25 if span < 4 * reach else reach / span
                points += (ax + dx * share, ay + dy * share), (bx - dx * share, by - dy * share)
            else:
                points.append((ax + dx / 2, ay + dy / 2))
        line = (*points, line[-1])
    return line


def dotted(line: Sequence[Point], gap: float) -> list[Point]:
    """Points along the line, with both its ends, evenly spaced about `gap` apart."""
    total = length(line)
    step = total / max(1, round(total / gap))
    points, due = [line[0]], step
    for a, b in pairwise(line):
        span = math.dist(a, b)
        while span and due <= span + 1e-6:
            points.append(between(a, b, due / span))
            due += step
        due -= span
    return points
