"""The static layer: all of a picture of provinces that stays the same from turn to turn, cut from a sheet."""

from dataclasses import dataclass

from bot.drawing.base.cache import A_GROUND, GROUNDS, SPRITES, sized_cache
from bot.drawing.base.disk_cache import DISK
from bot.drawing.base.geometry import TITLE_BOX, Box, Point, bounds, moved, overlap
from bot.drawing.base.raster import Pixels, image_of, pixels_of
from bot.drawing.base.sprite import Placement
from bot.drawing.provinces.frontiers import Frontier
from bot.drawing.provinces.links import Link, link_dots
from bot.drawing.provinces.place_geometry import PlaceGeometry
from bot.drawing.provinces.sheet import COARSE, Sheet, atlas_of, sheet_of
from bot.drawing.provinces.viewport import Viewport
from bot.drawing.provinces.zooms import Zoom, zoom_on
from rules.core.scene import Ground, Place


@dataclass(frozen=True, eq=False)
class StaticLayer:
    scale: float
    """Of labels and arrows: 1 when a cell has its usual size."""
    ground_scale: float
    """The same, of what lies under them."""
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
        places = sum(each.weight() for each in self.geometries.values())
        frontiers = sum((x1 - x0) * (y1 - y0) + 600 for x0, y0, x1, y1 in (each.box for each in self.frontiers))
        return 2 * self.tones.size + places + frontiers


def _cut(sheet: Sheet, view: Viewport, shaped: bool) -> StaticLayer:
    """A view that has the sheet's unit, and whose map lies within the sheet's."""
    x, y = (round(ours - its) for ours, its in zip(view.origin, sheet.viewport.origin, strict=True))
    page, window, scale = view.page, (-x, -y, view.width - x, view.height - y), sheet.viewport.scale
    sight, whole = moved(page, -x, -y), view == sheet.viewport
    geometries = (each if whole else each.seen(x, y, page, view.scale) for each in sheet.geometries(sight))
    unowned, tones = sheet.layers(window)
    ways = sheet.links if whole else tuple(link.moved(x, y) for link in sheet.links)
    coarse = image_of(sheet.coarse_land).crop(
        (-x // COARSE, -y // COARSE, window[2] // COARSE + 1, window[3] // COARSE + 1)
    )
    return StaticLayer(
        view.scale,
        scale,
        page,
        {geometry.place.code: geometry for geometry in geometries if geometry},
        tones,
        unowned,
        tuple(each.moved(x, y) for each in sheet.frontiers if overlap(each.box, sight)),
        tuple((a + x, b + y) for a, b in sheet.drift if overlap(bounds([(a, b)], -20), sight)),
        shaped,
        ways,
        tuple(dot for link in ways for dot in link_dots(link, scale) if overlap(dot.box, page)),
        pixels_of(coarse),
        () if view.banded else (TITLE_BOX,),
    )


@sized_cache(GROUNDS, StaticLayer.weight, A_GROUND)
def _layer(places: tuple[Place, ...], ground: Ground | None, zoom: Zoom | None) -> StaticLayer:
    sheet = sheet_of(places, ground, zoom.sheet if zoom else None)
    return _cut(sheet, zoom.view if zoom else sheet.viewport, bool(ground))


@sized_cache(SPRITES, lambda _: 50_000)  # the key is what is large
@DISK.keep
def _zoom(places: tuple[Place, ...], focus: tuple[str, ...], ground: Ground | None) -> Zoom | None:
    atlas = atlas_of(places, ground)
    return zoom_on(atlas.shapes, focus, atlas.whole, ground)


def static_layer(places: tuple[Place, ...], focus: tuple[str, ...] = (), ground: Ground | None = None) -> StaticLayer:
    return _layer(places, ground, _zoom(places, focus, ground) if focus else None)
