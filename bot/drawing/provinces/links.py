"""The dotted lines between places that are one step apart without touching."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product, repeat

from PIL import Image

from bot.drawing.base.geometry import Point, between
from bot.drawing.base.palette import INK, PAPER
from bot.drawing.base.paths import figure, lay
from bot.drawing.base.sprite import Placement, Sprite, bake, centred
from bot.drawing.provinces.outlines import Outline
from bot.drawing.provinces.shapes import dotted, length
from bot.drawing.provinces.viewport import Viewport

_SAMPLES = 64
_BEND = 0.12
_MOST_LINKS = 400
"""In one picture. The longest are left to the zooms."""


@dataclass(frozen=True)
class Link:
    codes: tuple[str, str]
    legs: tuple[tuple[Point, ...], ...]
    """The way from the first place to the second. It has two legs if it goes round the back of the world."""

    def moved(self, x: int, y: int) -> "Link":
        return Link(self.codes, tuple(tuple([(a + x, b + y) for a, b in leg]) for leg in self.legs))


def arc(start: Point, end: Point, bend: float, step: float) -> list[Point]:
    (x0, y0), (x1, y1) = start, end
    pull = (x0 + x1) / 2 + (y1 - y0) * bend, (y0 + y1) / 2 - (x1 - x0) * bend
    steps = max(2, round(math.dist(start, end) / step))
    return [
        between(between(start, pull, k / steps), between(pull, end, k / steps), k / steps) for k in range(steps + 1)
    ]


def _landings(shape: Outline) -> list[Point]:
    """Where a link may end: along the coast if there is one, and clear of other places' borders."""
    coast = [border for border in shape.borders if border.neighbour is None] or shape.borders
    gap = sum(length(border.line) for border in coast) / _SAMPLES / 2 or 1
    spaced = [dotted(border.line, gap) for border in coast]
    points = [point for line in spaced for point in line[len(line) // 6 : len(line) - len(line) // 6]]
    return points[:: len(points) // _SAMPLES + 1]


def _pairs(shapes: Sequence[Outline], seen: set[str]) -> Iterator[tuple[Outline, Outline]]:
    """The linked places, and those that are said to border each other though their shapes do not touch."""
    by_code = {shape.place.code: shape for shape in shapes}
    for code, shape in by_code.items():
        if code in seen or not seen.isdisjoint(shape.place.borders + shape.place.links):
            apart = set(shape.place.borders) - {border.neighbour for border in shape.borders}
            others = sorted({*apart, *shape.place.links})
            yield from ((shape, by_code[other]) for other in others if code < other and {code, other} & seen)


def _crowding(spot: Point, used: list[Point], spacing: float) -> float:
    """How much longer a link would rather be than end here, so near to where another does."""
    return 2.5 * max(0, spacing - min(map(math.dist, repeat(spot), used), default=spacing))


def links(shapes: Sequence[Outline], seen: Sequence[Outline], viewport: Viewport, cell: float) -> Iterator[Link]:
    """The links of which an end is `seen`, each by the shortest way. `cell` is the breadth of the middling shape."""
    width = max(shape.extent[2] for shape in shapes) - min(shape.extent[0] for shape in shapes)
    least, pairs = 46 * viewport.scale**0.5, list(_pairs(shapes, {shape.place.code for shape in seen}))
    pairs = sorted(pairs, key=lambda pair: math.dist(pair[0].site, pair[1].site))[:_MOST_LINKS]
    landings = {code: _landings(shape) for code, shape in {s.place.code: s for pair in pairs for s in pair}.items()}
    used: list[Point] = []
    spacing = 0.22 * cell
    for one, other in pairs:
        near = [[(spot, _crowding(spot, used, spacing)) for spot in landings[s.place.code]] for s in (one, other)]
        _, a, b = min((math.dist(a, b) + here + there, a, b) for (a, here), (b, there) in product(*near))
        used += [a, b]
        legs = [(a, b)]
        if abs(a[0] - b[0]) > 0.7 * width > 4 * abs(a[1] - b[1]):
            around = math.copysign(1.05 * width, a[0] - b[0])
            legs = [(a, (b[0] + around, b[1])), ((a[0] - around, a[1]), b)]
        lines = [(viewport.moved(start), viewport.moved(end)) for start, end in legs]
        if len(lines) == 1:
            # A little way inland at each end, so that even a narrow strait shows its link.
            (a, b), reach = lines[0], max(16 * viewport.scale, (least - math.dist(*lines[0])) / 2)
            lines = [(_towards(a, viewport.moved(one.site), reach), _towards(b, viewport.moved(other.site), reach))]
        yield Link((one.place.code, other.place.code), tuple(tuple(arc(*line, _BEND, 8)) for line in lines))


def _towards(point: Point, goal: Point, reach: float) -> Point:
    return between(point, goal, min(1, reach / (math.dist(point, goal) or 1)))


@lru_cache(maxsize=32)
def dot_sprite(size: int) -> Sprite:
    """A pale dot in a dark ring, which shows on land and sea alike."""
    sprite = Image.new("RGBA", (size, size))
    lay(sprite, figure("O50 50 49", size), INK)
    lay(sprite, figure("O50 50 33", size), PAPER)
    return bake(sprite, backdrop=INK)


def link_dots(link: Link, scale: float) -> list[Placement]:
    size = max(8, round(14 * scale**0.5))
    points = [point for leg in link.legs for point in dotted(leg, 1.35 * size)]
    return [
        centred(dot_sprite(size if 0 < k < len(points) - 1 else round(1.4 * size)), x, y, "link")
        for k, (x, y) in enumerate(points)
    ]
