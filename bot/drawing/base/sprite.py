"""Small pictures as palette indices, which take any side's colour and stand on any side's land."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from PIL import Image

from bot.drawing.base.cache import Budget, sized_cache
from bot.drawing.base.geometry import Box
from bot.drawing.base.palette import (
    CLEAR,
    FULL_TONE,
    INK,
    LAND_TONE,
    LAND_TONES,
    PAPER,
    Colour,
    Palette,
    luma,
    mix,
    plain_indices,
    ramp,
)
from bot.drawing.base.raster import Pixels, mapped, pixels_of, put, scaled, size_of, table, used, within
from rules.core.scene import Season

if TYPE_CHECKING:
    from PIL._imaging import ImagingCore

# Stand-ins, until a sprite is drawn.
_SIDE, _LAND = ramp(0), ramp(1)
_TONES = table(lambda light: (light - luma(INK)) * 255 / (luma(PAPER) - luma(INK)))
_VISIBLE = table(lambda level: 255 * (level > 20))
_SOLID = table(lambda index: 255 * (index != CLEAR))


class Sprite:
    __slots__ = ("height", "indices", "mask", "width")

    def __init__(self, indices: Image.Image, mask: Image.Image | None) -> None:
        self.indices = indices
        self.mask = mask
        self.width, self.height = indices.size

    def weight(self) -> int:
        """The sprite's size in bytes, for caches."""
        return 2 * self.width * self.height


def area(image: Image.Image) -> int:
    return image.width * image.height


def above(level: int) -> list[int]:
    """The table that keeps the tones above that level."""
    return [0] * (level + 1) + [255] * (255 - level)


def bake(
    details: Image.Image, body: Image.Image | None = None, backdrop: Colour | None = None, season: Season | None = None
) -> Sprite:
    """A sprite of `body`, in a side's colour, under `details`. Soft edges blend into land, or the backdrop."""
    body = body or Image.new("L", details.size)
    flat = Image.new("RGB", details.size, backdrop or mix(INK, PAPER, LAND_TONE / 255))
    flat.paste(mix(INK, PAPER, FULL_TONE / 255), mask=body)
    flat.paste(details, mask=details)
    indices, tones = pixels_of(plain_indices(flat, season)).copy(), mapped(pixels_of(flat.convert("L")), _TONES)
    cover, own = pixels_of(details.getchannel("A")), pixels_of(body)
    solid = np.maximum(own, cover)
    if backdrop is None:
        put(indices, mapped(tones, _LAND), solid < 239)
    put(indices, mapped(tones, _SIDE), scaled(own, ~cover) > 30)
    put(indices, CLEAR, solid <= 20)
    return sprite_of(*trimmed(indices))


def trimmed(indices: Pixels) -> tuple[tuple[int, int], bytes]:
    """The size and the bytes of a picture, less its CLEAR margins."""
    part = indices[within(used(indices != CLEAR) or (0, 0, 1, 1))]
    return size_of(part), part.tobytes()


def sprite_of(size: tuple[int, int], indices: bytes) -> Sprite:
    """A sprite of all but the pixels that are CLEAR."""
    return _coloured(size, indices, None, _SOLID)


def _coloured(size: tuple[int, int], levels: bytes, indices: bytes | None, solid: bytes) -> Sprite:
    """A sprite from a byte for each pixel, and the tables from those bytes to its indices and to its mask."""
    return Sprite(*(Image.frombuffer("L", size, levels.translate(each), "raw", "L", 0, 1) for each in (indices, solid)))


@lru_cache(maxsize=256)
def _dyes(side: int | None, land: int | None, steps: int) -> list[int]:
    table = list(range(256))
    for tone in LAND_TONES:
        table[_SIDE[tone]], table[_LAND[tone]] = ramp(side, steps)[tone], ramp(land, steps)[tone]
    return table


def _dyed_weight(dyed: "ImagingCore") -> int:
    return int(dyed.size[0] * dyed.size[1])


@sized_cache(Budget(5, overhead=600), _dyed_weight)
def _dyed(sprite: Sprite, side: int | None, land: int | None, steps: int) -> "ImagingCore":
    dyed: ImagingCore = sprite.indices.im.point(_dyes(side, land, steps), None)
    return dyed


class Placement(NamedTuple):
    """A sprite that has been given its place on the page."""

    sprite: Sprite
    box: Box
    what: str
    """Its text, or its kind."""
    side: int | None
    land: int | None
    """The owner of the land that it stands on."""


def draw_all(page: Image.Image, placements: Iterable[Placement], palette: Palette) -> None:
    """Pastes the sprites onto the page in order, each in its side's colour."""
    page.paste(0, (0, 0, 0, 0))  # Pillow copies a read-only page here, and not in the next line
    paste, steps = page.im.paste, palette.steps  # `Image.paste` takes longer to check a sprite than to paste it
    for sprite, box, _, side, land in placements:
        if sprite.mask is None:
            paste(_dyed(sprite, side, land, steps), box)
        else:
            paste(_dyed(sprite, side, land, steps), box, sprite.mask.im)


def placed(
    sprite: Sprite, left: float, top: float, what: str, side: int | None = None, land: int | None = None
) -> Placement:
    x, y = round(left), round(top)
    return Placement(sprite, (x, y, x + sprite.width, y + sprite.height), what, side, land)


def centred(
    sprite: Sprite, x: float, y: float, what: str, side: int | None = None, land: int | None = None
) -> Placement:
    return placed(sprite, x - sprite.width / 2, y - sprite.height / 2, what, side, land)


@lru_cache(maxsize=32)
def _coverage(colour: Colour, backdrop: Colour, season: Season | None) -> bytes:
    strip = b"".join(bytes(mix(backdrop, colour, level / 255)) for level in range(256))
    return plain_indices(Image.frombytes("RGB", (256, 1), strip), season).tobytes()


def inked(mask: Image.Image, colour: Colour, backdrop: Colour, season: Season | None = None) -> Sprite:
    """A sprite of a mask in one colour. Much quicker than `bake`, for words that differ in every picture."""
    return _coloured(mask.size, mask.tobytes(), _coverage(colour, backdrop, season), _VISIBLE)
