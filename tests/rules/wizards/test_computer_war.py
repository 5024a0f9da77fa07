"""How computers hold their land, and get at a rival's city by land, sea, air and tunnel."""

import pytest

from rules.core.dice import Whim
from rules.core.ruleset import CARETAKER, LEVELS
from rules.wizards.computer import levels, matters, propose
from rules.wizards.computer.council import Council
from rules.wizards.orders import Construct, Move, Party, Transfer
from rules.wizards.state import Scouting
from rules.wizards.view import glimpse
from tests.rules.wizards.kit import check, play, state_of, view_of

WIZARDS = """
turn: 37
wizards:
  Ada: {city: "1,5", stock: {gold: 30000, food: 30000, wood: 5000, gems: 2000}}
  Bo: {city: "5,5", stock: {gold: 30000, food: 30000}}
"""
PLAIN = "regions: {1: {}, 2: {}, 3: {}, 4: {}, 5: {}}\n"
STRAIT = """
regions:
  1: {at: [0, 0]}
  2: {at: [1, 0], terrain: ocean}
  5: {at: [2, 0]}
"""


def position(regions, shires):
    """Ada has seen the whole map."""
    state = state_of(f"{WIZARDS}{regions}shires:\n{shires}")
    state.wizards[1].memory = {at: glimpse(shire, 36) for at, shire in state.shires.items() if shire.owner != 1}
    return state


def orders_of(state, level="normal"):
    view = view_of(state, "Ada")
    orders = propose(view, level, Whim(1))
    assert check(view, orders).refused == []
    return orders


def war(state, turns):
    """Ada's computer against a rival who does nothing: the last position, and her orders."""
    given = []
    while turns and not state.ending:
        given += (orders := orders_of(state))
        outcome = play(state, {"Ada": orders})
        state, turns = outcome.state, turns - 1
    return state, given


def raided(garrison, raiders):
    state = position(PLAIN, f"""
  "1,5": {{units: {{Ada: {{SWORD: {garrison}}}}}}}
  "1,2": {{owner: Bo, peasants: 80, units: {{Bo: {{SWORD: {raiders}}}}}}}
  "5,5": {{units: {{Bo: {{SWORD: 900}}}}}}
""")  # fmt: skip
    state.wizards[1].scouted["1,2"] = Scouting(100, "enemy", raiders)
    return state


@pytest.mark.parametrize("level", LEVELS)
def test_it_drives_raiders_from_its_land(level):
    state = raided(400, 80)
    assert play(state, {"Ada": orders_of(state, level)}).state.shires["1,2"].owner == 1


def test_the_caretaker_does_not_attack_raiders():
    assert not any(isinstance(order, Move) and order.attack for order in orders_of(raided(400, 80), CARETAKER))


def test_a_besieged_city_keeps_what_its_walls_need_and_the_rest_retake_the_land():
    state = raided(1077, 900)
    state.shires["1,5"].buildings += ["CA2", "MOA", "WAL", "TUR"]
    state.shires["1,4"].owner, state.wizards[1].memory["1,4"].owner = None, 2
    after = play(state, {"Ada": orders_of(state)}).state
    assert after.shires["1,4"].owner == 1
    assert view_of(after, "Ada").units("1,5")["SWORD"] > 700


def test_it_builds_ships_and_ferries_its_host_over_a_strait():
    state, given = war(position(STRAIT, """
  "1,5": {peasants: 600, buildings: [DOC], units: {Ada: {SWORD: 300}}}
  "5,5": {units: {Bo: {MIL: 30}}}
"""), 8)  # fmt: skip
    assert state.winners == ["Ada"]
    assert any(isinstance(order, Construct) and order.kind == "TRA" for order in given)
    assert sum(order.party.number for order in given if isinstance(order, Transfer) and order.off) > 150


@pytest.mark.parametrize(("kind", "level"), [("BIRDS", "air"), ("WORM", "tunnel")])
def test_it_takes_a_city_from_the_air_and_from_below(kind, level):
    state, given = war(position(STRAIT if level == "air" else PLAIN, f"""
  "1,5": {{units: {{Ada: {{MIL: 120, {kind}: 100}}}}}}
  "5,5": {{units: {{Bo: {{MIL: 30}}}}}}
"""), 5)  # fmt: skip
    assert state.winners == ["Ada"]
    assert any(isinstance(order, Move) and order.level == level and order.land for order in given)


def test_its_matters_leave_alone_the_troops_that_a_player_has_ordered():
    view = view_of(raided(400, 80), "Ada")
    own = [Move("1,5", Party("units", 330, "SWORD"), ("1,4",))]
    council = Council(view, levels.LEVELS["hard"], Whim(1))
    council.reserve(own)
    for matter in matters(council):
        matter(council)
    assert sum(order.party.number for order in council.orders if isinstance(order, Move)) < 70


@pytest.mark.parametrize(("rival", "winners"), [(30, ["Ada"]), (3000, [])])
def test_it_teleports_an_army_into_the_city_of_a_weaker_rival_alone(rival, winners):
    state = position(PLAIN, f"""
  "1,5": {{units: {{Ada: {{SWORD: 300}}}}}}
  "4,5": {{units: {{Bo: {{MIL: {rival}}}}}}}
  "5,5": {{units: {{Bo: {{MIL: 30}}}}, flying: {{Ada: {{SPRIT: 1}}}}}}
heroes: {{1: {{owner: Ada, kind: warrior, at: "1,5"}}}}
""")  # fmt: skip
    state.wizards[1].magic = {"sorcery": 3}
    assert war(state, 2)[0].winners == winners


def test_troops_who_land_on_a_free_shore_go_on_to_settle():
    state = position(STRAIT, """
  "1,5": {units: {Ada: {MIL: 20}}}
  "5,1": {peasants: 50}
  "5,4": {peasants: 50}
  "5,5": {units: {Bo: {MIL: 300}}}
ships: {1: {owner: Ada, kind: TRA, at: "5,1", units: {Ada: {MIL: 10}}}}
""")  # fmt: skip
    assert war(state, 1)[0].shires["5,4"].owner == 1
