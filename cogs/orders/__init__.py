"""Giving orders in any game: the panel, typed text, files, DMs and posts. All that it knows of a game is its menu."""

from cogs.common.base import Bot
from cogs.orders import (
    buttons,  # noqa: F401 (they register their controls)
    forms,  # noqa: F401 (they register their controls)
    steward_buttons,  # noqa: F401 (they register their controls)
)
from cogs.orders.channel import ChannelOrders
from cogs.orders.commands import Orders
from cogs.orders.dms import DirectMessages
from cogs.orders.inbox import Inbox


async def setup(bot: Bot) -> None:
    dms, channel = DirectMessages(bot), ChannelOrders(bot)
    inbox = Inbox(bot, dms.handle, channel.history.drain)
    for cog in (Orders(), dms, inbox, channel):
        await bot.add_cog(cog)
    bot.tree.add_command(channel.menu_command())
    bot.host.drain_dms = inbox.before_close
    bot.catch_up += [inbox.catch_up, channel.history.catch_up]
