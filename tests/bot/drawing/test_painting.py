"""The files that come out."""

import io
import os
import subprocess
import sys
from hashlib import sha256
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from bot.drawing import paint, paint_chart, picture, timelapse
from bot.drawing.animation import MOST_FRAMES, sampled
from bot.drawing.provinces.static_layer import static_layer
from bot.drawing.symbols.tokens import token_sprite
from rules.core.colours import PALETTE
from rules.core.scene import Chart, Holding, Series, Side, Token
from rules.warlocks.scene import chart, scene
from tests.bot.drawing.positions import AWKWARD_NAMES, NAMES, late_game

DEUTERANOPIA = (0.367, 0.861, -0.228, 0, 0.280, 0.673, 0.047, 0, -0.012, 0.043, 0.969, 0)


def opened(data):
    return Image.open(io.BytesIO(data))


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def test_the_most_crowded_map_is_a_png_of_at_most_600_kb():
    data = paint(scene(*late_game(2, AWKWARD_NAMES, crowded=True)))
    assert (opened(data).format, opened(data).width) == ("PNG", 1800)
    assert len(data) <= 600_000


@pytest.mark.parametrize("width", [400, 900])
def test_a_narrower_map_is_the_same_picture(width):
    drawn = scene(*late_game())
    small = opened(paint(drawn, width)).convert("RGB")
    assert small.width == width
    assert difference(small, picture(drawn).resize(small.size, Image.Resampling.BOX)) < 6


def test_a_width_out_of_range_is_refused():
    with pytest.raises(ValueError, match="from 16 to 1800"):
        paint(scene(*late_game()), 5000)


@pytest.mark.soak
def test_the_same_scene_gives_the_same_bytes_in_a_fresh_process():
    program = (
        "from hashlib import sha256; from bot.drawing import paint; from rules.warlocks.scene import scene;"
        "from tests.bot.drawing.positions import late_game; print(sha256(paint(scene(*late_game()))).hexdigest())"
    )
    paint(scene(*late_game(5, NAMES, turn=2)))
    printed = subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": "7"})
    assert printed.decode().strip() == sha256(paint(scene(*late_game()))).hexdigest()


def patches(colours):
    """Brann at 400 pixels wide, as each of eight sides and nobody would hold it."""
    blank = replace(scene(*late_game()), sides=tuple(Side("A", colour) for colour in colours), arrows=())
    x, y = (round(each * 400 / 1800) for each in static_layer(blank.places).geometries["B"].middle)
    holdings = [{place.code: Holding(side) for place in blank.places} for side in (*range(8), None)]
    return [picture(replace(blank, holdings=held), 400).crop((x - 18, y - 18, x + 18, y + 18)) for held in holdings]


@pytest.mark.parametrize("colours", [PALETTE.values(), ["#ffffff"] * 8], ids=["the palette", "all alike"])
def test_owners_differ_at_400_pixels_in_greyscale_and_to_red_green_blind_eyes(colours):
    for one, other in combinations(patches(colours), 2):
        assert difference(one.convert("L"), other.convert("L")) > 4
        assert difference(one.convert("RGB", DEUTERANOPIA), other.convert("RGB", DEUTERANOPIA)) > 4


def test_each_season_has_its_own_sea():
    seas = {picture(scene(*late_game(turn=turn))).getpixel((3, 3)) for turn in (1, 2, 3, 4)}
    assert len(seas) == 4


def test_each_unit_has_its_own_emblem_and_an_unknown_one_gets_its_initials():
    emblems = ("hound", "seal", "golem", "bird", "wyrm", "Frost Giant", "Fire Drake", "龍", "")
    assert len({token_sprite(Token("medal", emblem), 54, []).indices.tobytes() for emblem in emblems}) == len(emblems)


def test_a_time_lapse_has_a_frame_a_turn_and_shrinks_to_its_limit():
    scenes = [scene(*late_game(turn, turn=turn)) for turn in (1, 2, 3)]
    data = timelapse(scenes)
    assert (opened(data).n_frames, opened(data).width) == (3, 900)
    film = opened(data)
    film.seek(2)
    assert (film.info["loop"], film.info["duration"]) == (0, 4000)
    assert difference(film.convert("RGB"), opened(paint(replace(scenes[-1], legend=()), 900)).convert("RGB")) == 0
    smaller = timelapse(scenes, limit=len(data) - 1)
    assert len(smaller) < len(data) and opened(smaller).n_frames == 3


def test_a_long_game_is_sampled_from_its_first_turn_to_its_last():
    turns = sampled(10_000)
    assert (turns[0], turns[-1], len(set(turns))) == (0, 9_999, MOST_FRAMES)


@pytest.mark.soak
def test_a_time_lapse_in_which_everything_changes_every_turn_is_under_8_mb():
    assert len(timelapse([scene(*late_game(turn, NAMES, turn=turn, crowded=True)) for turn in range(1, 200)])) < 8e6


def test_a_chart_draws_each_line_in_its_colour():
    drawn = opened(paint_chart(Chart("T", (1, 2), (Series("Up", "#e0a800", (1, 9)), Series("李", "#62c0f4", (9, 1))))))
    counts = {colour: count for count, colour in drawn.convert("RGB").getcolors()}
    assert counts[224, 168, 0] > 4000 and counts[96, 192, 244] > 4000


@pytest.mark.parametrize("turns", [0, 1])
def test_a_chart_of_a_game_that_hardly_began(turns):
    assert opened(paint_chart(chart([late_game(1, AWKWARD_NAMES)[0]] * turns))).size == (1800, 1100)
