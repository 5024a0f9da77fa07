"""Sweeps, gathering, limited supply and stewards."""

import pytest

from bot.host.engine.rulebooks import load_ruleset
from rules.core.dice import Dice, Whim, key_from_seed
from rules.core.stewards import Delegation
from rules.wargame.events import Battle
from rules.wargame.orders import Attack
from tests.rules.wargame.kit import GAME, play, state_of

FRONTS = load_ruleset("wargame", preset="fronts")

IRELAND = """
stage: land
players:
  Ada: {tech: {infantry: 3, cavalry: 3}}
  Bo: {}
areas:
  B5: {owner: Ada, infantry: 2, cavalry: 2}
  B7: {owner: Ada, infantry: 1, cavalry: 2}
  B6: {owner: Ada}
  D6: {owner: Ada, infantry: 1}
  D5: {owner: Bo}
  V6: {owner: Bo}
"""


def read(text, state, game=GAME):
    reading = game.read(game.view(state, "Ada"), [], text)
    return "; ".join([*map(game.write, reading.orders), *(each.why for each in reading.refused)])


def foes(outcome):
    return {event.owner for event in outcome.events if isinstance(event, Battle)}


@pytest.mark.parametrize(
    ("text", "attacked"),
    [("sweep", {None}), ("sweep the neutrals", {None}), ("sweep Bo", {None, "Bo"}), ("sweep all", {None, "Bo"})],
)
def test_a_sweep_brings_up_garrisons_and_attacks_only_whom_it_names(text, attacked):
    outcome = play(state_of(IRELAND), text)
    assert foes(outcome) == attacked
    assert outcome.state.force("B5") != (2, 2, 0)


def test_a_sweep_and_a_gathering_are_tapped_as_they_are_typed():
    state = state_of(IRELAND)
    offered = {each.value: each.order for each in GAME.menu(GAME.view(state, "Ada"), [], ()).choices}
    typed = {"sweep": "sweep with my garrisons", "sweep2": "sweep Bo", "gather": "gather the stragglers at the front"}
    for value, text in typed.items():
        assert offered[value].replace("\n", "; ") == read(text, state)


def test_stragglers_change_places_with_the_front_or_join_it():
    assert play(state_of(IRELAND), "gather").state.forces == {"D6": (2, 2, 0), "B5": (1, 0, 0), "B7": (1, 2, 0)}
    assert play(state_of(IRELAND, FRONTS), "gather at D6", game=FRONTS).state.forces == {"D6": (4, 4, 0)}


@pytest.mark.parametrize(
    ("text", "stage", "why"),
    [
        ("sweep", "tech", "tech point first"),
        ("build 1 cavalry; sweep", "build", "First say where"),
        ("sweep Ada", "land", "Sweep the neutrals, or Bo"),
        ("sweep from B5", "land", "names no area"),
        ("gather at V6", "land", "V6 is not yours"),
        ("gather; gather", "land", "never join"),
    ],
)
def test_a_sweep_or_a_gathering_that_can_do_nothing_says_why(text, stage, why):
    assert why in read(
        text, state_of(IRELAND.replace("stage: land", f"stage: {stage}").replace("{tech", "{money: 1, tech"))
    )


def test_no_attack_outruns_its_supply():
    state = state_of(IRELAND.replace("infantry: 1}", "cavalry: 90}"), FRONTS)
    assert "out of supply" not in read("attack D6 D7 D8", state, FRONTS)
    assert "E8 is out of supply" in read("attack D6 D7 D8 E8", state, FRONTS)
    assert "G9" not in play(state, "sweep all", game=FRONTS).state.owners


def stewarded(state, own, *departments):
    """The stewards' orders after the player's own, batch after batch."""
    played = GAME.read(GAME.view(state, "Ada"), [], own).orders
    delegation, batch, given = Delegation(dict.fromkeys(departments, True)), played, []
    while True:
        state = GAME.resolve(state, {"Ada": batch}, (), Dice(key_from_seed(1))).state
        if not (batch := [item.order for item in GAME.steward(GAME.view(state, "Ada"), delegation, played, Whim(1))]):
            return given
        given += batch


def test_stewards_finish_a_go_without_undoing_it_or_starting_a_war():
    state = state_of(IRELAND.replace("stage: land", "").replace("{tech", "{money: 20, tech"))
    routine = [each.key for each in GAME.departments if each.routine]
    whole = stewarded(state, "", *routine)
    assert [GAME.write(order).split()[0] for order in whole[:3]] == ["tech", "build", "reinforce"]
    entered = {area for order in whole if isinstance(order, Attack) for area in order.path[1:]}
    assert entered
    assert "D5" not in entered
    assert stewarded(state, "tech navy; build 1 navy", "tech", "building") == []
    assert "B6" not in str(stewarded(state, "tech navy; move B5 to B6", *routine))


def test_a_long_batch_is_summed_up():
    state = state_of(IRELAND.replace("infantry: 1}", "cavalry: 90}"))
    outcome = play(state, "sweep")
    lines = GAME.answer(GAME.view(outcome.state, "Ada"), outcome.events).lines
    assert len(lines) == 3
    assert "Took 60 areas from the neutrals" in str(lines)
