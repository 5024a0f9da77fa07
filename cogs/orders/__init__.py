"""Giving orders in any game: the panel, typed text, files and DMs. All that it knows of a game is its menu."""

from cogs.common.base import Bot
from cogs.orders import forms, taps  # noqa: F401 (they register their controls)
from cogs.orders.commands import Orders
from cogs.orders.inbox import Inbox
from cogs.orders.letters import Letters


async def setup(bot: Bot) -> None:
    letters = Letters(bot)
    inbox = Inbox(bot, letters.handle)
    for cog in (Orders(), letters, inbox):
        await bot.add_cog(cog)
    bot.host.hear_out = inbox.before_close
    bot.catch_up.append(inbox.catch_up)
