"""Places starts on any map as far apart as can be, around those that players have chosen."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from rules.core.maps.graph import Graph
from rules.core.maps.starts import fair_additions

_SEARCH_STEPS = 50_000
"""For each spacing that is tried. A huge map may settle for less than the best."""
_MOST_SEARCHED = 80
"""Provinces, for a suggestion."""
_MOST_PACKED = 400
"""Provinces, beyond which the distance between every pair costs too much."""


@lru_cache(maxsize=16)
def capacity(graph: Graph, most: int) -> int:
    """How many starts, up to `most`, fit with none bordering another."""
    picked: set[str] = set()
    for code, borders in graph.steps:
        if picked.isdisjoint(borders):
            picked.add(code)
    if len(picked) >= most:  # so only a small map is ever searched
        return most
    apart = _all_distances(graph)
    codes = _outermost_first(apart)
    return next(n for n in range(most, -1, -1) if _pack(apart, codes, n, 2, iter(range(_SEARCH_STEPS))) is not None)


@lru_cache(maxsize=256)
def spread(graph: Graph, fixed: tuple[str, ...], more: int) -> tuple[str, ...] | None:
    """`more` starts besides the fixed ones, or None if some would have to border another.

    The closest pair is as far apart as can be, and then the land nearest to each start is made as even as it can be.
    """
    if not more:
        return ()
    if len(graph.steps) > _MOST_PACKED:
        return fair_additions(graph, fixed, more)
    apart = _all_distances(graph)
    codes = _outermost_first(apart)
    best = None
    for spacing in range(2, max(max(row.values()) for row in apart.values()) + 1):
        free = [code for code in codes if all(apart[code][other] >= spacing for other in fixed)]
        found = _pack(apart, free, more, spacing, iter(range(_SEARCH_STEPS)))
        if found is None:
            break
        best = found, spacing
    return None if best is None else _evened(apart, fixed, *best)


def suggested(graph: Graph, fixed: tuple[str, ...], more: int) -> tuple[str, ...]:
    """Well-spaced starts for a form, which cannot wait. On a large map each is just the farthest from those before."""
    if len(graph.steps) <= _MOST_SEARCHED:
        return spread(graph, fixed, more) or ()
    codes, found = list(graph.neighbours), list(fixed)
    for _ in range(more):
        rows = [graph.distances(code) for code in found or codes[:1]]
        room = {code: min(row[code] for row in rows) for code in codes}
        found.append(max(codes, key=room.__getitem__))
    return tuple(found[len(fixed) :])


def _all_distances(graph: Graph) -> dict[str, dict[str, int]]:
    return {code: graph.distances(code) for code in graph.neighbours}


def _outermost_first(apart: Mapping[str, Mapping[str, int]]) -> list[str]:
    return sorted(apart, key=lambda code: (-sum(apart[code].values()), code))


def _pack(
    apart: Mapping[str, Mapping[str, int]], free: Sequence[str], count: int, spacing: int, steps: Iterator[int]
) -> list[str] | None:
    if not count:
        return []
    for index, code in enumerate(free[: max(0, len(free) - count + 1)]):
        if next(steps, None) is None:
            break
        rest = [other for other in free[index + 1 :] if apart[code][other] >= spacing]
        if (found := _pack(apart, rest, count - 1, spacing, steps)) is not None:
            return [code, *found]
    return None


def _evened(
    apart: Mapping[str, Mapping[str, int]], fixed: tuple[str, ...], starts: list[str], spacing: int
) -> tuple[str, ...]:
    """The starts after hill climbing: one start at a time shifts by a step or two, for as long as that is fairer."""
    while True:
        shifted = [
            [*starts[:index], code, *starts[index + 1 :]]
            for index, old in enumerate(starts)
            for code in sorted(apart)
            if 0 < apart[old][code] <= 2
            and all(apart[code][other] >= spacing for other in (*fixed, *starts) if other != old)
        ]
        better = min([starts, *shifted], key=lambda option: _unfairness(apart, [*fixed, *option]))
        if better is starts:
            return tuple(starts)
        starts = better


def _unfairness(apart: Mapping[str, Mapping[str, int]], starts: Sequence[str]) -> tuple[int, int]:
    shares = dict.fromkeys(starts, 0)
    for row in apart.values():
        least = min(row[start] for start in starts)
        nearest = [start for start in starts if row[start] == least]
        for start in nearest:
            shares[start] += 840 // len(nearest)  # whole numbers for a tie between up to eight
    return sum(share**2 for share in shares.values()), -sum(apart[a][b] for a, b in combinations(starts, 2))
