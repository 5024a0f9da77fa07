"""The cheapest way from a square to a place, round whatever stands between."""

from collections.abc import Callable, Sequence, Set
from functools import lru_cache
from heapq import heappop, heappush

from msgspec import Struct

from rules.core.sheet import Seat
from rules.warlords.armies import gait, pace, passengers, points, ships
from rules.warlords.geography import FAR, Gait, Geography
from rules.warlords.rulebook import Place, Rules
from rules.warlords.state import Army, State

_NEAR = 10
"""Within this many steps, searching blind is quicker than measuring the whole land."""
_POCKET = 600
"""In squares. A search that has seen so many asks whether it can succeed, before it goes on to see them all."""


class Route(Struct, frozen=True):
    """The squares that a stack would enter on its way to a place, and the points that each costs."""

    squares: tuple[int, ...]
    """Without the start. The last is in the place itself."""
    costs: tuple[int, ...]
    landing: int | None = None
    """The index of the first step that a navy's passengers take without it."""

    def short(self) -> "Route":
        """The route as far as the square beside the place."""
        ashore = self.landing is not None and self.landing < len(self.squares) - 1
        return Route(self.squares[:-1], self.costs[:-1], self.landing if ashore else None)


def closed(rules: Rules, state: State, seat: Seat, size: int) -> frozenset[int]:
    """The squares that this many of a player's armies cannot enter: others' stacks and cities, and crowded ones."""
    shut = [stack.at for other, player in state.players.items() if other != seat for stack in player.stacks.values()]
    crowd: dict[int, int] = {}
    for stack in state.players[seat].stacks.values():
        crowd[stack.at] = crowd.get(stack.at, 0) + len(stack.armies)
    shut += [square for square, count in crowd.items() if count + size > rules.movement.stack]
    keys = tuple([key for key, city in state.cities.items() if city.owner != seat and not city.razed])
    return _gates(rules.geography, keys).union(shut)


@lru_cache(maxsize=16)
def _gates(land: Geography, cities: tuple[str, ...]) -> frozenset[int]:
    return frozenset([square for key in cities for square in land.squares[key]])


def route(
    rules: Rules, start: int, armies: Sequence[Army], place: Place, shut: Set[int], *, last: int = 0
) -> Route | None:
    """The cheapest route into the place by no square of `shut`, or None.

    With `last`, the final step costs that, whatever the terrain.
    """
    land = rules.geography
    inside = land.spread(place)
    if start in inside:
        return Route((), ())
    riders = passengers(rules, armies) if ships(rules, armies) else []
    gaits = [_within_reach(rules, armies), *([_within_reach(rules, riders)] if riders else [])]
    ends = [square for square in inside if square not in shut]
    if riders and any(gaits[0][land.ground[square]] for square in ends):
        gaits.pop()
    if not ends or not (last or any(each[land.ground[square]] for each in gaits for square in ends)):
        return None
    task = land, rules.walking, tuple(gaits), start, inside, last
    found = _clear_way(*task)
    return found if found is None or shut.isdisjoint(found.squares) else _detour(*task, frozenset(shut))


