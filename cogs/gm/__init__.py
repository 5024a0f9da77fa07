"""The GM's commands: `/gm`. Who is a GM is checked by the host, each time."""

from cogs.common.base import Bot
from cogs.gm.commands import GmCommands


async def setup(bot: Bot) -> None:
    await bot.add_cog(GmCommands())
