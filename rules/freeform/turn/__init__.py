"""A Freeform phase, in two halves: the lock, when orders are played, and the publishing, when the books are run."""

from collections.abc import Mapping, Sequence

from rules.core.dice import Dice
from rules.core.ruleset import Outcome
from rules.core.sheet import Seat
from rules.freeform import ballots, phases, roles
from rules.freeform.events import Event
from rules.freeform.orders import Order
from rules.freeform.rulebook import Rules
from rules.freeform.state import Lock, State
from rules.freeform.turn import actions, books
from rules.freeform.turn.context import Turn


def resolve(rules: Rules, state: State, orders: Mapping[Seat, Sequence[Order]], dice: Dice) -> Outcome[State, Event]:
    turn = Turn(rules, state, dice)
    if turn.state.lock:
        turn.events, turn.state.lock = turn.state.lock.events, None
    else:
        before = turn.state.copy()
        _lock(turn, orders)
        tied = ballots.count(turn)
        if tied or phases.waits_for_gm(rules, state.phase):
            turn.state.lock = Lock(before.characters, before.lands, turn.events)
            return Outcome(turn.state, [])
    _publish(turn)
    return turn.outcome()


def _lock(turn: Turn, orders: Mapping[Seat, Sequence[Order]]) -> None:
    given = {seat: orders[seat] for seat in sorted(orders) if seat in turn.state.living}
    actions.play(turn, roles.share(turn, given))
    actions.roll_prose(turn, given)


def _publish(turn: Turn) -> None:
    state = turn.state
    last_phase = state.phase + 1 >= len(turn.rules.phases)
    if last_phase and not state.ending:
        books.run(turn)
    if not state.ending:
        books.judge(turn, last_phase=last_phase)
    roles.settle(turn)
    if not state.ending:
        state.turn, state.phase = (state.turn + 1, 0) if last_phase else (state.turn, state.phase + 1)
