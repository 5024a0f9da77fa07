"""Gives towns, tokens and names their places on a land, so that no name covers anything."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import product

import numpy as np
from msgspec.structs import replace

from bot.drawing.base import raster
from bot.drawing.base.cache import SPRITES, sized_cache
from bot.drawing.base.geometry import Box, Point, overlap
from bot.drawing.base.lettering import Lettering, drawable, haloed
from bot.drawing.base.palette import GOLD, Palette, luma
from bot.drawing.base.sprite import Placement, Sprite, above, centred, placed
from bot.drawing.land.colours import WATER
from bot.drawing.land.looks import WATERS
from bot.drawing.land.pieces import LARGE, LEGIBLE, is_tally, piece_sprite, plate, ring
from bot.drawing.land.static_layer import StaticLayer
from bot.drawing.land.towns import SIZES, town_sprite
from bot.drawing.land.viewport import Viewport
from bot.drawing.symbols.tokens import crest
from rules.core.land import Cell
from rules.core.scene import Land, Spot, Token, Town

_PATCH = 64
_RANKS = ("capital", "city", "town", "village", "ruin")
_SMALL_TOKEN = 34
_LARGEST = 88
_LONGEST_NAME = 28
_ARRANGEMENTS: tuple[tuple[float, tuple[Point, ...]], ...] = (
    (0.84, ((0, 0),)),
    (0.54, ((-0.23, 0), (0.23, 0))),
    (0.48, ((-0.23, -0.2), (0.23, -0.2), (0, 0.23))),
    (0.46, ((-0.23, -0.23), (0.23, -0.23), (-0.23, 0.23), (0.23, 0.23))),
)
"""For one to four tokens: their size and their middles, as shares of the cell's room."""
_TALL_ARRANGEMENTS = (
    _ARRANGEMENTS[0],
    (0.84, ((0, -0.42), (0, 0.42))),
    (0.62, ((0, -0.58), (0, 0), (0, 0.58))),
    (0.56, ((-0.18, -0.63), (0.18, -0.21), (-0.18, 0.21), (0.18, 0.63))),
)
_NUDGES = sorted(product((0, 0.4, -0.4, 0.75, -0.75, 1.1, -1.1), repeat=2), key=lambda step: math.hypot(*step))
_STEPS = [*_NUDGES, *((1.7 * across, 1.7 * down) for across, down in _NUDGES if abs(across) + abs(down) > 1)]


@sized_cache(SPRITES, Sprite.weight)
def _inscribed(text: str, size: int) -> Sprite:
    """An inscription's sprite, in the colour of foam."""
    mask = Lettering(text, "display", size).mask
    return Sprite(mask.point(lambda cover: WATER[round(100 + cover * 0.47)]), mask.point(above(50), "1"))


