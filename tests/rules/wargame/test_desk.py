"""The menu, odds, pictures, GM edits and house rules."""

from itertools import product

import pytest

from bot.host.engine.rulebooks import load_ruleset
from rules.core.errors import Refusal
from rules.wargame.strength import win_chance
from tests.rules.wargame.kit import FRONT, GAME, play, state_of

BUILDING = state_of("stage: build" + FRONT)


def orders_on_offer(view, draft=(), path=()):
    menu = GAME.menu(view, draft, path)
    assert menu.choices, path
    for choice in menu.choices:
        yield from [choice.order] if choice.order else orders_on_offer(view, draft, (*path, choice.value))


def test_every_kind_of_order_can_be_tapped_and_every_tap_is_legal():
    verbs = set()
    for state, typed in product((state_of(), BUILDING), ("", "build 2 cavalry", "attack J8 I8")):
        view = GAME.view(state, "Ada")
        draft = GAME.read(view, [], typed).orders
        for order in orders_on_offer(view, draft):
            reading = GAME.read(view, draft, order)
            assert reading.refused == [], order
            verbs.add(order.split()[0])
    assert verbs == {"tech", "build", "torpedo", "blockade", "dogfight", "bomb", "reinforce", "attack", "move"}


def test_a_large_force_is_offered_a_sweep():
    (sweep,) = [each for each in GAME.menu(GAME.view(BUILDING, "Ada"), [], ()).choices if each.value == "sweep"]
    assert len(play(BUILDING, sweep.order).state.held("Ada")) == 2 + int(sweep.label.split()[1]) > 4


@pytest.mark.parametrize(("ours", "theirs"), [(1, 1), (12, 4), (7, 9), (3, 9), (100, 33), (5, 0)])
def test_the_odds_are_those_of_every_pair_of_rolls(ours, theirs):
    wins = sum(ours * one > theirs * other for one, other in product(range(50, 151), repeat=2))
    assert GAME.odds(f"{ours} v {theirs}").attacker_wins == wins / 101**2


def test_the_odds_of_an_area_come_from_what_the_reader_knows():
    view = GAME.view(BUILDING, "Ada")
    assert GAME.odds("j8 v Amsterdam", view).attacker_wins == win_chance(GAME.rules, 4, 5)
    assert GAME.odds("30 v J8", view).attacker_wins == win_chance(GAME.rules, 30, 8)
    for named in "my army v Amsterdam", "K8 against the neutrals in Amsterdam", "Amsterdam":
        assert GAME.odds(named, view) == GAME.odds("K8 v H8", view)
    for text, why in (
        ("K8 v Bo's army in Berlin", "Only an attack will show"),
        ("L8 v K8", "not yours"),
        ("K8", "two strengths"),
    ):
        with pytest.raises(Refusal, match=why):
            GAME.odds(text, view)


def test_a_map_counts_its_readers_units_and_signs_the_rest():
    def drawn(seat):
        (land,) = GAME.scene(GAME.view(BUILDING, seat), []).lands
        return {spot.at: token.count or token.emblem for spot in land.spots for token in spot.tokens}

    assert drawn("Ada") == {(9, 7): 2, (10, 7): 26, (11, 7): "infantry", (2, 13): "cavalry"}
    assert drawn(None) == {(9, 7): "infantry", (10, 7): "cavalry", (11, 7): "infantry", (2, 13): "cavalry"}


def test_a_zoom_shows_its_area_and_every_neighbour():
    view = GAME.view(BUILDING, None)
    for area in list(GAME.rules.ground)[::7]:
        left, top, wide, high = GAME.scene(view, [], focus=area).lands[0].window
        x, y = GAME.rules.geography.cells[area]
        assert left <= max(0, x - 1) < min(23, x + 1) < left + wide
        assert top <= max(0, y - 1) < min(18, y + 1) < top + high


def test_edits_change_what_they_say():
    text = "give Berlin to ada; garrison L8 with 2 cav and 1 artillery\nmoney of Bo -9; set navy tech of Cy to 2"
    state = GAME.edit(BUILDING, f"{text}; merchants of Bo +2; give J8 to nobody").state
    assert (state.owners["L8"], state.forces["L8"], "J8" in state.owners) == ("Ada", (0, 2, 1), False)
    assert (state.players["Bo"].money, state.players["Bo"].stock) == (0, {"merchants": 7})
    assert state.players["Cy"].tech == {"navy": 2}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("give Madrid to Ada", "last area"),
        ("give K7 to Ada", "sea"),
        ("garrison I8 with 1 cavalry", "neutral"),
        ("garrison K8 with 1 navy", "stand on the map"),
        ("navy tech of Bo 7", "above 6"),
        ("money of Zed 1", "no player"),
    ],
)
def test_a_bad_edit_is_refused(text, why):
    with pytest.raises(Refusal, match=why):
        GAME.edit(BUILDING, text)


@pytest.mark.parametrize(
    ("house", "why"),
    [
        ("map: {rows: ['...~...']}", "No army could march from A1 to E1"),
        ("map: {rows: ['....', '...']}", "3 wide"),
        ("map: {rows: ['...x...']}", "no terrain"),
        ("map: {straits: [[K8, K7]]}", "is sea"),
        ("map: {names: {K8: Paris}}", "could not tell"),
        ("terrains: {desert: {letter: f}}", "already the letter"),
        ("units: {navy: null}", "cannot be added or removed"),
        ("combat: {winner_loses: 100}", "99"),
    ],
)
def test_bad_house_rules_are_refused_with_their_line(house, why):
    with pytest.raises(Refusal, match=f"house.yaml.*{why}"):
        load_ruleset("wargame", house=("house.yaml", house.encode()))


def test_house_rules_reach_the_map_and_the_manual():
    house = b"map: {rows: ['...~...'], straits: [[c1, e1]]}\ncombat: {attrition: 40}\n"
    game = load_ruleset("wargame", house=("house.yaml", house))
    assert game.rules.geography.borders["C1"] == ["B1", "E1"]
    assert "40% of the other's rolled strength" in repr(game.topics())


def test_an_army_in_a_dead_end_is_offered_the_front():
    state = state_of("stage: land" + FRONT.replace("K8:", "D10:").replace("J8:", "E10:"))
    view = GAME.view(state, "Ada")
    assert GAME.menu(view, [], ()).choices[0].value == "rally"
    assert list(orders_on_offer(view, path=("rally",))) == ["move D10 to E10"]


def test_a_dwindled_spearhead_gives_way_to_the_main_force_and_its_easiest_attack():
    state = play(BUILDING, "move J8 to K8; move K8 to J8").state
    assert (state.go.spearhead, state.forces["J8"]) == ("J8", (2, 0, 0))
    attacks = [each.label for each in GAME.menu(GAME.view(state, "Ada"), [], ()).choices if "→" in each.label]
    assert attacks == ["K8 → L9", "K8 → K9", "K8 → L8"]
