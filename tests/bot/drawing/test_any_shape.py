"""Maps whose provinces have shapes of their own."""

import base64
import io
from itertools import chain, combinations

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.drawing import paint, picture, timelapse
from bot.drawing.base.geometry import overlap
from bot.drawing.painter import palette_of
from bot.drawing.provinces.page import lay_out
from bot.drawing.provinces.preview import paint_preview, preview_scene
from bot.drawing.provinces.static_layer import static_layer
from bot.host.engine.rulebooks import load_ruleset
from rules.core.errors import Refusal
from rules.core.maps.form import Province, ProvinceMap
from rules.core.maps.places import ground_of, place_of
from rules.core.scene import Arrow, Ground, Holding, Scene, Side, Token
from rules.warlocks.scene import scene
from tests.bot.drawing.positions import late_game

HOLE = "180,180 260,180 260,260"
ODD = ProvinceMap(
    {
        "C": Province("Crescent", 1, ("K",), shape="50,50 450,50 450,150 150,150 150,350 450,350 450,450 50,450"),
        "K": Province("Keyhole", 2, ("C", "E"), ("T",), shape=f"150,150 450,150 450,350 150,350 / {HOLE}"),
        "E": Province("Enclave", 3, ("K",), shape=HOLE),
        "T": Province("Tiny", 4, (), ("K",), start=True, shape="700,250 704,250 704,254 700,254"),
        "F": Province("Far", 5, shape="780,50 950,50 950,200 780,200; 20,470 40,470 40,490"),
    },
    size=(1000, 500),
)  # fmt: skip
ARMY = (Token("shield", side=0, count=3),)
SCENE = Scene(
    "Odd",
    places=tuple(place_of(code, place) for code, place in ODD.provinces.items()),
    ground=ground_of(ODD),
    sides=(Side("Ada", "#2050e0"),),
    holdings={"K": Holding(0, ARMY), "T": Holding(0, ARMY), "C": Holding(None, ARMY)},
    arrows=(Arrow("K", "T", "attack", 0), Arrow("K", "C", "march", 0), Arrow("E", "K", "retreat", 0)),
)


def laid_out(shown):
    return lay_out(shown, palette_of(shown, shown.season), shown.season)


def near_middle(shown, image, code):
    geometry = static_layer(shown.places, shown.focus, shown.ground).geometries[code]
    return image.getpixel((geometry.middle[0] - round(0.8 * geometry.radius), geometry.middle[1] + 40))


def test_labels_lie_inside_odd_shapes_and_a_tiny_one_has_a_tag():
    layout = laid_out(SCENE)
    places = layout.layer.geometries
    for code in "CKF":
        assert layout.labels[code]
        for left, top, right, bottom in (each.box for each in layout.labels[code]):
            assert places[code].holds((left + right) / 2, (top + bottom) / 2)
    assert not places["K"].holds(*places["E"].middle)
    assert list(layout.tags) == ["T"]
    assert places["T"].holds(*layout.tags["T"].anchor)
    assert {"T", "shield"} <= {each.what for each in layout.tags["T"].label}


def test_a_link_runs_from_one_shore_to_the_other_and_every_arrow_is_drawn():
    layout = laid_out(SCENE)
    ((way,),) = (link.legs for link in layout.layer.links)
    assert layout.layer.geometries["K"].holds(*way[0])
    assert layout.layer.geometries["T"].holds(*way[-1])
    assert [each.what for each in layout.arrows] == ["attack", "march", "retreat"]
    assert any(overlap(layout.arrows[0].box, dot.box) for dot in layout.layer.dots)


def test_a_zoom_on_a_tiny_place_shows_its_name_and_pieces():
    layout = laid_out(replace(SCENE, focus=("T",)))
    label = layout.tags["T"].label if "T" in layout.tags else layout.labels["T"]
    assert [each.what for each in label] == ["T", "Tiny", "shield"]


def test_on_the_isles_every_province_is_labelled_and_no_labels_overlap():
    shown = scene(*late_game(rules=load_ruleset("warlocks", preset="isles").rules))
    layout = laid_out(shown)
    labels = layout.labels | {code: tag.label for code, tag in layout.tags.items()}
    assert all(labels[place.code] for place in shown.places)
    assert not any(overlap(a.box, b.box) for a, b in combinations(chain(*labels.values()), 2))
    assert len([each for each in layout.arrows if each.what != "bead"]) == len(shown.arrows)


def test_art_shows_at_sea_and_under_its_owners_colour_even_in_the_time_lapse():
    Image.new("RGB", (100, 50), (200, 120, 40)).save(file := io.BytesIO(), "WEBP", lossless=True)
    shown = replace(SCENE, ground=Ground(ODD.size, base64.b64encode(file.getvalue()).decode()))
    image = picture(shown)
    assert image.getpixel((1500, 950)) == pytest.approx((200, 120, 40), abs=6)
    (red, _, blue), (wild_red, _, wild_blue) = (near_middle(shown, image, code) for code in "KF")
    assert blue > red
    assert wild_red > wild_blue > 100
    frame = Image.open(io.BytesIO(timelapse([shown, shown]))).convert("RGB")
    assert frame.getpixel((750, 475)) == pytest.approx((200, 120, 40), abs=6)


def test_damaged_art_is_refused_in_words():
    with pytest.raises(Refusal, match="picture is damaged"):
        paint(replace(SCENE, ground=Ground(ODD.size, base64.b64encode(b"RIFF0000WEBPVP8 ").decode())))


def test_the_preview_numbers_an_unplayable_map_and_reddens_the_trouble():
    shown = preview_scene(ODD, ["F"])
    assert ([place.code for place in shown.places], shown.caption) == (list("12345"), "In red: 5")
    assert [code for code, holding in shown.holdings.items() if holding.marks] == ["4"]
    assert shown.holdings["1"].side != shown.holdings["2"].side != shown.holdings["3"].side
    image = Image.open(io.BytesIO(paint_preview(ODD, ["F"]))).convert("RGB")
    redness = {code: (colour := near_middle(shown, image, code))[0] - colour[1] for code in "25"}
    assert redness["5"] > 60 > redness["2"]
