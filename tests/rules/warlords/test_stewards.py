"""Stewards: what each department does, and what it leaves to the player."""

from rules.core.dice import Dice, Whim, key_from_seed
from rules.core.stewards import Delegation
from rules.warlords.orders import Accept, Attack, Gather, Halt, Hire, Join, March, Move, Produce, Search, Split
from rules.warlords.stewards import DEPARTMENTS, parts, steward
from rules.warlords.turn import resolve
from rules.warlords.view import View
from tests.rules.warlords.kit import check, small_rules, state_of

ROUTINE = {each.key: True for each in DEPARTMENTS if each.routine}
REALM = """
explored: [hermitage]
cities:
  loremark: {owner: Ada, resting: true}
  enmouth: {owner: Ada, job: {kind: navy, left: 3}}
  khamar: {owner: Ada}
  troy: {owner: Ada, job: {kind: light_infantry, left: 1}}
  tal: {razed: true}
  kor: {razed: true}
players:
  Ada:
    empire: elvallie
    gold: 300
    offer: {name: Brida, city: elvallie, price: 200}
    stacks:
      1: {at: "3,3", armies: [{kind: hero, name: Aldric, strength: 8}]}
      2: {at: elvallie, armies: [3 heavy_infantry]}
      3: {at: elvallie, armies: [2 cavalry]}
      4: {at: elvallie, armies: [dragons]}
      5: {at: troy, armies: [4 giants]}
      6: {at: enmouth, armies: [4 giants], rest: parked}
      7: {at: "2,7", armies: [giants], goal: {verb: move, place: enmouth}}
  Bo: {empire: sirians, stacks: {1: {at: marthos, armies: [light_infantry]}}}
"""


def served(choices, own=(), text=REALM):
    """Every order that the stewards give in one go, after the player's own."""
    rules, dice, given = small_rules(), Dice(key_from_seed(1)), []
    state = resolve(rules, state_of(text), {"Ada": own}, dice).state
    for _ in range(12):
        view = View(rules, state, "Ada")
        if not (orders := [item.order for item in steward(view, Delegation(choices), own, Whim(1))]):
            return given
        assert not check(view, orders).refused
        state = resolve(rules, state, {"Ada": orders}, dice).state
        given += orders
    raise AssertionError(f"The stewards never finished: {given}")


def key_of(title):
    return next(part.key for part in parts(View(small_rules(), state_of(REALM), "Ada")) if part.title == title)


def gathering(orders):
    return [(order.stack, order.to) for order in orders if isinstance(order, Gather)]


def marching(orders):
    return {order.stack for order in orders if isinstance(order, March)}


def test_production_fills_idle_cities_but_none_that_is_busy_stopped_or_kept_back():
    assert {order.city for order in served({"production": True})} == {"elvallie", "khamar"}
    assert [order.city for order in served({"production": True, key_of("Khamar"): False})] == ["elvallie"]


def test_the_routine_brings_the_rear_forward_and_starts_no_war():
    orders = served(ROUTINE)
    assert Join(3, 2) in orders
    assert (2, "troy") in gathering(orders)
    assert marching(orders) <= {2, 3, 4}
    assert not [order for order in orders if isinstance(order, Attack | Search | Hire)]


def test_idle_stacks_follow_the_players_rally_point():
    orders = served(ROUTINE, text=REALM.replace("gold: 300", "gold: 300\n    rally: khamar"))
    assert (2, "khamar") in gathering(orders)
    assert not [order for order in orders if isinstance(order, Produce) and order.to]


def test_what_the_player_did_in_this_go_stands():
    own = [Halt(2), Split(3, (("cavalry", 1),)), Move(5, "khamar"), Produce("elvallie", "pegasi")]
    orders = served(dict.fromkeys([each.key for each in DEPARTMENTS], True), own)
    assert marching(orders).isdisjoint({2, 3, 5, 6, 7, 8})
    assert not [order for order in orders if isinstance(order, Produce) and order.city == "elvallie"]


def test_one_stack_can_be_handed_over_whole_or_kept_back():
    assert served({key_of("Stack 5"): True}) == [Attack(5, "marthos")]
    assert 5 not in marching(served({"armies": True, key_of("Stack 5"): False}))


def test_a_later_stack_of_the_same_number_was_not_handed_over():
    later = REALM.replace("5: {at: troy,", "5: {formed: 9, at: troy,")
    assert served({key_of("Stack 5"): True}, text=later) == []


def test_heroes_are_hired_and_search_but_attack_nobody():
    orders = served({"heroes": True})
    assert orders[:2] == [Hire(), Search(1, "old_barrow")]
    assert not [order for order in orders if isinstance(order, Attack)]


def test_only_the_steward_of_armies_accepts_a_surrender():
    held = ", ".join(f"{key}: {{owner: Ada}}" for key in ("loremark", "enmouth", "khamar", "kor", "troy"))
    text = f"cities: {{{held}}}\nplayers: {{Ada: {{empire: elvallie}}, Bo: {{empire: sirians, yields_to: Ada}}}}"
    assert served({"armies": True}, text=text) == [Accept()]
    assert Accept() not in served(ROUTINE, text=text)
