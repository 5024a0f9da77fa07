"""What Warlocks say to the world. It changes nothing, so there are only its limits to check."""

from rules.core.errors import Refusal
from rules.core.report import check_proclamation
from rules.core.sheet import Seat
from rules.warlocks.orders import Say
from rules.warlocks.turn.context import Turn

MOST_PROCLAMATIONS = 3


def proclaim(turn: Turn) -> None:
    turn.obey(Say, _say)


def _say(turn: Turn, seat: Seat, order: Say) -> str | None:
    try:
        check_proclamation(order.text)
    except Refusal as refusal:
        return str(refusal)
    if turn.done["say", seat] >= MOST_PROCLAMATIONS:
        return f"You can make {MOST_PROCLAMATIONS} proclamations a turn. Remove one first."
    turn.done["say", seat] += 1
    return None
