"""What holds in every turn, whatever is ordered."""

from collections import Counter

import msgspec
import pytest

from rules.core.dice import Whim
from rules.wizards.events import Event, Ledger, Muster
from rules.wizards.scenario import position, read_scenario
from rules.wizards.stats import cargo
from tests.rules.wizards.chaos import crowded, random_orders
from tests.rules.wizards.kit import RULES, check, play, view_of


def units_of(state):
    found = Counter()
    for owner, units in [
        *((b.owner, b.units) for b in state.bands),
        *((h.owner, h.army) for h in state.heroes.values()),
    ]:
        assert all(count > 0 for count in units.values())
        found.update({(owner, kind): count for kind, count in units.items()})
    return found


def stocks_of(state):
    return Counter({(each.number, good): n for each in state.wizards.values() for good, n in each.stock.items()})


def turns(seed, count):
    """Each turn as (before, orders, outcome). Every other turn's orders go unchecked, as after a GM's edit."""
    state, whim = crowded(seed), Whim(seed)
    while state.turn <= count and not state.ending:
        orders = {}
        for wizard in state.living():
            view = view_of(state, wizard.seat)
            draft = random_orders(view, whim)
            orders[wizard.seat] = check(view, draft).orders if state.turn % 2 else draft
        outcome = play(state, orders, seed)
        yield state, orders, outcome
        state = outcome.state


@pytest.mark.parametrize("seed", [*range(2), *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 60))])
def test_no_stock_goes_below_zero_and_nothing_comes_or_goes_without_an_event(seed):
    for before, _, outcome in turns(seed, 8):
        after, units, stocks = outcome.state, units_of(before), stocks_of(before)
        for event in outcome.events:
            if isinstance(event, Muster):
                units.update({(event.owner, kind): change for kind, change in event.units.items()})
            elif isinstance(event, Ledger):
                stocks.update({(event.to[0], good): change for good, change in event.goods.items()})
                assert min(stocks.values()) >= 0
        assert units == units_of(after)
        assert stocks == stocks_of(after)
        assert all(shire.peasants >= 0 and 0 <= shire.morale <= 5 for shire in after.shires.values())
        assert all(after.shires[wizard.city].owner == wizard.number for wizard in after.living())
        for passenger in [*after.bands, *after.heroes.values()]:
            assert passenger.ship is None or after.ships[passenger.ship].at == passenger.at
        assert all(cargo(RULES, after, n) <= RULES.ships[ship.kind].capacity for n, ship in after.ships.items())


def test_a_turn_depends_on_nothing_but_its_input_and_leaves_that_alone():
    for before, orders, outcome in turns(200, 3):
        saved = msgspec.json.encode(before)
        again = play(msgspec.json.decode(saved, type=type(before)), dict(reversed(orders.items())), 200)
        assert msgspec.json.encode(again) == msgspec.json.encode(outcome)
        assert msgspec.json.encode(before) == saved
        assert msgspec.json.decode(msgspec.json.encode(outcome.events), type=list[Event]) == outcome.events


def test_orders_that_pass_the_check_pass_it_again():
    for before, orders, _ in turns(201, 3):
        for seat, draft in orders.items():
            kept = check(view_of(before, seat), draft).orders
            assert check(view_of(before, seat), kept).orders == kept


def test_a_position_reads_back_as_the_same_state():
    *_, (_, _, outcome) = turns(202, 3)
    assert read_scenario(RULES, position(outcome.state), None, None).state == outcome.state
