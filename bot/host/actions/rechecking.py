"""What a change to the position or the rules does to the open turn's trades and drafts."""

from bot.host.actions import struck_orders, trades
from bot.host.core.change import Change
from bot.host.core.host import Host


async def recheck(host: Host, change: Change, cause: str) -> None:
    """Drops the trades and the orders that a change to the position has made impossible."""
    await trades.void_impossible(host, change, await host.position(change.game))
    await struck_orders.recheck(host, change, await host.position(change.game), cause)
