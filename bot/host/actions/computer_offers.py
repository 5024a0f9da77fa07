"""What computer players agree and offer as a turn opens. A person hears from them seldom, and less after each no."""

from bot.host.actions import trades
from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.host.engine.bargaining import Bargaining
from bot.store.model import Game, Offer
from bot.store.posts import Span
from rules.core.sheet import Seat

_QUIET_TURNS = 3
"""From one unasked offer to the next. It doubles with each in a row that is declined or left unanswered."""
_MOST_DOUBLINGS = 3


def listening(game: Game) -> list[Seat]:
    """The people who may be made an offer in the next turn."""
    return [chair.seat for chair in game.living if chair.present and chair.quiet_until <= game.turn + 1]


async def post(host: Host, change: Change, bargaining: Bargaining) -> None:
    """The deals among computers go in one notice. An offer to a person notifies nobody, since it follows the update."""
    game, ruleset = change.game, await host.ruleset(change.game)
    deals: list[Span] = []
    for trade in bargaining.agreed:
        game.offers.append(Offer(game.next_number(), trade, accepted=True))
        deals += ["\n🤝 ", *trades.describe_deal(ruleset, trade)]
    if deals:
        change.announce("Agreed between computer players, and binding at the close:", *deals)
    for offer in bargaining.offers:
        chair = game.chair(offer.trade.partner)
        chair.quiet_until = game.turn + _QUIET_TURNS * 2 ** min(chair.offers_passed, _MOST_DOUBLINGS)
        chair.offers_passed += 1
        await trades.put(host, change, offer.trade, *trades.said(offer.trade.proposer, offer.why), ping=False)
