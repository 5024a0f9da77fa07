"""A map's ground at one size, which every game on that map shares. Pictures are cut from it.

It is kept in parts that are packed singly, so a close-up unpacks only what it shows.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np

from bot.drawing.base.cache import GROUNDS, SHEETS, sized_cache
from bot.drawing.base.disk_cache import DISK
from bot.drawing.base.geometry import WIDTH, Box, Point, bounds, moved, overlap
from bot.drawing.base.packing import pack, unpack
from bot.drawing.base.palette import LAND_TONE, ramp
from bot.drawing.base.raster import Pixels, blank, box_of, shared, white, within
from bot.drawing.base.smoothing import reduced
from bot.drawing.provinces.art import art_ground
from bot.drawing.provinces.frontiers import DARKEST, Frontier, frontier_of
from bot.drawing.provinces.ground import borders_once, drawn_ground, inked
from bot.drawing.provinces.links import Link, link_dots, links
from bot.drawing.provinces.outlines import Outline, outlines
from bot.drawing.provinces.place_geometry import PlaceGeometry, measure_place
from bot.drawing.provinces.shapes import shaped_outlines
from bot.drawing.provinces.viewport import Viewport, breadth, whole_viewport
from rules.core.scene import Ground, Place

COARSE = 8

_TILE = 450


@dataclass(frozen=True)
class Atlas:
    """What every view of a map starts from."""

    shapes: tuple[Outline, ...]
    whole: Viewport
    breadth: float

    def weight(self) -> int:
        return 140 * sum(len(border.line) for shape in self.shapes for border in shape.borders)


@dataclass(frozen=True, eq=False)
class Sheet:
    viewport: Viewport
    places: tuple[tuple[Box, bytes], ...]
    """Each one's PlaceGeometry."""
    tiles: tuple[tuple[Box, bytes], ...]
    """The map as palette indices, with nobody owning anything, and then the tones that it has when owned."""
    frontiers: tuple[Frontier, ...]
    drift: tuple[Point, ...]
    """Spots of open water."""
    links: tuple[Link, ...]
    coarse_land: Pixels
    """A mask of the land, `COARSE` times smaller."""

    def weight(self) -> int:
        packed = sum(len(data) + 300 for _, data in self.places + self.tiles) + self.coarse_land.size
        return packed + sum(len(each.packed) + each.segments.nbytes + 600 for each in self.frontiers)

    def geometries(self, window: Box) -> Iterator[PlaceGeometry]:
        return (unpack(data) for box, data in self.places if overlap(box, window))

    def layers(self, window: Box) -> tuple[Pixels, Pixels]:
        """The window's part of the unowned map, and of the tones."""
        if self.tiles[0][0] == window:
            whole: tuple[Pixels, Pixels] = unpack(self.tiles[0][1])
            return whole
        unowned, tones = np.empty((2, window[3] - window[1], window[2] - window[0]), np.uint8)
        for box, data in self.tiles:
            if overlap(box, window):
                here, there = shared(tones, moved(box, -window[0], -window[1]))
                unowned[here], tones[here] = (tile[there] for tile in unpack(data))
        return unowned, tones


def _tiles(unowned: Pixels, tones: Pixels) -> Iterator[tuple[Box, bytes]]:
    """A sheet that is no wider than a page is mostly wanted whole, and is one tile."""
    side = _TILE if tones.shape[1] > WIDTH else max(tones.shape)
    for top, left in product(range(0, len(tones), side), range(0, tones.shape[1], side)):
        part = within((left, top, left + side, top + side))
        yield box_of(tones[part], left, top), pack((unowned[part], tones[part]))


@sized_cache(SHEETS, Atlas.weight)
@DISK.keep
def atlas_of(places: tuple[Place, ...], ground: Ground | None) -> Atlas:
    shapes = shaped_outlines(places) if ground else outlines(places)
    return Atlas(shapes, whole_viewport(shapes, ground), breadth(shapes))


@sized_cache(SHEETS, Sheet.weight)
@DISK.keep
def sheet_of(places: tuple[Place, ...], ground: Ground | None, zoom: Viewport | None) -> Sheet:
    """The sheet for the whole map's picture, or one that is drawn closer."""
    atlas = atlas_of(places, ground)
    viewport, art = zoom or atlas.whole, ground if ground and ground.art else None
    scale, page, terrains = viewport.scale, viewport.page, any(place.terrain for place in places)
    sighted, step = list(filter(viewport.sees, atlas.shapes)), max(1, round(2.2 * scale)) if zoom else 1
    GROUNDS.make_room(2 * viewport.width * viewport.height)
    land, seen, packed = blank((viewport.width, viewport.height)), [], []
    for shape in map(viewport.project, sighted):
        if geometry := measure_place(
            shape, page, scale, "" if art else shape.place.terrain if terrains else None, step
        ):
            seen.append(shape)
            packed.append((geometry.box, pack(geometry)))
            for box, mask in geometry.patches:
                land[within(box)] |= white(mask)

    tiny = reduced(land, 4)
    ink, drift = inked(seen, land, tiny, scale), tuple[Point, ...]()
    if art:
        unowned, tones = art_ground(art, viewport, land, (unpack(data) for _, data in packed))
        unowned.put(ink.at[ink.cover >= 120], ramp(None)[68])
    else:
        (unowned, drift), tones = drawn_ground(land, tiny, ink, viewport), land
        tones.fill(LAND_TONE)  # in place of the land, to spare a page of memory
    ink.darken(tones, DARKEST)

    frontiers = filter(None, (frontier_of(place, border, page, scale) for place, border in borders_once(seen)))
    ways = tuple(links(atlas.shapes, sighted, viewport, atlas.breadth))
    dots = [dot.box for link in ways for dot in link_dots(link, scale)]
    return Sheet(
        viewport,
        tuple(packed),
        tuple(_tiles(unowned, tones)),
        tuple(map(Frontier.drawn, frontiers) if len(sighted) == len(places) else frontiers),
        tuple(spot for spot in drift if not any(map(partial(overlap, bounds([spot], 30)), dots))),
        ways,
        reduced(tiny, COARSE // 4),
    )
