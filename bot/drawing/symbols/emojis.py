"""Emblems as small pictures of their own, to stand in a line of text on a light or a dark page."""

import io

from PIL import Image

from bot.drawing.base.palette import DUSK, INK, PAPER, livery, luma
from bot.drawing.base.paths import figure, lay
from bot.drawing.symbols.emblems import EMBLEMS, TINCTURES

_SIZE = 96
_PALE = 150
_DISC = "O50 50 45"
_TILE = "=M50.5 5 L22 5 Q5 5 5 22 L5 78 Q5 95 22 95 L50.5 95"


def paint_emoji(emblem: str, colour: str = "") -> bytes:
    """A PNG of a side's crest on a disc of its `#rrggbb`, or with no colour, of a piece on a dark tile."""
    if colour:
        ground = livery(colour)
        outline, scale, ink = _DISC, 0.56, INK if luma(ground) > _PALE else PAPER
    else:
        outline, scale, ink, ground = _TILE, 0.76, TINCTURES.get(emblem, PAPER), DUSK
    picture = Image.new("RGBA", (_SIZE, _SIZE))
    lay(picture, figure(outline, _SIZE, grow=3), PAPER, 0.6)
    lay(picture, figure(outline, _SIZE), ground)
    lay(picture, figure(EMBLEMS[emblem], _SIZE, scale=scale), ink)
    picture.save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()
