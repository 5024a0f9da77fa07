"""Wizards' stewards give way to the wizard's own orders, and keep to what they were handed."""

import pytest

from rules.core.dice import Whim
from rules.core.stewards import Delegation
from rules.wizards import orders
from rules.wizards.plan.forecast import dry_run
from rules.wizards.stewards import DEPARTMENTS, steward
from rules.wizards.view import glimpse
from tests.rules.wizards.kit import read, state_of, view_of

STATE = state_of("""
turn: 30
wizards:
  Ada: {city: '1,5', stock: {gold: 2500, food: 10000, wood: 2000, stone: 2000, iron: 500}}
  Bo: {city: '4,5'}
shires:
  '1,5': {peasants: 400, units: {Ada: {MIL: 40}}}
  '1,1': {owner: Ada, peasants: 100, units: {Ada: {MIL: 1}}}
  '1,2': {owner: Bo, peasants: 100}
  '1,3': {peasants: 100}
  '4,5': {units: {Bo: {MIL: 10}}}
""")
STATE.wizards[1].memory["1,2"] = glimpse(STATE.shires["1,2"], 29)
VIEW = view_of(STATE, "Ada")
ROUTINE = {each.key: True for each in DEPARTMENTS if each.routine}


def served(choices, text=""):
    reading = read(VIEW, [], text)
    assert not reading.refused
    return reading.orders, steward(VIEW, Delegation(choices), reading.orders, Whim("1"))


@pytest.mark.parametrize("key", ["food", "building", "recruiting", "settling"])
def test_a_steward_keeps_to_the_department(key):
    assert {item.department for item in served({key: True})[1]} == {key}


def test_the_wizards_gold_and_peasants_come_first():
    own, delegated = served(ROUTINE, "SHIRE 1,5\nBUILD Granary WOD 300\nBUILD Granary STN 100")
    together = dry_run(VIEW, [*own, *(item.order for item in delegated)])
    assert not {0, 1} & {*together.warnings, *together.refused}
    assert [together.costs[index] for index in (0, 1)] == list(dry_run(VIEW, own).costs.values())
    assert not any(isinstance(item.order, orders.Build) and item.order.at == "1,5" for item in delegated)


def test_troops_with_orders_are_left_alone_and_their_shire_is_claimed():
    _, delegated = served({"settling": True}, "SHIRE 1,5\nMOVE 40 MIL 1,3")
    assert [item.order for item in delegated] == [orders.Control("1,3", on=True)]


def test_routine_takes_no_rivals_land():
    def entered(choices):
        marches = [item.order for item in served(choices)[1] if isinstance(item.order, orders.Move)]
        return {at for march in marches if march.attack for at in march.route}

    assert "1,3" in entered(ROUTINE)
    assert "1,2" not in entered(ROUTINE)
    assert "1,2" in entered({each.key: True for each in DEPARTMENTS})


def test_a_shire_is_kept_back_or_handed_over_alone():
    def shires(choices):
        return {item.order.at for item in served(choices)[1] if isinstance(item.order, orders.Feed | orders.Tax)}

    assert shires({"food": True}) == {"1,1", "1,5"}
    assert shires({"food": True, "shire 1,5": False}) == shires({"shire 1,1": True}) == {"1,1"}


def test_strays_make_for_where_the_army_is_going():
    state = state_of("""
turn: 30
wizards: {Ada: {city: '1,5'}, Bo: {city: '4,5'}}
shires:
  '1,5': {units: {Ada: {MIL: 10}}}
  '1,1': {owner: Ada, peasants: 100, units: {Ada: {MIL: 200}}}
  '1,2': {owner: Ada, peasants: 100, units: {Ada: {MIL: 1}}}
  '1,3': {owner: Ada, peasants: 100, units: {Ada: {MIL: 20}}}
""")
    view = view_of(state, "Ada")
    own = read(view, [], "SHIRE 1,1\nMOVE 199 MIL 1,2").orders
    marches = [item.order for item in steward(view, Delegation({"defence": True}), own, Whim("1"))]
    assert [(each.at, each.route) for each in marches if isinstance(each, orders.Move)] == [("1,3", ("1,2",))]
