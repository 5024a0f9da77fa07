"""Computer players, on positions that each call for one skill, and in whole games."""

from collections import Counter
from itertools import pairwise

import pytest

from bot.host.offline.simulation import play, trial_ruleset
from rules.core.dice import Dice, Whim, key_from_seed
from rules.core.ruleset import CARETAKER, TURN_LIMIT
from rules.warlords.computer import computer
from rules.warlords.computer.batch import Batch
from rules.warlords.computer.levels import level_named
from rules.warlords.computer.survey import Rivals
from rules.warlords.events import Blessed, Captured, Fought, Found
from rules.warlords.orders import (
    Accept,
    Attack,
    Disband,
    End,
    Fortify,
    Hire,
    Join,
    Move,
    Produce,
    Rally,
    Raze,
    Surrender,
    Take,
)
from rules.warlords.turn import resolve
from rules.warlords.view import RANKS, View
from tests.rules.warlords.kit import SMALL, check, illuria, rules_with, small_rules, state_of

NO_HEROES = rules_with(SMALL, {"heroes": {"offer": 0}})
NO_RUINS = "explored: [old_barrow, grey_crypt, hermitage]"
NO_NEUTRALS = ", ".join(f"{key}: {{razed: true}}" for key in ("enmouth", "khamar", "kor", "troy", "tal"))


def position(ada="", bo="", cities="", more=NO_RUINS, empire="elvallie"):
    return state_of(
        f"players:\n  Ada: {{empire: {empire}, {ada}}}\n  Bo: {{empire: sirians, {bo}}}\ncities: {{{cities}}}\n{more}"
    )


def batch(state, level="warlord", rules=None):
    return computer(View(rules or small_rules(), state, state.acting), level, Whim(state.step))


def run(state, turns, level="warlord", rules=None):
    """Ada is the computer, and everybody else passes. Every order must be legal."""
    rules, events, last = rules or small_rules(), [], state.turn + turns
    while state.turn < last and not state.ending:
        orders = batch(state, level, rules) if state.acting == "Ada" else [End()]
        assert not check(View(rules, state, state.acting), orders).refused
        outcome = resolve(rules, state, {state.acting: orders}, Dice(key_from_seed(state.step)))
        state = outcome.state
        events += outcome.events
    return state, events


def of(kind, things):
    return [each for each in things if isinstance(each, kind)]


def armies(kind, count):
    return f"[{{kind: {kind}, count: {count}}}]"


@pytest.mark.parametrize("level", RANKS)
def test_every_level_produces_and_takes_neutral_cities(level):
    state, _ = run(position("gold: 100, stacks: {1: {at: elvallie, armies: [hero]}}"), 10, level)
    assert len(state.cities_of("Ada")) >= 3
    assert state.cities["elvallie"].job


@pytest.mark.parametrize(("name", "rank"), [("easy", "knight"), ("normal", "lord"), ("hard", "warlord")])
def test_the_hosts_levels_are_ranks(name, rank):
    start = position("gold: 100, stacks: {1: {at: elvallie, armies: [hero]}}")
    assert run(start, 4, name)[0] == run(start, 4, rank)[0]


def test_a_hero_explores_and_picks_up_what_lies_there():
    hero = "stacks: {1: {at: '3,3', armies: [{kind: hero, name: Ulf, strength: 9}]}}"
    state = position(hero, cities=f"loremark: {{owner: Ada}}, {NO_NEUTRALS}", more="items: {'3,3': [firesword]}")
    assert Take("Ulf") in batch(state)
    assert of(Found, run(state, 1)[1])[0].site == "old_barrow"


@pytest.mark.parametrize("level", RANKS)
def test_an_only_hero_gambles_on_no_garrison_and_no_monster(level):
    state = position("stacks: {1: {at: '6,3', armies: [hero]}}", more="explored: [hermitage]")
    rules = rules_with(SMALL, {"searching": {"blessing": 0}, "heroes": {"offer": 0}})
    assert not of(Fought, run(state, 2, level, rules)[1])


def test_a_hero_runs_from_a_stack_that_would_overwhelm_it():
    state = position("stacks: {1: {at: '9,3', armies: [hero]}}", "stacks: {1: {at: '14,3', armies: [3 giants]}}")
    assert Move(1, "elvallie") in batch(state)


def test_a_navy_raids_a_coast_that_is_far_by_land():
    stacks = "stacks: {1: {at: '8,46', armies: [navy]}, 2: {at: jessarton, armies: [4 giants]}}"
    state = far_apart(stacks, cities={"jessarton": "{owner: Ada}", "desertion": "{owner: Bo}"})
    assert batch(state, rules=illuria())[-3:-1] == [Join(2, 1, (("giants", 4),)), Attack(1, "desertion")]


