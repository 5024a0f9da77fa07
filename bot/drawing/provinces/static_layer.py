"""The static layer, which every game on a map shares: where each place lies, and the land and sea in tones."""

import math
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.drawing.base.cache import sized_cache
from bot.drawing.base.geometry import HEADER, TITLE_BOX, WIDTH, Box, Point, bounds, overlap
from bot.drawing.base.noise import clouds
from bot.drawing.base.palette import FULL_TONE, LAND_TONE, PATTERN_TONE, SEA_RAMP, ramp
from bot.drawing.base.paths import stroke_line
from bot.drawing.base.sprite import Placement, area
from bot.drawing.frame.sea import sea
from bot.drawing.provinces.art import art_ground
from bot.drawing.provinces.links import Link, link_dots, links
from bot.drawing.provinces.outlines import Border, Outline, outlines
from bot.drawing.provinces.place_geometry import PlaceGeometry, clipped, measure_place
from bot.drawing.provinces.shapes import dotted, length, shaped_outlines
from bot.drawing.provinces.viewport import Viewport, hex_zoom, shape_zoom, whole_viewport
from rules.core.scene import Ground, Place

COARSE = 8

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
    shaped: bool
    """Whether the places have shapes of their own, rather than hexes."""
    links: tuple[Link, ...]
    dots: tuple[Placement, ...]
    """Those of the links."""
    coarse_land: Image.Image
    """A mask of the land, `COARSE` times smaller."""
    reserved: tuple[Box, ...]
    """The title's corner, if it has one."""

    def weight(self) -> int:
        """About its size in bytes, for the cache."""
        places = sum(
            2 * area(each.mask) + 72 * len(each.lefts) + 400 * len(each.features) + len(each.place.shape)
            for each in self.geometries.values()
        )
        points = sum(len(line) for each in self.geometries.values() for line in each.borders.values())
        return 2 * area(self.tones) + places + 110 * points + sum(area(each.tones) + 600 for each in self.frontiers)


def _borders_once(shapes: list[Outline]) -> list[tuple[Place, Border]]:
    codes = {shape.place.code for shape in shapes}
    return [
        (shape.place, border)
        for shape in shapes
        for border in shape.borders
        if border.neighbour is None or border.neighbour not in codes or border.neighbour > shape.place.code
    ]


def _wall(pen: ImageDraw.ImageDraw, border: Border, scale: float) -> None:
    """A border that cannot be crossed, with battlements."""
    line, width = [(2 * x, 2 * y) for x, y in border.line], 11 * scale**0.5
    stroke_line(pen, line, width, 255)
    for x, y in dotted(line, 3 * width)[1:-1]:
        pen.rectangle((x - width, y - width, x + width, y + width), 255)


def _inked(shapes: list[Outline], land: Image.Image, scale: float) -> Image.Image:
    """Borders and coast, as a mask."""
    fine = Image.new("L", (land.width * 2, land.height * 2))
    pen = ImageDraw.Draw(fine)
    regions = {shape.place.code: shape.place.region for shape in shapes}
    for place, border in _borders_once(shapes):
        if place.shape and border.neighbour is None:  # shapes that were typed may touch at no common point
            stroke_line(pen, [(2 * x, 2 * y) for x, y in border.line], 2.0, 165)
        elif place.shape and border.neighbour not in (*place.borders, *place.links):
            _wall(pen, border, scale)
        elif border.neighbour:
            inner = regions.get(border.neighbour) == place.region and bool(place.region or not place.shape)
            line = [(2 * x, 2 * y) for x, y in border.line]
            stroke_line(pen, line, max(2.0, (5 if inner else 6.6) * scale**0.6), 165 if inner else 205)
    shore = land.filter(ImageFilter.GaussianBlur(1.7 * scale**0.6))
    coast = shore.point(lambda tone: min(255, max(0, round((118 - abs(tone - 128)) * 3.6))))
    return ImageChops.lighter(fine.reduce(2), coast)


def _frontier(place: Place, border: Border, page: Box, scale: float) -> Frontier:
    box = clipped(bounds(border.line, 30 * scale), page, round(30 * scale))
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


