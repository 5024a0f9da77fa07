"""What a computer player does in positions that call for one thing."""

import pytest

from bot.host.offline.simulation import play
from rules.core.dice import Whim
from rules.core.ruleset import CARETAKER
from rules.romans.orders import Buy, Move, Peace
from tests.rules.romans.kit import GAME, state_of

AT_SEA = """
wars: [[rome, carthage]]
nations:
  rome: {seat: Ada, treasury: 900, manpower: 90, units: {A: {at: Rome, troops: {quinquereme: %d}}}}
  carthage: {seat: Bo, units: {A: {at: Capua, troops: {quinquereme: 20}}}}
"""


def orders_of(state, level="hard"):
    return GAME.computer(GAME.view(state, "Ada"), level, Whim(1))


def warships(orders):
    return sum(order.count for order in orders if isinstance(order, Buy) and order.troop == "quinquereme")


def test_an_outmatched_power_builds_warships_unless_it_is_at_peace():
    state = state_of(AT_SEA % 10)
    assert 10 + warships(orders_of(state)) > 20
    state.wars = []
    assert not warships(orders_of(state))


def test_a_stronger_fleet_attacks_and_builds_no_more():
    orders = orders_of(state_of(AT_SEA % 40))
    assert Move("A", "36") in orders
    assert not warships(orders)


@pytest.mark.parametrize(
    ("position", "level", "peace"),
    [
        ("wars: [[rome, parthia], [rome, egypt]]", "hard", {"parthia", "egypt"}),
        ("wars: [[rome, parthia], [rome, egypt]]", CARETAKER, set()),
        ("wars: [[rome, parthia]]", "hard", set()),
        ("wars: [[rome, parthia]]\noffers: [[parthia, rome]]", "hard", {"parthia"}),
        ("wars: [[rome, parthia]]\ntowns: {Rome: parthia}", "hard", {"parthia"}),
    ],
)
def test_peace_is_sought_on_two_fronts_or_when_losing_and_taken_when_offered(position, level, peace):
    orders = orders_of(state_of(position + "\nnations: {rome: {seat: Ada}}"), level)
    assert {order.nation for order in orders if isinstance(order, Peace)} == peace


def test_no_peace_is_made_with_a_power_whose_town_is_about_to_fall():
    state = state_of("""
wars: [[rome, egypt]]
offers: [[egypt, rome]]
towns: {Capua: egypt}
nations: {rome: {seat: Ada, units: {"1": {at: Capua, troops: {infantry: 150}}}}}
""")
    assert Peace("egypt") not in orders_of(state)


@pytest.mark.soak
@pytest.mark.parametrize("levels", [("normal", "easy"), ("hard", "normal")])
def test_three_of_a_level_beat_three_of_the_level_below(levels):
    trials = [play(GAME, levels * 3, seed) for seed in range(40000, 40024)]
    assert sum(trial.winners[0] % 2 == 0 for trial in trials) >= 15
