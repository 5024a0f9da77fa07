"""Routes on foot, by air and by tunnel, over what a wizard knows of the map or can infer from its grid."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import cache, cached_property, partial
from itertools import pairwise
from typing import get_args

from rules.core.paths import SearchTree, breadth_first
from rules.wizards.geography import facing, inner_exits, parts, region_of, spot
from rules.wizards.map_inference import Site, sites
from rules.wizards.stats import leaving_cost
from rules.wizards.terms import Altitude, Spot
from rules.wizards.view import View

Trail = SearchTree[Spot]


class Ways:
    """A path finder for one wizard. A walk may begin or end in one of the `barred` shires, but not pass through."""

    def __init__(self, view: View, barred: Collection[Spot]) -> None:
        self._view, self._barred = view, barred
        terrains = view.rules.terrains
        self._seas = {number for number, region in view.known.regions.items() if terrains[region.terrain].ocean}
        self._beside: dict[Altitude, Callable[[Spot], list[Spot]]] = {
            level: cache(partial(self._steps, level)) for level in get_args(Altitude)
        }
        self.exits = cache(self._exits)
        self._onward = cache(lambda at: [] if at in barred else self.beside(at))
        self._trails: dict[tuple[Spot, int | None, Altitude], Trail] = {}
        self._entrances: dict[Spot, list[Spot]] = defaultdict(list)
        for at, shire in view.known.shires.items():
            for to in shire.exits:
                self._entrances[to].append(at)

    @cached_property
    def sites(self) -> dict[int, Site]:
        return sites(self._view.known)

    @cached_property
    def _regions(self) -> dict[Site, int]:
        return {site: number for number, site in self.sites.items()}

    @cached_property
    def _surface(self) -> set[int]:
        return {number for number, site in self.sites.items() if site[0] == "ground"}

    def wet(self, at: Spot) -> bool:
        return region_of(at) in self._seas

    def _exits(self, at: Spot) -> list[Spot]:
        """A shire's neighbours by any means. For one that is unseen, those that the grid must give it."""
        if at in self._view.known.shires:
            return self._view.known.exits(at)
        region, corner = parts(at)
        found = [*inner_exits(at), *self._entrances[at]]
        if region in self.sites:
            plane, column, row = self.sites[region]
            for (east, south), met in facing(corner):
                if beyond := self._regions.get((plane, column + east, row + south)):
                    found.append(spot(beyond, met))
        return list(dict.fromkeys(found))

    def beside(self, at: Spot, level: Altitude = "ground") -> list[Spot]:
        """Where one step at that level leads. Flyers and tunnellers keep to the surface world."""
        return self._beside[level](at)

    def _steps(self, level: Altitude, at: Spot) -> list[Spot]:
        if level == "ground":
            return [to for to in self.exits(at) if region_of(to) not in self._seas]
        ways = self.exits(at) if level == "air" else self.beside(at)
        return [to for to in ways if region_of(to) in self._surface] if self.on_surface(at) else []

    def on_surface(self, at: Spot) -> bool:
        return region_of(at) in self._surface

    def spread(self, start: Spot, most: int | None = None, level: Altitude = "ground") -> Trail:
        """The shires within that many steps, each with a shortest way to it."""
        if (key := (start, most, level)) not in self._trails:
            onward = self._onward if level == "ground" else self._beside[level]
            if level == "ground" and start in self._barred:
                self._trails[key] = breadth_first(
                    start, lambda at: self.beside(at) if at == start else onward(at), most
                )
            else:
                self._trails[key] = breadth_first(start, onward, most)
        return self._trails[key]

    def regions_apart(self, one: Spot, other: Spot) -> int | None:
        """How far two shires' regions are from each other on the grid; None unless both are on the surface."""
        if not (self.on_surface(one) and self.on_surface(other)):
            return None
        (_, x, y), (_, column, row) = self.sites[region_of(one)], self.sites[region_of(other)]
        return abs(x - column) + abs(y - row)

    def stage(self, path: Sequence[Spot], points: int) -> tuple[Spot, ...]:
        """This turn's steps along a path that starts where the walker stands. They end in the first unseen shire."""
        known, route = self._view.known, []
        for here, to in pairwise(path):
            route.append(to)
            points -= leaving_cost(self._view.rules, known, here)
            if points <= 0 or to not in known.shires:
                break
        return tuple(route)
