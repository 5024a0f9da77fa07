"""A map's provinces and the steps between them, with no shapes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from rules.core.maps.form import Province
from rules.core.paths import steps_from


@dataclass(frozen=True)
class Graph:
    """Two with the same steps are equal, so one can be a cache's key."""

    steps: tuple[tuple[str, tuple[str, ...]], ...]
    """Each province and its neighbours, in order of code."""

    @classmethod
    def of(cls, provinces: Mapping[str, Province]) -> "Graph":
        return cls(tuple((code, provinces[code].neighbours) for code in sorted(provinces)))

    @cached_property
    def neighbours(self) -> dict[str, tuple[str, ...]]:
        return dict(self.steps)

    def distances(self, origin: str) -> dict[str, int]:
        """The fewest steps to each province that can be reached, nearest first."""
        return steps_from(origin, self.neighbours.__getitem__)
