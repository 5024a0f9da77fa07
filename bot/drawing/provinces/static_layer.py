"""The static layer, which every game on a map shares: where each place lies, and the land and sea in tones."""

import math
from dataclasses import dataclass
from functools import cached_property

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.drawing.base.cache import GROUNDS, sized_cache
from bot.drawing.base.disk_cache import DISK
from bot.drawing.base.geometry import TITLE_BOX, WIDTH, Box, Point, bounds, overlap
from bot.drawing.base.noise import clouds
from bot.drawing.base.palette import FULL_TONE, LAND_TONE, PATTERN_TONE, SEA_RAMP, ramp
from bot.drawing.base.paths import stroke_line
from bot.drawing.base.smoothing import blurred_edges, enlarged
from bot.drawing.base.sprite import Placement, area
from bot.drawing.frame.sea import sea
from bot.drawing.provinces.art import art_ground
from bot.drawing.provinces.links import Link, link_dots, links
from bot.drawing.provinces.outlines import Border, Outline, outlines
from bot.drawing.provinces.place_geometry import PlaceGeometry, clipped, measure_place
from bot.drawing.provinces.shapes import dotted, length, shaped_outlines
from bot.drawing.provinces.viewport import Viewport, breadth, hex_zoom, shape_zoom, whole_viewport
from rules.core.scene import Ground, Place

COARSE = 8

_COAST = [min(255, max(0, round((118 - abs(tone - 128)) * 3.6))) for tone in range(256)]
_DARKEST = LAND_TONE - PATTERN_TONE
"""In owned land, so that a pattern can be taken from any tone."""


