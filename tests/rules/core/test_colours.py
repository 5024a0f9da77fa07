import colorsys
from itertools import combinations

import pytest

from rules.core import colours
from rules.core.colours import PALETTE, PARCHMENT, assign, colour_blind_gap, free_names, gap, named


def hue(code):
    return 360 * colorsys.rgb_to_hls(*(byte / 255 for byte in bytes.fromhex(code[1:])))[0]


@pytest.mark.parametrize(
    ("text", "code"),
    [("#FF00aa", "#ff00aa"), (" ff00aa ", "#ff00aa"), ("#f0a", "#ff00aa"), ("Doom (0x112233)", "#112233")],
)
def test_hex_codes_are_read_as_people_type_them(text, code):
    assert named(text) == code


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [("Fabulous Neon Pink", 310, 345), ("blood orange", 20, 40), ("purpel", 265, 290), ("GREENISH", 100, 160)],
)
def test_a_fanciful_name_gets_the_colour_in_it(text, low, high):
    assert low <= hue(named(text)) <= high


@pytest.mark.parametrize("text", ["", "Octarine", "bad", "🦄", "#12"])
def test_other_text_names_no_colour(text):
    assert named(text) is None


def test_the_palette_is_clear_for_every_eye():
    assert len(PALETTE) == 8
    for one, other in combinations(PALETTE.values(), 2):
        assert gap(one, other) >= colours.CLEAR_GAP
        assert colour_blind_gap(one, other) >= colours.COLOUR_BLIND_GAP
    assert sorted(assign(dict.fromkeys("abcdefgh", "")).values()) == sorted(PALETTE.items())


def test_two_pinks_keep_their_names_and_stay_pink():
    given = assign({"Ada": "Fabulous Neon Pink", "Bo": "hot pink"})
    assert [name for name, _ in given.values()] == ["Fabulous Neon Pink", "hot pink"]
    assert all(295 <= hue(code) <= 355 for _, code in given.values())


@pytest.mark.parametrize(
    "wishes", [["red"] * 8, ["white", "beige", "black", "yellow", PARCHMENT, "", "Octarine", "cream"]]
)
def test_any_wishes_end_clear_of_each_other_and_of_the_map_in_any_order(wishes):
    seats = dict(zip("abcdefgh", wishes, strict=True))
    given = assign(seats)
    assert given == assign(dict(reversed(seats.items())))
    codes = [code for _, code in given.values()]
    assert min(gap(one, other) for one, other in combinations(codes, 2)) >= colours.CLEAR_GAP
    assert min(gap(code, PARCHMENT) for code in codes) >= colours.PARCHMENT_GAP


def test_suggestions_leave_out_what_is_taken():
    assert "Red" not in free_names(["scarlet"])
    assert "Blue" in free_names(["scarlet"])
