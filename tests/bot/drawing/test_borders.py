"""What touches on the page is what touches in the game."""

import pytest
from PIL import Image, ImageChops, ImageDraw

from bot.drawing.base.raster import size_of
from bot.drawing.provinces.static_layer import static_layer
from rules.core.scene import Holding, Scene, Side, Token
from rules.warlocks.scene.atlas import atlas
from tests.bot.drawing.positions import AROUND, lay_out, map_of, odd_map
from tests.rules.warlocks.kit import default_rules

LAKE_AND_ISLAND = map_of([*AROUND, (3, 0), (3, -2), (4, -2), (2, -1), (-1, 3)])


def raster(places):
    """Each place's pixels as its number, from 1."""
    land = static_layer(places)
    image = Image.new("L", size_of(land.tones))
    for number, place in enumerate(places, 1):
        image.paste(number, land.geometries[place.code].box, Image.fromarray(land.geometries[place.code].mask))
    return image


def drawn_borders(places):
    """How many pixels long the border is between any two places that touch, even at a corner."""
    image, lengths = raster(places), {}
    for step in ((1, 0), (0, 1), (1, 1), (1, -1)):
        for count, (one, other, _) in Image.merge("RGB", (image, ImageChops.offset(image, *step), image)).getcolors(
            9999
        ):
            if one and other and one != other:
                pair = frozenset((places[one - 1].code, places[other - 1].code))
                lengths[pair] = max(count, lengths.get(pair, 0))
    return lengths


def touching(places):
    codes = {place.at: place.code for place in places}
    return {
        frozenset((code, codes[q + dq, r + dr]))
        for (q, r), code in codes.items()
        for dq, dr in AROUND
        if (q + dq, r + dr) in codes
    }


def check_map(places):
    lengths, land = drawn_borders(places), static_layer(places)
    assert lengths.keys() == touching(places)
    assert min(lengths.values()) > 30 * land.scale
    left, top, right, bottom = raster(places).getbbox()
    assert left > 0 and top > land.page[1] and right < land.page[2] and bottom < land.page[3]
    holding = Holding(0, (Token("tower", side=0), Token("shield", side=0, count=3)), (Token("badge", "Mill"),))
    scene = Scene("Odd", places=places, sides=(Side("A", "#ff0000"),), holdings={p.code: holding for p in places})
    for code, placements in lay_out(scene).labels.items():
        assert {code, "tower", "shield", "badge"} <= {placed.what for placed in placements}


def test_magica_is_drawn_with_exactly_its_138_borders_each_long_enough_to_see():
    rules = default_rules()
    lengths = drawn_borders(atlas(rules))
    assert lengths.keys() == {frozenset((code, other)) for code in rules.map.provinces for other in rules.borders(code)}
    assert len(lengths) == 138
    assert min(lengths.values()) > 50


def test_no_sea_shows_between_the_provinces_of_magica():
    image = raster(atlas(default_rules())).point(lambda number: 255 * bool(number))
    outside = image.resize((image.width // 2, image.height // 2), Image.Resampling.NEAREST)
    ImageDraw.floodfill(outside, (0, 0), 255)
    assert outside.histogram()[0] == 0


@pytest.mark.parametrize("places", [LAKE_AND_ISLAND, odd_map(1, size=20)], ids=["lake and island", "grown"])
def test_a_gms_map_is_drawn_with_its_own_borders_and_labels(places):
    check_map(places)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(2, 32, 2))
def test_any_gms_map_is_drawn_with_its_own_borders_and_labels(seed):
    check_map(odd_map(seed, size=4 + seed * seed // 4))