def _drawn_ground(
    land: Image.Image, ink: Image.Image, viewport: Viewport
) -> tuple[Image.Image, Image.Image, tuple[Point, ...]]:
    """Our own land and sea, as palette indices; the tones of owned land; and spots of open water."""
    tones, parchment = Image.new("L", land.size, LAND_TONE), _parchment(land, viewport.scale)
    parchment.paste(0, mask=ink)
    water, drift = sea(land, viewport.scale, [(0, 0, WIDTH, HEADER) if viewport.banded else TITLE_BOX])
    water.paste(0, mask=ink)
    unowned = water.point(SEA_RAMP)
    unowned.paste(parchment.point(ramp(None)), mask=land.convert("1", dither=Image.Dither.NONE))
    return unowned, tones, drift


def _build(shapes: tuple[Outline, ...], viewport: Viewport, ground: Ground | None) -> StaticLayer:
    scale, page = viewport.scale, viewport.page
    art, terrains = bool(ground and ground.art), any(shape.place.terrain for shape in shapes)
    surveyed = [
        (shape, measure_place(shape, page, scale, "" if art else shape.place.terrain if terrains else None))
        for shape in map(viewport.project, filter(viewport.sees, shapes))
    ]
    geometries = {geometry.place.code: geometry for _, geometry in surveyed if geometry}
    seen = [shape for shape, geometry in surveyed if geometry]

    land = Image.new("L", (WIDTH, viewport.height))
    for geometry in geometries.values():
        land.paste(255, geometry.box, geometry.mask)
    ink = _inked(seen, land, scale)
    drift: tuple[Point, ...] = ()
    if ground and art:
        unowned, tones = art_ground(ground, viewport, land, geometries.values())
        unowned.paste(ramp(None)[68], mask=ink.point([0] * 120 + [255] * 136, "1"))
    else:
        unowned, tones, drift = _drawn_ground(land, ink, viewport)
    tones.paste(_DARKEST, mask=ink)
    frontiers = tuple(
        _frontier(place, border, page, scale)
        for place, border in _borders_once(seen)
        if overlap(bounds(border.line, 30 * scale), page) and length(border.line) > 3
    )
    ways = tuple(links(shapes, viewport))
    dots = tuple(dot for link in ways for dot in link_dots(link, scale) if overlap(dot.box, page))
    drift = tuple(spot for spot in drift if not any(overlap(bounds([spot], 30), dot.box) for dot in dots))
    reserved = () if viewport.banded else (TITLE_BOX,)
    return StaticLayer(
        scale,
        page,
        geometries,
        tones,
        unowned,
        frontiers,
        drift,
        bool(ground),
        ways,
        dots,
        land.reduce(COARSE),
        reserved,
    )


def _weight(shapes: tuple[Outline, ...]) -> int:
    return 140 * sum(len(shape.points) for shape in shapes)


@sized_cache(12, _weight)
def _outlines(places: tuple[Place, ...], shaped: bool) -> tuple[Outline, ...]:
    return shaped_outlines(places) if shaped else outlines(places)


@sized_cache(60, StaticLayer.weight)
def _whole(places: tuple[Place, ...], ground: Ground | None) -> StaticLayer:
    shapes = _outlines(places, bool(ground))
    return _build(shapes, whole_viewport(shapes, ground), ground)


@sized_cache(30, StaticLayer.weight)
def _zoomed(places: tuple[Place, ...], focus: tuple[str, ...], ground: Ground | None) -> StaticLayer:
    shapes = _outlines(places, bool(ground))
    return _build(shapes, shape_zoom(shapes, focus, ground) if ground else hex_zoom(shapes, focus), ground)


def static_layer(places: tuple[Place, ...], focus: tuple[str, ...] = (), ground: Ground | None = None) -> StaticLayer:
    """The map's static layer. Zooms have a cache of their own, so that their number cannot drive out the whole maps."""
    return _zoomed(places, focus, ground) if focus else _whole(places, ground)
