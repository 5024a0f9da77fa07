"""A computer player's answers to offers, and its own offers. Its words are public, so they name none of its figures."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from msgspec.structs import replace

from rules.core.sheet import Seat
from rules.core.trade import Goods, Pact, Reply, Trade, TradeOffer
from rules.warlocks.computer import bargain, pacts
from rules.warlocks.computer.race import prospect
from rules.warlocks.computer.worth import Worth
from rules.warlocks.relations import allied, pact_between
from rules.warlocks.trading import MANA, RESEARCH, obstacle
from rules.warlocks.view import View

_PRICES = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40)
"""What it may ask on top, in a counter-offer."""
_TERM = 5
"""Of the pacts that it offers, in turns."""
_WORTH_ASKING = 12
"""What a pact must be worth, for it to offer one."""
_WORTH_SENDING = 3
"""The least Mana that it troubles anyone with."""


def answer(view: View, worth: Worth, trade: Trade) -> Reply:
    promise = cache(lambda pact: pacts.value(worth, trade.proposer, pact) if pact else 0)
    if not (why := _barred(view, worth, trade) or _poor_price(worth, trade, promise(trade.pact))):
        return Reply(True, _assent(worth, trade))
    paying = (each for each in _amended(worth, trade) if not _poor_price(worth, each, promise(each.pact)))
    counters = (each for each in paying if not _barred(view, worth, each))
    if counter := next(counters, None):
        return Reply(False, why, Trade(trade.partner, trade.proposer, counter.gets, counter.gives, counter.pact))
    return Reply(False, why)


def offers(view: View, worth: Worth) -> list[TradeOffer]:
    """A computer player's offers, the best first. Each is one that it would accept."""
    made = [*_aid(worth), *_pacts(worth), *_purchases(worth)]
    return [offer for offer in made if not obstacle(view.rules, view.state, view.trades, offer.trade)]


def _barred(view: View, worth: Worth, trade: Trade) -> str:
    """Why the player, as the trade's partner, says no whatever the price; or nothing."""
    survey, other = worth.survey, trade.proposer
    if obstacle(view.rules, view.state, view.trades, trade):
        return bargain.CANNOT_SPARE
    if allied(survey.state, survey.seat, other):
        return bargain.denied_to_ally(worth, trade.gets, trade.gives)
    return _bar(worth, other, trade.gets, trade.gives, trade.pact)


def _bar(worth: Worth, rival: Seat, gives: Goods, gets: Goods, pact: Pact | None) -> str:
    """What no price would make up for."""
    survey = worth.survey
    if not (pact or bargain.net(gives, gets)):
        return ""
    for wrong in survey.state.betrayals:
        if (wrong.by, wrong.of) == (rival, survey.seat):
            return f"You betrayed me in turn {wrong.turn}. I have not forgotten."
    if survey.rivals[rival].turns < bargain.FEARED_TURNS:
        return "You are too near victory to have anything from me."
    return (pacts.objection(survey, rival, pact) if pact else "") or bargain.withheld(
        worth, rival, bargain.net(gives, gets)
    )


def _poor_price(worth: Worth, trade: Trade, promise: float) -> str:
    """Why the trade does not pay, if it does not. `promise` is the worth of its pact."""
    other = trade.proposer
    if other not in worth.survey.rivals:
        return ""
    gain = bargain.gain(worth, other, trade.gets, trade.gives) + promise
    if gain > 0 or (trade.pact and gain == 0):
        return ""
    if trade.pact and promise < 0:
        if any(wrong.by == other for wrong in worth.survey.state.betrayals):
            return "You have broken a pact before, so your word comes cheap."
        return "That pact would serve you better than me."
    if trade.gets:
        return "That is too little for what you ask." if trade.gives or trade.pact else "I give nothing for nothing."
    return "I have no use for that."


def _assent(worth: Worth, trade: Trade) -> str:
    if allied(worth.survey.state, trade.partner, trade.proposer):
        return "Use it well." if trade.gets else "I shall put it to good use."
    if trade.pact:
        return "Agreed. See that you keep to it."
    return "A fair price." if trade.gets else "I accept, and owe you nothing."


