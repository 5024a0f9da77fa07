"""A candidate for a headline."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeVar

from rules.warlocks.report.telling import Telling

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)


class Story(NamedTuple):
    weight: int
    """About 90 for the fall of a Warlock, 50 for war between two, 25 for a good season, and under 15 for filler."""
    kind: str
    icon: str
    wordings: tuple[str, ...]

    def told(self, t: Telling) -> str:
        return t.vary(self.kind, *self.wordings)


def story(weight: int, kind: str, icon: str, *wordings: str) -> Story:
    """A headline in one of these wordings, of which an empty one does not suit the facts."""
    return Story(weight, kind, icon, wordings)


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