def test_a_warlord_has_a_big_stack_blessed():
    stack = f"stacks: {{1: {{at: '3,3', armies: {armies('heavy_infantry', 8)}}}}}"
    state = position(stack, cities=f"loremark: {{owner: Ada}}, {NO_NEUTRALS}")
    assert [event.count for event in of(Blessed, run(state, 1)[1])] == [8]
    assert not of(Blessed, run(state, 1, "lord")[1])


def test_it_builds_a_navy_to_reach_an_island():
    razed = ", ".join(f"{key}: {{razed: true}}" for key in ("elvallie", "loremark", "khamar", "kor", "troy", "marthos"))
    state = position("gold: 200", "capital: tal", f"tal: {{owner: Bo}}, {razed}", empire="selentines")
    assert Produce("enmouth", "navy") in batch(state)
    assert run(state, 25)[0].winners == ("Ada",)


def test_flyers_leave_their_stack_to_cross_water():
    stack = "stacks: {1: {at: loremark, armies: [dragons, {kind: heavy_infantry, count: 2}]}}"
    razed = NO_NEUTRALS.replace(", tal: {razed: true}", "")
    state, _ = run(position(stack, cities=f"loremark: {{owner: Ada}}, {razed}"), 2)
    assert state.cities["tal"].owner == "Ada"


def siege(count):
    host = ", ".join(f"{n + 1}: {{at: '{19 + n},4', armies: {armies('heavy_infantry', 6)}}}" for n in range(count))
    garrison = f"stacks: {{1: {{at: marthos, armies: {armies('heavy_infantry', 7)}}}}}"
    return position(f"stacks: {{{host}}}", garrison, f"loremark: {{razed: true}}, {NO_NEUTRALS}")


def test_it_attacks_a_strong_city_only_in_enough_waves():
    assert not of(Fought, run(siege(1), 1)[1])
    state, events = run(siege(3), 1)
    assert len(of(Fought, events)) >= 2
    assert state.winners == ("Ada",)


def test_it_masses_from_nothing_until_a_strong_city_falls():
    garrison = f"stacks: {{1: {{at: marthos, armies: {armies('heavy_infantry', 8)}}}}}"
    state, events = run(
        position("gold: 500", garrison, f"loremark: {{owner: Ada}}, {NO_NEUTRALS}"), 40, rules=NO_HEROES
    )
    assert state.winners == ("Ada",)
    assert len(of(Fought, events)[0].attackers.fighters) >= 5


def test_it_fights_for_a_bridge_that_is_held_against_it():
    host = f"stacks: {{1: {{at: '8,3', armies: {armies('giants', 8)}}}}}"
    picket = "stacks: {1: {at: '15,3', armies: [light_infantry]}}"
    state = position(host, picket, f"loremark: {{razed: true}}, {NO_NEUTRALS}")
    assert run(state, 8, "lord")[0].winners == ("Ada",)


def test_a_rival_is_still_a_threat_while_the_attack_on_it_is_only_rehearsed():
    state = position("stacks: {1: {at: '3,3', armies: [giants]}}", "stacks: {1: {at: '4,3', armies: [giants]}}")
    view, level = View(small_rules(), state, "Ada"), level_named("warlord")
    batch = Batch(view, level, Whim(1), Rivals(view, level))
    survey = batch.survey()
    assert batch.give(Attack(1, state.players["Bo"].stacks[1].at))
    assert survey.threat("elvallie") == 1.5


def between(hatred, troy="{razed: true}", more=""):
    """Ada's cavalry can reach Bo's Marthos or Cy's Kor, both empty."""
    return state_of(f"""
        players:
          Ada: {{empire: grey_dwarves, hatred: {hatred}, stacks: {{1: {{at: '20,5', armies: [cavalry]}}}}}}
          Bo: {{empire: sirians}}
          Cy: {{empire: orcs_of_kor}}
        cities: {{troy: {troy}, elvallie: {{owner: Ada}}, loremark: {{owner: Ada}}, enmouth: {{owner: Ada}}}}
        {more}""")


@pytest.mark.parametrize(("hated", "city"), [("Bo", "marthos"), ("Cy", "kor")])
def test_it_attacks_whoever_it_hates(hated, city):
    assert batch(between(f"{{{hated}: 60}}")) == [Attack(1, city)]


@pytest.mark.parametrize("level", RANKS)
def test_it_keeps_the_peace_while_a_neutral_city_is_near(level):
    assert [event.city for event in of(Captured, run(between("{}", "{guards: [9, 9, 9]}"), 1, level)[1])] == []


def test_hatred_breaks_that_peace():
    assert batch(between("{Cy: 60}", "{guards: [9, 9, 9]}")) == [Attack(1, "kor")]


def test_after_a_refused_surrender_it_fights_only_whoever_refused():
    assert batch(between("{Bo: 60}", more="defied: Cy")) == [Attack(1, "kor")]


