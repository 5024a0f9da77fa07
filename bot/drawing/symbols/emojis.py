"""Emblems as small pictures of their own, to stand in a line of text on a light or a dark page."""

import io

from PIL import Image

from bot.drawing.base.cache import SPRITES, sized_cache
from bot.drawing.base.palette import DUSK, INK, PAPER, Colour, livery, luma
from bot.drawing.base.paths import figure, lay
from bot.drawing.base.sprite import area
from bot.drawing.symbols.emblems import EMBLEMS, TINCTURES

_SIZE = 96
_PALE = 150
_DISC = "O50 50 45"
_TILE = "=M50.5 5 L22 5 Q5 5 5 22 L5 78 Q5 95 22 95 L50.5 95"


@sized_cache(SPRITES, area)
def _mask(parts: str, grow: float, scale: float) -> Image.Image:
    return figure(parts, _SIZE, grow=grow, scale=scale)


@sized_cache(SPRITES, lambda _: 4 * _SIZE**2)
def _ground(outline: str, colour: Colour) -> Image.Image:
    picture = Image.new("RGBA", (_SIZE, _SIZE))
    lay(picture, _mask(outline, 3, 1), PAPER, 0.6)
    lay(picture, _mask(outline, 0, 1), colour)
    return picture


@sized_cache(SPRITES, bytes.__len__)
def paint_emoji(emblem: str, colour: str = "") -> bytes:
    """A PNG of a side's crest on a disc of its `#rrggbb`, or with no colour, of a piece on a dark tile."""
    if colour:
        ground = livery(colour)
        outline, scale, ink = _DISC, 0.56, INK if luma(ground) > _PALE else PAPER
    else:
        outline, scale, ink, ground = _TILE, 0.76, TINCTURES.get(emblem, PAPER), DUSK
    picture = _ground(outline, ground).copy()
    lay(picture, _mask(EMBLEMS[emblem], 0, scale), ink)
    picture.save(saved := io.BytesIO(), "PNG", compress_level=1)
    return saved.getvalue()
