"""Text as masks, with lining numerals and no empty boxes."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal, NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from bot.drawing.base.cache import SPRITES, Budget, sized_cache
from bot.drawing.base.encoding import compress, decompress
from bot.drawing.base.palette import INK, PAPER
from bot.drawing.base.paths import lay
from bot.drawing.base.raster import Pixels, image_of, mapped, pixels_of, size_of, table
from bot.drawing.base.sprite import Sprite, area, bake, sprite_of, trimmed

Face = Literal["display", "black", "bold", "medium"]

# Alegreya's digits are old-style, and its lining set needs a shaping library that many machines lack.
# Its subscripts are lining too, and can be reached anywhere: they are drawn larger and a weight lighter.
_LINING = dict(zip("0123456789", "₀₁₂₃₄₅₆₇₈₉", strict=True))
_WEIGHTS = {"black": "Black", "bold": "Bold", "medium": "Medium", "extra": "ExtraBold", "regular": "Regular"}
_DIGIT_FACES = {"display": "bold", "black": "extra", "bold": "medium", "medium": "regular"}
_CAP_HEIGHT = {"display": 0.71, "black": 0.65, "bold": 0.65, "medium": 0.65}
_SPACE = 0.24
_SOFTEST = 43
"""Where the blur of a text is this strong, its rim is whole."""


@lru_cache(maxsize=40)
def _font(face: str, size: int) -> ImageFont.FreeTypeFont:
    if face == "display":
        path = files("fontpkg_cinzel") / "files" / "Cinzel[wght].ttf"
    else:
        path = files("fontpkg_alegreya_sans") / "files" / f"AlegreyaSans-{_WEIGHTS[face]}.ttf"
    font = ImageFont.truetype(str(path), max(size, 1), layout_engine=ImageFont.Layout.BASIC)
    if face == "display":
        font.set_variation_by_axes([800])
    return font


@lru_cache(maxsize=4096)
def _has(face: Face, character: str) -> bool:
    font = _font(face, 24)
    return bytes(font.getmask(character)) != bytes(font.getmask("\U0010ffff"))


@lru_cache(maxsize=4096)
def drawable(text: str) -> str:
    """The text without what our fonts lack. A letter that is only dressed up, such as 𝓐, becomes the plain one."""
    kept = []
    for character in unicodedata.normalize("NFC", text):
        if character.isspace():
            kept.append(" ")
        else:
            forms = character if _has("bold", character) else unicodedata.normalize("NFKD", character)
            kept += [form for form in forms if unicodedata.category(form)[0] not in "CM" and _has("bold", form)]
    return " ".join("".join(kept).split())


class _Glyph(NamedTuple):
    mask: Image.Image
    left: int
    top: int
    """From the pen, which is on the baseline."""
    advance: float

    def weight(self) -> int:
        return area(self.mask)


@sized_cache(SPRITES, _Glyph.weight)
def _glyph(character: str, face: Face, size: int) -> _Glyph:
    """One letter's mask. Letters are cached singly, since no two games have the same names and FreeType is slow."""
    font, rise = _font(face, size), 0
    if character in _LINING:
        _, high, _, low = _font(_DIGIT_FACES[face], 200).getbbox(_LINING["1"], anchor="ls")
        larger = round(size * _CAP_HEIGHT[face] * 200 / (low - high))
        character, font, rise = _LINING[character], _font(_DIGIT_FACES[face], larger), round(low * larger / 200)
    left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, font, anchor="ls")
    return _Glyph(mask, left, top - rise, size * _SPACE if character == " " else font.getlength(character))


def _glyphs(text: str, face: Face, size: int) -> list[_Glyph]:
    text = drawable(text)
    if face == "display" and not all(_has(face, character) for character in text.replace(" ", "")):
        face = "black"
    return [_glyph(character, face, size) for character in text]


@lru_cache(maxsize=2048)
def measure(text: str, face: Face, size: int) -> float:
    return sum(glyph.advance for glyph in _glyphs(text, face, size))


def fitted(text: str, face: Face, size: int, room: float) -> int:
    """The largest size, up to this one, at which the text fits."""
    while size > 4 and (width := measure(text, face, size) + 2) > room:
        size = max(4, min(size - 1, int(size * room / width)))
    return size


class Lettering:
    """A line of text, cut to its ink. `ascent` is the distance from its top to its baseline."""

    def __init__(self, text: str, face: Face, size: int) -> None:
        sheet = Image.new("L", (int(measure(text, face, size)) + size + 2, 2 * size + 2))
        x, baseline = size / 2, round(size * 1.4)
        for glyph in _glyphs(text, face, size):
            (width, height), left, top = glyph.mask.size, round(x) + glyph.left, baseline + glyph.top
            sheet.im.paste(255, (left, top, left + width, top + height), glyph.mask.im)
            x += glyph.advance
        box = sheet.getbbox() or (0, baseline - 1, 1, baseline)
        self.mask = sheet.crop(box)
        self.ascent = baseline - box[1]


@sized_cache(Budget(2), Sprite.weight)
def haloed(text: str, face: Face, size: int) -> Sprite:
    """Text with a pale rim, to be read on any ground."""
    extent, packed = _packed_haloed(text, face, size)
    return sprite_of(extent, decompress(packed))


def _packed_weight(packed: tuple[tuple[int, int], bytes]) -> int:
    return len(packed[1])


@sized_cache(Budget(8, overhead=400), _packed_weight)
def _packed_haloed(text: str, face: Face, size: int) -> tuple[tuple[int, int], bytes]:
    """A haloed name's size and packed indices. Packed, there is room for the names of dozens of maps."""
    letters, rim = Lettering(text, face, size).mask, max(2, round(size / 11))
    mask = letters.crop((-rim, -rim, letters.width + rim, letters.height + rim))
    soft = pixels_of(mask.filter(ImageFilter.GaussianBlur(rim * 0.6)))
    indices = _halo_indices().take(pixels_of(mask) * np.uint16(_SOFTEST + 1) + soft.clip(0, _SOFTEST))
    extent, data = trimmed(indices)
    return extent, compress(data)


@cache
def _halo_indices() -> Pixels:
    """The index for each cover of ink, down, on each of its blur, across."""
    ink, soft = np.indices((256, _SOFTEST + 1), np.uint8)
    sheet = Image.new("RGBA", size_of(ink))
    lay(sheet, image_of(mapped(soft, table(lambda tone: tone * 255 / _SOFTEST))), PAPER, 0.7)
    lay(sheet, image_of(ink), INK)
    return pixels_of(bake(sheet).indices)


def halves(text: str) -> list[str]:
    """The text on two lines, broken at the space nearest its middle; or on one, if it has none."""
    spaces = [at for at, character in enumerate(text) if character == " "]
    if not spaces:
        return [text]
    at = min(spaces, key=lambda at: abs(2 * at - len(text)))
    return [text[:at], text[at + 1 :]]
