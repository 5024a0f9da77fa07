"""What a reader may know. In Warlocks that is the whole position: only this turn's orders are secret."""

from collections.abc import Sequence

from msgspec import Struct

from rules.core.ruleset import Standing
from rules.core.sheet import Seat
from rules.core.trade import Trade
from rules.warlocks.rulebook import Rules, turn_title
from rules.warlocks.state import State


class View(Struct, frozen=True):
    rules: Rules
    state: State
    seat: Seat | None = None
    """None for the public. It may be one of the fallen."""
    trades: Sequence[Trade] = ()
    """Accepted this turn, and not yet settled."""


def standing(rules: Rules, state: State) -> Standing:
    return Standing(
        turn=state.turn,
        title=turn_title(state.turn),
        acting=() if state.ending else tuple(state.warlocks),
        scores={seat: len(state.owned(seat)) for seat in state.warlocks},
        ending=state.ending,
        winners=tuple(state.winners),
    )
