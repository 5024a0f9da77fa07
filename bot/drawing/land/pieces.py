"""Tokens as they stand on a land, where they are small and the ground is busy."""

from collections.abc import Sequence

from msgspec.structs import replace
from PIL import Image, ImageDraw, ImageFilter

from bot.drawing.base.cache import sized_cache
from bot.drawing.base.lettering import Lettering
from bot.drawing.base.palette import INK, PAPER, Colour, plain_index
from bot.drawing.base.sprite import Sprite, above, inked
from bot.drawing.symbols.tokens import sign_sprite, token_sprite
from rules.core.scene import Token

_RIM = 2


@sized_cache(1.5, Sprite.weight)
def _rimmed(sprite: Sprite) -> Sprite:
    """The piece with a pale rim, since it mostly stands on land of its own colour."""
    size = sprite.width + 2 * _RIM, sprite.height + 2 * _RIM
    indices, mask = Image.new("L", size, plain_index(PAPER)), Image.new("L", size)
    indices.paste(sprite.indices, (_RIM, _RIM), sprite.mask)
    mask.paste(255, (_RIM, _RIM), sprite.mask)
    return Sprite(indices, mask.filter(ImageFilter.BoxBlur(_RIM)).point(above(44), "1"))


@sized_cache(2, Sprite.weight)
def _counted(sprite: Sprite, count: int, size: int) -> Sprite:
    """The piece with its count on a plate at its foot, in figures that do not shrink as the count grows."""
    ink = Lettering(str(count) if count < 10_000 else f"{count // 1000}k", "black", round(7 + size * 0.28)).mask
    margin = max(4, size // 13)
    high = ink.height + 2 * margin
    wide = max(high, ink.width + 2 * margin + 2)
    width, height = max(sprite.width, wide), sprite.height + high // 2
    indices, mask = Image.new("L", (width, height)), Image.new("1", (width, height))
    corner = (width - sprite.width) // 2, 0
    indices.paste(sprite.indices, corner)
    mask.paste(255, corner, sprite.mask)
    plate = (width - wide) // 2, height - high, (width + wide) // 2 - 1, height - 1
    ImageDraw.Draw(indices).rounded_rectangle(plate, high // 2, plain_index(PAPER), plain_index(INK), 2)
    ImageDraw.Draw(mask).rounded_rectangle(plate, high // 2, 255)
    figures = inked(ink, INK, PAPER)
    indices.paste(figures.indices, (plate[0] + (wide - ink.width) // 2, plate[1] + margin), figures.mask)
    return Sprite(indices, mask)


def piece_sprite(token: Token, size: float, liveries: Sequence[Colour]) -> Sprite:
    even = 2 * round(size / 2)
    if token.shape == "sign":
        return sign_sprite(token.emblem, even)
    if not token.count or (token.shape == "shield" and not token.emblem):
        return _rimmed(token_sprite(token, even - 2, liveries))
    return _counted(_rimmed(token_sprite(replace(token, count=0), even - 2, liveries)), token.count, even)
