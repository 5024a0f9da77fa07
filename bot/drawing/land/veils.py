"""Weather, and the dusk over what is only remembered. Each has a motif as well as a tint."""

from dataclasses import dataclass

from PIL import Image, ImageChops

from bot.drawing.keeping import kept
from bot.drawing.land.colours import tinted
from bot.drawing.land.frame import Frame
from bot.drawing.land.shapes import EDGE, fields, slope
from bot.drawing.land.still import Still
from bot.drawing.palette import GOLD, NIGHT, PAPER, SLATE, Colour, mix, plain_index
from bot.drawing.paths import figure
from bot.drawing.plot import Box
from bot.drawing.sprite import area
from rules.core.land import Cell
from rules.core.scene import Veil

_PERIOD = 48
_FLAKE = "S4 M{0} {1} L{0} {2};S4 M{3} {4} L{5} {6};S4 M{3} {6} L{5} {4}"


def _flake(x: int, y: int) -> str:
    return _FLAKE.format(x, y - 12, y + 12, x - 10, y - 6, x + 10, y + 6)


@dataclass(frozen=True)
class _Cloth:
    tint: Colour
    share: float
    motif: str
    thread: Colour


CLOTHS: dict[Veil, _Cloth] = {
    "dim": _Cloth(NIGHT, 0.24, ";".join(f"S3 M{x} 105 L{x + 110} -5" for x in range(-105, 100, 25)), SLATE),
    "snow": _Cloth((244, 248, 255), 0.66, f"{_flake(25, 25)};{_flake(75, 75)};O75 25 4;O25 75 4", PAPER),
    "storm": _Cloth(NIGHT, 0.36, "S4 M30 8 L18 38;S4 M80 58 L68 88;S4 M46 14 L40 30", mix(NIGHT, PAPER, 7 / 10)),
    "ice": _Cloth(
        (244, 248, 255), 0.7, "S3 M0 30 L30 40 L55 20 L100 30;S3 M30 40 L40 75 L75 85;S3 M55 20 L60 0", PAPER
    ),
    "glow": _Cloth(PAPER, 0.3, "", GOLD),
}
_ORDER = tuple(CLOTHS)


@kept(2, area)
def _bolt(veil: Veil, width: int) -> Image.Image:
    repeat = figure(CLOTHS[veil].motif, _PERIOD).point(lambda cover: 255 * (cover > 110), "1")
    sheet = Image.new("1", (width, 5 * _PERIOD))
    for x in range(0, sheet.width, _PERIOD):
        for y in range(0, sheet.height, _PERIOD):
            sheet.paste(repeat, (x, y))
    return sheet


def draped(part: Image.Image, veil: Veil, box: Box) -> Image.Image:
    """A strip of the picture, which lay in that box, as it looks under the veil."""
    cloth, x, y = CLOTHS[veil], box[0] % _PERIOD, box[1] % _PERIOD
    part = part.point(tinted(cloth.tint, cloth.share))
    motif = _bolt(veil, 1920).crop((x, y, x + part.width, y + part.height))
    part.paste(plain_index(cloth.thread), mask=motif)
    return part


def drape(picture: Image.Image, frame: Frame, ground: Still, veils: dict[Cell, Veil]) -> None:
    if not veils:
        return
    labels = [_ORDER.index(veils[cell]) + 1 if cell in veils else 0 for cell in ground.tiles.cells]
    inside = [255 * (value > EDGE) for value in range(256)]
    hem = [255 * (value <= EDGE + 4 * slope(frame.rounding)) for value in range(256)]
    for label, field in fields(ground.tiles.labelled(labels), frame.rounding).items():
        for box, strip in field.strips() if label else ():
            veil, mask = _ORDER[label - 1], strip.point(inside, "1")
            picture.paste(draped(picture.crop(box), veil, box), box, mask)
            if veil == "glow":
                picture.paste(plain_index(GOLD), box, ImageChops.logical_and(mask, strip.point(hem, "1")))
