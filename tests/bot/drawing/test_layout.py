"""Nothing overlaps, nothing is cut off and nothing is left out."""

from itertools import combinations

import pytest
from PIL import Image, ImageChops

from bot.drawing.base.geometry import WIDTH, overlap
from bot.drawing.base.lettering import Lettering, drawable
from bot.drawing.provinces.static_layer import static_layer
from rules.warlocks.scene import places, scene
from tests.bot.drawing.positions import AWKWARD_NAMES, late_game, lay_out


def shared_pixels(placed, mask, box):
    """How many of the stamp's pixels fall on a mask that lies at that box."""
    left, top, right, bottom = placed.box
    under = mask.crop((left - box[0], top - box[1], right - box[0], bottom - box[1]))
    return ImageChops.logical_and(under, mask_of(placed)).histogram()[255]


def mask_of(placed):
    return (placed.sprite.mask or Image.new("1", placed.sprite.indices.size, 1)).convert("1")


def check_layout(drawn):
    layout = lay_out(drawn)
    labels = [placed for placements in layout.labels.values() for placed in placements]
    everything = [*labels, *layout.arrows, *layout.words]
    assert [
        (one.what, other.what, one.box)
        for one, other in combinations(everything, 2)
        if overlap(one.box, other.box) and shared_pixels(one, mask_of(other), other.box)
    ] == []
    for placed in everything:
        assert 0 <= placed.box[0] < placed.box[2] <= WIDTH and 0 <= placed.box[1] < placed.box[3] <= layout.height
    for code, placements in layout.labels.items():
        geometry, holding = layout.layer.geometries[code], drawn.holdings[code]
        for placed in placements:
            inside = shared_pixels(placed, Image.fromarray(geometry.mask), geometry.box)
            assert inside == mask_of(placed).histogram()[255], (code, placed.what)
            assert layout.layer.page[1] <= placed.box[1] and placed.box[3] <= layout.layer.page[3]
        if code in drawn.focus or not drawn.focus:
            tokens = (*holding.marks, *holding.pieces, *holding.works)
            assert sorted(placed.what for placed in placements) == sorted(
                [code, geometry.place.name, *(t.shape for t in tokens)]
            )
    if not drawn.focus:
        assert [placed.what for placed in layout.arrows if placed.what != "bead"] == [a.stroke for a in drawn.arrows]
    return layout


@pytest.mark.parametrize("seed", [3, *(pytest.param(seed, marks=pytest.mark.soak) for seed in (2, *range(4, 80)))])
def test_a_crowded_game_of_eight_with_awkward_names(seed):
    check_layout(scene(*late_game(seed, AWKWARD_NAMES, crowded=True)))


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_smaller_games(seats):
    check_layout(scene(*late_game(seats, AWKWARD_NAMES[:seats])))


def test_a_zoom_shows_its_place_larger_with_every_neighbour():
    view, events = late_game(1, AWKWARD_NAMES, crowded=True)
    layout = check_layout(scene(view, events, "East Heor"))
    assert layout.layer.scale > 1.6
    assert all(layout.layer.geometries[code].whole for code in view.rules.borders("EH"))


@pytest.mark.parametrize("every", [9, pytest.param(1, marks=pytest.mark.soak)])
def test_zooms_share_a_few_sheets_and_each_shows_its_place_and_neighbours_whole(every):
    whole, sheets = scene(*late_game(1)), set()
    for place in whole.places[::every]:
        layer = static_layer(whole.places, (place.code,))
        assert all(layer.geometries[code].whole for code in (place.code, *layer.geometries[place.code].borders))
        sheets.add(layer.ground_scale)
    assert len(sheets) <= 2


@pytest.mark.soak
def test_every_zoom():
    view, events = late_game(1, AWKWARD_NAMES, crowded=True)
    for place in places(view):
        check_layout(scene(view, events, place))


def test_every_name_is_drawn_whole_or_gets_an_identity():
    words = " ".join(placed.what for placed in lay_out(scene(*late_game(1, AWKWARD_NAMES))).words)
    for name in (*AWKWARD_NAMES[1:4], "Warlock of Jarn", "Warlock of Upper Corth", "Dark Lord Zalgo"):
        assert name in words


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("Zoe\u0308 Ørsted", "Zoë Ørsted"),
        ("Щука 🐟 Ψ", "Щука Ψ"),
        ("Ｆｕｌｌ\u00a0𝔀𝓲𝓭𝓽𝓱", "Full width"),
        ("a\u202eb\u200bc\nd\x00", "abc d"),
        ("李小龍", ""),
    ],
)
def test_what_no_font_has_is_dropped(typed, drawn):
    assert drawable(typed) == drawn


def test_a_title_in_a_script_that_the_display_face_lacks_takes_another_face():
    assert Lettering("Магика", "display", 60).mask.tobytes() == Lettering("Магика", "black", 60).mask.tobytes()


@pytest.mark.parametrize("face", ["display", "black", "bold", "medium"])
def test_numerals_are_lining(face):
    capital = Lettering("H", face, 100)
    for digit in (Lettering(digit, face, 100) for digit in "0123456789"):
        assert abs(digit.ascent - capital.ascent) <= 7
        assert digit.mask.height - digit.ascent <= 3
