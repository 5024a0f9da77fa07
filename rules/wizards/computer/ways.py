"""Routes on foot or by air over what a wizard knows of the map, and one step into what it does not."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from rules.core.paths import SearchTree, breadth_first
from rules.wizards.geography import inner_exits, region_of
from rules.wizards.map_inference import sites
from rules.wizards.stats import is_ocean, leaving_cost
from rules.wizards.terms import Spot
from rules.wizards.view import View

Trail = SearchTree[Spot]


class Ways:
    """A path finder over the shires that one wizard knows, for walkers or for flyers."""

    def __init__(self, view: View, *, flying: bool = False) -> None:
        self._view = view
        self._sky = {number for number, site in sites(view.known).items() if site[0] == "ground"} if flying else None
        """For a flyer, the regions that it can be sure of reaching."""
        self._beside: dict[Spot, list[Spot]] = {}
        self._entrances: dict[Spot, list[Spot]] = defaultdict(list)
        for at, shire in view.known.shires.items():
            for to in shire.exits:
                self._entrances[to].append(at)

    def beside(self, at: Spot) -> list[Spot]:
        if at not in self._beside:
            rules, known = self._view.rules, self._view.known
            exits = known.exits(at) if at in known.shires else [*inner_exits(at), *self._entrances[at]]
            if self._sky is None:
                self._beside[at] = [to for to in exits if not is_ocean(rules, known, to)]
            else:
                self._beside[at] = [to for to in exits if {region_of(at), region_of(to)} <= self._sky]
        return self._beside[at]

    def spread(self, start: Spot, most: int | None = None) -> Trail:
        """The shires within that many steps, each with a shortest way to it."""
        return breadth_first(start, self.beside, most)

    def stage(self, path: Sequence[Spot], points: int) -> tuple[Spot, ...]:
        """This turn's steps along a path that starts where the walker stands. They end in the first unseen shire."""
        known, route = self._view.known, []
        for here, to in pairwise(path):
            route.append(to)
            points -= leaving_cost(self._view.rules, known, here)
            if points <= 0 or to not in known.shires or region_of(to) not in known.regions:
                break
        return tuple(route)