def test_it_drops_the_rally_point_of_a_seat_that_it_takes_over():
    assert Rally() in batch(position("rally: troy"))
    assert Rally() not in batch(position("rally: troy"), CARETAKER)


def test_it_offers_and_accepts_surrender():
    held = ", ".join(f"{key}: {{owner: Bo}}" for key in ("loremark", "enmouth", "khamar", "kor", "troy"))
    assert Surrender() in batch(position(cities=held))
    assert Surrender() not in batch(position(cities=held), CARETAKER)
    assert batch(position("yields_to: Bo", cities=held, more="acting: Bo")) == [Accept()]


def test_it_hires_heroes_and_mends_a_threatened_wall():
    ada = "gold: 500, offer: {name: Ulf, city: elvallie, price: 200}, stacks: {1: {at: elvallie, armies: [dwarves]}}"
    bo = f"stacks: {{1: {{at: '6,3', armies: {armies('giants', 4)}}}}}"
    orders = batch(position(ada, bo, "elvallie: {owner: Ada, defence: 1}"))
    assert Hire() in orders
    assert Fortify("elvallie") in orders


def far_apart(ada, bo="", cities=()):
    """Ada in the north-east, Bo in the south, and every other city razed."""
    razed = {key: "{razed: true}" for key in illuria().cities if key not in ("bane_citadel", "marthos")}
    listed = ", ".join(f"{key}: {value}" for key, value in (razed | dict(cities)).items())
    players = f"{{Ada: {{empire: lord_bane, {ada}}}, Bo: {{empire: sirians, {bo}}}}}"
    return state_of(f"players: {players}\ncities: {{{listed}}}", illuria())


@pytest.mark.parametrize(
    ("level", "hatred", "giants", "burns"),
    [("warlord", 60, 8, True), ("lord", 60, 8, False), ("warlord", 20, 8, False), ("warlord", 60, 1, False)],
)
def test_a_warlord_razes_what_a_hated_rival_is_sure_to_take_back(level, hatred, giants, burns):
    raider = f"hatred: {{Bo: {hatred}}}, stacks: {{1: {{at: troy, armies: [{{kind: cavalry, points: 0}}]}}}}"
    state = far_apart(raider, f"stacks: {{1: {{at: '55,96', armies: [{giants} giants]}}}}", {"troy": "{owner: Ada}"})
    assert (Raze("troy") in batch(state, level, illuria())) == burns


@pytest.mark.parametrize(("level", "gold", "going"), [("warlord", 0, 4), ("warlord", 500, 0), ("knight", 0, 0)])
def test_it_disbands_just_enough_of_what_it_cannot_pay(level, gold, going):
    stacks = "{1: {at: bane_citadel, armies: [4 pegasi, 4 giants]}, 2: {at: bane_citadel, armies: [8 giants]}}"
    orders = of(Disband, batch(far_apart(f"gold: {gold}, stacks: {stacks}"), level, illuria()))
    assert orders == ([Disband(1, (("pegasi", going),))] if going else [])


def test_rear_cities_send_their_armies_to_the_front():
    state = far_apart("gold: 99", cities={"troy": "{owner: Ada}"})
    sent = {order.city: order.to for order in of(Produce, batch(state, rules=illuria()))}
    assert sent == {"bane_citadel": "troy", "troy": None}


def test_the_caretaker_builds_but_attacks_no_player_and_undoes_no_order():
    stacks = "{1: {at: '20,3', armies: [dragons]}, 2: {at: '6,3', armies: [giants], rest: parked}}"
    cities = f"elvallie: {{owner: Ada, resting: true}}, loremark: {{owner: Ada}}, {NO_NEUTRALS}"
    start = position(f"gold: 99, hatred: {{Bo: 69}}, stacks: {stacks}", cities=cities)
    state, events = run(start, 3, CARETAKER)
    assert not of(Fought | Captured, events)
    assert state.cities["loremark"].job
    assert not state.cities["elvallie"].job
    assert state.players["Ada"].stacks[2].at == start.players["Ada"].stacks[2].at


@pytest.mark.soak
def test_most_games_of_eight_warlords_end_in_a_victory():
    endings = Counter(play(trial_ruleset("warlords"), ["hard"] * 8, seed).ending for seed in range(5))
    assert endings[TURN_LIMIT] <= 1


@pytest.mark.soak
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(RANKS)))
def test_each_rank_wins_most_duels_with_the_one_below(weaker, stronger):
    """In eight seeds, each plays every empire once. The highest two ranks are close, and need more games."""
    ruleset, seeds = trial_ruleset("warlords"), range(1000, 1160 if stronger == "warlord" else 1032)
    assert sum(play(ruleset, [stronger, weaker], seed).winners == [0] for seed in seeds) >= len(seeds) * 5 / 8
