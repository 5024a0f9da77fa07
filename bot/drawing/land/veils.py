"""Weather, and the dusk over what is only remembered. Each has a motif as well as a tint."""

from dataclasses import dataclass

from PIL import Image, ImageDraw

from bot.drawing.base.cache import SPRITES, sized_cache
from bot.drawing.base.geometry import Box
from bot.drawing.base.palette import GOLD, INK, NIGHT, PAPER, SLATE, Colour, mix, plain_index
from bot.drawing.base.paths import figure
from bot.drawing.base.raster import Pixels, bytes_in, mapped, pixels_of, put, within
from bot.drawing.base.sprite import Placement, Sprite, inked, placed
from bot.drawing.land.colours import tinted
from bot.drawing.land.markings import lettering
from bot.drawing.land.shapes import EDGE, fields, slope
from bot.drawing.land.static_layer import StaticLayer
from bot.drawing.land.viewport import Viewport
from bot.drawing.symbols.patterns import cut, ribbon
from rules.core.land import Cell
from rules.core.scene import Veil

_PERIOD = 48
_FLAKE = "S4 M{0} {1} L{0} {2};S4 M{3} {4} L{5} {6};S4 M{3} {6} L{5} {4}"


def _flake(x: int, y: int) -> str:
    return _FLAKE.format(x, y - 12, y + 12, x - 10, y - 6, x + 10, y + 6)


@dataclass(frozen=True)
class _Cloth:
    lighter: float
    motif: str
    thread: Colour


CLOTHS: dict[Veil, _Cloth] = {
    "dim": _Cloth(
        -0.24, ";".join(f"S2.6 M{x / 3:.1f} 105 L{x / 3 + 110:.1f} -5" for x in range(-315, 300, 100)), SLATE
    ),
    "snow": _Cloth(0.15, f"{_flake(25, 25)};{_flake(75, 75)};O75 25 4;O25 75 4", PAPER),
    "storm": _Cloth(-0.14, "S3 M30 8 L18 38;S3 M80 58 L68 88", mix(NIGHT, PAPER, 7 / 10)),
    "ice": _Cloth(0.7, "S3 M0 30 L30 40 L55 20 L100 30;S3 M30 40 L40 75 L75 85;S3 M55 20 L60 0", PAPER),
    "glow": _Cloth(0, "", PAPER),
}
_ORDER = tuple(CLOTHS)


@sized_cache(SPRITES, bytes_in)
def _bolt(veil: Veil) -> Pixels:
    return ribbon(pixels_of(figure(CLOTHS[veil].motif, _PERIOD)))


def draped(part: Pixels, veil: Veil, box: Box) -> Pixels:
    """A strip of the picture, which lay in that box, as it looks under the veil."""
    cloth = CLOTHS[veil]
    part = mapped(part, tinted(cloth.lighter))
    put(part, plain_index(cloth.thread), cut(_bolt(veil), box) > 110)
    return part


@sized_cache(SPRITES, Sprite.weight)
def gilded(cell: Cell, unit: float) -> Sprite:
    ink = lettering(cell, unit)
    size = ink.width + 12, ink.height + 10
    mask, cover = Image.new("1", size), Image.new("L", size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), 8, 1)
    cover.paste(255, (6, 5), ink)
    return Sprite(inked(cover, GOLD, INK).indices, mask)


def glowing_references(viewport: Viewport, layer: StaticLayer, veils: dict[Cell, Veil]) -> list[Placement]:
    """The references that glow."""
    lit = ((cell, box) for cell, box in layer.lettered.items() if veils.get(cell) == "glow")
    return [placed(gilded(cell, viewport.unit), box[0] - 6, box[1] - 5, "glow") for cell, box in lit]


def drape(picture: Pixels, viewport: Viewport, layer: StaticLayer, veils: dict[Cell, Veil]) -> None:
    """Draws the veils. A lettered cell glows by its reference, as a hem round it would be taken for a frontier."""
    if layer.lettered:
        veils = {cell: veil for cell, veil in veils.items() if veil != "glow"}
    if not veils:
        return
    labels = [_ORDER.index(veils[cell]) + 1 if cell in veils else 0 for cell in layer.tiles.cells]
    rise = slope(viewport.rounding)
    # Within the frontier, so that it hides no owner.
    hem = int(EDGE + 4.6 * rise), int(EDGE + 7.6 * rise)
    for label, field in fields(layer.tiles.labelled(labels), viewport.rounding, but=0).items():
        for box, strip in field.strips():
            part = picture[within(box)]
            if (veil := _ORDER[label - 1]) == "glow":
                put(part, plain_index(GOLD), (strip > hem[0]) & (strip <= hem[1]))
            else:
                put(part, draped(part, veil, box), strip > EDGE)
