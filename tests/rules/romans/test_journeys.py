"""Journeys as a player meets them, and stewards. The rules of a journey are scenarios in tests/cases/romans/."""

import pytest

from rules.core.dice import Whim
from rules.core.stewards import Delegation
from rules.romans.orders import Join, Move, Peace, War
from tests.rules.romans.kit import GAME, dice, opening, read, state_of, texts

ROME = """
nations:
  rome:
    seat: Rome
    treasury: 500
    manpower: 100
    units:
      "1": {at: Rome, troops: {infantry: 100}, leader: Fabius}
      "2": {at: Rhegium, troops: {infantry: 50}, leader: Nero}
      A: {at: Rome, troops: {transport: 60}}
"""


def month(state, text=""):
    reading = read(text, state)
    assert reading.refused == []
    return GAME.resolve(state, {"Rome": reading.orders}, (), dice(state.turn)).state


def army(state, name="1"):
    return state.nations["rome"].units[name]


@pytest.mark.parametrize(
    "text", ["army 1 to Tolosa 4", "army 1 forced to 20,4 3", "army 2 to Rome board 2", "fleet A to Nova Carthago 1"]
)
def test_a_journey_reads_back_as_it_is_written(text):
    assert texts(read(text, state_of(ROME))) == [text]


@pytest.mark.parametrize(
    "text", ["army 1 halt", "stop army 1", "army 1 stop marching", "Army 1: stop.", "army 1 hold", "army 1 T"]
)
def test_a_journey_is_shown_until_it_is_called_off(text):
    state = month(state_of(ROME), "army 1 to Tolosa")
    view = GAME.view(state, "Rome")
    assert GAME.preview(view, []).facts[-1].value.startswith("on to Tolosa")
    assert GAME.close_up(view, []).lands[0].routes[0].cells[-1] == view.geography.sites["Tolosa"]
    assert state_of(str(GAME.position(state)).replace("(", "[").replace(")", "]")) == state
    after = month(state, text)
    assert (army(after).at, army(after).journey) == (army(state).at, None)


@pytest.mark.parametrize("text", ["cancel army 1's march", "call off the march to Tolosa"])
def test_cancelling_a_journey_offers_the_order_that_ends_it(text):
    (refused,) = read(text, month(state_of(ROME), "army 1 to Tolosa; army 2 to Genua")).refused
    assert refused.meanings == ("army 1 hold 3",)


def test_a_journey_is_begun_and_called_off_by_taps():
    state = state_of(ROME)
    menu = GAME.menu(GAME.view(state, "Rome"), [], ["move", "1", "town", "further", "gauls", "Tolosa"])
    assert menu.choices[3].order == "army 1 to Tolosa 4"
    first, *_ = GAME.menu(GAME.view(month(state, menu.choices[3].order), "Rome"), [], ["move", "1"]).choices
    assert (first.label, first.order) == ("Call off", "army 1 hold 3")


def test_an_army_boards_at_the_end_of_a_journey_and_lands_at_the_end_of_its_fleets():
    state = month(month(state_of(ROME), "army 2 to Rome board"))
    assert army(state, "2").aboard == "A"
    state = month(month(state, "fleet A to Tarentum"), "army 2 debark")
    assert (army(state, "2").aboard, army(state, "2").at) == (None, GAME.view(state, None).geography.sites["Tarentum"])


def stewards(state, own="", **choices):
    delegation = Delegation({key.replace("_", " "): value for key, value in choices.items()})
    view, draft = GAME.view(state, "Rome"), read(own, state).orders
    orders = [item.order for item in GAME.steward(view, delegation, draft, Whim(1))]
    assert GAME.check(view, [*draft, *orders]).orders == [*draft, *orders]
    return orders


def moved(orders):
    return {order.unit for order in orders if isinstance(order, Move | Join)}


def test_stewards_command_only_what_is_handed_over_and_has_no_orders():
    state, everything = opening(), dict.fromkeys(("buying", "training", "armies", "fleets"), True)
    assert stewards(state) == []
    assert moved(stewards(state, army_2=True)) == {"2"}
    assert moved(stewards(state, armies=True, army_2=False)) == {"1"}
    assert stewards(state, "army 1 66", training=True) == [Move("2", "T")]
    assert moved(stewards(state, "army 1 board; buy 40 infantry at Rome", **everything)) == {"2"}
    assert "1" not in moved(stewards(month(state_of(ROME), "army 1 to Tolosa"), **everything))
    assert not any(isinstance(order, War | Peace) for order in stewards(state, **everything))
