"""The gold band that marks a place."""

from PIL import ImageFilter, ImageOps

from bot.drawing.base.palette import GOLD, INK, plain_index
from bot.drawing.base.raster import Pixels, image_of, pixels_of, put, shared, white
from bot.drawing.provinces.place_geometry import PlaceGeometry

_BAND = 16


def highlight(page: Pixels, geometry: PlaceGeometry) -> None:
    """Draws the band just inside the place's border."""
    width = max(3, min(_BAND, round(geometry.radius / 2)))
    inside = ImageOps.expand(image_of(white(geometry.mask)), width)
    here, there = shared(page, geometry.box)
    depth = pixels_of(ImageOps.crop(inside.filter(ImageFilter.BoxBlur(width)), width))[there]
    for colour, deepest in ((INK, 245), (GOLD, 222)):
        put(page[here], plain_index(colour), (depth < deepest) & geometry.mask[there])
