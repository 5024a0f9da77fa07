"""A game's life: `/game`, and the buttons of sign-up."""

from cogs.common.base import Bot
from cogs.game.commands import GameCommands
from cogs.game.joining import join_command


async def setup(bot: Bot) -> None:
    await bot.add_cog(cog := GameCommands())
    assert cog.app_command is not None
    cog.app_command.add_command(join_command())
