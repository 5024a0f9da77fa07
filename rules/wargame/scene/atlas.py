"""The still map, and its legend."""

from collections.abc import Sequence

from rules.core.land import Inscription, Terrain, Window
from rules.core.scene import Key, Swatch
from rules.wargame.geography import SEA
from rules.wargame.rulebook import Rules

_ZOOM = 13, 11
"""Columns and rows."""
_STRIDE = 3
"""Zooms start at multiples of this, so that there are few, and the painter has usually kept the ground of each."""


def terrain(rules: Rules) -> Terrain:
    cells = rules.geography.cells
    return Terrain(
        rules.geography.rows,
        ((SEA, "sea"), *((each.letter, each.look) for each in rules.terrains.values())),
        lattice="offset",
        references="letters",
        ferries=tuple((cells[one], cells[other]) for one, other in rules.map.straits),
        inscriptions=tuple(Inscription(cells[square], name) for square, name in rules.map.seas.items()),
        labels=tuple(Inscription(cells[area], name) for area, name in rules.map.names.items()),
    )


def terrain_keys(rules: Rules) -> list[Key]:
    return [
        Key(f"{each.name.capitalize()} {each.production}, ×{each.defence}", Swatch(each.look))
        for each in rules.terrains.values()
    ]


def window(rules: Rules, squares: Sequence[str]) -> Window | None:
    """The zoom that shows these squares and their neighbours, or None if only the whole map would."""
    cells, rows = [rules.geography.cells[square] for square in squares], rules.geography.rows
    left = _edge([x for x, _ in cells], _ZOOM[0], len(rows[0]))
    top = _edge([y for _, y in cells], _ZOOM[1], len(rows))
    return None if left is None or top is None else (left, top, *_ZOOM)


def _edge(lines: Sequence[int], size: int, whole: int) -> int | None:
    low, high = max(0, min(lines) - 1), min(whole - 1, max(lines) + 1)
    starts = [*range(0, whole - size - 1, _STRIDE), whole - size] if whole >= size else []
    fitting = [start for start in starts if start <= low and high < start + size]
    return min(fitting, key=lambda start: abs(2 * start + size - 1 - low - high), default=None)
