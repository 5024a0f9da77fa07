"""Pictures as GMs draw and save them give the provinces and borders that were drawn."""

import io
import struct
import zlib

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image, ImageDraw
from scipy import ndimage

from bot.host.engine.map_jobs import map_troubles, read_map
from bot.maps.picture import read_picture
from rules.core.errors import Refusal
from tests.bot.maps.pictures import borders, draw, grainy, land, names_at, saved

CLEAR = (0, 0, 0, 0)
OUTLINES = {"fill": "white", "sea": "white"}
STYLES = {
    "colours with no lines": ({"line": 0}, "GIF"),
    "lettering and a legend": ({"fill": "few", "lettering": True, "legend": True, "smooth": True}, "JPEG"),
    "gaps and lettering": ({**OUTLINES, "gaps": 7, "lettering": True, "smooth": True}, "WEBP"),
    "a broad pen": ({**OUTLINES, "line": 8}, "PNG"),
    "lines on nothing": ({"fill": CLEAR, "sea": CLEAR}, "PNG"),
    "a transparent sea": ({"fill": "few", "sea": CLEAR}, "PNG"),
    "a small picture": ({**OUTLINES, "side": 360, "line": 1}, "PNG"),
}


def assert_true(found, image, points):
    names = names_at(found, points, found.size[0] / image.width)
    assert sorted(names.values()) == sorted(point.name for point in points)
    assert borders(found, names) == borders(land())
    assert sum(len(place.links) for place in found.provinces.values()) == 2  # one link, at both its ends
    assert map_troubles(found) == []


@pytest.mark.parametrize("style", STYLES)
def test_a_picture_gives_what_was_drawn(style):
    options, kind = STYLES[style]
    image, points = draw(land(), **options)
    assert_true(read_picture("world", saved(image, kind)), image, points)


def test_grainy_paper_is_still_plain():
    image, points = draw(land(), fill="few")
    assert_true(read_picture("scan", saved(grainy(image, 7), "JPEG")), image, points)


def test_only_named_provinces_are_land():
    image, (_, *points) = draw(land(), **OUTLINES)
    found = read_picture("world", saved(image), points)
    named = {point.name for point in points}
    assert {place.name for place in found.provinces.values()} == named
    assert borders(found) == {pair for pair in borders(land()) if pair <= named}


def test_two_names_with_no_line_between_them_share_the_area():
    image, points = draw(land())
    twin = replace(points[0], name="Twin", x=points[0].x + 14)
    found = read_picture("world", saved(image), [*points, twin])
    assert frozenset(("Twin", points[0].name)) in borders(found)


def test_a_name_outside_the_picture_is_refused():
    image, _ = draw(land())
    with pytest.raises(Refusal, match=r"names\.csv, line 2: Gaul is at 5000, 1, which is outside the picture"):
        read_map(("world.png", saved(image)), ("names.csv", b"name,x,y\nGaul,5000,1"))


def header_of(width, height):
    """A PNG that claims that size and has no pixels, so that only a refusal from its header can name the limit."""
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"IDAT"]
    framed = (struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def clouds():
    noise = ndimage.gaussian_filter(np.random.default_rng(0).normal(size=(400, 720, 3)), (9, 9, 0))
    return saved(Image.fromarray((128 + noise * 1200).clip(0, 255).astype(np.uint8)), "JPEG")


def page_of_text():
    page = Image.new("RGB", (720, 300), "white")
    ImageDraw.Draw(page).text((20, 20), "Dear players, the good old map is lost.\n" * 12, "black", font_size=16)
    return saved(page)


def squares():
    return saved(Image.fromarray(((np.indices((720, 720)) % 20) > 0).all(axis=0)))


def bitmap():
    file = io.BytesIO()
    Image.new("RGB", (50, 50)).save(file, "BMP")
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: header_of(8193, 10), "the limit is 8,192 px a side"),
        (lambda: header_of(90_000, 90_000), "the limit is 8,192 px a side"),
        (lambda: header_of(5001, 5000), "the limit is 25 million pixels"),
        (lambda: header_of(9, 9) + bytes(11 << 20), "the limit for a map is 10 MB"),
        (squares, "1,296 provinces, and the limit is 1,000"),
        (lambda: saved(draw(land())[0])[:3000], "damaged or cut short.*We need a PNG"),
        (lambda: b"\xff\xd8\xff and no more", "damaged or cut short.*We need a PNG"),
        (lambda: saved(Image.new("RGB", (1, 1))), "too small to be a map"),
        (lambda: saved(Image.new("RGB", (720, 99), "white")), "does not look like a map.*We need a PNG"),
        (clouds, "does not look like a map.*We need a PNG"),
        (page_of_text, "does not look like a map.*We need a PNG"),
        (bitmap, "not a kind of map.*We need a PNG"),
        (bytes, "not a kind of map.*We need a PNG"),
    ],
)
def test_what_is_no_map_or_too_large_is_refused_by_name(make, reason):
    with pytest.raises(Refusal, match=reason):
        read_map(("upload.png", make()))
