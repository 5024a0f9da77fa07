"""A player's own map: it holds all their forces, follows a menu, and takes the names that orders take."""

import pytest

from bot.drawing import paint
from bot.drawing.land.page import paint_pane, panes
from bot.drawing.painter import palette_of
from bot.host.engine.rulebooks import load_ruleset
from rules.core.dice import Dice, key_from_seed
from rules.core.errors import Refusal
from rules.core.framing import Zooms, compact, holds, means_whole

GAMES = "warlocks", "warlords", "romans", "wizards", "wargame"


def started(game):
    ruleset = load_ruleset(game)
    state = ruleset.setup(ruleset.trial_sheets(3, 1), Dice(key_from_seed(1))).state
    seat = ruleset.standing(state).acting[0]
    return ruleset, state, ruleset.view(state, seat)


def marks(scene):
    named = [name for land in scene.lands for name in land.marked.values()]
    return named + [code for code, holding in scene.holdings.items() if holding.marked]


def own_counts(scene):
    (land,) = scene.lands
    spots = [spot for spot in land.spots if land.terrain.lattice == "quincunx" or holds(land.window, spot.at)]
    return sorted(token.count for spot in spots for token in spot.tokens if token.large)


@pytest.mark.parametrize("game", GAMES)
def test_a_close_up_is_zoomed_and_passes_over_what_names_nothing(game):
    ruleset, _, view = started(game)
    scene = ruleset.close_up(view, [])
    assert scene.focus or scene.lands[0].window
    assert ruleset.close_up(view, [], marked=["Move", "", "1", "A", "1,000", "Stack 999", "Attack", "Tower"]) == scene


@pytest.mark.parametrize("game", GAMES)
def test_every_suggested_place_is_taken(game):
    ruleset, state, view = started(game)
    for each in (view, ruleset.view(state, None)):
        places = ruleset.places(each)
        assert all(ruleset.scene(each, [], focus=place).title for place in (*places[:16], *places[-20:]))


@pytest.mark.parametrize("game", GAMES)
def test_the_public_map_has_nobodys_own_forces(game):
    ruleset, state, _ = started(game)
    scene = ruleset.scene(ruleset.view(state, None), [])
    tokens = [token for land in scene.lands for spot in land.spots for token in spot.tokens]
    assert not any(token.large for token in tokens + [t for each in scene.holdings.values() for t in each.pieces])


def test_warlocks_finds_a_tower_and_a_realm_as_orders_name_them():
    ruleset, state, view = started("warlocks")
    for seat, warlock in state.warlocks.items():
        own = ["my tower", "Tower", "the capital", "home"] if seat == view.seat else []
        for text in (*own, f"{seat}'s tower", seat, warlock.tower):
            assert ruleset.scene(view, [], focus=text).focus == (warlock.tower,), text
    with pytest.raises(Refusal):
        ruleset.scene(ruleset.view(state, None), [], focus="my tower")


def test_warlocks_keeps_its_view_for_a_neighbour_and_widens_it_for_a_far_province():
    ruleset, state, view = started("warlocks")
    tower, home = state.warlocks[view.seat].tower, ruleset.close_up(view, [])
    near = view.rules.borders(tower)[0]
    far = next(each.tower for seat, each in state.warlocks.items() if seat != view.seat)
    assert ruleset.close_up(view, [], marked=[view.rules.place(near)]).focus == home.focus
    widened = ruleset.close_up(view, [], marked=[view.rules.place(far)])
    assert marks(widened) == [far] and far in widened.focus


def test_warlords_counts_and_numbers_a_garrison_on_every_map():
    ruleset, _, view = started("warlords")
    ((number, stack),) = view.me.stacks.items()
    for scene in (ruleset.close_up(view, []), ruleset.scene(view, [])):
        assert own_counts(scene) == [len(stack.armies)]
        assert [spot.tag for spot in scene.lands[0].spots if spot.tag] == [f"#{number}"]
    assert marks(ruleset.scene(view, [], focus="my hero")) == [stack.heroes[0].name]
    for text in (f"#{number}", f"my stack {number}", f"{stack.heroes[0].name}'s stack"):
        assert marks(ruleset.scene(view, [], focus=text)) == [f"Stack {number}"], text
    labels = [f"Stack {number} at Kor", "Kor (Orcs of Kor)", "12,30 (neutral)", "Produce Navy"]
    assert sorted(marks(ruleset.close_up(view, [], marked=labels))) == ["12,30", "Kor", f"Stack {number}"]
    assert paint(compact(ruleset.close_up(view, [], marked=[f"stack {number}"]))).startswith(b"\x89PNG")


def test_romans_shows_every_unit_and_finds_each():
    ruleset, state, view = started("romans")
    assert own_counts(ruleset.close_up(view, [])) == sorted(unit.size for unit in view.own.units.values())
    for text in ("army 1", "my Army #1", "1"):
        assert ruleset.scene(view, [], focus=text).lands[0].marked == {view.own.units["1"].at: "Army 1"}
    with pytest.raises(Refusal, match="You have no army 1"):
        ruleset.scene(ruleset.view(state, None), [], focus="army 1")


def test_wizards_draws_a_flyer_apart_from_those_on_the_ground():
    ruleset, state, view = started("wizards")
    garrison = next(band for band in state.bands if band.owner == view.player and band.at == view.me.city)
    rival = next(number for number in state.wizards if number != view.player)
    state.bands.append(type(garrison)(rival, garrison.at, dict.fromkeys(garrison.units, 2), "air"))
    scene = ruleset.close_up(ruleset.view(state, view.me.seat), [], marked=["Move", view.me.city])
    tokens = [token for spot in scene.lands[0].spots for token in spot.tokens if token.count]
    assert [(token.shape, token.large) for token in tokens] == [("flag", True), ("rune", False)]
    assert "In the air" in [key.label for key in scene.legend]
    assert marks(scene) == [view.me.city]
    _, placer = paint_pane(panes(scene)[0][0], palette_of(scene, scene.season))
    boxes = {each.what: each.box for each in placer.figures}
    (_, top, right, _), flyer = boxes["capital"], boxes["cloud"]
    assert flyer[0] + flyer[2] > 2 * right and flyer[1] + flyer[3] < 2 * top


def test_the_wargame_shows_and_names_a_menus_areas():
    ruleset, _, view = started("wargame")
    land = ruleset.close_up(view, [], marked=["K8 → K9"]).lands[0]
    assert len(land.marked) == 2 and all(holds(land.window, cell) for cell in land.marked)


def test_windows_hold_their_cells_and_are_few():
    zooms = Zooms((80, 60), ((20, 20), (40, 40)))
    windows = {(x, y): zooms.around([(x, y)]) for x in range(80) for y in range(60)}
    assert all(window and holds(window, cell) for cell, window in windows.items())
    assert len(set(windows.values())) == 13 * 9
    assert zooms.around([(0, 0), (79, 0)]) is None
    assert zooms.following((0, 0, 20, 20), [(18, 18)]) == (0, 0, 20, 20)
    assert zooms.following(None, [(0, 0)]) == (0, 0, 20, 20)


def test_the_words_for_the_whole_map():
    assert all(map(means_whole, ("whole", "The whole map", "ALL", "world")))
    assert not any(map(means_whole, (None, "", "all Heor")))
