"""What the map, its zooms and the six reports show."""

from io import BytesIO

import pytest
from PIL import Image

from bot.drawing import paint, paint_chart
from rules.core.errors import Refusal
from rules.core.scene import ALT_LIMIT, Token
from rules.core.sheet import Sheet
from rules.warlords.orders import Move
from rules.warlords.scene import chart, charts, places, scene, signup_scene
from rules.warlords.view import View
from tests.rules.warlords.kit import illuria, small_rules, state_of

POSITION = """
players:
  Ada:
    empire: elvallie
    gold: 30
    stacks:
      1: {at: "4,3", armies: [{kind: hero, name: Ulf}, elven_archers]}
      2: {at: "4,3", armies: [giants]}
      3: {at: loremark, armies: [dwarves]}
  Bo: {empire: sirians, gold: 1200, hatred: {Ada: 65}, stacks: {1: {at: "12,3", armies: [cavalry]}}}
cities:
  loremark: {owner: Ada, job: {kind: pegasi, left: 2, to: elvallie}}
  troy: {razed: true}
explored: [grey_crypt]
"""


def view(seat="Ada", text=POSITION, rules=None):
    return View(rules or small_rules(), state_of(text, rules), seat)


def spots(drawn):
    return {spot.at: spot for spot in drawn.lands[0].spots}


def test_the_whole_land_shows_who_holds_what():
    drawn = scene(view(None), [])
    towns = {town.name: (town.kind, town.side) for town in drawn.lands[0].towns}
    assert [towns[name] for name in ("Elvallie", "Loremark", "Marthos", "Kor", "Troy")] == [
        ("capital", 0),
        ("city", 0),
        ("capital", 1),
        ("city", None),
        ("ruin", None),
    ]
    assert [(side.gauges[0].done, side.gauges[0].goal) for side in drawn.sides] == [(2, 7), (1, 7)]
    assert "Ada: 2. Bo: 1." in drawn.alt
    assert (4, 4) in spots(drawn)
    assert (19, 6) not in spots(drawn)


def test_a_zoom_shows_every_stack_and_numbers_the_readers_own():
    drawn = scene(view(), [], "Ulf")
    assert (spots(drawn)[4, 3].tokens, spots(drawn)[4, 3].tag) == ((Token("flag", "hero", 0, 3, large=True),), "#1 #2")
    assert (spots(drawn)[12, 3].tokens, spots(drawn)[12, 3].tag) == ((Token("flag", "rider", 1, 1),), "")
    assert spots(drawn)[4, 4].name == "Old Barrow"
    assert len(next(section for section in drawn.text if section.title == "Stacks").lines) == 4


@pytest.mark.parametrize(
    ("focus", "title"),
    [("stack 3", "Loremark"), (" 3 ", "Loremark"), ("capital", "Elvallie"), ("12, 3", "12,3"), ("marthoss", "Marthos")],
)
def test_a_zoom_is_asked_for_as_a_place_is_in_orders(focus, title):
    assert scene(view(), [], focus).title == f"Around {title}"


@pytest.mark.parametrize(
    ("seat", "focus", "reason"),
    [
        ("Ada", "9", "no stack 9"),
        (None, "capital", "no capital"),
        ("Ada", "99,1", "off the map"),
        ("Ada", "zzz", "zzz"),
    ],
)
def test_a_place_that_is_not_there_is_refused(seat, focus, reason):
    with pytest.raises(Refusal, match=reason):
        scene(view(seat), [], focus)


@pytest.mark.parametrize("seat", ["Ada", None])
def test_every_place_offered_can_be_drawn(seat):
    seen = view(
        seat, POSITION.replace('"4,3"', "elvallie").replace('"12,3"', "marthos").split("explored")[0], illuria()
    )
    for name in places(seen):
        drawn = scene(seen, [], name)
        assert drawn.text
        assert 0 < len(drawn.alt) <= ALT_LIMIT


def test_a_draft_is_drawn_to_the_end_of_its_journey():
    routes = scene(view(), [], None, [Move(3, small_rules().geography.square(1, 6))]).lands[0].routes
    assert [route.stroke for route in routes] == ["march", "leap"]
    assert (routes[0].cells[0], routes[1].cells[-1]) == ((7, 4), (1, 6))


def test_the_six_reports_are_charts():
    figures = {each.title.split(",")[0]: [series.figure for series in each.series] for each in charts(view())}
    assert figures == {
        "Armies": ["4", "1"],
        "Cities": ["2", "1"],
        "Gold": ["30", "1,200"],
        "Hatred": ["", "Loathing"],
        "Production": ["50%", "0%"],
        "Winning": ["67%", "33%"],
    }


def test_the_production_overlay_shows_what_is_made_and_where_it_goes():
    land = scene(view(), [], "Production report").lands[0]
    assert {town.name: town.note for town in land.towns if town.note} == {"Elvallie": "idle", "Loremark": "in 2"}
    assert [route.cells for route in land.routes] == [((7, 4), (0, 2))]


def test_the_history_has_one_step_for_each_turn():
    later = view(None, POSITION.replace("razed: true", "owner: Bo") + "turn: 2")
    drawn = chart([view(None), view(None), later])
    assert (drawn.steps, [series.values for series in drawn.series]) == ((1, 2), [(2, 2), (1, 2)])


def test_the_signup_map_says_which_empires_are_free():
    notes = {side.name: side.note for side in signup_scene(illuria(), [Sheet("Ada", {"start": "sirians"})]).sides}
    assert (notes["Sirians"], notes["Lord Bane"]) == ("Marthos: Ada", "Bane Citadel: free")


def test_a_bars_length_follows_its_value():
    picture = Image.open(BytesIO(paint_chart(charts(view())[0]))).convert("RGB")
    rows = [[picture.getpixel((x, y)) for x in range(560, picture.width - 320)] for y in (216, 308)]
    first, second = (row.count(row[0]) for row in rows)
    assert first == pytest.approx(4 * second, rel=0.02)


def test_the_map_can_be_painted():
    assert Image.open(BytesIO(paint(scene(view(), []), 900))).width == 900
