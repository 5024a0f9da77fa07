"""Freeform's map and standings card."""

import io

import pytest
from PIL import Image

from bot.drawing import paint, timelapse
from bot.drawing.base.geometry import WIDTH, overlap
from bot.drawing.base.palette import Palette
from bot.drawing.frame.standings import lay_out
from bot.drawing.provinces.art import ArtPalette
from bot.host.engine.perspective import Perspective
from bot.host.engine.rulebooks import load_ruleset
from rules.core.dice import Dice, key_from_seed
from rules.core.errors import Refusal
from rules.core.framing import WHOLE_MAP
from rules.core.scene import Entry, Row, Scene, Side
from rules.core.sheet import REFEREE, Sheet

SECRETS = {
    "map": {"generate": 20},
    "pieces": {"fleet": {"start": 2}, "spy": {"start": 1, "secret": True}, "trap": {"secret": "gm"}},
    "province_stats": {"ore": {"secret": True}, "curse": {"secret": "gm"}},
}


def begun(preset, names=("Ada", "Bo", "Cy"), **overrides):
    ruleset = load_ruleset("freeform", preset=preset, overrides=overrides)
    return ruleset, ruleset.setup([Sheet(name) for name in names], Dice(key_from_seed(1))).state


@pytest.fixture(scope="module")
def nations():
    return begun("nations", **SECRETS)


def home(state, seat):
    return next(code for code, land in state.lands.items() if land.owner == seat)


def shown_to(ruleset, state, events, reader):
    """All that a reader can have drawn."""
    seen = Perspective(ruleset, state, reader, events)
    places = ruleset.places(seen.view)
    return [seen.card(), seen.scene(), places, seen.scene(WHOLE_MAP), seen.scene("Bo"), ruleset.chart([seen.view])]


@pytest.mark.parametrize(
    ("edit", "knowers"),
    [
        ("gold Bo +7", set()),
        ('notes Bo = "A traitor"', set()),
        ('projects Bo = "Doom (3)"', set()),
        ('pieces "{ada}" spy Bo = 2', {"Bo", REFEREE}),
        ('pieces "{ada}" trap Bo = 1', {REFEREE}),
        ('ore "{bo}" = 3', {"Bo", REFEREE}),
        ('curse "{bo}" = 1', {REFEREE}),
        ('pieces "{bo}" fleet Bo = 5', {None, "Ada", "Bo", REFEREE}),
    ],
)
def test_a_change_alters_only_the_pictures_of_those_who_may_know_it(nations, edit, knowers):
    ruleset, state = nations
    after = ruleset.edit(state, edit.format(ada=home(state, "Ada"), bo=home(state, "Bo")))
    altered = {
        reader
        for reader in (None, "Ada", "Bo", REFEREE)
        if shown_to(ruleset, state, [], reader) != shown_to(ruleset, after.state, after.events, reader)
    }
    assert altered == knowers


def test_a_locked_turn_shows_players_nothing_until_it_is_published(nations):
    ruleset, state = nations
    locked = ruleset.resolve(state, {"Bo": ruleset.read(ruleset.view(state, "Bo"), [], "recruit").orders}, (), dice())
    for reader in None, "Ada", "Bo":
        assert shown_to(ruleset, locked.state, locked.events, reader) == shown_to(ruleset, state, [], reader)
    published = ruleset.resolve(locked.state, {}, (), dice())
    card = Perspective(ruleset, published.state, None, published.events).card()
    assert card.headings == ("Provinces", "Armies", "Economy", "Fleet")
    assert card.rows[1] == Row(1, (Entry("1"), Entry("3", 1), Entry("stable"), Entry("2")))


def dice():
    return Dice(key_from_seed(2))


