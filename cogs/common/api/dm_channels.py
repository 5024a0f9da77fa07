"""Each person's DM channel: opened once, when they use the bot, and remembered.

Discord lists no DM channels to a bot, so only a remembered one can be searched for what was sent during an outage.
It also restricts bots that open many, so none is opened for a restart, a reminder or a report.
"""

import asyncio
import logging
from typing import Any

import discord

from bot.host.actions import directory, dm_history
from bot.host.core.host import Host
from bot.host.workers.dispatcher import slot_released
from bot.store.errors import StoreError
from cogs.common.api import failures
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.api.rate_limiter import RateLimiter

log = logging.getLogger(__name__)

RETRY_SECONDS = 90, 600, 3600, 6 * 3600
_ERASING = "privacy"
"""How the command and the controls begin that must not leave anything stored."""


class DmChannels:
    def __init__(self, client: discord.Client, host: Host, rate_limiter: RateLimiter) -> None:
        self._client, self._host, self._rate_limiter = client, host, rate_limiter
        self._opening: dict[int, asyncio.Task[None]] = {}
        self._failed: dict[int, asyncio.TimerHandle | None] = {}
        """With the next try, if there is to be one. Their taps meanwhile ask Discord nothing."""
        self._queue = asyncio.Lock()

    def note(self, interaction: discord.Interaction[Any]) -> None:
        """Opens, in the background, the channel of whoever has given a command or used a control."""
        data, user_id = dict(interaction.data or {}), interaction.user.id
        if user_id not in self._failed and not str(data.get("custom_id") or data.get("name")).startswith(_ERASING):
            self._start(user_id, interaction.channel_id if interaction.guild_id is None else None, 0)

    def is_opening(self, user_id: int) -> bool:
        return user_id in self._opening

    async def get(self, user_id: int) -> int | None:
        """A person's DM channel id. None if they have not used the bot, or Discord has not let it be opened."""
        if task := self._opening.get(user_id):
            with slot_released():
                await asyncio.wait([task])
        return (await directory.person(self._host, user_id)).dm_channel_id

    def has_failed(self, user_id: int) -> bool:
        return user_id in self._failed

    async def open(self, user_id: int) -> int:
        """Opens a person's DM channel now, and returns its id. Raises any of REQUEST_ERRORS."""
        async with self._queue:  # so that a crowd of newcomers takes one place in the rate limiter's queue
            await self._rate_limiter.wait()
        return (await self._client.create_dm(discord.Object(user_id))).id

    def close(self) -> None:
        for pending in (*self._opening.values(), *self._failed.values()):
            if pending:
                pending.cancel()

    def _start(self, user_id: int, channel_id: int | None, tries: int) -> None:
        if user_id not in self._opening:
            self._opening[user_id] = asyncio.create_task(self._remember(user_id, channel_id, tries))

    async def _remember(self, user_id: int, channel_id: int | None, tries: int) -> None:
        try:
            if await dm_history.needs_channel(self._host, user_id, retrying=tries > 0):
                await dm_history.remember_channel(self._host, user_id, channel_id or await self.open(user_id))
            self._failed.pop(user_id, None)
        except REQUEST_ERRORS as error:
            log.warning("A DM channel could not be opened because %s", failures.cause(error))
            self._failed[user_id] = None
            if tries < len(RETRY_SECONDS):
                wait = max(RETRY_SECONDS[tries], getattr(error, "retry_after", 0))
                retry = asyncio.get_running_loop().call_later(wait, self._start, user_id, None, tries + 1)
                self._failed[user_id] = retry
        except StoreError as error:
            log.warning("A DM channel could not be remembered: %s", error)
        finally:
            del self._opening[user_id]
