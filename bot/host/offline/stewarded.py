"""A simulated person in a hurry: all routine is with the stewards, and they give only a few orders of their own."""

from collections.abc import Collection, Sequence

from bot.host.engine import stewarding
from bot.host.engine.opaque import HostedRuleset, Order, State
from bot.host.engine.playing import Run
from rules.core.dice import Whim
from rules.core.sheet import Seat
from rules.core.trade import Trade

STEWARDED = "stewarded"
"""Its name among the levels of `simulate`."""
OWN_ORDERS = 10
"""In a turn."""


def close(run: Run, seats: Collection[Seat], seed: str, trades: Sequence[Trade] = ()) -> None:
    """Plays the open phase or go, with the orders of those seats."""
    acting = [seat for seat in run.standing.acting if seat in seats]
    if not (acting and run.phase.one_by_one):
        run.close({seat: _own_orders(run.ruleset, run.state, seat, [], seed) for seat in acting}, trades)
        return
    (seat,) = acting
    while not run.moved_on and (batch := _own_orders(run.ruleset, run.state, seat, run.own.get(seat, []), seed)):
        run.play(seat, batch)
    if not run.moved_on:
        run.close({})


def close_round(run: Run, seats: Collection[Seat], seed: str) -> None:
    """Plays a round that is drafted together, for which those seats draft before any go is played."""
    ruleset, playing = run.ruleset, [seat for seat in run.standing.scores if seat in seats]
    run.close_round({seat: _own_orders(ruleset, ruleset.ahead(run.state, seat), seat, [], seed) for seat in playing})


def _own_orders(ruleset: HostedRuleset, state: State, seat: Seat, given: Sequence[Order], seed: str) -> list[Order]:
    """The first of what stewards would do in the departments that are not routine."""
    if len(given) >= OWN_ORDERS:
        return []
    view = ruleset.view(state, seat)
    delegation, whim = stewarding.routine(ruleset, wanted=False), Whim(f"{seed}/{seat}/{len(given)}")
    delegated = ruleset.steward(view, delegation, given, whim)
    return ruleset.check(view, [item.order for item in delegated[: OWN_ORDERS - len(given)]]).orders
