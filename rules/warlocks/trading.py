"""What may be traded. Accepting a trade reserves its goods, and what a trade will bring cannot be promised onward."""

from collections.abc import Iterator, Sequence

from rules.core.errors import Refusal
from rules.core.sheet import Seat
from rules.core.trade import Goods, Trade
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import State
from rules.warlocks.view import View

MANA = "mana"
RESEARCH = "research"


def check_trade(view: View, trade: Trade) -> None:
    if why := obstacle(view.rules, view.state, view.trades, trade):
        raise Refusal(why)


def legs(trade: Trade) -> Iterator[tuple[Seat, Seat, Goods]]:
    """A trade's two halves, each as its giver, receiver and goods."""
    yield trade.proposer, trade.partner, trade.gives
    yield trade.partner, trade.proposer, trade.gets


def obstacle(rules: Rules, state: State, accepted: Sequence[Trade], trade: Trade) -> str | None:
    if state.ending:
        return "The game is over."
    if trade.proposer == trade.partner:
        return "A trade takes two Warlocks."
    for seat in (trade.proposer, trade.partner):
        if seat not in state.warlocks:
            return f"{seat} has no Tower standing, and cannot trade."
    if not trade.gives and not trade.gets:
        return "Nothing would change hands. Name some Mana, research or provinces."
    for giver, _, goods in legs(trade):
        promised = [each for earlier in accepted for seat, _, each in legs(earlier) if seat == giver]
        if why := _lacks_amounts(state, giver, goods, promised) or _lacks_land(rules, state, giver, goods, promised):
            return why
    return None


def _lacks_amounts(state: State, giver: Seat, goods: Goods, promised: Sequence[Goods]) -> str | None:
    warlock = state.warlocks[giver]
    stocks = {MANA: (warlock.mana, "Mana"), RESEARCH: (warlock.research, "research")}
    for kind, amount in goods.amounts.items():
        if kind not in stocks:
            return "Only Mana, research and provinces can be traded."
        stock, name = stocks[kind]
        if amount < 0:
            return f"Nobody can give less than no {name}. Ask for it in return instead."
        reserved = sum(each.amounts.get(kind, 0) for each in promised)
        if amount > max(0, stock - reserved):
            besides = f", of which {reserved} is already promised" if reserved else ""
            return f"{giver} cannot give {amount} {name}, having {stock}{besides}."
    return None


def _lacks_land(rules: Rules, state: State, giver: Seat, goods: Goods, promised: Sequence[Goods]) -> str | None:
    for code in goods.places:
        if code not in state.provinces:
            return f"There is no province {code}."
        place = rules.place(code)
        if state.provinces[code].owner != giver:
            return f"{place} is not {giver}'s to give."
        if code == state.warlocks[giver].tower:
            return f"{place} is {giver}'s Tower Province, which cannot be traded."
        if goods.places.count(code) > 1 or any(code in each.places for each in promised):
            return f"{place} is already promised."
    return None
