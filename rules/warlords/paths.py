"""The cheapest way from a square to a place, round whatever stands between."""

from collections import Counter
from collections.abc import Callable, Sequence
from heapq import heappop, heappush

from msgspec import Struct

from rules.core.sheet import Seat
from rules.warlords.armies import gait, pace, passengers, points, ships
from rules.warlords.land import FAR, TERRAINS, Gait
from rules.warlords.rulebook import Place, Rules
from rules.warlords.state import Army, State

_NEAR = 10
"""Within this many steps, searching blind is quicker than measuring the whole land."""


class Route(Struct, frozen=True):
    squares: list[int]
    """Without the start. The last is in the place itself."""
    costs: list[int]
    landing: int | None = None
    """The index of the first step that a navy's passengers take without it."""

    def short(self) -> "Route":
        """Up to the square beside the place."""
        ashore = self.landing is not None and self.landing < len(self.squares) - 1
        return Route(self.squares[:-1], self.costs[:-1], self.landing if ashore else None)


def walking(rules: Rules) -> Gait:
    """The least that any army on foot pays. `land.distances` with this gait is what `route` itself keeps."""
    tables = [kind.costs for kind in rules.armies.values() if not (kind.flying or kind.sails)]
    return tuple(min((table[terrain] for table in tables if terrain in table), default=0) for terrain in TERRAINS)


def closed(rules: Rules, state: State, seat: Seat, size: int) -> set[int]:
    """The squares that this many of a player's armies cannot enter: others' stacks and cities, and crowded ones."""
    shut = {stack.at for other, player in state.players.items() if other != seat for stack in player.stacks.values()}
    squares = rules.land.squares
    for key, city in state.cities.items():
        if city.owner != seat and not city.razed:
            shut.update(squares[key])
    crowd: Counter[int] = Counter()
    for stack in state.players[seat].stacks.values():
        crowd[stack.at] += len(stack.armies)
    return shut.union(square for square, count in crowd.items() if count + size > rules.movement.stack)


def route(
    rules: Rules, start: int, armies: Sequence[Army], place: Place, shut: set[int], *, last: int = 0
) -> Route | None:
    """Into the place, by no square of `shut`. With `last`, the final step costs that, whatever the terrain."""
    land = rules.land
    inside = land.spread(place)
    if start in inside:
        return Route([], [])
    size, neighbours = land.size, land.neighbours
    riders = passengers(rules, armies) if ships(rules, armies) else []
    first = _within_reach(rules, armies)
    # A passenger's square ashore is numbered `size` higher, so that one search covers the voyage and the march.
    layers = [land.costs(first), *([land.costs(_within_reach(rules, riders))] if riders else [])]
    ends = [square for square in inside if square not in shut]
    if riders and any(layers[0][square] for square in ends):
        layers.pop()
    if not ends or not (last or any(costs[square] for costs in layers for square in ends)):
        return None
    guess = _estimate(rules, start, inside, first if len(layers) == 1 else (1,) * len(TERRAINS))
    best, came = {start: 0}, {start: start}
    waiting = [(0, 0, 0, start)]
    width, (goal_x, goal_y) = land.width, land.xy(ends[0])
    while waiting:
        _, _, spent, node = heappop(waiting)
        if node % size in ends:
            return _traced(node, came, best, size)
        for layer in range(node // size, len(layers)) if spent == best[node] else ():
            costs, offset = layers[layer], layer * size
            for near in neighbours[node % size]:
                cost = last if last and near in ends else costs[near]
                total = spent + cost
                if cost and total < best.get(near + offset, FAR) and near not in shut and (left := guess(near)) < FAR:
                    best[near + offset], came[near + offset] = total, node
                    straightness = (near % width - goal_x) ** 2 + (near // width - goal_y) ** 2
                    heappush(waiting, (total + left, straightness, total, near + offset))
    return None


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
    """House rules can make a step cost more than a slow army could ever save up."""
    gain = pace(rules, armies)
    return tuple(cost if cost <= gain + min(gain, rules.movement.carry_over) else 0 for cost in gait(rules, armies))


def _estimate(rules: Rules, start: int, inside: tuple[int, ...], steps: Gait) -> Callable[[int], int]:
    """Never more than the true cost from a square, but for the last step, which is the same from everywhere."""
    land, foot = rules.land, walking(rules)
    if land.apart(start, inside[0]) > _NEAR and all(0 < f <= s for f, s in zip(foot, steps, strict=True) if s):
        return land.distances(foot, inside).__getitem__
    least, width = min(filter(None, steps), default=1), land.width
    (west, north), (east, south) = land.xy(inside[0]), land.xy(inside[-1])
    return lambda at: least * max(west - at % width, at % width - east, north - at // width, at // width - south)


def _traced(node: int, came: dict[int, int], best: dict[int, int], size: int) -> Route:
    nodes = []
    while came[node] != node:
        nodes.append(node)
        node = came[node]
    nodes.reverse()
    landing = next((index for index, each in enumerate(nodes) if each >= size), None)
    return Route([each % size for each in nodes], [best[each] - best[came[each]] for each in nodes], landing)
