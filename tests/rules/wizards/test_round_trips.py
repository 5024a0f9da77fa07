"""In crowded games played at random, whatever the game writes for a wizard can be sent back to it."""

import pytest
from msgspec.structs import replace

from rules.core.dice import Whim
from rules.wizards.orders import Produce
from rules.wizards.preview import preview
from rules.wizards.report import report
from tests.rules.wizards.chaos import crowded, random_orders
from tests.rules.wizards.kit import RULES, check, menu, parse, play, read, view_of, write


def typable(order):
    """Random orders include two that no text gives: hero 0 as a party, and a number with PRODUCE NONE."""
    return order.resource if isinstance(order, Produce) else not hasattr(order, "party") or order.party.number


def tapped(view, draft, whim):
    path = []
    while (step := menu(view, draft, path)).choices:
        choice = whim.pick(step.choices)
        if choice.order:
            return choice.order
        path.append(choice.value)
    return ""


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(8))
def test_orders_taps_and_reports_read_back(seed):
    state, whim, events = crowded(seed), Whim(seed), []
    for _ in range(3):
        given = {}
        for wizard in state.wizards.values():
            view = view_of(state, wizard.seat)
            files = report(view, events).files
            if wizard.vanquished is not None or state.ending:
                continue
            assert [read(view, [], file.content).refused for file in files if "orders" in file.name] in ([], [[]])
            orders = [each for each in random_orders(view, whim) if typable(each)]
            draft = check(view, [replace(order, repeat=True) for order in orders]).orders
            assert parse(view, "\n".join(write(RULES, order) for order in draft)) == (draft, [])
            assert len(preview(view, draft).remarks) == len(draft)
            assert not any(each.number for each in read(view, draft, tapped(view, draft, whim)).refused)
            given[wizard.seat] = draft
        outcome = play(state, given, seed)
        state, events = outcome.state, outcome.events
