"""A computer player never sits on a won game, fights a rival's ritual, and swears fealty when it is beaten."""

import pytest

from rules.core.dice import Whim
from rules.core.ruleset import CARETAKER, LEVELS
from rules.warlocks.computer import computer
from rules.warlocks.orders import Disband, Swear
from rules.warlocks.turn import resolve
from rules.warlocks.view import View
from tests.rules.warlocks.computer.test_judgement import READY, only, orders_in, sent_to, view_of
from tests.rules.warlocks.kit import CALM, check, default_rules, dice

RULES = default_rules(chances=CALM)
SUDDEN = default_rules(chances=CALM, spells={"stolen_sky": {"cost": 60, "effects": [{"kind": "ritual"}]}})
HOME = ("H", "SZ", "LZ", "NR", "UR")


def land(codes, holding="", owner="Ada"):
    return ", ".join(f"{code}: {{owner: {owner}, {holding}}}" for code in codes)


FARMS = land(HOME, "improvements: [generator]")
FORTRESS = "LF: {pieces: {army: 30}}"


def turns_to_win(view, level, seed=1):
    """With nobody else giving orders. None if it takes more than eight."""
    state = view.state
    for turn in range(1, 9):
        view = View(view.rules, state, "Ada")
        orders = computer(view, level, Whim(f"{seed}/{turn}"))
        assert check(view, orders).refused == []
        state = resolve(view.rules, state, {"Ada": orders}, [], dice(turn)).state
        if state.winners == ["Ada"]:
            return turn
    return None


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("mana", "provinces", "more"),
    [
        (58, f"{FARMS}, EH: {{pieces: {{avian: 5}}}}", ""),
        (50, FARMS, "heroes: {Maya: {employer: Ada, at: H, traits: [general], pay: 9}}"),
        (48, FARMS, "heroes: {Maya: {at: EH, traits: [scholar, alchemist], pay: 5}}"),
        (48, f"{FARMS}, WH: {{node: true, pieces: {{army: 1}}}}", ""),
    ],
    ids=["units to feed", "a hero to pay", "a hero on offer", "a prize to spend on"],
)
def test_nothing_keeps_it_from_the_last_of_the_price(level, mana, provinces, more):
    ada = f"school: air, deity: seios, mana: {mana}, project: library, {READY}"
    view = view_of(ada, f"{provinces}, {FORTRESS}", more=more, rules=SUDDEN)
    assert turns_to_win(view, level) == 2


def test_it_disbands_no_more_than_it_must():
    orders = orders_in(f"school: air, mana: 58, {READY}", f"{FARMS}, EH: {{pieces: {{avian: 5}}}}", rules=SUDDEN)
    assert only(Disband, orders) == [Disband("EH", "avian", 2)]


@pytest.mark.parametrize("level", LEVELS)
def test_a_ritual_is_seen_through_though_its_units_eat_the_whole_income(level):
    provinces = f"{FARMS}, EH: {{pieces: {{avian: 8}}}}, {FORTRESS}"
    knows = "knows: [magic_3, mysticism_1, attunement_1, attunement_2, attunement_3, mana_well]"
    assert turns_to_win(view_of(f"school: air, mana: 25, {knows}", provinces, rules=RULES), level) in (4, 5, 6)


@pytest.mark.parametrize("level", LEVELS)
def test_it_makes_room_for_a_price_that_it_cannot_hold(level):
    nodes = f"{land(HOME, 'node: true')}, {FORTRESS}"
    assert turns_to_win(view_of("school: air, mana: 15, knows: [magic_3]", nodes, rules=RULES), level)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("rules", "provinces"),
    [
        (default_rules(victory={"provinces": 4}), "H: {owner: Ada, pieces: {army: 1}}, SZ: {owner: Ada}"),
        (default_rules(turn_limit=9), "H: {owner: Ada, pieces: {army: 1}}, F: {owner: Bo}"),
        (RULES, "F: {owner: Ada, pieces: {hellhound: 2}}"),
    ],
    ids=["the last province", "the last turn", "the last tower"],
)
def test_it_takes_what_would_win(level, seed, rules, provinces):
    assert turns_to_win(view_of("mana: 8", provinces, rules=rules), level, seed) == 1


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_storms_a_site_of_a_rivals_ritual(level):
    bo = f"tower: LF, school: fire, mana: 25, {READY}, ritual: {{spell: second_sun, done: 3, sites: [WH, F, SF]}}"
    theirs = f"WH: {{owner: Bo, pieces: {{army: 2}}}}, {land(['F', 'SF', 'LZ'], owner='Bo')}"
    assert sent_to("WH", orders_in("", f"H: {{owner: Ada, pieces: {{army: 4}}}}, {theirs}", bo=bo, level=level)) >= 3


def test_it_guards_its_own_site():
    ada = f"school: fire, mana: 25, {READY}, ritual: {{spell: second_sun, done: 3, sites: [H, SZ, UR]}}"
    provinces = f"{land(['H', 'SZ', 'UR'])}, LZ: {{owner: Ada, pieces: {{army: 3}}}}, "
    provinces += "WH: {owner: Bo, pieces: {army: 2}}"
    assert sent_to("H", orders_in(ada, provinces)) == 3


@pytest.mark.parametrize(
    ("level", "own", "oaths"), [("hard", (), [Swear("Bo")]), ("hard", HOME[:4], []), (CARETAKER, (), [])]
)
def test_only_the_beaten_swear_and_to_the_likeliest_winner(level, own, oaths):
    realms = [
        land(["F", "SF", "NF", "WF", "EF", "C", "UC", "WC", "LC"], "improvements: [generator, laboratory]", "Bo"),
        land(["WJ", "UJ"], owner="Cy"),
        *([land(own)] if own else []),
    ]
    orders = orders_in("school: air", ", ".join(realms), bo="tower: LF, school: fire}, Cy: {tower: J", level=level)
    assert only(Swear, orders) == oaths
