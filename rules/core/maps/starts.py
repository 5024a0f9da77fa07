"""Finds fair starts on any map of provinces, for any number of players, in a bounded amount of work.

Starts are fair when each has as much land nearer to it than to any other, as much of that land close by, and its
nearest rival as far away. Sets of provinces are held as the bits of an integer, so a large map costs little more.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, reduce
from itertools import combinations
from operator import or_

from rules.core.maps.form import Province
from rules.core.maps.graph import Graph

_HORIZON = 24
"""Steps. Land that is farther than this from every start is nobody's."""
_CLOSE = 2
_WORK = 120_000
"""For each number of players: how often a start's land may be grown by a step."""
_TRIES = 12


def fair_starts(provinces: Mapping[str, Province], counts: Iterable[int]) -> dict[int, tuple[str, ...]]:
    """Starts for each of those numbers of players that there is room for. Those marked `start` are used first."""
    marked = tuple(sorted(code for code, place in provinces.items() if place.start))
    return dict(_fair_starts(Graph.of(provinces), marked, tuple(counts)))


@lru_cache(maxsize=16)
def _fair_starts(graph: Graph, marked: tuple[str, ...], counts: tuple[int, ...]) -> dict[int, tuple[str, ...]]:
    """Cached, since the same map is checked again for its preview, its confirmation and each change of rules."""
    search = _Search(graph)
    found = {
        count: search.best((), count, marked) if count < len(marked) else search.best(marked, count, search.codes)
        for count in counts
    }
    return {count: tuple(sorted(starts)) for count, starts in found.items() if starts}


def fair_additions(graph: Graph, fixed: Sequence[str], more: int) -> tuple[str, ...] | None:
    """`more` starts besides the fixed ones, or None if no room is found for them."""
    search = _Search(graph)
    starts = search.best(fixed, len(fixed) + more, search.codes)
    return tuple(starts[len(fixed) :]) if starts else None


def _unevenness(values: Sequence[float]) -> float:
    return (max(values) - min(values)) * len(values) / sum(values)


class _Search:
    def __init__(self, graph: Graph) -> None:
        self.codes = list(graph.neighbours)
        self._neighbours = graph.neighbours
        self._work = 0
        self._within = [{code: 1 << index for index, code in enumerate(self.codes)}]
        """By number of steps and by province, the provinces that are no farther from it."""
        for _ in range(_HORIZON):
            last = self._within[-1]
            wider = {code: reduce(or_, map(last.__getitem__, near), last[code]) for code, near in graph.steps}
            if wider == last:
                break
            self._within.append(wider)

    def best(self, fixed: Sequence[str], count: int, allowed: Sequence[str]) -> list[str] | None:
        """The fairest starts that hill climbing finds from several beginnings, with the fixed ones first."""
        self._work, found = 0, []
        for first in allowed[:: max(1, len(allowed) // _TRIES)]:
            if starts := self._scattered(fixed, count, first, allowed):
                found.append(self._climbed(starts, len(fixed), set(allowed)))
                if self._work > _WORK:
                    break
        return min(found)[1] if found else None

    def _free(self, starts: Sequence[str], steps: int, among: Iterable[str]) -> list[str]:
        near = reduce(or_, (self._within[steps][start] for start in starts), 0)
        return [code for code in among if not near & self._within[0][code]]

    def _scattered(self, fixed: Sequence[str], count: int, first: str, allowed: Sequence[str]) -> list[str] | None:
        """Starts of which each is as far as can be from those before it."""
        starts = [*fixed, *self._free(fixed, 1, [first])][:count]
        while len(starts) < count:
            choices = (self._free(starts, steps, allowed) for steps in range(len(self._within) - 1, 0, -1))
            if not (farthest := next(filter(None, choices), None)):
                return None
            starts.append(min(farthest, key=lambda code: len(self._neighbours[code])))
        return starts

    def _shifts(self, starts: list[str], index: int, allowed: set[str]) -> Iterator[list[str]]:
        near = {far for step in self._neighbours[starts[index]] for far in (step, *self._neighbours[step])}
        before, after = starts[:index], starts[index + 1 :]
        for code in self._free(before + after, 1, sorted(near & allowed)):
            if self._work <= _WORK:
                yield [*before, code, *after]

    def _climbed(self, starts: list[str], fixed: int, allowed: set[str]) -> tuple[float, list[str]]:
        best, before = (self._unfairness(starts), starts), None
        while best != before:
            before = best
            for index in range(fixed, len(starts)):
                best = min([best, *((self._unfairness(each), each) for each in self._shifts(best[1], index, allowed))])
        return best

    def _unfairness(self, starts: Sequence[str]) -> float:
        shares, close, unclaimed = [0.0] * len(starts), [1.0], (1 << len(self.codes)) - 1
        for steps, within in enumerate(self._within):
            reached = [within[start] & unclaimed for start in starts]
            once = twice = 0
            for land in reached:
                once, twice = once | land, twice | once & land
            shares = [
                share + land.bit_count() - (land & twice).bit_count() / 2
                for share, land in zip(shares, reached, strict=True)
            ]
            close = shares if steps <= _CLOSE else close
            self._work += len(starts)
            if not (unclaimed := unclaimed & ~once):
                break
        gaps = dict.fromkeys(starts, len(self._within))
        for one, other in combinations(starts, 2):
            bit, steps = self._within[0][other], max(gaps[one], gaps[other]) - 1
            while self._within[steps][one] & bit:
                gaps[one], gaps[other], steps = min(gaps[one], steps), min(gaps[other], steps), steps - 1
        self._work += len(starts) ** 2 // 2
        crowding = math.sqrt(len(self.codes) / len(starts)) / min(gaps.values())
        exits = [len(self._neighbours[start]) + 2 for start in starts]
        uneven = _unevenness(shares) + 0.6 * _unevenness(close) + 0.4 * _unevenness(list(gaps.values()))
        return uneven + 0.3 * _unevenness(exits) + 1.5 * crowding
