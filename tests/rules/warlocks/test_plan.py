import pytest

from rules.core.errors import Refusal
from rules.core.trade import Goods, Trade
from rules.warlocks.language import dry_run
from rules.warlocks.orders import Build, Cast, Disband, Donate, Harvest, Move, Raise, Research, Say, Summon
from rules.warlocks.stats import army_limit
from rules.warlocks.trading import check_trade
from rules.warlocks.turn import resolve
from rules.warlocks.view import View
from tests.rules.warlocks.kit import check, default_rules, dice, state_from

RULES = default_rules(
    units={"hellhound": {"upkeep": 4}}, spells={"long_march": {"cost": 5}}, deities={"vutar": {"passives": []}}
)
STATE = state_from(
    """
    warlocks:
      Ada: {tower: EH, school: fire, deity: vutar, mana: 10, project: magic_2, research: 6}
      Bo: {tower: LF, mana: 3}
    provinces:
      H: {owner: Ada, pieces: {army: 2}, node: true}
    heroes:
      Maya: {employer: Ada, at: H}
    """
)
VIEW = View(RULES, STATE, "Ada")
ATTACK = Move(("H", "WH"), (("army", 1),))


def test_a_plan_shows_what_is_spent_and_what_is_left():
    plan = dry_run(VIEW, [Donate(), Summon("hellhound"), Harvest("H"), ATTACK, Build("keep", "WH"), Raise("EH")])
    assert plan.errors == [None] * 6
    assert plan.costs == [11, 4, -5, 0, 0, 0]
    assert (plan.mana_left, plan.builds_left, plan.raises_left) == (11, 1, 0)
    assert (plan.free, plan.free_heroes, plan.attacked) == ({"H": {"army": 1}}, {"Maya": "H"}, {"WH"})
    assert (plan.state.provinces["WH"].owner, plan.after.provinces["WH"].owner) == (None, "Ada")
    assert plan.state.provinces["EH"].pieces == {"army": 1, "hellhound": 1}


def test_an_order_that_would_spoil_an_earlier_one_names_it():
    plan = dry_run(VIEW, [Move(("H", "WH"), (("army", 2),))])
    assert "move 2 armies from Heor to West Heor" in plan.why_not(Disband("H", "army"))


def test_an_order_keeps_its_place_while_it_waits_for_the_one_it_leans_on():
    far = Move(("H", "WH", "D"), (("army", 1),))
    orders = [Build("keep", "D"), Build("keep", "H"), Build("keep", "EH"), far, Cast("long_march", "H")]
    reading = check(VIEW, orders)
    assert reading.orders == [orders[index] for index in (0, 1, 3, 4)]
    assert [refused.line for refused in reading.refused] == ["build keep in East Heor"]


def test_an_order_may_lean_on_a_later_copy_of_an_earlier_one():
    crowded = STATE.copy()
    crowded.provinces["H"].pieces["army"] = army_limit(RULES, STATE, "Ada", ["EH", "H"]) + 1
    orders = [Build("keep", "LF"), Disband("H", "army", 1), Raise("EH"), Disband("H", "army", 1)]
    assert check(View(RULES, crowded, "Ada"), orders).orders == [orders[index] for index in (1, 2, 3)]


def test_a_donation_may_take_what_a_later_harvest_gives_back_to_an_earlier_summons():
    orders = [Summon("hellhound"), Donate(10), Harvest("H"), Build("keep", "LF")]
    assert check(VIEW, orders).orders == [orders[index] for index in (0, 1, 2)]


def test_what_a_replaced_order_took_is_free_again():
    reading = check(VIEW, [Donate(10), Summon("hellhound"), Donate(2)])
    assert (reading.orders, reading.refused) == ([Summon("hellhound"), Donate(2)], [])
    assert reading.notes == ["“donate 2” replaces “donate 10”."]


def test_the_last_of_several_choices_stands_even_when_an_earlier_order_leans_on_one():
    idle = STATE.copy()
    idle.warlocks["Ada"].project = None
    orders = [Donate(2), Research("magic_1"), Research("mysticism_1"), Research("magic_1")]
    assert check(View(RULES, idle, "Ada"), orders).orders == [orders[index] for index in (0, 3)]


@pytest.mark.parametrize(
    "order",
    [
        Summon("hellhound", 0),
        Summon("hellhound", -1),
        Summon("army"),
        Donate(-3),
        Disband("H", "army", -1),
        Move(("H",), (("army", 1),)),
        Move(("H", "WH")),
        Move(("H", "WH"), (("army", -1),)),
        Move(("H", "WH"), (("army", 2), ("army", 2))),
        Move(("H", "EH"), heroes=("Maya", "Maya")),
        Move(("H", "EH"), heroes=("Nobody",)),
        Cast("long_march"),
        Cast("long_march", "H", "EH", (("army", 1),)),
        Say(" "),
        Say("x" * 1001),
    ],
    ids=lambda order: repr(order)[:60],
)
def test_a_senseless_order_is_refused_and_changes_nothing(order):
    assert dry_run(VIEW, []).why_not(order)
    assert resolve(RULES, STATE, {"Ada": [order]}, [], dice()).state == resolve(RULES, STATE, {}, [], dice()).state


@pytest.mark.parametrize("seat", [None, "Nobody"])
def test_only_the_living_give_orders(seat):
    plan = dry_run(View(RULES, STATE, seat), [])
    assert (plan.mana_left, plan.builds_left, plan.raises_left, plan.free) == (0, 0, 0, {})
    assert "Tower stands" in plan.why_not(ATTACK)


def test_a_finished_game_takes_no_orders_and_does_not_close():
    over = STATE.copy()
    over.ending = "spell"
    assert dry_run(View(RULES, over, "Ada"), []).why_not(Build("keep", "H")) == "The game is over."
    with pytest.raises(Refusal, match="over"):
        resolve(RULES, over, {}, [], dice())


@pytest.mark.parametrize(
    ("gives", "gets", "why"),
    [
        (Goods({"mana": 4}), Goods(), "having 10, of which 7 is already promised"),
        (Goods(), Goods({"mana": 4}), "Bo cannot give 4 Mana, having 3"),
        (Goods({"research": 7}), Goods(), "having 6"),
        (Goods({"mana": -1}), Goods(), "less than no Mana"),
        (Goods({"gold": 1}), Goods(), "Only Mana, research and provinces"),
        (Goods(places=("H",)), Goods(), "Heor is already promised"),
        (Goods(), Goods(places=("H",)), "not Bo's to give"),
        (Goods(places=("EH",)), Goods(), "Tower Province"),
        (Goods(), Goods(), "Nothing would change hands"),
    ],
)
def test_an_accepted_trade_reserves_its_goods(gives, gets, why):
    view = View(RULES, STATE, "Ada", [Trade("Ada", "Bo", Goods({"mana": 7}, ("H",)), Goods())])
    check_trade(view, Trade("Bo", "Ada", Goods({"mana": 3}), Goods({"mana": 3, "research": 6})))
    with pytest.raises(Refusal, match=why):
        check_trade(view, Trade("Ada", "Bo", gives, gets))
