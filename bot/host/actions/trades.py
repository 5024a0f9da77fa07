"""Offers between players. Offer and answer are public; an acceptance binds, and reserves the goods."""

from msgspec import structs

from bot.host.actions import absences, struck_orders
from bot.host.core.change import Change
from bot.host.core.guards import require_playing, require_seat
from bot.host.core.host import Host
from bot.host.core.seat_names import find_chair
from bot.host.engine import jobs, trade_jobs
from bot.host.engine.opaque import HostedRuleset
from bot.store.model import Game, Offer
from bot.store.posts import Action, Button, Mention, Name, Span
from rules.core.errors import Refusal
from rules.core.sheet import Seat
from rules.core.trade import Trade

OPEN_OFFERS = 5
"""For each player at once."""


async def offer(host: Host, game_id: int, user_id: int, partner: str, gives: str, gets: str) -> Offer:
    """Makes an offer. A computer player answers it at once."""
    async with host.change(game_id) as change:
        game = change.game
        require_playing(game)
        chair, other = require_seat(game, user_id), find_chair(game.living, partner)
        if other is chair:
            raise Refusal("You cannot trade with yourself.")
        if other.empty:
            who = f"A caretaker minds {other.seat}, and" if game.has_caretaker else f"{other.seat} has no player, so"
            raise Refusal(f"{who} does not trade.")
        if sum(not made.accepted and made.trade.proposer == chair.seat for made in game.offers) >= OPEN_OFFERS:
            raise Refusal(f"You have {OPEN_OFFERS} offers open. Withdraw one first.")
        position, ruleset = await host.position(game), await host.ruleset(game)
        trade = await host.workers.run_small(trade_jobs.offer, position, chair.seat, other.seat, gives, gets)
        absences.heard_from(change, chair)
        if other.user_id is not None:
            return await put(host, change, trade)
        game.offers.append(made := Offer(game.next_number(), trade))
        reply = await host.workers.run_small(trade_jobs.consider, position, trade, other.level or "")
        made.why = reply.why
        if reply.accepts:
            await _accept(host, change, made)
        elif reply.counter is None:
            _decline(change, ruleset, made)
        else:
            game.offers.remove(made)
            await put(host, change, reply.counter, countering=made, ping=False)
    return made


async def put(
    host: Host, change: Change, trade: Trade, *words: Span, countering: Offer | None = None, ping: bool = True
) -> Offer:
    """Posts an offer for a person to answer. A computer player's takes the place of its last to that person."""
    game, made = change.game, Offer(change.game.next_number(), trade, counters=countering.number if countering else 0)
    ruleset = await host.ruleset(game)
    if game.chair(trade.proposer).level:
        pair = trade.proposer, trade.partner
        game.offers = [old for old in game.offers if old.accepted or (old.trade.proposer, old.trade.partner) != pair]
    game.offers.append(made)
    user_id = game.chair(trade.partner).user_id
    assert user_id is not None
    change.announce(
        *((*_declined(ruleset, countering), "\n\n") if countering else ()),
        *describe(ruleset, made),
        *words,
        await notes(host, game, trade),
        *("\n", Mention(user_id, trade.partner), ", do you accept? It lapses when the turn closes."),
        buttons=(Button(Action.ACCEPT, made.number), Button(Action.DECLINE, made.number)),
        ping=(user_id,) * ping,
    )
    return made


def said(seat: Seat, words: str) -> tuple[Span, ...]:
    """A computer player's reason, on a line of its own."""
    return ("\n", Name(seat), f": “{words}”") if words else ()


async def notes(host: Host, game: Game, trade: Trade) -> str:
    """What goes with the goods of an offer that is still open, and what would be lost, each on a new line."""
    lines = await host.workers.run_small(trade_jobs.explain_trade, await host.position(game), trade)
    return "".join(f"\n{line}" for line in lines)


async def notes_before_binding(host: Host, game: Game, seat: Seat, partner: str, gives: str, gets: str) -> str:
    """The notes on the goods of an offer to a computer player, which would bind before anyone could read them."""
    other = find_chair(game.living, partner)
    if other.level is None:
        return ""
    trade = await host.workers.run_small(trade_jobs.offer, await host.position(game), seat, other.seat, gives, gets)
    return await notes(host, game, structs.replace(trade, pact=None))


