"""A game's life: `/game`, and the buttons of sign-up."""

from cogs.common.base import Bot
from cogs.game.commands import GameCommands


async def setup(bot: Bot) -> None:
    await bot.add_cog(GameCommands())
