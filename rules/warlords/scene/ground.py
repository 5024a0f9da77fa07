"""The map's static layer, and the sides."""

from functools import lru_cache

from rules.core.land import Cell, Inscription, Look, Terrain
from rules.core.scene import Side
from rules.warlords.rulebook import Region, Rules
from rules.warlords.view import View

_RIVER = "="
_LOOKS: tuple[tuple[str, Look], ...] = (
    (".", "plain"),
    ("f", "forest"),
    ("h", "hills"),
    ("^", "mountains"),
    ("m", "marsh"),
    ("r", "road"),
    ("b", "bridge"),
    ("s", "shallows"),
    ("~", "sea"),
    (_RIVER, "river"),
)


def terrain(rules: Rules) -> Terrain:
    return _terrain(rules.map.rows, rules.map.regions, frozenset(map(rules.geography.xy, rules.geography.city_at)))


@lru_cache(maxsize=8)
def _terrain(rows: tuple[str, ...], regions: tuple[Region, ...], paved: frozenset[Cell]) -> Terrain:
    """Water that lies in no block of four wet squares is drawn as a river. Roads run on into the cities."""
    wet = {(x, y) for y, row in enumerate(rows) for x, letter in enumerate(row) if letter in "~s"}
    blocks = ({(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)} for x, y in wet)
    broad = {cell for block in blocks if block <= wet for cell in block}
    last_x, last_y = len(rows[0]) - 1, len(rows) - 1
    narrow = {(x, y) for x, y in wet - broad if 0 < x < last_x and 0 < y < last_y and rows[y][x] == "~"}
    roads = {(x, y) for y, row in enumerate(rows) for x, letter in enumerate(row) if letter in "rb"} - paved
    gates = {(x, y) for x, y in paved if any((x + dx, y + dy) in roads for dx in (-1, 0, 1) for dy in (-1, 0, 1))}
    changed = dict.fromkeys(narrow, _RIVER) | dict.fromkeys(gates, "r")
    drawn = ("".join(changed.get((x, y), c) for x, c in enumerate(row)) for y, row in enumerate(rows))
    names = tuple(Inscription(region.at, region.name) for region in regions)
    return Terrain(tuple(drawn), _LOOKS, references="numbers", inscriptions=names)


def side(view: View, seat: str) -> Side:
    player = view.state.players[seat]
    empire = view.rules.empires[player.empire]
    return Side(seat, empire.colour, out=not player.alive, crowned=seat in view.state.winners, alias=empire.name)
