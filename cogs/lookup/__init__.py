"""Looking things up: the map, reports, odds, the rules and help."""

from cogs.common.base import Bot
from cogs.lookup.commands import Lookup


async def setup(bot: Bot) -> None:
    await bot.add_cog(Lookup())
