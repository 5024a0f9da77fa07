"""Fog over the places that the reader cannot see. Where an owner is known, the colour shows through it."""

from collections.abc import Mapping

from PIL import Image, ImageChops

from bot.drawing.base.cache import GROUNDS, sized_cache
from bot.drawing.base.noise import clouds
from bot.drawing.base.palette import LAND_TONE, NIGHT, PAPER, mix, nearest, plain_index
from bot.drawing.base.sprite import area
from bot.drawing.provinces.static_layer import StaticLayer
from bot.drawing.symbols.patterns import tiled
from rules.core.scene import Holding

_GREYS = bytes(nearest(tuple(round(25.5 * step) for step in range(1, 11)), plain_index(mix(NIGHT, PAPER, 0.1))))
_TONE = 140


@sized_cache(GROUNDS, area)
def _mist(size: tuple[int, int]) -> Image.Image:
    """Banks of cloud, in tones. They are drawn out sideways, as fog lies, and dithered between the few greys."""
    billows = clouds("fog", (size[0] // 8, size[1] // 3), 38, 3).resize(size, Image.Resampling.BILINEAR)
    dither = tiled(tiled(Image.frombytes("L", (2, 2), bytes((0, 19, 6, 13))), 64, 64), *size)
    return ImageChops.add(billows.point(lambda tone: _TONE + (tone - 128) * 0.5), dither)


@sized_cache(GROUNDS, area)
def _gauze(size: tuple[int, int]) -> Image.Image:
    """A mask of every other pixel."""
    return tiled(tiled(Image.frombytes("L", (2, 2), b"\xff\0\0\xff"), 64, 64), *size).convert("1")


def draw_fog(page: Image.Image, layer: StaticLayer, holdings: Mapping[str, Holding]) -> None:
    fogged = [(each, holdings[code]) for code, each in layer.geometries.items() if code in holdings]
    fogged = [(geometry, holding) for geometry, holding in fogged if holding.fogged]
    if not fogged:
        return
    borders = layer.tones.point(lambda tone: max(0, LAND_TONE - tone) * 0.5)
    tones = ImageChops.subtract(_mist(layer.tones.size), borders)
    mist = Image.frombytes("L", tones.size, tones.tobytes().translate(_GREYS))
    for geometry, holding in fogged:
        box, mask = geometry.box, geometry.mask
        if holding.side is not None:
            mask = ImageChops.logical_and(mask, _gauze(tones.size).crop(box))
        page.paste(mist.crop(box), box, mask)
