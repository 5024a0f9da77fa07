"""The still map, and its legend."""

from collections.abc import Sequence

from rules.core.land import Inscription, Terrain, Window
from rules.core.scene import Key, Swatch
from rules.wargame.geography import SEA
from rules.wargame.rulebook import Rules

_ZOOM = 12, 10
"""The fewest columns and rows that are shown."""


def terrain(rules: Rules) -> Terrain:
    cells = rules.land.cells
    return Terrain(
        rules.land.rows,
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
    """Round these squares, with a margin; None if that is most of the map."""
    columns, rows = zip(*(rules.land.cells[square] for square in squares), strict=True)
    wide, high = max(_ZOOM[0], max(columns) - min(columns) + 5), max(_ZOOM[1], max(rows) - min(rows) + 5)
    if wide * high > 0.6 * len(rules.land.cells):
        return None
    return (min(columns) + max(columns) - wide + 1) // 2, (min(rows) + max(rows) - high + 1) // 2, wide, high
