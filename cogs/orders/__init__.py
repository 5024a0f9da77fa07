"""Giving orders in any game: the panel, typed text, files and DMs. All that it knows of a game is its menu."""

from cogs.common.base import Bot
from cogs.orders import (
    buttons,  # noqa: F401 (they register their controls)
    forms,  # noqa: F401 (they register their controls)
)
from cogs.orders.commands import Orders
from cogs.orders.dms import DirectMessages
from cogs.orders.inbox import Inbox


async def setup(bot: Bot) -> None:
    dms = DirectMessages(bot)
    inbox = Inbox(bot, dms.handle)
    for cog in (Orders(), dms, inbox):
        await bot.add_cog(cog)
    bot.host.drain_dms = inbox.before_close
    bot.catch_up.append(inbox.catch_up)
