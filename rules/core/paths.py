"""Graph searches: breadth-first search where all steps are equal, and Dijkstra's algorithm where they differ."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from heapq import heappop, heappush
from typing import TypeVar

NodeT = TypeVar("NodeT", bound=Hashable)
CostT = TypeVar("CostT")
ViaT = TypeVar("ViaT")

SearchTree = dict[NodeT, tuple[NodeT, int]]
"""For each node reached, the nearest first: the one before it, and how many steps from the start it is."""


def breadth_first(
    start: NodeT, neighbours: Callable[[NodeT], Iterable[NodeT]], most: int | None = None
) -> SearchTree[NodeT]:
    """Every node within `most` steps of the start. Of equally short paths, the order of `neighbours` picks one."""
    tree, queue = {start: (start, 0)}, [start]
    for node in queue:
        steps = tree[node][1]
        if steps == most:
            break
        onward = node, steps + 1
        for near in neighbours(node):
            if near not in tree:
                tree[near] = onward
                queue.append(near)
    return tree


def steps_from(start: NodeT, neighbours: Callable[[NodeT], Iterable[NodeT]]) -> dict[NodeT, int]:
    """The fewest steps to each node that can be reached, nearest first."""
    return {node: steps for node, (_, steps) in breadth_first(start, neighbours).items()}


def path_back(tree: SearchTree[NodeT], node: NodeT) -> list[NodeT]:
    """A shortest path from that node to the start of the search, with both ends."""
    path = [node]
    while tree[path[-1]][1]:
        path.append(tree[path[-1]][0])
    return path


def dijkstra(
    starts: Iterable[tuple[CostT, NodeT, ViaT]],
    onward: Callable[[CostT, NodeT, ViaT], Iterable[tuple[CostT, NodeT, ViaT]]],
) -> Iterator[tuple[CostT, NodeT, ViaT]]:
    """Yields each node once, cheapest first, as `(cost, node, via)`. It searches no further than it is read.

    `onward` takes such an entry and gives those of the node's neighbours. `via` is whatever the caller carries along,
    such as the route so far or the start that it came from. Ties go to the lesser node, and then to the lesser `via`.
    For A*, add the estimate to the cost.
    """
    queue, settled = sorted(starts), set[NodeT]()
    while queue:
        entry = heappop(queue)
        if entry[1] not in settled:
            settled.add(entry[1])
            yield entry
            for near in onward(*entry):
                if near[1] not in settled:
                    heappush(queue, near)
