"""The static layer, which every game on a map shares: where each place lies, and the land and sea in tones."""

import math
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.drawing.base.geometry import HEADER, TITLE_BOX, WIDTH, Box, Point, bounds
from bot.drawing.base.noise import clouds
from bot.drawing.base.palette import FULL_TONE, LAND_TONE, PATTERN_TONE, SEA_RAMP, ramp
from bot.drawing.base.paths import stroke_line
from bot.drawing.frame.sea import sea
from bot.drawing.provinces.outlines import Border, Outline, outlines
from bot.drawing.provinces.place_geometry import PlaceGeometry, measure_place
from rules.core.scene import Place

_USUAL_CELL = 205
_LARGEST_CELL = 520
_MARGIN = 44
_ZOOM_HEIGHT = 1400
_TALLEST = 2200
_DARKEST = LAND_TONE - PATTERN_TONE
"""In owned land, so that a pattern can be taken from any tone."""


@dataclass(frozen=True)
class Frontier:
    """The deeper colour along a border, for when it is the edge of a realm."""

    codes: tuple[str, str | None]
    box: Box
    tones: Image.Image


@dataclass(frozen=True, eq=False)
class StaticLayer:
    scale: float
    """1 when a cell has its usual size."""
    page: Box
    """The part of the picture that the map fills."""
    geometries: dict[str, PlaceGeometry]
    """Only the places that are in sight."""
    tones: Image.Image
    unowned: Image.Image
    """The whole map as palette indices, with nobody owning anything."""
    frontiers: tuple[Frontier, ...]
    drift: tuple[Point, ...]
    """Spots of open water."""


@dataclass(frozen=True)
class _Viewport:
    cell: float
    origin: Point
    height: int
    banded: bool

    def project(self, outline: Outline) -> Outline:
        def moved(point: Point) -> Point:
            return self.origin[0] + point[0] * self.cell, self.origin[1] + point[1] * self.cell

        borders = (Border(tuple(map(moved, b.line)), b.neighbour) for b in outline.borders)
        return Outline(outline.place, moved(outline.site), tuple(borders))


