"""Tells the host which servers have removed the bot, and has their data deleted when it falls due."""

import asyncio
import logging

import discord
from discord.ext import commands, tasks

from bot.host.admin import retention
from bot.host.workers.errors import redacted_traceback
from cogs.common.api import failures
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.base import Bot

log = logging.getLogger(__name__)


class Retention(commands.Cog):
    """Watches for removals. A server that is only unavailable stays in discord.py's cache, and so is not one."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._noting = asyncio.Lock()

    async def cog_unload(self) -> None:
        self.delete_due.cancel()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Looks for removals that happened while the bot was offline, which Discord does not announce."""
        await self._note()
        if self._bot.host.settings.delete_after_days and not self.delete_due.is_running():
            self.delete_due.start()

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    async def on_change(self, _: discord.Guild) -> None:
        if self._bot.is_ready():
            await self._note()

    @tasks.loop(hours=1)
    async def delete_due(self) -> None:
        host = self._bot.host
        try:
            await self._note()
            for guild_id in await retention.due_servers(host):
                if await self._discord_confirms(guild_id):
                    await retention.delete_server(host, guild_id)
        except Exception as error:  # or the loop would end
            log.error("Deleting a server's data failed, and is tried again in an hour: %s", redacted_traceback(error))

    async def _note(self) -> None:
        async with self._noting:
            await retention.note_removals(self._bot.host, lambda guild_id: self._bot.get_guild(guild_id) is not None)

    async def _discord_confirms(self, guild_id: int) -> bool:
        """Whether Discord itself says that the bot has left. Nothing is deleted on the word of the cache."""
        await self._bot.rate_limiter.wait()
        try:
            await self._bot.fetch_guild(guild_id, with_counts=False)
        except REQUEST_ERRORS as error:
            return failures.code(error) in (failures.UNKNOWN_GUILD, failures.NO_ACCESS)
        return False


async def setup(bot: Bot) -> None:
    await bot.add_cog(Retention(bot))
