"""Offers between players. Offer and answer are public; an acceptance binds, and reserves the goods."""

from bot.host.actions import absences, struck_orders
from bot.host.core.change import Change
from bot.host.core.guards import require_playing, require_seat
from bot.host.core.host import Host
from bot.host.core.seat_names import find_chair
from bot.host.engine import jobs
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
        trade = await host.workers.run_small(jobs.offer, position, chair.seat, other.seat, gives, gets)
        made = Offer(game.next_number(), trade)
        game.offers.append(made)
        absences.heard_from(change, chair)
        if other.user_id is not None:
            buttons = Button(Action.ACCEPT, made.number), Button(Action.DECLINE, made.number)
            asked = "\n", Mention(other.user_id), ", do you accept? It lapses when the turn closes."
            change.announce(
                *describe(ruleset, made), await notes(host, game, trade), *asked, buttons=buttons, ping=(other.user_id,)
            )
        elif await host.workers.run_small(jobs.consider, position, trade, other.level or ""):
            await _accept(host, change, made)
        else:
            _decline(change, ruleset, made)
    return made


async def notes(host: Host, game: Game, trade: Trade) -> str:
    """What goes with the goods of an offer that is still open, and what would be lost, each on a new line."""
    lines = await host.workers.run_small(jobs.explain_trade, await host.position(game), trade)
    return "".join(f"\n{line}" for line in lines)


async def notes_before_binding(host: Host, game: Game, seat: Seat, partner: str, gives: str, gets: str) -> str:
    """The notes on an offer to a computer player, which would bind before anyone could read them."""
    other = find_chair(game.living, partner)
    if other.level is None:
        return ""
    trade = await host.workers.run_small(jobs.offer, await host.position(game), seat, other.seat, gives, gets)
    return await notes(host, game, trade)


async def answer(host: Host, game_id: int, user_id: int, number: int, *, accept: bool) -> None:
    async with host.change(game_id) as change:
        game = change.game
        require_playing(game)
        made, chair = _open_offer(game, number), game.chair_of(user_id)
        if chair is None or chair.seat != made.trade.partner:
            raise Refusal(f"Only {made.trade.partner} can answer this offer.")
        absences.heard_from(change, chair)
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
    trade = made.trade
    gives, gets = ruleset.describe_goods(trade.gives), ruleset.describe_goods(trade.gets)
    if not trade.gives:
        return f"Offer {made.number}: ", Name(trade.proposer), " asks ", Name(trade.partner), f" for {gets}."
    price = f"in return for {gets}" if trade.gets else "as a gift"
    return f"Offer {made.number}: ", Name(trade.proposer), " gives ", Name(trade.partner), f" {gives}, {price}."


def _open_offer(game: Game, number: int) -> Offer:
    made = next((made for made in game.offers if made.number == number), None)
    if made is None:
        raise Refusal(f"Offer {number} is not open: it was declined or withdrawn, or it lapsed with its turn.")
    if made.accepted:
        raise Refusal(f"Offer {number} has been accepted, and is binding.")
    return made


async def _accept(host: Host, change: Change, made: Offer) -> None:
    position, ruleset = await host.position(change.game), await host.ruleset(change.game)
    await host.workers.run_small(jobs.check_trade, position, made.trade.partner, made.trade)
    noted = await notes(host, change.game, made.trade)
    made.accepted = True
    change.game.offers.remove(made)
    change.game.offers.append(made)  # trades settle in the order in which they were accepted
    change.announce(*describe(ruleset, made), " ", Name(made.trade.partner), " accepts. It binds at the close.", noted)
    await struck_orders.recheck(host, change, await host.position(change.game), "a trade")


def _decline(change: Change, ruleset: HostedRuleset, made: Offer) -> None:
    change.game.offers.remove(made)
    change.announce(*describe(ruleset, made), " ", Name(made.trade.partner), " declines.")


async def void_impossible(host: Host, change: Change, position: jobs.Position) -> None:
    """After an edit: drops each trade whose goods are gone."""
    game = change.game
    kept: list[Offer] = []
    for made in game.offers:
        trades = [earlier.trade for earlier in kept if earlier.accepted]
        after = jobs.Position(position.frozen, position.state, trades)
        if why := await host.workers.run_small(jobs.why_void, after, made.trade):
            change.announce(f"Offer {made.number} is void. {why}")
        else:
            kept.append(made)
    game.offers = kept
