"""Pieces and marks."""

from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageChops

from bot.drawing.base.cache import SPRITES, sized_cache
from bot.drawing.base.disk_cache import DISK
from bot.drawing.base.lettering import Lettering, drawable, fitted
from bot.drawing.base.palette import CYAN, GOLD, INK, PAPER, RED, VIOLET, Colour, luma
from bot.drawing.base.paths import figure, glow, lay, star
from bot.drawing.base.sprite import Sprite, area, bake
from bot.drawing.symbols.emblems import CRESTS, EMBLEMS, TINCTURES
from rules.core.scene import Shape, Token

_PALE = 150
"""On a colour lighter than this, emblems are in ink."""


@dataclass(frozen=True)
class _Form:
    outline: str
    emblem_scale: float
    emblem_drop: float = 0
    fill: Colour | None = None
    """None for the side's colour."""
    field: str = ""
    """A dark ground for the emblem."""
    shadow: str = "M50 0 L100 0 L100 100 L50 100"


_FORMS: dict[Shape, _Form] = {
    "tower": _Form("=M50.5 8 L45 8 L45 19 L34 19 L34 8 L22 8 L22 29 L29 37 L27 81 L21 85 L21 92 L50.5 92", 0.36, 7),
    "shield": _Form("=M50.5 9 Q34 17 16 16 L16 48 Q17 77 50.5 92", 0.5, -2),
    "medal": _Form("O50 50 45", 0.68, field="O50 50 38", shadow=""),
    "banner": _Form("=M50.5 9 L20 9 L20 92 L50.5 77", 0.5, -8, field="=M50.5 15 L26 15 L26 82 L50.5 70"),
    "menace": _Form(star(14, 46, 40), 0.64, fill=VIOLET, field="O50 50 37"),
    "gem": _Form("=M50.5 7 L29 32 L29 68 L50.5 93", 0, fill=CYAN, shadow="M50 7 L71 32 L71 68 L50 93 L58 66 L58 34"),
    "badge": _Form("=M50.5 7 L24 7 Q7 7 7 24 L7 76 Q7 93 24 93 L50.5 93", 0.7, fill=INK, shadow=""),
    "burst": _Form(star(10, 47, 35), 0.54, fill=RED, shadow=""),
    "rune": _Form("M50 4 L96 50 L50 96 L4 50", 0.56),
    "flag": _Form("O50 50 42", 0.56),
    "beacon": _Form(star(16, 47, 41), 0.6, fill=GOLD),
    "sign": _Form("", 0.66, fill=INK),
}


def crest(side: int) -> str:
    """A side's emblem. Patterns repeat after eight sides and crests then shift, so no two sides have the same pair."""
    return CRESTS[(side + side // len(CRESTS)) % len(CRESTS)]


def _centred(text: str, size: int, height: float, room: float, middle: tuple[float, float]) -> Image.Image:
    ink = Lettering(text, "black", fitted(text, "black", round(size * height), size * room)).mask
    mask = Image.new("L", (size, size))
    mask.paste(ink, (round(size * middle[0] - ink.width / 2), round(size * middle[1] - ink.height / 2)))
    return mask


def _device(emblem: str, form: _Form, size: int) -> Image.Image:
    if emblem in EMBLEMS:
        return figure(EMBLEMS[emblem], size, scale=form.emblem_scale, shift=(0, form.emblem_drop))
    name = drawable(emblem)
    words = name.split()
    letters = (
        name if name.lstrip("+").isdigit() else "".join(word[0] for word in words[:2]) if len(words) > 1 else name[:2]
    )
    middle = 0.5, 0.5 + form.emblem_drop / 100
    return _centred(letters or "?", size, max(0.5, form.emblem_scale * 1.2 - 0.3 * bool(form.field)), 0.54, middle)


def _body_weight(parts: tuple[Image.Image, Image.Image]) -> int:
    return 5 * area(parts[0])


@sized_cache(SPRITES, _body_weight)
def _body(shape: Shape, size: int) -> tuple[Image.Image, Image.Image]:
    form = _FORMS[shape]
    body, rim = figure(form.outline, size), figure(form.outline, size, grow=4)
    details = Image.new("RGBA", (size, size))
    if shape == "tower":
        lay(details, ImageChops.subtract(figure(form.outline, size, grow=7.5), body), PAPER)
    if form.fill:
        lay(details, rim, form.fill)
    lay(details, ImageChops.multiply(body, figure(form.shadow, size)), INK, 0.2)

    if shape == "gem":
        lay(details, figure("M50 7 L29 32 L29 68 L42 66 L42 34", size), PAPER, 0.7)
    lay(details, figure(form.field, size), INK)
    lay(details, ImageChops.subtract(rim, body), INK)
    return figure(form.outline, size, grow=2), details


@sized_cache(SPRITES, Sprite.weight)
@DISK.keep
def _sprite(
    shape: Shape, emblem: str, count: int, size: int, pale: bool, faded: bool, backdrop: Colour | None, large: bool
) -> Sprite:
    form = _FORMS[shape]
    body, details = _body(shape, size)
    details = details.copy()
    if form.field or shape == "badge":
        colour = GOLD if shape == "banner" else TINCTURES.get(emblem, PAPER)
    else:
        colour = INK if (luma(form.fill) > _PALE if form.fill else pale or faded) else PAPER
    if faded:
        lay(details, figure(form.outline, size, grow=4), PAPER, 0.42)
    if emblem:
        lay(details, _device(emblem, form, size), colour)
    if count:
        middle, radius, height, room = (71, 28.5, 0.58, 0.46) if large else (78, 21.5, 0.4, 0.33)
        lay(details, figure(f"O{middle} {middle} {radius}", size), INK)
        lay(details, figure(f"O{middle} {middle} {radius - 3}", size), PAPER)
        lay(details, _centred(str(count), size, height, room, (middle / 100, middle / 100)), INK)
    return bake(details, body, backdrop)


@sized_cache(SPRITES, Sprite.weight)
def sign_sprite(emblem: str, size: int) -> Sprite:
    """A bare emblem in ink, with a pale rim to set it off from the land."""
    ink, details = _device(emblem, _FORMS["sign"], size), Image.new("RGBA", (size, size))
    lay(details, glow(ink, size / 26), PAPER)
    lay(details, ink, INK)
    return bake(details)


def token_sprite(token: Token, size: int, liveries: Sequence[Colour], backdrop: Colour | None = None) -> Sprite:
    emblem, count = token.emblem, token.count
    if token.shape == "shield" and count and not emblem:
        emblem, count = f"+{count}" if token.faded else str(count), 0
    elif token.shape == "tower" and token.side is not None:
        emblem = emblem or crest(token.side)
    pale = token.side is not None and not _FORMS[token.shape].field and luma(liveries[token.side]) > _PALE
    return _sprite(token.shape, emblem, count, size, pale, token.faded, backdrop, token.large and count > 0)
