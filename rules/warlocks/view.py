"""What a reader may know. Without fog that is the whole position: only this turn's orders are secret."""

from collections.abc import Sequence

from msgspec import Struct

from rules.core.ruleset import Standing
from rules.core.sheet import REFEREE, Seat
from rules.core.trade import Trade
from rules.warlocks import fog
from rules.warlocks.events import Event
from rules.warlocks.rulebook import Rules, turn_title
from rules.warlocks.state import State


class View(Struct, frozen=True):
    rules: Rules
    state: State
    """Under fog, a `fog.Known`."""
    seat: Seat | None = None
    """None for the public. It may be one of the fallen."""
    trades: Sequence[Trade] = ()
    """Accepted this turn, and not yet settled."""


def view_of(rules: Rules, state: State, seat: Seat | None, trades: Sequence[Trade]) -> View:
    shown = fog.known(rules, state, seat, trades) if _in_fog(rules, state, seat) else state
    return View(rules, shown, None if seat == REFEREE else seat, tuple(trades))


def visible_events(rules: Rules, state: State, seat: Seat | None, events: Sequence[Event]) -> list[Event]:
    return fog.news(rules, state, seat, events) if _in_fog(rules, state, seat) else list(events)


def _in_fog(rules: Rules, state: State, seat: Seat | None) -> bool:
    """Whether the reader sees only a part. The fog lifts when the game is won, and for the chronicle."""
    return rules.fog and not state.ending and seat != REFEREE


def standing(rules: Rules, state: State) -> Standing:
    """Under fog, a score counts only the provinces that everyone knows to be that Warlock's."""
    if _in_fog(rules, state, None):
        state = fog.known(rules, state, None)
    return Standing(
        turn=state.turn,
        title=turn_title(state.turn),
        acting=() if state.ending else tuple(state.warlocks),
        scores={seat: len(state.owned(seat)) for seat in state.warlocks},
        ending=state.ending,
        winners=tuple(state.winners),
    )
