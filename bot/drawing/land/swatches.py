"""The legend's samples of terrain, weather and towns."""

from functools import lru_cache
from typing import cast

from PIL import Image

from bot.drawing.base.palette import GOLD, plain_index, ramp
from bot.drawing.base.paths import figure
from bot.drawing.base.raster import box_of, image_of, pixels_of
from bot.drawing.base.sprite import Sprite, above
from bot.drawing.land.colours import MISTS, PLAIN, WATER, ground_index
from bot.drawing.land.features import drawn
from bot.drawing.land.looks import STYLES
from bot.drawing.land.towns import SIZES, town_sprite
from bot.drawing.land.veils import CLOTHS, draped, gilded
from rules.core.land import Look
from rules.core.scene import Swatch

_SIZE = 40
_TILE = "=M50.5 2 L20 2 Q2 2 2 20 L2 80 Q2 98 20 98 L50.5 98"
_ROAD = "S16 M0 66 Q50 60 100 34"


def _mask(parts: str, grow: float = 0) -> Image.Image:
    return figure(parts, _SIZE, grow=grow).point(above(110), "1")


def _terrain(look: Look) -> Image.Image:
    style = STYLES.get(look)
    flat = {"sea": WATER[76], "shallows": WATER[141], "bridge": WATER[141], "fog": MISTS[3]}
    tile = Image.new("L", (_SIZE, _SIZE), flat.get(look, ground_index(style.ground if style else PLAIN)))
    if style:
        sprite = drawn(style.drawings[0], style.ground, _SIZE - 4)
        if sprite.mask is None:
            tile.paste(ramp(None)[110], (2, 2), sprite.indices.point(above(90), "1"))
        else:
            tile.paste(sprite.indices, (2, 2), sprite.mask)
    elif look == "river":
        tile.paste(WATER[141], mask=_mask("S30 M30 0 C20 50 80 50 70 100"))
    elif look in ("road", "bridge"):
        tile.paste(ramp(None)[60], mask=_mask(_ROAD, 5))
        tile.paste(ramp(None)[214], mask=_mask(_ROAD))
    return tile


@lru_cache(maxsize=64)
def swatch_sprite(swatch: Swatch, *, lettered: bool = False) -> Sprite:
    """A legend's sample. `ice` is shown as the veil, of which the terrain is a whiter kind."""
    if swatch.of == "glow" and lettered:
        return gilded((0, 0), 70)
    if swatch.of in SIZES:
        return town_sprite(swatch.of, _SIZE + 2)
    if swatch.of in CLOTHS:
        under = pixels_of(_terrain("sea" if swatch.of in ("ice", "storm") else "plain"))
        tile = image_of(draped(under, swatch.of, box_of(under)))
        if swatch.of == "glow":
            tile.paste(plain_index(GOLD), mask=_mask("S22 M0 0 L100 0 L100 100 L0 100 L0 0"))
    else:
        tile = _terrain(cast("Look", swatch.of))
    return Sprite(tile, _mask(_TILE))
