"""The still map, and its legend."""

from collections.abc import Sequence

from rules.core.framing import Zooms
from rules.core.land import Inscription, Terrain, Window
from rules.core.scene import Key, Swatch
from rules.wargame.geography import SEA
from rules.wargame.rulebook import Rules

_ZOOMS = (8, 7), (13, 11), (18, 15)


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


def zooms(rules: Rules) -> Zooms:
    rows = rules.geography.rows
    return Zooms((len(rows[0]), len(rows)), _ZOOMS)


def window(rules: Rules, squares: Sequence[str]) -> Window | None:
    """The zoom that shows these squares and their neighbours, or None if only the whole map would."""
    return zooms(rules).around([rules.geography.cells[square] for square in squares])