def test_a_draft_is_drawn_for_its_seat_alone(nations):
    ruleset, state = nations
    start = home(state, "Ada")
    aim = next(code for code in ruleset.rules.map.provinces[start].neighbours if not state.lands[code].owner)
    draft = ruleset.read(ruleset.view(state, "Ada"), [], f"claim {aim}").orders
    own = Perspective(ruleset, state, "Ada", []).scene(draft=draft)
    assert ([(arrow.start, arrow.end) for arrow in own.arrows], own.focus) == ([(start, aim)], (start,))
    public = Perspective(ruleset, state, None, [])
    assert public.scene(draft=draft) == public.scene()


def test_the_map_zooms_on_a_province_by_name_or_code_and_on_a_seat(nations):
    ruleset, state = nations
    seen, code = Perspective(ruleset, state, None, []), home(state, "Bo")
    for text in code, ruleset.rules.map.provinces[code].name.lower(), "bo":
        assert seen.scene(text).focus == (code,)
    with pytest.raises(Refusal):
        seen.scene("Qzxwv")


def test_a_role_is_on_the_card_only_once_it_is_revealed():
    ruleset, state = begun("mafia", [f"Seat {letter}" for letter in "ABCDEFG"])
    for reader in None, "Seat A", REFEREE:
        assert {row.notes for row in Perspective(ruleset, state, reader, []).card().rows} == {()}
    fallen = state.characters["Seat A"]
    fallen.out = fallen.revealed = True
    assert Perspective(ruleset, state, None, []).card().rows[-1] == Row(0, (), ("Out", fallen.role.capitalize()))


def test_a_game_with_no_seats_has_no_card():
    ruleset, state = begun("quest", ())
    assert Perspective(ruleset, state, None, []).card() is None


@pytest.mark.parametrize("seats", [1, 2, 14, 40])
@pytest.mark.parametrize("text", ["W" * 300, "漢字 🐉", "Rope and a lamp, " * 60, "-1,000,000,000,000"])
def test_whatever_people_write_stays_on_the_card_and_apart(seats, text):
    sides = (Side(text[:32], "#d13b2a"),) * seats
    rows = tuple(Row(side, (Entry("7", -2), Entry(text[:32], 1)), (text,)) for side in range(seats))
    scene = Scene(text[:80], text[:60], "1 of 2 still in", sides=sides, headings=(text[:32], "Gold"), rows=rows)
    words, _, height = lay_out(scene, Palette("summer", [side.colour for side in sides]))
    boxes = [each.box for each in words]
    assert all(left >= 0 and top >= 0 and right <= WIDTH and bottom <= height for left, top, right, bottom in boxes)
    assert not any(overlap(one, other) for index, one in enumerate(boxes) for other in boxes[:index])


def test_forty_sides_have_colours_of_their_own_over_a_gms_art(monkeypatch):
    monkeypatch.setattr("bot.drawing.provinces.art._colours", lambda art: [(0, 0, 0)] * 55)
    colours = [f"#{6 * side:02x}80{240 - 6 * side:02x}" for side in range(40)]
    for palette in Palette("summer", colours), ArtPalette("summer", colours, "art"):
        assert len({palette.colours[palette.ramp(side)[192]] for side in range(40)}) == 40


def test_a_time_lapse_of_cards_has_room_for_the_tallest():
    ruleset, state = begun("adventure")
    state.turn = 2
    later = ruleset.add_seat(state, Sheet("Abe")).state
    cards = [Perspective(ruleset, each, None, []).card() for each in (state, later, state)]
    assert [side.name for side in cards[1].sides] == ["Ada", "Bo", "Cy", "Abe"]
    film = Image.open(io.BytesIO(timelapse(cards)))
    assert (film.n_frames, film.height) == (3, -(-Image.open(io.BytesIO(paint(cards[1]))).height // 2))


def test_the_chart_of_a_large_table_has_its_best_twelve():
    ruleset, state = begun("adventure", [f"Seat {number}" for number in range(14)], seats={"most": 14})
    for number in range(14):
        state.characters[f"Seat {number}"].stats["glory"] = number
    chart = ruleset.chart([ruleset.view(state, None)])
    assert (chart.title, sorted(each.values[0] for each in chart.series)) == (
        "Glory by turn: the top 12",
        [*range(2, 14)],
    )
