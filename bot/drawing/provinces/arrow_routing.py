"""Lays arrows across borders, wherever there is room between the labels."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from bot.drawing.base.geometry import Box, Point, bounds, clipped, overlap
from bot.drawing.base.sprite import Placement, centred
from bot.drawing.provinces.links import arc
from bot.drawing.provinces.place_geometry import PlaceGeometry
from bot.drawing.provinces.shapes import dotted
from bot.drawing.provinces.static_layer import StaticLayer
from bot.drawing.symbols.arrows import HEADINGS, arrow_sprite, bead_sprite, heading_of
from rules.core.scene import Arrow

_LENGTHS = ((76, 62, 50, 40), (62, 50, 40), (50, 40, 32), (40, 32, 24), (32, 24), (24, 18), (18, 14))
"""To be tried in turn, for ever more crowded borders."""
_ODD_LENGTHS = (84, 66, 50)
_CROSSINGS = (0.5, 0.36, 0.64, 0.22, 0.78, 0.1, 0.9)
_SHARED_CROSSINGS = (0.3, 0.2, 0.4, 0.1, 0.5, 0.6, 0.7, 0.8, 0.9)
"""The first of several arrows on one border leaves its middle free."""
_BENDS = (0.2, -0.2, 0.4, -0.4, 0.0, 0.6, -0.6)


@lru_cache(maxsize=512)
def _footprint(length: int, heading: int) -> tuple[tuple[float, float, float], ...]:
    """Squares that cover an arrow, as offsets from its middle and half their side."""
    cos, sin = math.cos(heading * math.tau / HEADINGS), math.sin(heading * math.tau / HEADINGS)
    squares = ((0.17, 0.3), (0.42, 0.14), (-0.34, 0.22), (-0.1, 0.22))
    return tuple((cos * along * length, sin * along * length, half * length + 1.5) for along, half in squares)


def _covered(x: float, y: float, length: int, heading: int) -> list[Box]:
    return [
        (int(x + dx - half), int(y + dy - half), int(x + dx + half) + 1, int(y + dy + half) + 1)
        for dx, dy, half in _footprint(length, heading)
    ]


def _crossings(
    line: list[Point], direct: int, scale: float, shared: bool, pressure: int
) -> Iterator[tuple[float, float, int, int]]:
    """Middles, lengths and headings for an arrow, the best first."""
    square = (heading_of(line[0], line[-1]) - HEADINGS // 4) % HEADINGS
    headings = list(dict.fromkeys((direct, square)))
    points = [line[round(along * (len(line) - 1))] for along in (_SHARED_CROSSINGS if shared else _CROSSINGS)]
    if pressure > 3:
        points = list(line[1:-1])
    for usual in _LENGTHS[min(pressure, len(_LENGTHS) - 1)]:
        length = max(8, round(usual * scale))
        for (x, y), heading in product(points, headings):
            dx, dy, _ = _footprint(length, heading)[0]
            yield from ((x, y, length, heading), (x + dx, y + dy, length, heading), (x - dx, y - dy, length, heading))


def _free(x: float, y: float, length: int, heading: int, others: list[Box]) -> bool:
    """Whether an arrow is clear of the boxes. One that is in its way goes first, as it may block the next too."""
    for dx, dy, half in _footprint(length, heading):
        left, top, right, bottom = x + dx - half, y + dy - half, x + dx + half, y + dy + half
        for box in others:
            if top < box[3] and box[1] < bottom and left < box[2] and box[0] < right:
                if box is not others[0]:
                    others.remove(box)
                    others.insert(0, box)
                return False
    return True


class ArrowRouter:
    """Lays arrows one by one, each clear of the labels, of the page's edge and of the arrows before it."""

    def __init__(self, layer: StaticLayer, labels: dict[str, list[Box]], owners: dict[str, int | None]) -> None:
        self._geometries = layer.geometries
        self._owners = owners
        self._shaped = layer.shaped
        self._scale = max(round(min(layer.scale, 1.8), 1) or layer.scale, 0.6 * layer.shaped)
        self._links = {link.codes: link.legs[-1] for link in layer.links}
        self._links |= {link.codes[::-1]: link.legs[0][::-1] for link in layer.links}
        rim = math.ceil(2.5 * self._scale)  # an arrow's barbs reach a little past its footprint
        left, top, right, bottom = clipped(layer.page, layer.page, -rim)
        far = 10**5
        self._edges = [
            (-far, -far, left, far),
            (-far, -far, far, top),
            (right, -far, far, far),
            (-far, bottom, far, far),
        ]
        self.taken = labels
        """By place."""
        self._by_place = [(layer.geometries[code].box, boxes) for code, boxes in labels.items()]

    def _near(self, area: Box) -> list[Box]:
        left, top, right, bottom = area
        found = {box for box in self._edges if overlap(box, area)}
        for (x0, y0, x1, y1), boxes in self._by_place:
            if x0 < right and left < x1 and y0 < bottom and top < y1:
                found.update([b for b in boxes if b[0] < right and left < b[2] and b[1] < bottom and top < b[3]])
        return list(found)

    def _place(self, arrow: Arrow, x: float, y: float, length: int, heading: int) -> Placement:
        boxes = _covered(x, y, length, heading)
        self.taken[arrow.start] += boxes
        self.taken[arrow.end] += boxes
        sprite = arrow_sprite(arrow.stroke, length, heading)
        return centred(sprite, x, y, arrow.stroke, arrow.side, self._owners.get(arrow.start))

    def lay(self, arrow: Arrow, shared: bool, pressure: int) -> list[Placement] | None:
        """Places an arrow. Returns no placements if either end is out of sight, and None if there is no room."""
        start, end = self._geometries.get(arrow.start), self._geometries.get(arrow.end)
        if start is None or end is None or start is end:
            return []
        if way := self._links.get((arrow.start, arrow.end)):
            return self._along(arrow, way, shared)
        if self._shaped:
            if arrow.end in start.borders:
                return self._across(arrow, start, end, shared)
            trail = self._trail(arrow, start, end, 1)
            return self._along(arrow, arc(start.middle, end.middle, 0.2, 8), shared) if trail is None else trail
        if arrow.end not in start.borders:
            return self._trail(arrow, start, end, pressure)
        line, direct = start.border(arrow.end), heading_of(start.middle, end.middle)
        near = self._near(bounds(line[::5], 66 * self._scale))
        for x, y, length, heading in _crossings(line, direct, self._scale, shared, pressure):
            if _free(x, y, length, heading, near):
                tip_x, tip_y, _ = _footprint(length, heading)[1]
                if end.holds(x + tip_x, y + tip_y) and start.holds(x - tip_x, y - tip_y):
                    return [self._place(arrow, x, y, length, heading)]
        return None if start.whole and end.whole else []

    def _least_hidden(self, arrow: Arrow, options: Sequence[tuple[float, float, int, int]]) -> list[Placement]:
        """The first option that is clear, or else the one that covers least. On odd shapes no label gives way."""
        near = self._near(bounds([option[:2] for option in options], 66 * self._scale))

        def hidden(option: tuple[float, float, int, int]) -> int:
            return sum(
                (min(a[2], b[2]) - max(a[0], b[0])) * (min(a[3], b[3]) - max(a[1], b[1]))
                for a, b in product(_covered(*option), near)
                if overlap(a, b)
            )

        clear = next((option for option in options if _free(*option, near)), None)
        smallest = [option for option in options if option[2] == options[-1][2]]
        return [self._place(arrow, *(clear or min(smallest, key=hidden)))]

    def _across(self, arrow: Arrow, start: PlaceGeometry, end: PlaceGeometry, shared: bool) -> list[Placement]:
        """An arrow over the border between two shapes, square to it wherever it crosses."""
        line = start.border(arrow.end)
        last, direct = len(line) - 1, heading_of(start.middle, end.middle)
        spots = [round(along * last) for along in (_SHARED_CROSSINGS if shared else _CROSSINGS)]
        sizes = [round(usual * self._scale) for usual in _ODD_LENGTHS]
        near = self._near(bounds([line[at] for at in spots], 66 * self._scale))
        options = []
        for size, at in product(sizes, spots):
            (x, y), reach = line[at], max(2, last // 6)
            square = (heading_of(line[max(0, at - reach)], line[min(last, at + reach)]) - HEADINGS // 4) % HEADINGS
            for heading in (direct, square):
                dx, dy, _ = _footprint(size, heading)[1]
                if end.holds(x + dx, y + dy) and start.holds(x - dx, y - dy):
                    if _free(x, y, size, heading, near):
                        return [self._place(arrow, x, y, size, heading)]
                    options.append((x, y, size, heading))
        if not (start.whole and end.whole):
            return []
        return self._least_hidden(arrow, options or [(*line[at], sizes[-1], direct) for at in spots])

    def _along(self, arrow: Arrow, way: Sequence[Point], shared: bool) -> list[Placement]:
        """An arrow on a dotted line: near its middle, or on a long one near its end."""
        points = dotted(way, 6)
        last = len(points) - 1
        first = max(0, last - 50)
        spots = [first + round((1 - along) * (last - first)) for along in (_SHARED_CROSSINGS if shared else _CROSSINGS)]
        options = []
        for usual, aside, at in product(_ODD_LENGTHS, (0, 0.45) if shared else (0,), spots):
            heading, size = heading_of(points[max(0, at - 2)], points[min(last, at + 2)]), round(usual * self._scale)
            turn, (x, y) = heading * math.tau / HEADINGS, points[at]
            options.append((x - math.sin(turn) * aside * size, y + math.cos(turn) * aside * size, size, heading))
        return self._least_hidden(arrow, options)

    def _trail(self, arrow: Arrow, start: PlaceGeometry, end: PlaceGeometry, pressure: int) -> list[Placement] | None:
        """An arc of beads between places that do not touch, broken wherever it meets a label."""
        size = max(6, round(21 * self._scale))
        near = self._near(bounds([end.box[:2], end.box[2:]], 66 * self._scale))
        for usual, bend in product(_LENGTHS[min(pressure + 1, len(_LENGTHS) - 1)], _BENDS):
            path, length = arc(start.middle, end.middle, bend, size * 0.55), max(8, round(usual * self._scale))
            while len(path) > 1:
                x, y = path.pop()
                heading = heading_of(path[-1], (x, y))
                tip_x, tip_y, _ = _footprint(length, heading)[1]
                if not end.holds(x + tip_x, y + tip_y) and not end.holds(x, y):
                    break
                if _free(x, y, length, heading, near):
                    return [self._place(arrow, x, y, length, heading), *self._beads(arrow, path[::2], size)]
        return None if end.whole else []

    def _beads(self, arrow: Arrow, path: list[Point], size: int) -> Iterator[Placement]:
        others = self._near(bounds(path, size))
        for x, y in path:
            bead = centred(bead_sprite(size), x, y, "bead", arrow.side, arrow.side)
            if not any(overlap(bead.box, other) for other in others):
                others.append(bead.box)
                for code, geometry in self._geometries.items():
                    if overlap(geometry.box, bead.box):
                        self.taken[code].append(bead.box)
                yield bead