def _search(
    land: Geography,
    foot: Gait,
    gaits: tuple[Gait, ...],
    start: int,
    inside: tuple[int, ...],
    last: int,
    shut: frozenset[int] = frozenset(),
) -> Route | None:
    """A* search over flat arrays, for speed.

    With a second gait, a passenger's square ashore is numbered `size` higher, so that one search covers the voyage and
    the march.
    """
    size, neighbours, width = land.size, land.neighbours, land.width
    ends = [square for square in inside if square not in shut]
    layers = [(index * size, bytearray(land.costs(each))) for index, each in enumerate(gaits)]
    for _, costs in layers:
        for square in shut:
            costs[square] = 0
        for square in ends:
            costs[square] = last or costs[square]
    guess = _estimate(land, foot, start, inside, gaits)
    best, came, waiting = {start: 0}, {start: start}, [(0, 0, 0, start)]
    goal_x, goal_y = land.xy(ends[0])
    doubtful = len(layers) == 1
    while waiting:
        if doubtful and len(best) > _POCKET:
            if _is_sealed(land, layers[0][1], ends, start):
                return None
            doubtful = False
        _, _, spent, node = heappop(waiting)
        if node % size in ends:
            return _traced(node, came, best, size)
        for offset, costs in layers[node // size :] if spent == best[node] else ():
            for near in neighbours[node % size]:
                total = spent + costs[near]
                if spent < total < best.get(near + offset, FAR) and (left := guess(near)) < FAR:
                    best[near + offset], came[near + offset] = total, node
                    across, down = near % width - goal_x, near // width - goal_y
                    heappush(waiting, (total + left, across * across + down * down, total, near + offset))
    return None


def _is_sealed(land: Geography, costs: bytearray, ends: list[int], start: int) -> bool:
    """Whether the goal lies in a small pocket that the start is outside, as a city that armies have jammed does."""
    found, waiting = set(ends), list(ends)
    for square in waiting:
        if len(found) > _POCKET or start in land.neighbours[square]:
            return False
        beyond = [near for near in land.neighbours[square] if costs[near] and near not in found]
        found.update(beyond)
        waiting += beyond
    return True


# An order has a dry run and a check before it is played, and most marches are between the same few places.
_clear_way, _detour = lru_cache(maxsize=8192)(_search), lru_cache(maxsize=128)(_search)


def turns(rules: Rules, armies: Sequence[Army], way: Route) -> int:
    """How many turns after this one the route takes."""
    left, gain, count = points(rules, armies), pace(rules, armies), 0
    for index, cost in enumerate(way.costs):
        if index == way.landing:
            riders = passengers(rules, armies)
            gain = pace(rules, riders)
            left = gain + rules.movement.carry_over if count else points(rules, riders)
        for _ in range(2):
            if cost > left:
                left, count = gain + min(left, rules.movement.carry_over), count + 1
        left -= cost
    return count


def _within_reach(rules: Rules, armies: Sequence[Army]) -> Gait:
    """The armies' gait, without terrain that house rules make dearer than they could ever save up for."""
    gain, costs = pace(rules, armies), gait(rules, armies)
    most = gain + min(gain, rules.movement.carry_over)
    return costs if max(costs) <= most else tuple(cost if cost <= most else 0 for cost in costs)


def _estimate(
    land: Geography, foot: Gait, start: int, inside: tuple[int, ...], gaits: tuple[Gait, ...]
) -> Callable[[int], int]:
    """The A* heuristic: never more than a square's true cost, but for the last step, which is alike from all."""
    steps = _cheapest(*gaits)
    if land.apart(start, inside[0]) > _NEAR:
        if _cheapest(foot, steps) == foot:
            return land.distances(foot, inside).__getitem__
        if len(gaits) > 1:
            return land.distances(_cheapest(foot, steps), inside).__getitem__
    least, width = min(filter(None, steps), default=1), land.width
    (west, north), (east, south) = land.xy(inside[0]), land.xy(inside[-1])
    return lambda at: least * max(west - at % width, at % width - east, north - at // width, at // width - south)


@lru_cache(maxsize=256)
def _cheapest(*gaits: Gait) -> Gait:
    return tuple(min(filter(None, column), default=0) for column in zip(*gaits, strict=True))


def _traced(node: int, came: dict[int, int], best: dict[int, int], size: int) -> Route:
    nodes = []
    while came[node] != node:
        nodes.append(node)
        node = came[node]
    nodes.reverse()
    landing = next((index for index, each in enumerate(nodes) if each >= size), None)
    costs = tuple(best[each] - best[came[each]] for each in nodes)
    return Route(tuple(each % size for each in nodes), costs, landing)
