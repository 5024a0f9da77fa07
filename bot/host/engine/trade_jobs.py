"""The jobs behind `/trade`: reading an offer, explaining it, checking it, and a computer player's reply."""

from bot.host.engine.bargaining import obstacle
from bot.host.engine.jobs import Position
from rules.core.errors import Refusal
from rules.core.sheet import Seat
from rules.core.trade import Reply, Trade


def consider(position: Position, trade: Trade, level: str) -> Reply:
    ruleset, view = position.view(trade.partner)
    return ruleset.reply(view, trade, level)


def offer(position: Position, seat: Seat, partner: Seat, gives: str, gets: str) -> Trade:
    ruleset, view = position.view(seat)
    trade = ruleset.read_trade(view, partner, gives, gets)
    ruleset.check_trade(view, trade)
    return trade


def explain_trade(position: Position, trade: Trade) -> list[str]:
    """What everyone is told of an offer that has not been accepted yet, besides its goods."""
    ruleset, view = position.view(None)
    return ruleset.explain_trade(view, trade)


def why_stale(position: Position, trade: Trade) -> str:
    """Why an open offer can no longer be made, as far as the public can tell; or nothing."""
    ruleset, view = position.view(None)
    try:
        ruleset.check_trade(view, trade)
    except Refusal as refusal:
        return str(refusal)
    return ""


def why_void(position: Position, trade: Trade, told: Seat | None = None) -> str:
    """Why the trade can no longer be made, for that seat or the public to read; or nothing if it can."""
    ruleset, state = position.open()
    return obstacle(ruleset, state, position.trades, trade, told)
