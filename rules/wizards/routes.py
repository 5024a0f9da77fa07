"""The ways across the land and sea that a wizard knows."""

from collections.abc import Iterator

from rules.core.paths import dijkstra
from rules.wizards import stats
from rules.wizards.geography import parts, region_of
from rules.wizards.terms import LARGEST, Altitude, Spot
from rules.wizards.view import View

LONGEST_ROUTE = 50
_DETOUR = 6
"""The movement points that it is worth to keep out of one shire of a rival's."""

Route = tuple[Spot, ...]
_Rank = tuple[int, tuple[int, int]]
"""The points spent, and then the shire's numbers, to break ties."""


def routes(
    view: View,
    start: Spot,
    way: Altitude = "ground",
    *,
    ship: bool = False,
    swims: bool = False,
    wary: bool = False,
    points: int = LARGEST,
) -> Iterator[tuple[Spot, Route, int]]:
    """Each other shire that can be reached with those points, nearest first, with its route and its cost.

    A `wary` route goes round rivals' land where it can, and its cost is then only a rank.
    """
    rules, known = view.rules, view.known

    def passable(at: Spot, to: Spot) -> bool:
        wet = stats.is_ocean(rules, known, to)
        return (wet or stats.is_ocean(rules, known, at)) if ship else (not wet or swims or way == "air")

    def onward(rank: _Rank, at: Spot, route: Route) -> list[tuple[_Rank, Spot, Route]]:
        beached = ship and at != start and not stats.is_ocean(rules, known, at)
        if region_of(at) not in known.regions or beached or rank[0] >= points or len(route) == LONGEST_ROUTE:
            return []
        owner = known.shires[at].owner if at in known.shires else None
        spent = rank[0] + step_cost(view, at, way, ship=ship)
        spent += _DETOUR * bool(wary and owner and not known.allied(view.player, owner))
        return [((spent, parts(to)), to, (*route, to)) for to in known.exits(at) if passable(at, to)]

    nowhere: Route = ()
    return (
        (at, route, rank[0]) for rank, at, route in dijkstra([((0, parts(start)), start, nowhere)], onward) if route
    )


def step_cost(view: View, at: Spot, way: Altitude = "ground", *, ship: bool = False) -> int:
    """The points that it takes to leave a shire of a known region."""
    if ship:
        return 1 + (stats.season(view.known.turn) == "winter")
    return stats.leaving_cost(view.rules, view.known, at) if way == "ground" else 1


def turns(view: View, start: Spot, route: Route, points: int, way: Altitude = "ground", *, ship: bool = False) -> int:
    """How long a route takes, if the season holds. Any point that is left pays for one more step."""
    taken, left = 1, points
    for at in (start, *route[:-1]):
        if left <= 0:
            taken, left = taken + 1, points
        left -= step_cost(view, at, way, ship=ship)
    return taken
