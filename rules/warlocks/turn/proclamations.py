"""What Warlocks say to the world. It changes nothing, so there are only its limits to check."""

from rules.core.report import PROCLAMATION_LIMIT
from rules.core.sheet import Seat
from rules.warlocks.orders import Say
from rules.warlocks.turn.working import Turn

MOST_PROCLAMATIONS = 3


def proclaim(turn: Turn) -> None:
    turn.obey(Say, _say)


def _say(turn: Turn, seat: Seat, order: Say) -> str | None:
    if not order.text.strip():
        return "A proclamation needs some words."
    if len(order.text) > PROCLAMATION_LIMIT:
        return f"A proclamation can have {PROCLAMATION_LIMIT:,} characters, and this one has {len(order.text):,}."
    if turn.done["say", seat] >= MOST_PROCLAMATIONS:
        return f"You can make {MOST_PROCLAMATIONS} proclamations a turn. Remove one first."
    turn.done["say", seat] += 1
    return None