async def answer(host: Host, game_id: int, user_id: int, number: int, *, accept: bool) -> None:
    async with host.change(game_id) as change:
        game = change.game
        require_playing(game)
        made, chair = _open_offer(game, number), game.chair_of(user_id)
        if chair is None or chair.seat != made.trade.partner:
            raise Refusal(f"Only {made.trade.partner} can answer this offer.")
        absences.heard_from(change, chair)
        if accept and game.chair(made.trade.proposer).level:
            chair.offers_passed = 0
        if accept:
            await _accept(host, change, made)
        else:
            _decline(change, await host.ruleset(game), made)


async def withdraw(host: Host, game_id: int, user_id: int, number: int) -> None:
    async with host.change(game_id) as change:
        game = change.game
        require_playing(game)
        made = _open_offer(game, number)
        if require_seat(game, user_id).seat != made.trade.proposer:
            raise Refusal(f"Only {made.trade.proposer} can withdraw this offer.")
        game.offers.remove(made)
        change.announce(Name(made.trade.proposer), f" withdraws offer {number} to ", Name(made.trade.partner), ".")


def describe(ruleset: HostedRuleset, made: Offer) -> tuple[Span, ...]:
    trade, head = made.trade, f"{'Counter-offer' if made.counters else 'Offer'} {made.number}: "
    gives, gets = ruleset.describe_goods(trade.gives), ruleset.describe_goods(trade.gets)
    if trade.pact:
        terms = (
            f" a pact of {trade.pact}"
            + f", with {gives}" * bool(trade.gives)
            + f", in return for {gets}" * bool(trade.gets)
        )
        return head, Name(trade.proposer), " offers ", Name(trade.partner), f"{terms}."
    if not trade.gives:
        return head, Name(trade.proposer), " asks ", Name(trade.partner), f" for {gets}."
    price = f"in return for {gets}" if trade.gets else "as a gift"
    return head, Name(trade.proposer), " offers ", Name(trade.partner), f" {gives}, {price}."


def describe_deal(ruleset: HostedRuleset, trade: Trade) -> tuple[Span, ...]:
    """A trade that has been agreed."""
    spans: list[Span] = [Name(trade.proposer), " and ", Name(trade.partner), f": {trade.pact}." if trade.pact else ":"]
    for giver, goods in ((trade.proposer, trade.gives), (trade.partner, trade.gets)):
        spans += [" ", Name(giver), f" gives {ruleset.describe_goods(goods)}."] if goods else []
    return tuple(spans)


def _open_offer(game: Game, number: int) -> Offer:
    made = next((made for made in game.offers if made.number == number), None)
    if made is None:
        raise Refusal(f"Offer {number} is not open: it was declined or withdrawn, or it lapsed with its turn.")
    if made.accepted:
        raise Refusal(f"Offer {number} has been accepted, and is binding.")
    return made


async def _accept(host: Host, change: Change, made: Offer) -> None:
    position, ruleset = await host.position(change.game), await host.ruleset(change.game)
    if void := await host.workers.run_small(trade_jobs.why_void, position, made.trade, made.trade.partner):
        raise Refusal(void)
    noted = await notes(host, change.game, made.trade)
    made.accepted = True
    change.game.offers.remove(made)
    change.game.offers.append(made)  # trades settle in the order in which they were accepted
    agreed = " ", Name(made.trade.partner), " accepts. It binds at the close.", *said(made.trade.partner, made.why)
    change.announce(*describe(ruleset, made), *agreed, noted)
    await struck_orders.recheck(
        host, change, await host.position(change.game), "a pact" if made.trade.pact else "a trade"
    )


def _decline(change: Change, ruleset: HostedRuleset, made: Offer) -> None:
    change.game.offers.remove(made)
    change.announce(*_declined(ruleset, made))


def _declined(ruleset: HostedRuleset, made: Offer) -> tuple[Span, ...]:
    return *describe(ruleset, made), " ", Name(made.trade.partner), " declines.", *said(made.trade.partner, made.why)


async def void_impossible(host: Host, change: Change, position: jobs.Position) -> None:
    """After an edit: drops each trade whose goods are gone."""
    game = change.game
    kept: list[Offer] = []
    for made in game.offers:
        trades = [earlier.trade for earlier in kept if earlier.accepted]
        after = jobs.Position(position.frozen, position.state, trades)
        if why := await host.workers.run_small(
            trade_jobs.why_void if made.accepted else trade_jobs.why_stale, after, made.trade
        ):
            change.announce(f"Offer {made.number} is void. {why}")
        else:
            kept.append(made)
    game.offers = kept
