"""The gold band that marks a place."""

from PIL import Image, ImageChops, ImageFilter, ImageOps

from bot.drawing.base.palette import GOLD, INK, plain_index
from bot.drawing.provinces.place_geometry import PlaceGeometry

_BAND = 16


def highlight(page: Image.Image, geometry: PlaceGeometry) -> None:
    """Draws the band just inside the place's border."""
    width = max(3, min(_BAND, round(geometry.radius / 2)))
    inside = ImageOps.expand(geometry.mask.convert("L"), width)
    depth = ImageOps.crop(inside.filter(ImageFilter.BoxBlur(width)), width)
    for colour, deepest in ((INK, 245), (GOLD, 222)):
        band = depth.point([255] * deepest + [0] * (256 - deepest), "1")
        page.paste(plain_index(colour), geometry.box, ImageChops.logical_and(band, geometry.mask))