def _amended(worth: Worth, trade: Trade) -> Iterator[Trade]:
    """The offer with changes in the player's favour, the smallest first: a lesser pact, a higher price, fewer goods."""
    terms = [trade.pact]
    if trade.pact:
        turns = min(trade.pact.turns, pacts.LONGEST)
        terms = list(
            dict.fromkeys(Pact(kind, n) for n in (turns, min(turns, 3)) for kind in (trade.pact.kind, "peace"))
        )
    yield from (replace(trade, pact=pact) for pact in terms[:2] if pact != trade.pact)
    if not allied(worth.survey.state, trade.partner, trade.proposer):
        coins = [kind for kind in (MANA, RESEARCH) if not trade.gets.amounts.get(kind)]
        for pact, kind, more in product(terms, coins, _PRICES):
            amounts = trade.gives.amounts | {kind: trade.gives.amounts.get(kind, 0) + more}
            yield replace(trade, gives=Goods(dict(sorted(amounts.items())), trade.gives.places), pact=pact)
    for quarters in (3, 2, 1):
        amounts = {kind: less for kind, amount in trade.gets.amounts.items() if (less := amount * quarters // 4)}
        if amounts:
            yield replace(trade, gets=Goods(amounts, trade.gets.places))


def _pacts(worth: Worth) -> Iterator[TradeOffer]:
    survey = worth.survey
    turns, ranked = min(_TERM, survey.rules.longest_pact), []
    for rival, kind in product(pacts.neighbours(survey) if turns else (), ("peace", "passage")):
        pact, old = Pact(kind, turns), pact_between(survey.state, survey.seat, rival)
        if (old is None or old.until <= survey.state.turn + 1) and not _bar(worth, rival, Goods(), Goods(), pact):
            ranked.append((pacts.value(worth, rival, pact), rival, pact))
    for value, rival, pact in sorted(ranked, key=lambda each: -each[0]):
        if value >= _WORTH_ASKING:
            yield TradeOffer(Trade(survey.seat, rival, Goods(), Goods(), pact), _plea(worth, rival, pact))


def _plea(worth: Worth, rival: Seat, pact: Pact) -> str:
    survey = worth.survey
    if pact_between(survey.state, survey.seat, rival):
        return "Our pact has served us both. Shall it go on?"
    others = [name for name in pacts.neighbours(survey) if name != rival and name not in survey.friends]
    if not others:
        return "A war between us would profit only the others."
    foe = max(others, key=lambda name: len(survey.state.owned(name)))
    roads = ", and our roads could serve us both" * (pact.kind == "passage")
    return f"My quarrel is with {foe}, not with you{roads}."


def _aid(worth: Worth) -> Iterator[TradeOffer]:
    """Mana for an ally who is nearer to casting the winning spell."""
    survey = worth.survey
    limit = survey.rules.trade_limits.mana
    for ally in survey.friends:
        if ally not in survey.rivals:
            theirs = prospect(survey.rules, survey.state, ally)
            leads = theirs.ritual_turns < min(bargain.FEARED_TURNS, survey.prospect.turns)
            room = theirs.realm.mana_limit - survey.state.warlocks[ally].mana
            mana = min(survey.me.mana // 2, room, room if limit is None else limit) if leads else 0
            if mana >= _WORTH_SENDING and not bargain.denied_to_ally(worth, gift := Goods({MANA: mana}), Goods()):
                yield TradeOffer(Trade(survey.seat, ally, gift, Goods()), "Your victory is mine too. Take this.")


def _purchases(worth: Worth) -> Iterator[TradeOffer]:
    """Research, for Mana: a better rate than donating gives it, and Mana for a rival who is short of that."""
    survey = worth.survey
    if survey.rules.fog:  # the offer is public, and would tell everyone who is short of Mana
        return
    gives, gets = Goods({MANA: 6}), Goods({RESEARCH: 9})
    for rival in survey.rivals:
        needy = survey.state.warlocks[rival].mana < gives.amounts[MANA]
        if needy and bargain.gain(worth, rival, gives, gets) > 0 and not _bar(worth, rival, gives, gets, None):
            yield TradeOffer(Trade(survey.seat, rival, gives, gets), "You could use Mana, and I could use your books.")
