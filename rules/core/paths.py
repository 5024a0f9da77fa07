"""Distances on a map where every step is as long as any other."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

PlaceT = TypeVar("PlaceT", bound=Hashable)


def steps_from(start: PlaceT, neighbours: Callable[[PlaceT], Iterable[PlaceT]]) -> dict[PlaceT, int]:
    """The fewest steps to each place that can be reached, nearest first."""
    steps, queue = {start: 0}, [start]
    for place in queue:
        for near in neighbours(place):
            if near not in steps:
                steps[near] = steps[place] + 1
                queue.append(near)
    return steps
