import pytest

from rules.core.errors import Refusal
from rules.core.land import quincunx
from rules.core.sheet import Sheet
from rules.wizards.map_inference import sites
from rules.wizards.scene import chart, places, scene, signup_scene
from rules.wizards.state import Band
from rules.wizards.turn.survey import take_stock
from tests.rules.wizards.kit import RULES, start, view_of
from tests.rules.wizards.midgame import after, midgame, typed


def visiting(state, spots):
    state.bands += [Band(1, at, {"MIL": 5}) for at in spots]
    take_stock(RULES, state)
    return view_of(state, state.wizards[1].seat)


@pytest.mark.parametrize("seats", [2, 24])
def test_a_first_map_has_one_region_in_the_fog_whatever_the_size_of_the_world(seats):
    (land,) = scene(view_of(start(seats), "Azimar"), []).lands
    assert land.terrain.rows == ("???", "?b?", "???")
    assert [(town.at, town.kind, town.side) for town in land.towns] == [(quincunx(1, 1, 5), "capital", 0)]
    assert [token.count for spot in land.spots for token in spot.tokens] == [50]


def test_unseen_regions_are_placed_where_they_really_are():
    state = start()
    guessed = sites(visiting(state, [at for at in state.shires if at.split(",")[0] in ("1", "8", "25")]).known)
    assert len(guessed) > 8
    assert guessed == {number: (state.regions[number].plane, *state.regions[number].at) for number in guessed}


def test_shire_3_is_drawn_in_the_south_east():
    state = start()
    land = scene(visiting(state, [state.wizards[1].city[:-1] + "3"]), []).lands[0]
    (x, y), cells = land.towns[0].at, {token.count: spot.at for spot in land.spots for token in spot.tokens}
    assert cells[5] == (x + 1, y + 1)


def test_a_plane_is_drawn_once_it_has_been_seen():
    state = start()
    below = next(number for number, region in state.regions.items() if region.plane == "underworld")
    view = visiting(state, [f"{below},1"])
    assert [land.title for land in scene(view, []).lands] == ["The Ground", "The Underworld"]
    for focus in ("underworld", str(below), f"({below}, 2)", state.regions[below].name.upper()):
        assert [land.title for land in scene(view, [], focus).lands] == ["The Underworld"]


def test_every_place_offered_can_be_zoomed_on_and_no_secret_one():
    view = view_of(midgame(), "Ada")
    assert {"City", "Orla", "Hero 2", "Ship 1", "Demons Pass"} <= set(places(view))
    assert all(scene(view, [], place).lands for place in places(view))
    for secret in ("Yonder", "3,5", "999"):
        with pytest.raises(Refusal):
            scene(view, [], secret)


def test_a_draft_is_drawn_even_into_the_fog_and_a_battle_is_marked():
    state, text = midgame(), "SHIRE 1,2\nATTACK 24 HDMIL 2,1"
    (route,) = scene(view_of(state, "Ada"), [], draft=typed(state, "Ada", text)).lands[0].routes
    assert (route.stroke, len(route.cells)) == ("attack", 2)
    outcome = after(state, Ada=text)
    bursts = {
        seat: [
            mark for spot in scene(view_of(outcome.state, seat), outcome.events).lands[0].spots for mark in spot.marks
        ]
        for seat in ("Ada", "Cy")
    }
    assert [sum(mark.shape == "burst" for mark in marks) for marks in bursts.values()] == [1, 0]


def test_the_text_form_tells_what_the_picture_shows():
    lines = [line for section in scene(view_of(midgame(), "Ada"), []).text for line in section.lines]
    assert any(line.startswith("1,3") and "Graveyard" in line and "Orla with 10 Swordsmen" in line for line in lines)


def test_the_public_picture_is_the_same_in_every_world():
    first, second = (scene(view_of(start(4, seed), None), []) for seed in (1, 2))
    assert first == second
    assert [town.name for town in first.lands[0].towns] == ["Azimar", "Belisande", "Caradoc", "Drusilla"]


def test_the_vanquished_are_ruins_and_can_still_look_at_their_map():
    state = midgame()
    state.bands.append(Band(1, "3,1", {"KNIGH": 300}))
    outcome = after(state, Ada="SHIRE 3,1\nATTACK 300 KNIGH 3,5")
    public = view_of(outcome.state, None)
    assert [town.kind for town in scene(public, []).lands[0].towns] == ["capital", "ruin", "capital"]
    assert scene(view_of(outcome.state, "Bo"), outcome.events).sides[1].out
    assert [series.values[-1] > 0 for series in chart([view_of(state, None), public]).series] == [True, False, True]


@pytest.mark.parametrize("count", [0, 1, 24])
def test_sign_up_has_a_castle_for_each_wizard(count):
    (land,) = signup_scene(RULES, [Sheet(f"Wizard {number}", {}) for number in range(count)]).lands
    assert len({town.at for town in land.towns}) == count
    assert len(set(map(len, land.terrain.rows))) == 1
