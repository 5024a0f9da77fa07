"""An arrow for each kind of move, at any heading."""

import math
from functools import lru_cache

from PIL import Image, ImageChops

from bot.drawing.base.cache import SPRITES, sized_cache
from bot.drawing.base.disk_cache import DISK
from bot.drawing.base.geometry import Point
from bot.drawing.base.palette import INK, PAPER, VIOLET, Colour
from bot.drawing.base.paths import figure, lay
from bot.drawing.base.sprite import Sprite, bake
from rules.core.scene import Stroke

HEADINGS = 24
_HEAD = "M94 50 L58 27 L64 50 L58 73"
_FIGURES: dict[Stroke, str] = {
    "march": "M7 47.5 Q40 47 66 44 L62 32 L94 50 L62 68 L66 56 Q40 53 7 52.5",
    "attack": "M7 35 L60 39 L54 25 L94 50 L54 75 L60 61 L7 65 L18 50",
    "retreat": _HEAD + ";O45 50 6.5;O27 50 5.5;O11 50 4.5",
    "threat": "M94 50 L68 27 L52 27 L74 50 L52 73 L68 73;M62 50 L40 31 L26 31 L46 50 L26 69 L40 69;"
    "M34 50 L17 36 L6 36 L20 50 L6 64 L17 64",
    "leap": _HEAD + ";M46 43 L53 50 L46 57 L39 50;M24 43 L31 50 L24 57 L17 50",
}


def _outlined(parts: str, size: int, scale: float, turn: float, rim: float) -> tuple[Image.Image, Image.Image]:
    """Details and body, with an ink line and a pale one around them."""
    body, ink, halo = (figure(parts, size, scale=scale, turn=turn, grow=grow) for grow in (0, rim, 2 * rim))
    details = Image.new("RGBA", (size, size))
    lay(details, ImageChops.subtract(halo, body), PAPER)
    lay(details, ImageChops.subtract(ink, body), INK)
    return details, ink


@sized_cache(SPRITES, Sprite.weight)
def arrow_sprite(stroke: Stroke, length: int, heading: int, backdrop: Colour | None = None) -> Sprite:
    if heading < HEADINGS // 4:
        return _arrow(stroke, length, heading, backdrop)
    before, turn = arrow_sprite(stroke, length, heading - HEADINGS // 4, backdrop), Image.Transpose.ROTATE_270
    return Sprite(before.indices.transpose(turn), before.mask and before.mask.transpose(turn))


@sized_cache(SPRITES, Sprite.weight)
@DISK.keep
def _arrow(stroke: Stroke, length: int, heading: int, backdrop: Colour | None) -> Sprite:
    size, turn = round(length * 1.12) + 2, heading * math.tau / HEADINGS
    details, body = _outlined(_FIGURES[stroke], size, 0.92, turn, 2.9)
    if stroke == "attack":
        lay(details, figure("S3 M28 50 L76 50", size, scale=0.92, turn=turn), PAPER)
    elif stroke in ("threat", "retreat"):
        fill = figure(_FIGURES[stroke], size, scale=0.92, turn=turn)
        lay(details, fill, *((VIOLET, 1) if stroke == "threat" else (PAPER, 0.6)))
    return bake(details, body, backdrop)


@lru_cache(maxsize=8)
def bead_sprite(size: int) -> Sprite:
    return bake(*_outlined("M50 0 L100 50 L50 100 L0 50", size, 0.64, 0, 8))


def heading_of(start: Point, end: Point) -> int:
    return round(math.atan2(end[1] - start[1], end[0] - start[0]) / math.tau * HEADINGS) % HEADINGS
