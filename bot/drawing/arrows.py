"""Arrows, laid across borders wherever there is room between the labels."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from PIL import Image

from bot.drawing.ground import Ground
from bot.drawing.outlines import Point, between
from bot.drawing.palette import INK, PAPER, VIOLET, Colour, Palette, mix
from bot.drawing.paths import figure, lay
from bot.drawing.plot import Box, Plot, overlap
from bot.drawing.stamp import Stamp, centred
from bot.drawing.tokens import Blank
from rules.core.scene import Arrow, Stroke

_HEADINGS = 24
_LENGTHS = (76, 62, 50, 38, 26)
_CROSSINGS = (0.5, 0.36, 0.64, 0.22, 0.78, 0.1, 0.9)
_HEAD = "M94 50 L58 27 L64 50 L58 73"
_DART = "M7 38 L64 43.5 L58 27 L94 50 L58 73 L64 56.5 L7 62 L15 50"
_FIGURES: dict[Stroke, str] = {
    "march": "M7 47 Q40 46 62 42 L58 29 L94 50 L58 71 L62 58 Q40 54 7 53",
    "attack": _DART,
    "retreat": _HEAD + ";O45 50 6.5;O27 50 5.5;O11 50 4.5",
    "threat": "M94 50 L68 27 L52 27 L74 50 L52 73 L68 73;M62 50 L40 31 L26 31 L46 50 L26 69 L40 69;"
    "M34 50 L17 36 L6 36 L20 50 L6 64 L17 64",
    "leap": _HEAD + ";M46 43 L53 50 L46 57 L39 50;M24 43 L31 50 L24 57 L17 50",
}


@lru_cache(maxsize=640)
def _blank(stroke: Stroke, length: int, heading: int) -> Blank:
    size, turn = round(length * 1.12) + 2, heading * math.tau / _HEADINGS
    body, rim, halo = (figure(_FIGURES[stroke], size, scale=0.94, turn=turn, grow=grow) for grow in (0, 3, 5.5))
    details = Image.new("RGBA", (size, size))
    lay(details, halo, PAPER, 0.85)
    lay(details, rim, INK)
    if stroke == "attack":
        body = figure(_DART + ";-M100 50 L56 20 L63 50 L56 80", size, scale=0.94, turn=turn)
    details.paste((0, 0, 0, 0), mask=body)
    return Blank(rim, details)


def arrow_sprite(stroke: Stroke, colour: Colour, length: int, heading: int = 0) -> Image.Image:
    if stroke == "threat":
        colour = VIOLET
    elif stroke == "retreat":
        colour = mix(colour, PAPER, 0.6)
    return _blank(stroke, length, heading).dyed(colour)


@lru_cache(maxsize=8)
def _bead(size: int) -> Blank:
    details = Image.new("RGBA", (size, size))
    lay(details, figure("M50 0 L100 50 L50 100 L0 50;-M50 20 L80 50 L50 80 L20 50", size), INK)
    return Blank(figure("M50 8 L92 50 L50 92 L8 50", size), details)


@lru_cache(maxsize=512)
def _footprint(length: int, heading: int) -> tuple[tuple[float, float, float], ...]:
    """Squares that cover an arrow, as offsets from its middle and half their side."""
    cos, sin = math.cos(heading * math.tau / _HEADINGS), math.sin(heading * math.tau / _HEADINGS)
    squares = ((0.17, 0.3), (0.42, 0.14), (-0.34, 0.22), (-0.1, 0.22))
    return tuple((cos * along * length, sin * along * length, half * length + 1) for along, half in squares)


def _covered(x: float, y: float, length: int, heading: int) -> list[Box]:
    return [
        (int(x + dx - half), int(y + dy - half), int(x + dx + half) + 1, int(y + dy + half) + 1)
        for dx, dy, half in _footprint(length, heading)
    ]


def _heading(start: Point, end: Point) -> int:
    return round(math.atan2(end[1] - start[1], end[0] - start[0]) / math.tau * _HEADINGS) % _HEADINGS


def _crossings(start: Plot, end: Plot, scale: float) -> Iterator[tuple[Point, int, int]]:
    """Places for an arrow, the best first. Each has its tail in one place and its head in the other."""
    line = start.borders[end.place.code]
    for length in _LENGTHS:
        for along in _CROSSINGS:
            x, y = line[round(along * (len(line) - 1))]
            for heading in (
                _heading(start.middle, end.middle),
                (_heading(line[0], line[-1]) - _HEADINGS // 4) % _HEADINGS,
            ):
                cos, sin = math.cos(heading * math.tau / _HEADINGS), math.sin(heading * math.tau / _HEADINGS)
                reach = length * scale
                for slide in (0.0, 0.18, -0.18):
                    yield (x + cos * reach * slide, y + sin * reach * slide), max(8, round(reach)), heading


def _holds(plot: Plot, x: float, y: float) -> bool:
    left, top, right, bottom = plot.box
    return left <= x < right and top <= y < bottom and bool(plot.mask.getpixel((int(x) - left, int(y) - top)))


class Traffic:
    """Lays arrows one by one, each clear of the labels and of those before it."""

    def __init__(self, ground: Ground, page: Box, labels: dict[str, list[Box]]) -> None:
        self._ground = ground
        self._page = page
        self._scale = min(ground.scale, 1.8)
        self.taken = {code: list(boxes) for code, boxes in labels.items()}
        """By place."""

    def _clear(self, boxes: Sequence[Box], others: Sequence[Box]) -> bool:
        for left, top, right, bottom in boxes:
            for other in others:
                if left < other[2] and other[0] < right and top < other[3] and other[1] < bottom:
                    return False
        page = self._page
        return all(page[0] <= b[0] and page[1] <= b[1] and b[2] <= page[2] and b[3] <= page[3] for b in boxes)

    def _near(self, area: Box) -> list[Box]:
        plots = self._ground.plots
        return [
            box
            for code, boxes in self.taken.items()
            if overlap(plots[code].box, area)
            for box in boxes
            if overlap(box, area)
        ]

    def lay(self, arrow: Arrow, palette: Palette) -> list[Stamp]:
        start, end = self._ground.plots.get(arrow.start), self._ground.plots.get(arrow.end)
        if start is None or end is None or start is end:
            return []
        if arrow.end not in start.borders:
            return self._trail(start, end, palette.colour(arrow.side), arrow.stroke)
        line, reach = start.borders[arrow.end], 70 * self._scale
        xs, ys = (line[0][0], line[-1][0], line[len(line) // 2][0]), (line[0][1], line[-1][1], line[len(line) // 2][1])
        near = self._near((int(min(xs) - reach), int(min(ys) - reach), int(max(xs) + reach), int(max(ys) + reach)))
        for (x, y), length, heading in _crossings(start, end, self._scale):
            boxes = _covered(x, y, length, heading)
            tip_x, tip_y, _ = _footprint(length, heading)[1]
            if self._clear(boxes, near) and _holds(end, x + tip_x, y + tip_y) and _holds(start, x - tip_x, y - tip_y):
                self.taken[arrow.start] += boxes[2:]
                self.taken[arrow.end] += boxes[:2]
                sprite = arrow_sprite(arrow.stroke, palette.colour(arrow.side), length, heading)
                return [centred(sprite, x, y, arrow.stroke)]
        return []

    def _trail(self, start: Plot, end: Plot, colour: Colour, stroke: Stroke) -> list[Stamp]:
        """An arc of beads between places that do not touch, broken wherever it meets a label."""
        (x0, y0), (x1, y1) = start.middle, end.middle
        bend = (x0 + x1) / 2 + (y1 - y0) * 0.2, (y0 + y1) / 2 - (x1 - x0) * 0.2
        size = max(5, round(17 * self._scale))
        steps = max(2, round(math.dist(start.middle, end.middle) / size / 1.25))
        path = [
            between(between((x0, y0), bend, k / steps), between(bend, (x1, y1), k / steps), k / steps)
            for k in range(steps + 1)
        ]
        others, bead = self._near(self._page), _bead(size).dyed(colour)
        stamps = []
        while len(path) > 1 and not stamps:
            (x, y), length = path.pop(), max(8, round(_LENGTHS[2] * self._scale))
            heading = _heading(path[-1], (x, y))
            if self._clear(boxes := _covered(x, y, length, heading), others):
                stamps.append(centred(arrow_sprite(stroke, colour, length, heading), x, y, stroke))
                others += boxes
                self.taken[end.place.code] += boxes
        beads = [centred(bead, x, y, "bead") for x, y in path]
        return stamps + [each for each in beads if self._clear([each.box], others)]
