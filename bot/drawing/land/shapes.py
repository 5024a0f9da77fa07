"""Turns sets of cells into rounded shapes that meet without gaps.

A shape is a field: a coarse picture that is 128 on the shape's edge, and rises to 255 inside it. It stays smooth when
it is enlarged, so one field gives the shape, its outline and the shading within that outline.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.drawing.base.disk_cache import DISK
from bot.drawing.base.geometry import WIDTH, Box, Point, between
from bot.drawing.base.smoothing import enlarged
from bot.drawing.base.sprite import above
from bot.drawing.land.lattice import block, cells_of, corners
from bot.drawing.land.viewport import COARSE, Viewport, extent
from bot.drawing.symbols.patterns import tiled
from rules.core.land import Cell, Terrain

NOWHERE = 255
"""The label of cells that take no part, such as the sea between two realms."""
EDGE = 128

_STRIP = 32
_RUN = re.compile(b"\x01+(?:\x00{1,6}\x01+)*")
"""Columns that have something in them, with short gaps."""


@dataclass(frozen=True)
class Seam:
    line: list[Point]
    cells: list[Cell]


@dataclass(frozen=True, eq=False)
class Mosaic:
    cells: tuple[Cell, ...]
    size: tuple[int, int]
    """In coarse pixels."""
    runs: tuple[tuple[Box, Image.Image, Image.Image], ...]
    """For each 256 of the cells, as a lookup table holds no more: their box, each pixel's cell, and their mask."""

    def labelled(self, labels: Sequence[int]) -> Image.Image:
        """A coarse image of the cells, from a label for each."""
        image = Image.new("L", self.size)
        for run, (box, numbers, mask) in enumerate(self.runs):
            table = bytes(labels[256 * run : 256 * (run + 1)]).ljust(256, b"\0")
            image.paste(Image.frombytes("L", numbers.size, numbers.tobytes().translate(table)), box, mask)
        return image


def _runs(numbers: Image.Image, count: int) -> Iterator[tuple[Box, Image.Image, Image.Image]]:
    high, low, _ = numbers.split()
    for run in range(math.ceil(count / 256)):
        mask = high.point(only(run), "1")
        box = mask.getbbox() or (0, 0, 1, 1)
        yield box, low.crop(box), mask.crop(box)


def _nearest_real(viewport: Viewport, cell: Cell) -> Cell:
    """The nearest cell inside the terrain, which goes on beyond its edge as it is at the edge."""
    _, _, columns, rows = extent(viewport.terrain)
    if viewport.terrain.lattice != "quincunx":
        return max(0, min(columns - 1, cell[0])), max(0, min(rows - 1, cell[1]))
    x, y = max(0, min(3 * columns - 1, cell[0])), max(0, min(3 * rows - 1, cell[1]))
    return (x, y) if (x % 3 == 1) == (y % 3 == 1) else (x - x % 3 % 2, y - y % 3 % 2)


def mosaic(viewport: Viewport) -> tuple[Mosaic, list[Seam]]:
    """The cells in and around the window, and the seams between them if the tiling shows its seams."""
    terrain = viewport.terrain
    blank = Terrain(lattice=terrain.lattice, rows=(" " * len(terrain.rows[0]),) * len(terrain.rows), looks=())
    return _mosaic(replace(viewport, terrain=blank))


