"""Tokens as they stand on a land, where they are small and the ground is busy."""

from collections.abc import Sequence

from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageFilter

from bot.drawing.base.cache import SPRITES, sized_cache
from bot.drawing.base.lettering import Lettering
from bot.drawing.base.palette import GOLD, INK, PAPER, Colour, plain_index
from bot.drawing.base.sprite import Sprite, above, inked
from bot.drawing.symbols.tokens import sign_sprite, token_sprite
from rules.core.scene import Token

_RIM = 2
LARGE = 68
"""The least size of a `large` token."""
LEGIBLE = 38
"""Type of this size can be read when the picture is shrunk to a phone's width."""


@sized_cache(SPRITES, Sprite.weight)
def _rimmed(sprite: Sprite) -> Sprite:
    """The piece with a pale rim, since it mostly stands on land of its own colour."""
    size = sprite.width + 2 * _RIM, sprite.height + 2 * _RIM
    indices, mask = Image.new("L", size, plain_index(PAPER)), Image.new("L", size)
    indices.paste(sprite.indices, (_RIM, _RIM), sprite.mask)
    mask.paste(255, (_RIM, _RIM), sprite.mask)
    return Sprite(indices, mask.filter(ImageFilter.BoxBlur(_RIM)).point(above(44), "1"))


@sized_cache(SPRITES, Sprite.weight)
def plate(text: str, size: int, ground: Colour = PAPER) -> Sprite:
    """Figures or a name in ink, on a plate with round ends."""
    ink = Lettering(text, "black" if ground == PAPER else "bold", size).mask
    margin = max(4, size // (6 if ground == PAPER else 4))
    high = ink.height + 2 * margin
    wide = max(high, ink.width + 2 * margin + 2)
    indices, mask = Image.new("L", (wide, high)), Image.new("1", (wide, high))
    box = 0, 0, wide - 1, high - 1
    ImageDraw.Draw(indices).rounded_rectangle(box, high // 2.5, plain_index(ground), plain_index(INK), 2)
    ImageDraw.Draw(mask).rounded_rectangle(box, high // 2.5, 255)
    figures = inked(ink, INK, ground)
    indices.paste(figures.indices, ((wide - ink.width) // 2, margin), figures.mask)
    return Sprite(indices, mask)


@sized_cache(SPRITES, Sprite.weight)
def ring(size: int) -> Sprite:
    """The gold ring round a marked cell."""
    indices, mask = Image.new("L", (size, size), plain_index(INK)), Image.new("1", (size, size))
    ImageDraw.Draw(mask).ellipse((0, 0, size - 1, size - 1), outline=255, width=13)
    ImageDraw.Draw(indices).ellipse((3, 3, size - 4, size - 4), outline=plain_index(GOLD), width=7)
    return Sprite(indices, mask)


def _figures(count: int) -> str:
    return str(count) if count < 10_000 else f"{count // 1000}k"


@sized_cache(SPRITES, Sprite.weight)
def _counted(sprite: Sprite, count: int, size: int) -> Sprite:
    """The piece with its count on a plate at its foot, in figures that do not shrink as the count grows."""
    foot = plate(_figures(count), size)
    width, height = max(sprite.width, foot.width), sprite.height + round(foot.height * (0.5 + 0.2 * (size >= LEGIBLE)))
    indices, mask = Image.new("L", (width, height)), Image.new("1", (width, height))
    for part, top in ((sprite, 0), (foot, height - foot.height)):
        corner = (width - part.width) // 2, top
        indices.paste(part.indices, corner, part.mask)
        mask.paste(255, corner, part.mask)
    return Sprite(indices, mask)


def is_tally(token: Token) -> bool:
    """Whether the token is only a number, which can be read without being enlarged."""
    return token.shape == "shield" and not token.emblem


def piece_sprite(token: Token, size: float, liveries: Sequence[Colour]) -> Sprite:
    even = 2 * round(size / 2)
    if token.shape == "sign":
        return sign_sprite(token.emblem, even)
    if token.large and is_tally(token) and (even < LARGE or token.count > 99):
        return plate(_figures(token.count), max(LEGIBLE, round(even * 0.6)))
    if not token.count or is_tally(token):
        return _rimmed(token_sprite(token, even - 2, liveries))
    figures = max(round(7 + even * 0.28), LEGIBLE if token.large else 32 * (even >= 50))
    return _counted(_rimmed(token_sprite(replace(token, count=0), even - 2, liveries)), token.count, figures)
