"""Random events come as often as the rulebook says. Seeds are fixed, and the margin is four standard deviations."""

from collections import Counter
from math import sqrt

import pytest

from rules.warlocks import events
from rules.warlocks.orders import Cast, Move, Pray
from rules.warlocks.turn import resolve
from tests.rules.warlocks.kit import CALM, default_rules, dice, state_from

TOWERS = "warlocks: {Ada: {tower: EH, school: storm, deity: seios, mana: 15, knows: [magic_1]}, Bo: {tower: LF}}\n"


def closes(times, position="", orders=(), **house):
    rules = default_rules(**house)
    state = state_from(TOWERS + position, rules)
    return [resolve(rules, state, {"Ada": orders}, [], dice(seed)) for seed in range(times)]


def of(outcomes, kind):
    return [event for outcome in outcomes for event in outcome.events if isinstance(event, kind)]


def share(chance, tries):
    return pytest.approx(chance * tries, abs=4 * sqrt(tries * chance * (1 - chance)))


def test_nodes_unknowns_and_heroes():
    summers = closes(3000, chances={"independent_army": 0})
    assert len(of(summers, events.NodeAppeared)) == share(0.10, 3000)
    assert len(of(summers, events.UnknownBorn)) == share(0.05, 3000)
    assert len(of(summers, events.HeroArrived)) == share(0.10, 3000)


def test_each_independent_province_rolls_for_itself():
    armed = of(closes(300, "provinces: {D: {pieces: {army: 1}}, T: {pieces: {army: 1}}}"), events.IndependentsArmed)
    assert sum(len(event.armies) for event in armed) == share(0.5, 300 * 51)
    assert sum(len(event.keeps) for event in armed) == share(0.25, 300 * 2)
    assert all(10 < len(event.armies) < 41 for event in armed)


def test_a_node_appears_in_any_province_without_one():
    nodes = of(closes(600, "provinces: {D: {node: true}}", chances=CALM | {"node": 100}), events.NodeAppeared)
    assert len(nodes) == 600
    assert {event.at for event in nodes} == set(default_rules().map.provinces) - {"D"}


def test_an_unknown_has_six_points_and_is_never_born_on_a_tower():
    born = of(closes(700, chances=CALM | {"unknown": 100}), events.UnknownBorn)
    assert {event.at for event in born} == set(default_rules().map.provinces) - {"EH", "LF"}
    splits = Counter((event.attack, event.defense) for event in born)
    assert splits == {(attack, 6 - attack): share(1 / 7, 700) for attack in range(7)}


def test_a_hero_has_one_to_three_traits_and_the_rulebooks_pay():
    heroes = of(closes(900, chances=CALM | {"hero": 100}), events.HeroArrived)
    assert Counter((hero.seat, hero.at) for hero in heroes) == dict.fromkeys(
        [("Ada", "EH"), ("Bo", "LF")], share(1 / 2, 900)
    )
    assert Counter(len(set(hero.traits)) for hero in heroes) == dict.fromkeys([1, 2, 3], share(1 / 3, 900))
    assert Counter(hero.pay - 2 * len(hero.traits) for hero in heroes) == dict.fromkeys([1, 2, 3, 4], share(1 / 4, 900))
    kinds = {frozenset(hero.traits) for hero in heroes}
    assert set().union(*kinds) == set(default_rules().traits)
    assert not any(kind in ({"greedy"}, {"loyal"}) or kind >= {"greedy", "loyal"} for kind in kinds)
    assert 9 in {hero.pay for hero in heroes if len(hero.traits) == 3}


def test_half_of_released_captives_go_home():
    outcomes = closes(600, "heroes: {Maya: {employer: Ada, captor: Bo, at: LF}}", chances=CALM)
    assert sum("Maya" in outcome.state.heroes for outcome in outcomes) == share(0.5, 600)


def test_a_prayer_succeeds_on_a_roll_of_its_piety_or_less():
    position = "provinces: {EH: {improvements: [temple]}, H: {owner: Ada}, WH: {owner: Ada}}"
    prayers = of(closes(800, position, [Pray()], chances=CALM), events.Prayed)
    assert sum(prayer.granted for prayer in prayers) == share(0.25, 800)
    assert {prayer.granted for prayer in prayers if prayer.roll == 25} == {True}
    assert {prayer.granted for prayer in prayers if prayer.roll == 26} == {False}


def test_a_strike_kills_at_its_chance():
    bolt = {"bolt": {"cost": 4, "effects": [{"kind": "strike", "chance": 35}]}}
    outcomes = closes(600, "provinces: {H: {pieces: {army: 1}}}", [Cast("bolt", "H")], chances=CALM, spells=bolt)
    assert sum(not outcome.state.provinces["H"].pieces for outcome in outcomes) == share(0.35, 600)


def test_an_even_duel_is_won_28_times_in_64_and_drawn_8():
    position = "provinces: {EH: {pieces: {army: 1}}, H: {pieces: {army: 1}}}"
    battles = of(closes(1000, position, [Move(("EH", "H"), (("army", 1),))], chances=CALM), events.Battle)
    assert Counter(battle.duels[0].result for battle in battles) == {
        "attacker_wins": share(28 / 64, 1000),
        "defender_wins": share(28 / 64, 1000),
        "attacker_retreats": share(8 / 64, 1000),
    }


def test_the_bounty_is_from_one_to_twenty():
    position = "provinces: {EH: {pieces: {army: 9}}}\nunknowns: [{at: H}]"
    assert {event.bounty for event in of(closes(400, position, chances=CALM), events.UnknownSlain)} == set(range(1, 21))


def test_ties_go_by_lot():
    position = "provinces: {EH: {pieces: {golem: 9}}, H: {owner: Ada, pieces: {golem: 9}}, WZ: {node: true}}\n"
    outcomes = closes(300, position + "unknowns: [{at: WK}]", chances=CALM)
    assert Counter(event.at for event in of(outcomes, events.Starved)) == dict.fromkeys(["EH", "H"], share(0.5, 300))
    assert Counter(event.to for event in of(outcomes, events.UnknownMoved)) == dict.fromkeys(
        ["K", "WC"], share(0.5, 300)
    )
