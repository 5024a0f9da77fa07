"""A GM's own picture as the ground of a map."""

import io
from collections.abc import Iterable

import numpy as np
from PIL import Image

from bot.drawing.base.cache import GROUNDS, SPRITES, sized_cache
from bot.drawing.base.disk_cache import DISK
from bot.drawing.base.palette import LAND_TONE, NIGHT, PAPER, SIDES_START, Colour, Palette, holder
from bot.drawing.base.raster import Pixels, blank, image_of, mapped, pixels_of, put, within
from bot.drawing.provinces.place_geometry import PlaceGeometry
from bot.drawing.provinces.viewport import Viewport
from rules.core.errors import Refusal
from rules.core.maps.form import picture_bytes
from rules.core.scene import Ground, Season

_SIDES_ROOM = 96
_FIRST = SIDES_START + _SIDES_ROOM
_COLOURS = 255 - _FIRST
"""The picture has the indices of our sea and some of the sides'. The very last is the time-lapse's."""
_MOST_PIXELS = 25_000_000
_RELIEF = 0.7
"""How much of the picture's light and shade shows through an owner's colour."""


def _weight(picture: Image.Image) -> int:
    return 4 * picture.width * picture.height


@sized_cache(GROUNDS, _weight)
def _picture(art: str) -> Image.Image:
    way_out = "Make the map again from its picture, or set art to false."
    try:
        image = Image.open(io.BytesIO(picture_bytes(art)), formats=["WEBP"])
        if image.width * image.height > _MOST_PIXELS:
            raise Refusal(f"This map's picture has over {_MOST_PIXELS:,} pixels. {way_out}")
        image.thumbnail((2400, 2400))
        return image.convert("RGB")
    except (OSError, ValueError, Image.DecompressionBombError):
        raise Refusal(f"This map's picture is damaged. {way_out}") from None


def _paled(image: Image.Image) -> Image.Image:
    """The picture as land that nobody owns: the stronger a colour, the paler, so that it passes for no owner's."""
    _, saturation, _ = image.convert("HSV").split()
    veil = saturation.point([min(185, 30 + 0.8 * level) for level in range(256)])
    return Image.composite(Image.new("RGB", image.size, PAPER), image, veil)


@sized_cache(SPRITES, lambda _: 500_000)  # the key is what is large
@DISK.keep
def _colours(art: str) -> list[Colour]:
    small = _picture(art).resize((240, 240), Image.Resampling.HAMMING)
    both = Image.new("RGB", (240, 480))
    both.paste(small)
    both.paste(_paled(small), (0, 240))
    channels = both.quantize(_COLOURS - 1, Image.Quantize.MAXCOVERAGE, kmeans=4).getpalette() or []
    return [NIGHT, *zip(channels[::3], channels[1::3], channels[2::3], strict=True)][:_COLOURS]


class ArtPalette(Palette):
    """The usual colours, with those of a picture in place of the sea's."""

    def __init__(self, season: Season, colours: list[str], art: str) -> None:
        super().__init__(season, colours, _SIDES_ROOM)
        self.colours[_FIRST:] = _colours(art)


def art_ground(
    ground: Ground, viewport: Viewport, land: Pixels, geometries: Iterable[PlaceGeometry]
) -> tuple[Pixels, Pixels]:
    """The picture on the page: as palette indices, and as the tones that it has under an owner's colour."""
    picture = _picture(ground.art)
    (left, top), (right, bottom) = viewport.origin, viewport.moved(ground.size)
    across, down = picture.width / (right - left), picture.height / (bottom - top)
    stretch = (across, 0, -left * across, 0, down, -top * down)
    size = viewport.width, viewport.height
    page = picture.transform(size, Image.Transform.AFFINE, stretch, Image.Resampling.BICUBIC, fillcolor=NIGHT)
    grey, tones = pixels_of(page.convert("L")), blank(size, LAND_TONE)
    for patches in (geometry.patches for geometry in geometries if geometry.patches):
        counts = sum(np.bincount(grey[within(box)][mask], minlength=256) for box, mask in patches)
        relief = (LAND_TONE + (np.arange(256) - np.argmax(counts)) * _RELIEF).clip(40, 232).round().astype(np.uint8)
        for box, mask in patches:
            put(tones[within(box)], mapped(grey[within(box)], relief), mask)
    page.paste(_paled(page), mask=image_of(land))
    indices = page.quantize(palette=holder(_colours(ground.art)), dither=Image.Dither.NONE)
    return np.asarray(indices) + np.uint8(_FIRST), tones
