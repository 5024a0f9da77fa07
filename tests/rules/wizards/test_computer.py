from collections import Counter
from functools import cache

import pytest

from rules.core.dice import Whim
from rules.core.ruleset import CARETAKER, LEVELS
from rules.wizards.computer import computer, propose
from rules.wizards.events import Notice, Vanquished
from rules.wizards.orders import Cast, Explore, Move, Produce, Recruit, Tax
from rules.wizards.plan import check
from rules.wizards.state import Band, Place, Scouting
from rules.wizards.view import glimpse
from tests.rules.wizards.chaos import crowded
from tests.rules.wizards.kit import RULES, play, rules_with, start, state_of, view_of
from tests.rules.wizards.midgame import midgame


def run(levels, turns, seed=1, rules=RULES):
    state, events, given = start(len(levels), seed, rules), [], []
    while state.turn <= turns and not state.ending:
        orders = {
            each.seat: propose(
                view_of(state, each.seat, rules), levels[each.number - 1], Whim(f"{state.turn}{each.seat}")
            )
            for each in state.living()
        }
        outcome = play(state, orders, seed, rules)
        state = outcome.state
        events += outcome.events
        given.append(orders)
    return state, events, given


@cache
def opening():
    return run((*LEVELS, CARETAKER), 16)


def orders_of(state, seat, level, kind):
    return [order for order in computer(view_of(state, seat), level, Whim(1)) if isinstance(order, kind)]


@pytest.mark.parametrize("player", [1, 2, 3, 4], ids=[*LEVELS, CARETAKER])
def test_every_level_settles_feeds_builds_and_researches(player):
    state, events, _ = opening()
    wizard = state.wizards[player]
    assert sum(shire.owner == player for shire in state.shires.values()) >= 10
    assert len(state.shires[wizard.city].buildings) >= 6
    assert sum(wizard.magic.values()) >= 2
    assert [e.text for e in events if isinstance(e, Notice) and e.topic == "upkeep" and player in e.to] == []


def test_a_higher_level_grows_faster():
    easy, normal, hard, _ = (wizard.ratings.empire for wizard in opening()[0].wizards.values())
    assert easy < normal < hard


def test_the_caretaker_never_orders_an_attack():
    state, _, given = opening()
    moves = [order for orders in given for order in orders[state.wizards[4].seat] if isinstance(order, Move)]
    assert moves
    assert not any(move.attack for move in moves)


def test_its_plans_are_legal_before_they_are_checked():
    state = opening()[0]
    for wizard, level in zip(state.living(), (*LEVELS, CARETAKER), strict=True):
        view = view_of(state, wizard.seat)
        assert check(view, propose(view, level, Whim(1))).refused == []


@pytest.mark.parametrize("seed", range(3))
def test_it_can_take_over_an_empire_with_ships_flyers_and_allies(seed):
    for state in crowded(seed), midgame():
        for wizard in state.living():
            for level in ("hard", CARETAKER):
                view = view_of(state, wizard.seat)
                assert check(view, computer(view, level, Whim(seed))).refused == []


def siege(attackers, defenders):
    state = state_of(f"""
turn: 40
wizards: {{Ada: {{city: "1,5"}}, Bo: {{city: "3,5"}}}}
shires:
  "1,5": {{units: {{Ada: {{MIL: 50}}}}}}
  "3,1": {{owner: Ada, units: {{Ada: {{SWORD: {attackers}}}}}}}
  "3,5": {{units: {{Bo: {{SWORD: {defenders}}}}}}}
""")
    state.wizards[1].memory["3,5"] = glimpse(state.shires["3,5"], 39)
    state.wizards[1].scouted["3,5"] = Scouting(100, "enemy", defenders)
    return state


@pytest.mark.parametrize("level", LEVELS)
def test_it_storms_a_weak_city_and_waits_before_a_strong_one(level):
    weak, strong = siege(400, 60), siege(400, 900)
    assert play(weak, {"Ada": computer(view_of(weak, "Ada"), level, Whim(1))}).state.winners == ["Ada"]
    assert not any("3,5" in move.route for move in orders_of(strong, "Ada", level, Move))


def test_the_caretaker_leaves_even_a_weak_city_alone():
    assert not any("3,5" in move.route for move in orders_of(siege(400, 1), "Ada", CARETAKER, Move))


def test_a_threatened_city_keeps_its_troops_and_calls_up_all_it_can():
    state = start(2)
    me = state.wizards[1]
    me.scouted[me.city[:-1] + "1"] = Scouting(100, "enemy", 300)
    assert orders_of(state, me.seat, "normal", Move) == []
    assert sum(order.count for order in orders_of(state, me.seat, "normal", Recruit)) == 60


def test_a_hero_explores_a_place_that_it_can_conquer():
    state = midgame()
    state.shires["1,3"].place.kind = "ruins"
    assert orders_of(state, "Ada", "normal", Explore) == [Explore("1,3", 1)]


def test_the_hungry_go_back_to_the_land_and_the_unhappy_are_not_taxed():
    state = start(2)
    me = state.wizards[1]
    me.stock["food"], state.shires[me.city].default, state.shires[me.city].morale = 0, "stone", 1.5
    state.bands.append(Band(1, me.city, {"SWORD": 250}))
    assert orders_of(state, me.seat, "normal", Produce | Tax) == [Produce(me.city, "food"), Tax(me.city, "none")]


def test_armageddon_is_cast_once_it_can_be():
    state = siege(1, 1)
    me = state.wizards[1]
    me.magic, me.spellcraft, me.stock = dict(RULES.spells["ARM"].needs), 10, {"gems": 9000, "gold": 900}
    state.shires["3,1"].place = Place("graveyard", conquered=True)
    assert orders_of(state, "Ada", "hard", Cast) == [Cast("ARM")]


def test_it_plays_by_house_rules():
    rules = rules_with(units={"YETI": {"name": "Yetis", "offence": 9, "defence": 9, "cost": {"gold": 5}}})
    state, _, _ = run(("hard", "easy"), 3, rules=rules)
    assert any("YETI" in band.units for band in state.bands)


@pytest.mark.soak
def test_most_games_of_four_end_in_a_victory():
    games = [run(("normal", "hard", "normal", "easy"), 120, seed) for seed in range(6)]
    assert Counter(state.ending for state, _, _ in games)["last_wizard"] >= 4
    assert any(isinstance(event, Vanquished) and event.how == "conquest" for _, events, _ in games for event in events)
