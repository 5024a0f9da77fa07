"""Text as masks, with lining numerals and no empty boxes."""

import unicodedata
from functools import lru_cache
from importlib.resources import files
from itertools import groupby
from typing import Literal

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from bot.drawing.palette import INK, PAPER, Colour
from bot.drawing.paths import lay

Face = Literal["display", "black", "bold", "medium"]

# Alegreya's digits are old-style, and its lining set needs a shaping library that many machines lack.
# Its subscripts are lining too, and can be reached anywhere: they are drawn larger and a weight lighter.
_LINING = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_WEIGHTS = {"black": "Black", "bold": "Bold", "medium": "Medium", "extra": "ExtraBold", "regular": "Regular"}
_DIGIT_FACES = {"display": "bold", "black": "extra", "bold": "medium", "medium": "regular"}
_CAP_HEIGHT = 0.64


@lru_cache(maxsize=48)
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


@lru_cache(maxsize=256)
def _digit_font(face: str, size: int) -> tuple[int, int]:
    """The size at which subscripts are as tall as capitals, and how far they must then be raised."""
    _, top, _, bottom = _font(face, 200).getbbox("₁", anchor="ls")
    larger = round(size * _CAP_HEIGHT * 200 / (bottom - top))
    return larger, round(bottom * larger / 200)


def _runs(text: str, face: Face, size: int) -> list[tuple[str, ImageFont.FreeTypeFont, int]]:
    if face == "display" and not all(_has(face, character) for character in text.replace(" ", "")):
        face = "black"
    runs = []
    for digits, characters in groupby(text, "0123456789".__contains__):
        run = "".join(characters)
        if digits:
            larger, rise = _digit_font(_DIGIT_FACES[face], size)
            runs.append((run.translate(_LINING), _font(_DIGIT_FACES[face], larger), rise))
        else:
            # Alegreya's space is so thin that small words run together.
            runs.append((run if face == "display" else run.replace(" ", "\u200a"), _font(face, size), 0))
    return runs


@lru_cache(maxsize=2048)
def measure(text: str, face: Face, size: int) -> float:
    return sum(font.getlength(run) for run, font, _ in _runs(drawable(text), face, size))


def fitted(text: str, face: Face, size: int, room: float) -> int:
    """The largest size, up to this one, at which the text fits."""
    while size > 4 and (width := measure(text, face, size) + 2) > room:
        size = max(4, min(size - 1, int(size * room / width)))
    return size


class Lettering:
    """A line of text, cut to its ink. `ascent` is the distance from its top to its baseline."""

    def __init__(self, text: str, face: Face, size: int) -> None:
        runs = _runs(drawable(text), face, size)
        lengths = [font.getlength(run) for run, font, _ in runs]
        sheet = Image.new("L", (int(sum(lengths)) + size + 2, 2 * size + 2))
        pen, x, baseline = ImageDraw.Draw(sheet), size / 2, round(size * 1.4)
        for (run, font, rise), length in zip(runs, lengths, strict=True):
            pen.text((round(x), baseline - rise), run, 255, font, anchor="ls")
            x += length
        box = sheet.getbbox() or (0, baseline - 1, 1, baseline)
        self.mask = sheet.crop(box)
        self.ascent = baseline - box[1]


lettering = lru_cache(maxsize=512)(Lettering)


@lru_cache(maxsize=384)
def haloed(text: str, face: Face, size: int, colour: Colour = INK) -> Image.Image:
    """Text with a pale rim, to be read on any ground."""
    ink = Lettering(text, face, size).mask
    rim = max(2, round(size / 11))
    mask = Image.new("L", (ink.width + 2 * rim, ink.height + 2 * rim))
    mask.paste(ink, (rim, rim))
    sprite = Image.new("RGBA", mask.size)
    lay(sprite, mask.filter(ImageFilter.GaussianBlur(rim * 0.6)).point(lambda tone: min(255, tone * 6)), PAPER, 0.8)
    lay(sprite, mask, colour)
    return sprite
