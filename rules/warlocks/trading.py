"""What may be traded. Accepting a trade reserves its goods, and what a trade will bring cannot be promised onward.

What fog hides from the reader is taken on trust, since the host asks each side's own view.
"""

from collections.abc import Iterator, Sequence
from typing import get_args

from rules.core.errors import Refusal
from rules.core.prose import many
from rules.core.sheet import Seat
from rules.core.trade import Goods, Trade
from rules.warlocks.fog import counted, hidden, unseen
from rules.warlocks.relations import allied
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import PactKind, State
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
    if not (trade.gives or trade.gets or trade.pact):
        return "Nothing would change hands. Name some Mana, research or provinces."
    if why := _bad_pact(rules, state, accepted, trade):
        return why
    for giver, receiver, goods in legs(trade):
        coming = [each for earlier in accepted for _, seat, each in legs(earlier) if seat == receiver]
        if why := _over_limit(rules, receiver, goods, coming):
            return why
        promised = [each for earlier in accepted for seat, _, each in legs(earlier) if seat == giver]
        if why := _lacks_amounts(state, giver, goods, promised) or _lacks_land(rules, state, giver, goods, promised):
            return why
    return None


def _bad_pact(rules: Rules, state: State, accepted: Sequence[Trade], trade: Trade) -> str | None:
    pair = {trade.proposer, trade.partner}
    if trade.pact is None:
        return None
    if not rules.longest_pact:
        return "This game has no pacts. A GM can allow them with the house rule “longest_pact”."
    if trade.pact.kind not in get_args(PactKind):
        return "A pact is for peace or for passage."
    if not 1 <= trade.pact.turns <= rules.longest_pact:
        return f"A pact lasts from 1 to {many(rules.longest_pact, 'turn')}."
    if allied(state, trade.proposer, trade.partner):
        return f"{trade.proposer} and {trade.partner} are allies, and have peace and passage already."
    if any(earlier.pact and {earlier.proposer, earlier.partner} == pair for earlier in accepted):
        return f"{trade.proposer} and {trade.partner} have already agreed a pact this turn."
    return None


def _over_limit(rules: Rules, receiver: Seat, goods: Goods, coming: Sequence[Goods]) -> str | None:
    def measured(each: Goods) -> tuple[int, int, int]:
        return each.amounts.get(MANA, 0), each.amounts.get(RESEARCH, 0), len(each.places)

    limits = rules.trade_limits
    words = f"{limits.mana} Mana", f"{limits.research} research", many(limits.provinces or 0, "province")
    for index, limit in enumerate((limits.mana, limits.research, limits.provinces)):
        wanted, agreed = measured(goods)[index], sum(measured(each)[index] for each in coming)
        if limit is not None and wanted and wanted + agreed > limit:
            already = f" {receiver} is already to get {agreed}." * bool(agreed)
            return f"In this game a Warlock may receive at most {words[index]} a turn by trade.{already}"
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
        if amount > max(0, stock - reserved) and not hidden(state, giver):
            besides = f", of which {reserved} is already promised" if reserved else ""
            return f"{giver} cannot give {amount} {name}, having {stock}{besides}."
    return None


def _lacks_land(rules: Rules, state: State, giver: Seat, goods: Goods, promised: Sequence[Goods]) -> str | None:
    for code in goods.places:
        if code not in state.provinces:
            return f"There is no province {code}."
        place = rules.place(code)
        if state.provinces[code].owner != giver and (counted(state, giver) or not unseen(state, code)):
            return f"{place} is not {giver}'s to give."
        if code == state.warlocks[giver].tower:
            return f"{place} is {giver}'s Tower Province, which cannot be traded."
        if goods.places.count(code) > 1 or any(code in each.places for each in promised):
            return f"{place} is already promised."
    return None
