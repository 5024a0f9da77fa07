"""The static layer, which every game on a map shares: where each place lies, and the land and sea in tones."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from PIL import ImageDraw

from bot.drawing.base.cache import GROUNDS, sized_cache
from bot.drawing.base.disk_cache import DISK
from bot.drawing.base.geometry import TITLE_BOX, WIDTH, Box, Point, bounds, overlap
from bot.drawing.base.noise import clouds
from bot.drawing.base.palette import LAND_TONE, SEA_RAMP, ramp
from bot.drawing.base.raster import (
    Pixels,
    blank,
    box_of,
    image_of,
    less,
    mapped,
    put,
    scaled,
    size_of,
    strips,
    table,
    white,
    within,
)
from bot.drawing.base.smoothing import blurred, blurred_edges, enlarged, reduced
from bot.drawing.base.sprite import Placement
from bot.drawing.base.traces import Trace, joined, segments_of, stroked
from bot.drawing.frame.sea import sea
from bot.drawing.provinces.art import art_ground
from bot.drawing.provinces.frontiers import DARKEST, Frontier, frontier_of
from bot.drawing.provinces.links import Link, link_dots, links
from bot.drawing.provinces.outlines import Border, Outline, outlines
from bot.drawing.provinces.place_geometry import PlaceGeometry, measure_place
from bot.drawing.provinces.shapes import dotted, shaped_outlines
from bot.drawing.provinces.viewport import Viewport, breadth, hex_zoom, shape_zoom, whole_viewport
from rules.core.scene import Ground, Place

COARSE = 8

_COAST = table(lambda tone: (118 - abs(tone - 128)) * 3.6)
_MOTTLE = table(lambda tone: LAND_TONE + (tone - 128) * 0.13)


@dataclass(frozen=True, eq=False)
class StaticLayer:
    scale: float
    """1 when a cell has its usual size."""
    page: Box
    """The part of the picture that the map fills."""
    geometries: dict[str, PlaceGeometry]
    """Only the places that are in sight."""
    tones: Pixels
    unowned: Pixels
    """The whole map as palette indices, with nobody owning anything."""
    frontiers: tuple[Frontier, ...]
    drift: tuple[Point, ...]
    """Spots of open water."""
    shaped: bool
    """Whether the places have shapes of their own, rather than hexes."""
    links: tuple[Link, ...]
    dots: tuple[Placement, ...]
    """Those of the links."""
    coarse_land: Pixels
    """A mask of the land, `COARSE` times smaller."""
    reserved: tuple[Box, ...]
    """The title's corner, if it has one."""

    def weight(self) -> int:
        """About its size in bytes, for the cache."""
        places = sum(
            each.mask.size + 72 * len(each.lefts) + 400 * len(each.features) + len(each.place.shape)
            for each in self.geometries.values()
        )
        points = sum(len(line) for each in self.geometries.values() for line in each.borders.values())
        frontiers = sum((x1 - x0) * (y1 - y0) + 600 for x0, y0, x1, y1 in (each.box for each in self.frontiers))
        return 2 * self.tones.size + places + 110 * points + frontiers


def _borders_once(shapes: list[Outline]) -> list[tuple[Place, Border]]:
    codes = {shape.place.code for shape in shapes}
    return [
        (shape.place, border)
        for shape in shapes
        for border in shape.borders
        if border.neighbour is None or border.neighbour not in codes or border.neighbour > shape.place.code
    ]


def _inked(shapes: list[Outline], land: Pixels, scale: float) -> Trace:
    """Borders and coast. A border that cannot be crossed is a wall, with battlements."""
    regions = {shape.place.code: shape.place.region for shape in shapes}
    lines: dict[tuple[float, int], list[tuple[Point, ...]]] = defaultdict(list)
    wall = 5.5 * scale**0.5, 255
    for place, border in _borders_once(shapes):
        if place.shape and border.neighbour is None:  # shapes that were typed may touch at no common point
            lines[1, 165].append(border.line)
        elif place.shape and border.neighbour not in (*place.borders, *place.links):
            lines[wall].append(border.line)
        elif border.neighbour:
            inner = regions.get(border.neighbour) == place.region and bool(place.region or not place.shape)
            lines[max(1, (2.5 if inner else 3.3) * scale**0.6), 165 if inner else 205].append(border.line)
    traces = [stroked(size_of(land), segments_of(each), *pen) for pen, each in lines.items()]
    if wall in lines:
        towers, half = blank(size_of(land)), wall[0]
        pen = ImageDraw.Draw(image_of(towers))
        for x, y in (spot for line in lines[wall] for spot in dotted(line, 3 * half)[1:-1]):
            pen.rectangle((x - half + 0.5, y - half + 0.5, x + half - 0.5, y + half - 0.5), 255)
        traces.append(Trace(at := np.flatnonzero(towers), towers.take(at)))
    shore = blurred_edges(land, 1.7 * scale**0.6)
    return joined([*traces, Trace(shore.at, mapped(shore.cover, _COAST))])


def _parchment(land: Pixels, scale: float) -> Pixels:
    step = 4 if scale > 0.5 else 2
    small = reduced(land, step)
    mottle = mapped(clouds("paper", size_of(small), 140 * scale / step, 3), _MOTTLE)
    return enlarged(less(mottle, scaled(~blurred(small, 18 * scale / step), 92)), step, box_of(land))


def _drawn_ground(land: Pixels, ink: Trace, viewport: Viewport) -> tuple[Pixels, tuple[Point, ...]]:
    """Our own land and sea, as palette indices, and spots of open water."""
    parchment = _parchment(land, viewport.scale)
    ink.darken(parchment, 0)
    unowned, wet = mapped(parchment, ramp(None)), land == 0
    if not wet[within(viewport.page)].any():
        return unowned, ()
    title = (0, 0, viewport.width, viewport.page[1]) if viewport.banded else TITLE_BOX
    water, drift = sea(land, viewport.scale, [title], viewport.width / WIDTH)
    ink.darken(water, 0)
    for box in map(within, strips(wet, 1)):
        put(unowned[box], mapped(water[box], SEA_RAMP), wet[box])
    return unowned, drift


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

    land = blank((viewport.width, viewport.height))
    for box, mask in (patch for geometry in geometries.values() for patch in geometry.patches):
        land[within(box)] |= white(mask)
    ink = _inked(seen, land, scale)
    drift: tuple[Point, ...] = ()
    if ground and art:
        unowned, tones = art_ground(ground, viewport, land, geometries.values())
        unowned.put(ink.at[ink.cover >= 120], ramp(None)[68])
    else:
        tones, (unowned, drift) = blank(size_of(land), LAND_TONE), _drawn_ground(land, ink, viewport)
    ink.darken(tones, DARKEST)
    frontiers = tuple(filter(None, (frontier_of(place, border, page, scale) for place, border in _borders_once(seen))))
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
        reduced(land, COARSE),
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