class Placer:
    """Places towns, tokens and names, in the land's own pixels and in the order in which they are drawn."""

    def __init__(self, viewport: Viewport, layer: StaticLayer, held: dict[Cell, int], palette: Palette) -> None:
        self.viewport, self.layer, self.held, self.liveries = viewport, layer, held, palette.liveries
        self.figures: list[Placement] = []
        self.names: list[Placement] = []
        self._taken: defaultdict[Cell, list[Box]] = defaultdict(list)
        for box in layer.lettered.values() if viewport.terrain.labels or viewport.terrain.inscriptions else ():
            self._take(box)

    @staticmethod
    def _patches(box: Box) -> Iterator[tuple[int, int]]:
        return product(range(box[0] // _PATCH, box[2] // _PATCH + 1), range(box[1] // _PATCH, box[3] // _PATCH + 1))

    def _free(self, box: Box) -> bool:
        inside = min(box) >= 0 and box[2] <= self.viewport.size[0] and box[3] <= self.viewport.size[1]
        return inside and not any(overlap(box, other) for patch in self._patches(box) for other in self._taken[patch])

    def _add(self, each: Placement, to: list[Placement]) -> Placement:
        to.append(each)
        self._take(each.box)
        return each

    def _take(self, box: Box) -> None:
        for patch in self._patches(box):
            self._taken[patch].append(box)

    def _first_free(self, choices: Iterable[Placement], to: list[Placement]) -> Placement | None:
        return next((self._add(each, to) for each in choices if self._free(each.box)), None)

    def _token(self, token: Token, size: float, x: float, y: float, cell: Cell) -> Placement:
        sprite = piece_sprite(token, size, self.liveries)
        x = max(sprite.width / 2, min(x, self.viewport.size[0] - sprite.width / 2))
        y = max(sprite.height / 2, min(y, self.viewport.size[1] - sprite.height / 2))
        land = self.held.get(cell) if token.shape == "sign" else None
        return centred(sprite, x, y, token.emblem or token.shape, token.side, land)

    def _town(self, town: Town, *, shared: bool) -> Placement:
        viewport, last = self.viewport, (town.at[0] + town.span - 1, town.at[1] + town.span - 1)
        (left, top), (right, bottom) = viewport.at(town.at), viewport.at(last)
        x, y = (left + right) / 2, (top + bottom) / 2
        size = max(SIZES[town.kind], viewport.room * town.span * min(1.05, SIZES[town.kind] / 42))
        if shared and viewport.roomy and town.span == 1:
            if viewport.terrain.lattice == "tall":
                y -= viewport.unit / 2
            else:
                size, x, y = size * 0.8, x - viewport.room * 0.12, y - viewport.room * 0.24
        side = None if town.kind == "ruin" else town.side
        pale = side is not None and luma(self.liveries[side]) > 150
        sprite = town_sprite(town.kind, _usual(size), "" if side is None else crest(side), pale=pale, port=town.port)
        return self._add(centred(sprite, x, y, town.kind, side, self.held.get(town.at)), self.figures)

    def _in_cell(self, spot: Spot, *, shared: bool) -> None:
        viewport, tokens = self.viewport, spot.tokens[: len(_ARRANGEMENTS)]
        (x, y), room = viewport.at(spot.at), viewport.room
        y += 0.09 * viewport.unit * (viewport.terrain.references == "letters")
        y += 0.08 * viewport.unit * (room < LARGE and any(token.large for token in tokens))  # clear of its reference
        share, middles = _ARRANGEMENTS[len(tokens) - 1]
        if viewport.terrain.lattice == "tall":
            y += shared * viewport.unit / 2
            share, middles = (share, middles) if shared else _TALL_ARRANGEMENTS[len(tokens) - 1]
        elif shared:
            x, y, room = x + room * 0.14, y + room * 0.24, room * 0.86
        size = min(room * share, 20 + 0.36 * viewport.room if viewport.terrain.lattice == "quincunx" else math.inf)
        for token, (across, down) in zip(tokens, middles, strict=False):
            self._add(self._token(token, size, x + across * room, y + down * room, spot.at), self.figures)
        size = max(26, 12 + viewport.room * 0.22)
        for number, mark in enumerate(spot.marks[:3]):
            at = x + room * (0.42 if self.layer.lettered else 0.33) - number * size * 0.85, y - room * 0.34
            self._add(self._token(mark, size, *at, spot.at), self.figures)

    def _near_cell(self, spot: Spot, walls: Box | None) -> None:
        """Places a cell's tokens. Cells are smaller than tokens, so one steps aside for another where it can."""
        x, y = (walls[0], walls[3]) if walls else self.viewport.at(spot.at)
        size = max(_SMALL_TOKEN * self.viewport.tiling.pitch**0.3, min(self.viewport.room * 0.9, LARGE))
        for token, scale in (*((each, 1) for each in spot.tokens[:4]), *((each, 0.8) for each in spot.marks[:3])):
            first = self._token(token, size * scale * (0.76 if token.shape == "badge" else 1), x, y, spot.at)
            self._add(self._aside(first, size, wet=self.layer.looks.get(spot.at) in WATERS), self.figures)

    def _own(self, spot: Spot, tokens: Sequence[Token], walls: Box | None, placed: list[Placement]) -> Box:
        """Adds `large` tokens and runes to those `placed`, and returns the first one's box.

        They may be wider than their cell. In a town they stand at its foot, but a rune floats clear of its walls.
        They step aside only for each other.
        """
        (x, foot), size = self.viewport.at(spot.at), max(LARGE, min(_LARGEST, self.viewport.room * 0.84))
        if walls:
            x, foot = walls[2] + size * 0.05, walls[3] - size * 0.05
        elif self.viewport.room > 1.6 * size:
            x -= size * 0.4 * (len(spot.tokens) > 1)
        for token in tokens:
            y = walls[1] - size * 0.2 if walls and token.shape == "rune" else foot
            wide = size * (0.8 if token.shape == "badge" else 1)
            steps = (self._token(token, wide, x + dx * size, y + dy * size, spot.at) for dx, dy in _STEPS)
            clear = (each for each in steps if not any(overlap(_inset(each.box, 3), other.box) for other in placed))
            self._add(next(clear, None) or self._token(token, wide, x, y, spot.at), placed)
        return placed[-len(tokens)].box

    def _mark(self, cell: Cell, name: str, box: Box | None) -> None:
        """Rings a marked cell and names it in gold. A lettered cell has the name in place of its reference."""
        (x, y), sprite = self.viewport.at(cell), plate(drawable(name)[:_LONGEST_NAME] or "?", LEGIBLE, GOLD)
        if self.layer.lettered:
            y = max(sprite.height / 2, y - max(0.3 * self.viewport.unit, 23))
            self._add(centred(sprite, x, y, name), self.names)
            return
        box = box or self._box(cell)
        size = 8 * round(max(LARGE + 20, box[2] - box[0] + 30, box[3] - box[1] + 30) / 8)
        circle = centred(ring(size), (box[0] + box[2]) / 2, (box[1] + box[3]) / 2, "ring")
        self.figures.insert(0, circle)
        choices = list(self._around(sprite, _inset(circle.box, 10), name, cell))
        if not self._first_free(choices, self.names):
            self._add(choices[1 if choices[1].box[1] >= 0 else 0], self.names)

    def _aside(self, first: Placement, size: float, *, wet: bool) -> Placement:
        """The nearest free place, and if possible one that keeps an army ashore and a fleet afloat."""
        x, y = (first.box[0] + first.box[2]) / 2, (first.box[1] + first.box[3]) / 2
        fallback = None
        for dx, dy in _NUDGES:
            each = centred(first.sprite, x + dx * size, y + dy * size, *first[2:])
            # A token is round, so the corners of its box may lie over something else.
            if self._free(_inset(each.box, round(size / 6))):
                if (
                    not (dx or dy)
                    or self._afloat(_inset(each.box, min(round(size / 3), first.sprite.width // 3)), 0.5) == wet
                ):
                    return each
                fallback = fallback or each
        return fallback or first

    def _around(self, sprite: Sprite, box: Box, text: str, cell: Cell) -> Iterator[Placement]:
        left, top, right, bottom = box
        wide, high = sprite.width, sprite.height
        x = max(0, min(self.viewport.size[0] - wide, (left + right - wide) / 2))
        y = (top + bottom - high) / 2
        for gap in (0, 10, 24):
            under, over, after, before = bottom + gap, top - high - gap, right + gap, left - wide - gap
            corners = [(x, under), (x, over), (after, y), (before, y)]
            corners += product((left, right - wide), (under, over))
            corners += product((after, before), (y + high * 0.7, y - high * 0.7))
            yield from (placed(sprite, *corner, text, None, self.held.get(cell)) for corner in corners)

    def _name(self, text: str, sizes: Sequence[int], box: Box, cell: Cell, *, heavy: bool = False) -> Placement | None:
        if not (text := drawable(text)[:_LONGEST_NAME]):
            return None
        sprites = (haloed(text, "black" if heavy else "bold", size) for size in sizes)
        return self._first_free(
            (each for sprite in sprites for each in self._around(sprite, box, text, cell)), self.names
        )

    def _box(self, cell: Cell) -> Box:
        (x, y), half = map(round, self.viewport.at(cell)), round(self.viewport.room * 0.36)
        return x - half, y - half, x + half, y + half

    def _label(self, text: str, cell: Cell, size: int) -> None:
        """Places a cell's label at its top, or at its foot if a reference has the top."""
        x, y = self.viewport.at(cell)
        drops: Sequence[int]
        if self.layer.lettered:
            y, size, drops = y + 0.55 * self.viewport.unit, size - 4, (0, -2, 2, -5, 5, -9, -14)
        else:
            y, drops = y - 0.5 * self.viewport.room, (0, -8, -16, -26, -38)
        sprites = (haloed(text, "bold", each) for each in (size, size - 3, size - 6))
        steps = (
            centred(sprite, x + aside, y + drop, text, None, self.held.get(cell))
            for sprite in sprites
            for aside in (0, 12, -12)
            for drop in drops
        )
        self._first_free(steps, self.names)

    def _forces(self, spots: Sequence[Spot], settled: Collection[Cell], walls: dict[Cell, Box]) -> dict[Cell, Box]:
        """Places every token, with the `large` ones on top. Returns where the first of those is in each cell."""
        large = {spot.at: list(filter(_stands_out, spot.tokens)) for spot in spots}
        on_top: list[Placement] = []
        own = {spot.at: self._own(spot, large[spot.at], walls.get(spot.at), on_top) for spot in spots if large[spot.at]}
        for spot in spots:
            rest = replace(spot, tokens=tuple(each for each in spot.tokens if each not in large[spot.at]))
            if self.viewport.roomy and spot.at not in own:
                self._in_cell(rest, shared=spot.at in settled)
            else:
                self._near_cell(rest, walls.get(spot.at) if spot.at in own else None)
        self.figures += on_top
        return own

    def _tags(self, spots: Sequence[Spot], own: dict[Cell, Box], usual: int) -> None:
        for spot in spots:
            if spot.at in own:
                self._name(spot.tag, (LEGIBLE, LEGIBLE - 6, LEGIBLE - 12), own[spot.at], spot.at, heavy=True)
            elif self.viewport.roomy:
                self._name(spot.tag, (usual - 4, usual - 10), self._box(spot.at), spot.at, heavy=True)

    def place(self, land: Land) -> None:
        viewport = self.viewport
        spots = [spot for spot in land.spots if viewport.shows(spot.at)]
        towns = [town for town in land.towns if viewport.shows(town.at) or viewport.shows(_last(town))]
        towns.sort(key=lambda town: _RANKS.index(town.kind))
        manned, settled = {spot.at for spot in spots if spot.tokens}, {town.at for town in towns if town.span == 1}
        garrisoned = {spot.at for spot in spots if any(map(_stands_out, spot.tokens))}
        boxes = [self._town(town, shared=town.at in manned - garrisoned).box for town in towns]
        walls = {cell: box for town, box in zip(towns, boxes, strict=True) for cell in (town.at, _last(town))}
        own = self._forces(spots, settled, walls)
        for cell, name in land.marked.items():
            if viewport.shows(cell):
                self._mark(cell, name, walls.get(cell) or own.get(cell))
        elbow = math.sqrt(viewport.size[0] * viewport.size[1] / len(towns)) if towns else 0
        usual = round(min(40, max(26, min(30, elbow / 7), 16 + viewport.room * 0.24)))
        self._tags(spots, own, usual)
        for town, box in zip(towns, boxes, strict=True):
            size = usual + {"capital": 5, "city": 0}.get(town.kind, -2)
            text = " · ".join(filter(None, (town.name, town.note)))
            if land.marked.get(town.at) != town.name:
                self._name(text, (size, size - 4), box, town.at, heavy=town.kind == "capital")
        for spot in spots if viewport.roomy else ():
            self._name(spot.name, (usual - 4, usual - 10), self._box(spot.at), spot.at)
        for label in land.terrain.labels:
            if viewport.shows(label.at):
                self._label(label.text, label.at, usual - 2)
        for words in land.terrain.inscriptions:
            if viewport.shows(words.at):
                self._inscribe(words.text, words.at, usual)

    def _inscribe(self, text: str, cell: Cell, size: int) -> None:
        wet = self.layer.looks.get(cell) in WATERS
        x, y = self.viewport.at(cell)
        sprites = (_inscribed(text, each) if wet else haloed(text, "display", each) for each in (size + 2, size - 4))
        steps = (
            centred(sprite, x + dx * size, y + dy * size, text, None, self.held.get(cell))
            for sprite in sprites
            for dx, dy in _NUDGES
        )
        self._first_free((each for each in steps if not wet or self._afloat(each.box)), self.names)

    def _afloat(self, box: Box, share: float = 0.92) -> bool:
        indices = self.layer.wild[raster.shared(self.layer.wild, box)[0]]
        wet = np.count_nonzero((indices >= WATER[0]) & (indices <= WATER[255]))
        return bool(wet > share * (box[2] - box[0]) * (box[3] - box[1]))


def _usual(size: float) -> int:
    """The nearest of a few sizes, if it is a large one, so that maps share their sprites."""
    return round(size if size < 64 else 1.1 ** round(math.log(size, 1.1)))


def _stands_out(token: Token) -> bool:
    return (token.large and not is_tally(token)) or token.shape == "rune"


def _inset(box: Box, by: int) -> Box:
    return box[0] + by, box[1] + by, box[2] - by, box[3] - by


def _last(town: Town) -> Cell:
    return town.at[0] + town.span - 1, town.at[1] + town.span - 1
