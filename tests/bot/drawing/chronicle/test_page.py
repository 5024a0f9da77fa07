import random
import re

import pytest
from PIL import Image

from bot.drawing.chronicle import SIZE_LIMIT, chronicle, in_parts, maps
from rules.core.report import Prose, Report
from rules.core.scene import Chart
from tests.bot.drawing.chronicle.sample import game


@pytest.fixture
def noisy_maps(monkeypatch):
    """Strips of noise, which are quick to encode and weigh much, in place of the painter's maps."""
    noise = Image.frombytes("L", (1400, 40), random.Random(1).randbytes(1400 * 40))
    monkeypatch.setattr(maps, "painted", lambda scene: noise)


@pytest.mark.parametrize(("turns", "every_map"), [(1, True), (8, True), (30, True), (150, False)])
def test_maps_give_way_to_the_limit_and_words_do_not(noisy_maps, turns, every_map):
    html = chronicle(*game(turns), limit=700_000)
    assert len(html.encode()) <= 700_000
    assert all(f"<h2>Season {turn}</h2>" in html for turn in range(1, turns + 1))
    assert (html.count("data:image/webp") == turns) == every_map


def test_the_limit_is_under_what_discord_takes():
    assert SIZE_LIMIT < 10 * 2**20


def test_no_markup_direction_override_or_secret_gets_in(noisy_maps):
    html = chronicle(*game(2))
    assert html.count("</script>") == 1
    for unwanted in ("<img src=x", "<!--", "\u202e", "for my eyes only"):
        assert unwanted not in html


def test_a_game_with_no_turns_has_a_page_too():
    assert "<h1>Empty</h1>" in chronicle("Empty", [], Chart("Provinces"))


def test_a_game_with_no_map_or_chart_has_its_words_alone():
    title, pages, _ = game(3)
    body = chronicle(title, [(None, report) for _, report in pages], None).partition("<body>")[2]
    assert all(f"<h2>Season {turn}</h2>" in body for turn in (1, 2, 3))
    for unwanted in ("<figure", 'class="chart"', "enlarges the map"):
        assert unwanted not in body


def test_a_chronicle_that_fits_is_one_part(noisy_maps):
    assert in_parts(*game(2)) == [chronicle(*game(2))]


@pytest.mark.parametrize("with_maps", [True, False])
def test_words_past_the_limit_go_into_parts_even_those_of_one_turn(noisy_maps, with_maps):
    title, pages, chart = game(3)
    stories = [Prose("Story", f"Tale {number}. {'é' * 20_000}") for number in range(12)]
    pages[1] = pages[1][0], Report("Season 2", prose=stories)
    parts = in_parts(title, [(scene if with_maps else None, report) for scene, report in pages], chart, limit=500_000)
    assert len(parts) > 1
    for number, part in enumerate(parts, 1):
        assert len(part.encode()) <= 500_000
        assert f"part {number} of {len(parts)}</h1>" in part
        assert ("data:image/webp" in part, 'class="chart"' in part) == (with_maps, number == len(parts))
        assert 'id="cursor"' not in part
    told = re.findall(r"Season [13]<|Tale \d+", "".join(parts))
    assert told == ["Season 1<", *(f"Tale {number}" for number in range(12)), "Season 3<"]