@DISK.keep
def _mosaic(viewport: Viewport) -> tuple[Mosaic, list[Seam]]:
    """All terrains of one size share this, whatever is in their cells."""
    left, top, columns, rows = viewport.window
    lattice = viewport.terrain.lattice
    numbers = Image.new("RGB", (viewport.size[0] // COARSE, viewport.size[1] // COARSE))
    pen = ImageDraw.Draw(numbers)
    order: dict[Cell, int] = {}
    points: dict[Point, Point] = {}
    seams: dict[tuple[Point, Point], Seam] = {}
    for cell in cells_of(lattice, (left - 1, top - 1, columns + 2, rows + 2)):
        real, shape, outline = _nearest_real(viewport, cell), corners(lattice, cell), []
        for start, end in pairwise([*shape, shape[0]]):
            if not viewport.tiling.inked:
                outline.append(points.get(start) or points.setdefault(start, viewport.wandered(start)))
                continue
            key = (start, end) if start < end else (end, start)
            if key not in seams:
                steps = math.ceil(math.dist(*key) * viewport.unit / 13)
                seams[key] = Seam([viewport.wandered(between(*key, step / steps)) for step in range(steps + 1)], [])
            seams[key].cells.append(real)
            outline += seams[key].line[:: 1 if start < end else -1]
        number = order.setdefault(real, len(order))
        pen.polygon([(x / COARSE + 0.5, y / COARSE + 0.5) for x, y in outline], (*divmod(number, 256), 0))
    tiles = Mosaic(tuple(order), numbers.size, tuple(_runs(numbers, len(order))))
    return tiles, [seam for seam in seams.values() if len(set(seam.cells)) == 2]


def by_character(viewport: Viewport, tiles: Mosaic, rows: Sequence[str]) -> list[str]:
    """Each cell's character."""
    return [rows[y][x] for x, y in (block(viewport.terrain.lattice, cell) for cell in tiles.cells)]


def only(label: int) -> list[int]:
    return [0] * label + [255] + [0] * (255 - label)


def slope(rounding: float) -> float:
    """By how much a field rises in one pixel, at its edge."""
    return 255 / (rounding * math.sqrt(math.tau))


@dataclass(frozen=True)
class Field:
    box: Box
    """In coarse pixels."""
    values: Image.Image

    def strips(self) -> Iterator[tuple[Box, Image.Image]]:
        """The field in strips at full size, leaving out most of what lies outside its shape."""
        inside = self.values.point(above(EDGE))
        for top in range(0, inside.height, _STRIP):
            band = inside.crop((0, top - 1, inside.width, top + _STRIP + 1))
            for run in _RUN.finditer(bytes(band.getprojection()[0])):
                left, right = max(0, run.start() - 1), min(inside.width, run.end() + 1)
                _, first, _, last = band.crop((left, 0, right, band.height)).getbbox() or (0, 0, 0, 0)
                high, low = max(top, top + first - 2), min(inside.height, top + _STRIP, top + last)
                if high < low:
                    size = (right - left) * COARSE, (low - high) * COARSE
                    x, y = (self.box[0] + left) * COARSE, (self.box[1] + high) * COARSE
                    strip = enlarged(self.values, size, (left, high, right, low))
                    yield (x, y, x + size[0], y + size[1]), strip

    def enlarged(self, size: tuple[int, int]) -> Image.Image:
        whole = Image.new("L", (size[0] // COARSE, size[1] // COARSE))
        whole.paste(self.values, self.box)
        return enlarged(whole, size, how=Image.Resampling.BICUBIC)


def ribbon(tile: Image.Image) -> Image.Image:
    """The tile, repeated far enough to lie under any strip."""
    return tiled(tile, WIDTH + tile.width, _STRIP * COARSE + tile.height)


def fields(labels: Image.Image, rounding: float, but: int = NOWHERE) -> dict[int, Field]:
    """A field for each label but one: how far its blurred cells outweigh those of its nearest rival."""
    radius = rounding / COARSE
    margin = math.ceil(3 * radius) + 1
    best, second, blurred = Image.new("L", labels.size), Image.new("L", labels.size), {}
    for label, count in enumerate(labels.histogram()[:NOWHERE]):
        if count:
            mask = labels.point(only(label))
            left, top, right, bottom = mask.getbbox() or (0, 0, 1, 1)
            right, bottom = min(mask.width, right + margin), min(mask.height, bottom + margin)
            box = max(0, left - margin), max(0, top - margin), right, bottom
            soft, leader = mask.crop(box).filter(ImageFilter.GaussianBlur(radius)), best.crop(box)
            second.paste(ImageChops.lighter(second.crop(box), ImageChops.darker(leader, soft)), box)
            best.paste(ImageChops.lighter(leader, soft), box)
            blurred[label] = box, soft
    blurred.pop(but, None)
    made = {}
    for label, (box, soft) in blurred.items():
        lead, lag = ImageChops.subtract(soft, second.crop(box)), ImageChops.subtract(best.crop(box), soft)
        made[label] = Field(box, ImageChops.subtract(lead, lag, 2, EDGE))
    return made
