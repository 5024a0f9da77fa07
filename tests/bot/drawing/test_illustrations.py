"""A GM's picture, however it was saved."""

import io

import pytest
from PIL import Image

from bot.drawing.base.illustrations import fitted
from rules.core.errors import Refusal


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


@pytest.mark.parametrize(
    ("mode", "white", "kind"),
    [("P", 0, "GIF"), ("CMYK", 0, "JPEG"), ("I;16", 65535, "PNG"), ("LA", (255, 9), "PNG"), ("1", 1, "PNG")],
)
def test_any_colour_mode_is_kept_as_it_looks(mode, white, kind):
    image = Image.new("RGB", (40, 20), "white").quantize() if mode == "P" else Image.new(mode, (40, 20), white)
    kept = Image.open(io.BytesIO(fitted(saved(image, kind), 10_000)))
    assert kept.size == (40, 20)
    assert min(kept.convert("RGB").getpixel((5, 5))) > 245


def test_a_phones_photograph_is_turned_upright_shrunk_and_stripped():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Acme"
    data = fitted(saved(Image.effect_noise((1600, 800), 80), "JPEG", exif=exif), 100_000)
    kept = Image.open(io.BytesIO(data))
    assert len(data) <= 100_000
    assert kept.height == 2 * kept.width
    assert b"Acme" not in data


def test_too_many_pixels_are_refused():
    with pytest.raises(Refusal, match="25 million pixels"):
        fitted(saved(Image.new("1", (5001, 5000)), "PNG"), 10_000)
