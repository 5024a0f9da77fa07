"""Fog over the places that the reader cannot see. Where an owner is known, the colour shows through it."""

from collections.abc import Mapping

import numpy as np
from PIL import Image

from bot.drawing.base.cache import GROUNDS, sized_cache
from bot.drawing.base.noise import clouds
from bot.drawing.base.palette import LAND_TONE, NIGHT, PAPER, mix, nearest, plain_index
from bot.drawing.base.raster import Pixels, bytes_in, image_of, less, mapped, pixels_of, put, repeated, size_of, within
from bot.drawing.base.smoothing import enlarged
from bot.drawing.provinces.static_layer import StaticLayer
from rules.core.scene import Holding

_GREYS = nearest(tuple(round(25.5 * step) for step in range(1, 11)), plain_index(mix(NIGHT, PAPER, 0.1)))
_TONE = 140
_DITHER = np.array([[0, 19], [6, 13]], np.uint8)
_GAUZE = np.array([[1, 0], [0, 1]], np.uint8)


@sized_cache(GROUNDS, bytes_in)
def _mist(size: tuple[int, int]) -> Pixels:
    """Banks of cloud, in tones. They are drawn out sideways, as fog lies, and dithered between the few greys."""
    small = image_of(clouds("fog", (size[0] // 8, size[1] // 3), 38, 3))
    billows = pixels_of(small.resize((size[0] // 4 + 1, size[1] // 4 + 1), Image.Resampling.BILINEAR))
    return enlarged((billows >> 1) + (_TONE - 64), 4, (0, 0, *size)) + repeated(_DITHER, size)


def draw_fog(page: Pixels, layer: StaticLayer, holdings: Mapping[str, Holding]) -> None:
    for code, geometry in layer.geometries.items():
        holding = holdings.get(code)
        for box, mask in geometry.patches if holding and holding.fogged else ():
            borders = (LAND_TONE - layer.tones[within(box)].clip(0, LAND_TONE)) >> 1
            mist = mapped(less(_mist(size_of(layer.tones))[within(box)], borders), _GREYS)
            if holding and holding.side is not None:
                gauze = repeated(_GAUZE[:: -1 if (box[0] + box[1]) % 2 else 1], size_of(mask))
                put(page[within(box)], mist, mask & gauze.view(np.bool_))
            else:
                put(page[within(box)], mist, mask)
