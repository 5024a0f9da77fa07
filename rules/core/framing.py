"""Which part of a map a picture shows."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.core.errors import Refusal
from rules.core.land import Cell, Window
from rules.core.names import fold
from rules.core.scene import Scene

T = TypeVar("T")
Size = tuple[int, int]
"""Columns and rows."""

WHOLE_MAP = "Whole map"
_WHOLE = {"whole map", "whole", "all", "world", "whole world", "everything", "full", "full map", "map"}
_ARTICLE = re.compile(r"^(?:my|our|the) ", re.IGNORECASE)
_JOINTS = re.compile(r" → |, | at .*| \(.*|^(?:Through|Join|Raze) ")
_SQUARE = re.compile(r"\d+,(?:0|[1-9]\d*)")
_STOPS = 4
"""A window starts at a multiple of this share of its own size."""
_WORTH_A_ZOOM = 1.5


def means_whole(text: str | None) -> bool:
    """Whether a player who typed this for a place wants the whole map."""
    return fold(text or "").removeprefix("the ") in _WHOLE


def bare(text: str) -> str:
    """A typed place without its `my`, `our` or `the`."""
    return _ARTICLE.sub("", " ".join(text.split()))


def located(labels: Iterable[str], places: Iterable[str], find: Callable[[str], T]) -> list[T]:
    """What `find` makes of the places and squares in a menu's labels, in order.

    A name must be exactly one of `places`, so that neither `Move` nor a count is mended into one.
    """
    known, found = set(map(fold, places)), []
    for label in labels:
        for name in [label] if fold(label) in known else _JOINTS.split(label):
            if fold(name) in known or _SQUARE.fullmatch(name):
                with suppress(Refusal):
                    found.append(find(name))
    return found


def holds(window: Window | None, cell: Cell) -> bool:
    return window is None or (0 <= cell[0] - window[0] < window[2] and 0 <= cell[1] - window[1] < window[3])


class Zooms(Struct, frozen=True):
    """The windows that a tiled map is shown through. They are few, so that the painter has often kept their ground."""

    whole: Size
    sizes: tuple[Size, ...]
    """The closest first."""
    margin: int = 1
    """How many cells are shown beyond those that are asked for."""

    def around(self, cells: Collection[Cell]) -> Window | None:
        """The closest window that holds the cells, or None if only the whole map does."""
        for size in self.sizes if cells else ():
            columns, rows = min(size[0], self.whole[0]), min(size[1], self.whole[1])
            left = self._edge([x for x, _ in cells], columns, self.whole[0])
            top = self._edge([y for _, y in cells], rows, self.whole[1])
            if left is not None and top is not None:
                return left, top, columns, rows
        return None

    def following(self, home: Window | None, cells: Collection[Cell]) -> Window | None:
        """The window for a menu's places. It stays at `home` unless they lie outside it, or far closer is possible."""
        if not cells:
            return home
        own = self.around(cells)
        wide, needed = (each[2] if each else self.whole[0] for each in (home, own))
        return home if wide <= _WORTH_A_ZOOM * needed and all(holds(home, cell) for cell in cells) else own

    def _edge(self, lines: Sequence[int], size: int, whole: int) -> int | None:
        low, high = max(0, min(lines) - self.margin), min(whole - 1, max(lines) + self.margin)
        starts = [*range(0, whole - size, max(1, size // _STOPS)), whole - size]
        fitting = [start for start in starts if start <= low and high < start + size]
        return min(fitting, key=lambda start: abs(2 * start + size - 1 - low - high), default=None)


def compact(scene: Scene) -> Scene:
    """The scene without its legend and its sides' cards, to stand above a panel's buttons."""
    return replace(scene, legend=(), cards=False)