@dataclass(frozen=True)
class Frontier:
    """The deeper colour along a border, for when it is the edge of a realm."""

    codes: tuple[str, str | None]
    box: Box
    line: tuple[Point, ...]
    scale: float

    @cached_property
    def tones(self) -> Image.Image:
        """Drawn when first wanted, since few of a zoom's borders are ever a realm's."""
        (left, top, right, bottom), scale, step = self.box, self.scale, max(1, round(2.5 * self.scale))
        across, down = -(-(right - left) // step), -(-(bottom - top) // step)
        band, edge = Image.new("L", (across, down)), Image.new("L", (2 * (right - left), 2 * (bottom - top)))
        line = [((x - left) / step, (y - top) / step) for x, y in (*self.line[:-1:2], self.line[-1])]
        stroke_line(ImageDraw.Draw(band), line, (22 if self.codes[1] else 26) * scale / step, 255)
        band = band.filter(ImageFilter.BoxBlur((8 * scale + 0.5) / step - 0.5))
        tones = enlarged(band, (across * step, down * step)).crop((0, 0, right - left, bottom - top)).point(_DEEPEN)
        stroke_line(ImageDraw.Draw(edge), [(2 * (x - left), 2 * (y - top)) for x, y in self.line], 12 * scale**0.6, 255)
        tones.paste(_DARKEST, mask=edge.reduce(2))
        return tones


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
        frontiers = sum((x1 - x0) * (y1 - y0) + 600 for x0, y0, x1, y1 in (each.box for each in self.frontiers))
        return 2 * area(self.tones) + places + 110 * points + frontiers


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
    ink, spread = fine.reduce(2), 1.7 * scale**0.6
    for box, shore in blurred_edges(land, ImageFilter.GaussianBlur(spread), math.ceil(3 * spread)):
        ink.paste(ImageChops.lighter(ink.crop(box), shore.point(_COAST)), box)
    return ink


def _frontier(place: Place, border: Border, page: Box, scale: float) -> Frontier | None:
    box = bounds(border.line, 22 * scale + 4)
    if not overlap(box, page) or length(border.line) <= 3:
        return None
    return Frontier((place.code, border.neighbour), clipped(box, page, round(30 * scale)), border.line, scale)


_DEEPEN = [255] + [round(LAND_TONE + 8 + (FULL_TONE - LAND_TONE - 8) * min(1, tone / 235)) for tone in range(1, 256)]


def _parchment(land: Image.Image, scale: float) -> Image.Image:
    step = 4 if scale > 0.5 else 2
    small = land.reduce(step)
    mottle = clouds("paper", small.size, 140 * scale / step, 3).point(lambda tone: LAND_TONE + (tone - 128) * 0.13)
    beach = small.filter(ImageFilter.GaussianBlur(18 * scale / step)).point(lambda tone: (255 - tone) * 0.36)
    return enlarged(ImageChops.subtract(mottle, beach), land.size)


def _drawn_ground(
    land: Image.Image, ink: Image.Image, viewport: Viewport
) -> tuple[Image.Image, Image.Image, tuple[Point, ...]]:
    """Our own land and sea, as palette indices; the tones of owned land; and spots of open water."""
    tones, parchment = Image.new("L", land.size, LAND_TONE), _parchment(land, viewport.scale)
    parchment.paste(0, mask=ink)
    unowned, wet = parchment.point(ramp(None)), ImageChops.invert(land)
    if not wet.crop(viewport.page).getbbox():
        return unowned, tones, ()
    title = (0, 0, viewport.width, viewport.page[1]) if viewport.banded else TITLE_BOX
    water, drift = sea(land, viewport.scale, [title], viewport.width / WIDTH)
    water.paste(0, mask=ink)
    unowned.paste(water.point(SEA_RAMP), mask=wet.convert("1", dither=Image.Dither.NONE))
    return unowned, tones, drift


@dataclass(frozen=True)
class _Atlas:
    """What every view of a map starts from."""

    shapes: tuple[Outline, ...]
    whole: Viewport
    breadth: float

    def weight(self) -> int:
        return 140 * sum(len(border.line) for shape in self.shapes for border in shape.borders)


def _build(atlas: _Atlas, viewport: Viewport, ground: Ground | None) -> StaticLayer:
    shapes, scale, page = atlas.shapes, viewport.scale, viewport.page
    art, terrains = bool(ground and ground.art), any(shape.place.terrain for shape in shapes)
    sighted, step = list(filter(viewport.sees, shapes)), 1 if viewport == atlas.whole else max(1, round(2.2 * scale))
    surveyed = [
        (shape, measure_place(shape, page, scale, "" if art else shape.place.terrain if terrains else None, step))
        for shape in map(viewport.project, sighted)
    ]
    geometries = {geometry.place.code: geometry for _, geometry in surveyed if geometry}
    seen = [shape for shape, geometry in surveyed if geometry]

    land = Image.new("L", (viewport.width, viewport.height))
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
    frontiers = tuple(filter(None, (_frontier(place, border, page, scale) for place, border in _borders_once(seen))))
    ways = tuple(links(shapes, sighted, viewport, atlas.breadth))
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


@sized_cache(GROUNDS, _Atlas.weight)
@DISK.keep
def _atlas(places: tuple[Place, ...], ground: Ground | None) -> _Atlas:
    shapes = shaped_outlines(places) if ground else outlines(places)
    return _Atlas(shapes, whole_viewport(shapes, ground), breadth(shapes))


@sized_cache(GROUNDS, StaticLayer.weight)
@DISK.keep
def _whole(places: tuple[Place, ...], ground: Ground | None) -> StaticLayer:
    atlas = _atlas(places, ground)
    layer = _build(atlas, atlas.whole, ground)
    for frontier in layer.frontiers:
        _ = frontier.tones  # so that they are stored with it
    return layer


def _weight(layer: StaticLayer | None) -> int:
    return layer.weight() if layer else 0


@sized_cache(GROUNDS, _weight)
@DISK.keep
def _zoomed(places: tuple[Place, ...], focus: tuple[str, ...], ground: Ground | None) -> StaticLayer | None:
    """None if it would be hardly closer than the whole map."""
    atlas = _atlas(places, ground)
    viewport = shape_zoom(atlas.shapes, focus, atlas.whole) if ground else hex_zoom(atlas.shapes, focus)
    return None if viewport == atlas.whole else _build(atlas, viewport, ground)


def static_layer(places: tuple[Place, ...], focus: tuple[str, ...] = (), ground: Ground | None = None) -> StaticLayer:
    return (_zoomed(places, focus, ground) if focus else None) or _whole(places, ground)
