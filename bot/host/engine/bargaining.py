"""The offers that computer players make as a turn opens, in live games and in simulations alike."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from bot.host.engine.opaque import HostedRuleset, State
from rules.core.dice import Whim
from rules.core.errors import Refusal
from rules.core.ruleset import CARETAKER, Ruleset
from rules.core.sheet import Seat
from rules.core.trade import Trade, TradeOffer


class Bargaining(Struct, frozen=True):
    agreed: list[Trade] = []
    """Between computer players, in order."""
    offers: list[TradeOffer] = []
    """To people, who are yet to answer."""


def bargain(
    ruleset: HostedRuleset, state: State, computers: Mapping[Seat, str], seed: str, listening: Collection[Seat] = ()
) -> Bargaining:
    """Each computer player makes at most one offer: to one of the people who are `listening`, or else to another."""
    done = Bargaining()
    if type(ruleset).offers is Ruleset.offers:
        return done
    acting = ruleset.standing(state).acting
    levels = {seat: computers[seat] for seat in acting if computers.get(seat, CARETAKER) != CARETAKER}
    for seat in Whim(f"{seed}/bargaining").shuffled(levels):
        free = {*levels, *listening} - {offer.trade.partner for offer in done.offers}
        offers = ruleset.offers(ruleset.view(state, seat, done.agreed), levels[seat], Whim(f"{seed}/offers/{seat}"))
        open_to = [offer for offer in offers if offer.trade.partner in free]
        offer = min(open_to, key=lambda offer: offer.trade.partner in levels, default=None)
        if offer and offer.trade.partner not in levels:
            done.offers.append(offer)
        elif offer and (trade := _haggle(ruleset, state, done.agreed, levels, offer.trade)):
            done.agreed.append(trade)
    sound = [offer for offer in done.offers if not obstacle(ruleset, state, done.agreed, offer.trade)]
    return Bargaining(done.agreed, sound)


def obstacle(
    ruleset: HostedRuleset, state: State, agreed: Sequence[Trade], trade: Trade, told: Seat | None = None
) -> str:
    """Why the trade cannot be made, in words that `told`, or the public, may read; or nothing.

    Where goods are secret, only each side's own view shows whether it has them.
    """
    for seat in (told, trade.proposer, trade.partner) if ruleset.has_secrets else (told,):
        try:
            ruleset.check_trade(ruleset.view(state, seat, agreed), trade)
        except Refusal as refusal:
            return str(refusal) if seat == told else f"{seat} cannot make that trade as things stand."
    return ""


def _haggle(
    ruleset: HostedRuleset, state: State, agreed: Sequence[Trade], levels: Mapping[Seat, str], offer: Trade
) -> Trade | None:
    """The offer, or the one counter-offer to it, if that is accepted."""
    for _ in range(2):
        reply = ruleset.reply(ruleset.view(state, offer.partner, agreed), offer, levels[offer.partner])
        if reply.accepts:
            return None if obstacle(ruleset, state, agreed, offer) else offer
        if reply.counter is None:
            break
        offer = reply.counter
    return None