def _extent(points: list[Point]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _whole_viewport(shapes: tuple[Outline, ...]) -> _Viewport:
    points = [point for shape in shapes for point in shape.polygon]
    left, top, right, bottom = _extent(points)
    cell = min((WIDTH - 2 * _MARGIN) / (right - left), _TALLEST / (bottom - top), _LARGEST_CELL * 0.7)
    x, y = WIDTH / 2 - (left + right) / 2 * cell, _MARGIN - top * cell
    banded = any(x + px * cell < TITLE_BOX[2] and y + py * cell < TITLE_BOX[3] for px, py in points)
    height = round((bottom - top) * cell) + 2 * _MARGIN + HEADER * banded
    return _Viewport(cell, (x, y + HEADER * banded), max(height, TITLE_BOX[3] + 2 * _MARGIN), banded)


def _zoom_viewport(shapes: tuple[Outline, ...], focus: tuple[str, ...]) -> _Viewport:
    """The view of a zoom: one place with its neighbours, or several with half of each of theirs."""
    chosen = [shape for shape in shapes if shape.place.code in focus]
    near = {border.neighbour for border in chosen[0].borders} if len(chosen) == 1 else set()
    left, top, right, bottom = _extent([shape.site for shape in shapes if shape.place.code in {*focus, *near}])
    margin = 1.3 if near else 2.1
    cell = min(WIDTH / (right - left + margin), (_ZOOM_HEIGHT + 200) / (bottom - top + margin), _LARGEST_CELL)
    height = max(_ZOOM_HEIGHT, round((bottom - top + margin) * cell))
    origin = WIDTH / 2 - (left + right) / 2 * cell, HEADER + height / 2 - (top + bottom) / 2 * cell
    return _Viewport(cell, origin, HEADER + height, True)


def _borders_once(shapes: list[Outline]) -> list[tuple[Place, Border]]:
    codes = {shape.place.code for shape in shapes}
    return [
        (shape.place, border)
        for shape in shapes
        for border in shape.borders
        if border.neighbour is None or border.neighbour not in codes or border.neighbour > shape.place.code
    ]


def _inked(shapes: list[Outline], land: Image.Image, scale: float) -> Image.Image:
    """Borders and coast, as a mask."""
    fine = Image.new("L", (land.width * 2, land.height * 2))
    pen = ImageDraw.Draw(fine)
    regions = {shape.place.code: shape.place.region for shape in shapes}
    for place, border in _borders_once(shapes):
        if border.neighbour:
            inner = regions.get(border.neighbour or "") == place.region
            line = [(2 * x, 2 * y) for x, y in border.line]
            stroke_line(pen, line, max(2.0, (5 if inner else 6.6) * scale**0.6), 165 if inner else 205)
    shore = land.filter(ImageFilter.GaussianBlur(1.7 * scale**0.6))
    coast = shore.point(lambda tone: min(255, max(0, round((118 - abs(tone - 128)) * 3.6))))
    return ImageChops.lighter(fine.reduce(2), coast)


def _frontier(place: Place, border: Border, scale: float) -> Frontier:
    box = bounds(border.line, 30 * scale)
    line = [(x - box[0], y - box[1]) for x, y in border.line]
    size = box[2] - box[0], box[3] - box[1]
    band, edge = Image.new("L", size), Image.new("L", (size[0] * 2, size[1] * 2))
    stroke_line(ImageDraw.Draw(band), line, (22 if border.neighbour else 26) * scale, 255)
    stroke_line(ImageDraw.Draw(edge), [(2 * x, 2 * y) for x, y in line], 12 * scale**0.6, 255)
    tones = band.filter(ImageFilter.BoxBlur(8 * scale)).point(_DEEPEN)
    tones.paste(_DARKEST, mask=edge.reduce(2))
    return Frontier((place.code, border.neighbour), box, tones)


_DEEPEN = [255] + [round(LAND_TONE + 8 + (FULL_TONE - LAND_TONE - 8) * min(1, tone / 235)) for tone in range(1, 256)]


def _parchment(land: Image.Image, scale: float) -> Image.Image:
    half = math.ceil(land.width / 2), math.ceil(land.height / 2)
    mottle = clouds("paper", half, 70 * scale, 3).point(lambda tone: LAND_TONE + (tone - 128) * 0.13)
    inland = land.reduce(2).filter(ImageFilter.GaussianBlur(9 * scale))
    beach = inland.point(lambda tone: (255 - tone) * 0.36)
    return ImageChops.subtract(mottle, beach).resize(land.size, Image.Resampling.BILINEAR)


def _build(shapes: tuple[Outline, ...], viewport: _Viewport) -> StaticLayer:
    scale = viewport.cell / _USUAL_CELL
    page = (0, HEADER * viewport.banded, WIDTH, viewport.height)
    projected = [viewport.project(shape) for shape in shapes]
    surveyed = [(shape, measure_place(shape, page, scale)) for shape in projected]
    geometries = {geometry.place.code: geometry for _, geometry in surveyed if geometry}
    seen = [shape for shape, geometry in surveyed if geometry]

    land = Image.new("L", (WIDTH, viewport.height))
    for geometry in geometries.values():
        land.paste(255, geometry.box, geometry.mask)
    ink = _inked(seen, land, scale)
    tones, parchment = Image.new("L", land.size, LAND_TONE), _parchment(land, scale)
    tones.paste(_DARKEST, mask=ink)
    parchment.paste(0, mask=ink)
    water, drift = sea(land, scale, [(0, 0, WIDTH, HEADER) if viewport.banded else TITLE_BOX])
    water.paste(0, mask=ink)
    unowned = water.point(SEA_RAMP)
    unowned.paste(parchment.point(ramp(None)), mask=land.convert("1", dither=Image.Dither.NONE))
    frontiers = tuple(_frontier(place, border, scale) for place, border in _borders_once(seen))
    return StaticLayer(scale, page, geometries, tones, unowned, frontiers, drift)


@lru_cache(maxsize=2)
def _whole(places: tuple[Place, ...]) -> StaticLayer:
    return _build(outlines(places), _whole_viewport(outlines(places)))


def static_layer(places: tuple[Place, ...], focus: tuple[str, ...] = ()) -> StaticLayer:
    """The map's static layer. A zoom's is not cached: there are too many for one to be asked for again soon."""
    return _build(outlines(places), _zoom_viewport(outlines(places), focus)) if focus else _whole(places)
