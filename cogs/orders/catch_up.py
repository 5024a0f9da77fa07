"""Reads the DMs that were sent while the bot was not listening.

Discord replays nothing to a new session, so at the start of one every player is behind. Each person's history takes a
request, and there may be tens of thousands, so they are read in bulk with what the rate limiter has to spare, or at
once when someone needs them.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import NamedTuple

import discord

from bot.host.actions import directory, dm_history
from bot.host.workers.errors import redacted_traceback
from cogs.common.api import failures
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.base import Bot

log = logging.getLogger(__name__)

MOST_WAITING = 500
"""Messages read from one person's history."""

FIRST_RETRY_SECONDS = 0.5
SWEEP_RETRY_SECONDS = 75


class _Unread(NamedTuple):
    """Where a person's unread DMs are. It is looked up before the rate limiter's wait, or requests would bunch."""

    channel_id: int | None
    """None while it is being opened."""
    after_id: int


class CatchUp:
    """Tracks whose missed DMs have been read, for one gateway session."""

    def __init__(self, bot: Bot, take: Callable[[int, list[discord.Message]], Awaitable[None]]) -> None:
        """`take` handles a person's messages, the oldest first."""
        self._bot = bot
        self._take = take
        self._began = bot.host.now()
        self.done: set[int] = set()
        self.warned: set[int] = set()
        self._behind: dict[int, _Unread] = {}
        """Each stays until it is read, even if the turn closes meanwhile."""
        self._reading: dict[int, asyncio.Task[None]] = {}
        self._bulk = asyncio.Lock()

    def is_behind(self, user_id: int) -> bool:
        return user_id in self._behind

    def finish(self, user_id: int) -> None:
        self.done.add(user_id)
        self._behind.pop(user_id, None)

    def cancel(self) -> None:
        for task in self._reading.values():
            task.cancel()

    async def start(self, user_id: int, *, bulk: bool = False, channel_id: int | None = None) -> None:
        """Starts reading that person's history, if it is needed. This waits for the rate limiter, not for Discord."""
        if user_id in self.done or user_id in self._reading or not await self._is_needed(user_id, channel_id):
            return
        if bulk:
            async with self._bulk:  # all bulk reading takes one place in the rate limiter's queue
                if user_id not in self.done and user_id not in self._reading:
                    await self._bot.rate_limiter.wait()
        else:
            await self._bot.rate_limiter.wait()
        if user_id in self._behind and user_id not in self._reading:
            self._reading[user_id] = asyncio.create_task(self._read(user_id, self._behind[user_id]))

    async def wait_for(self, user_id: int, *, channel_id: int | None = None) -> None:
        """Waits until a person's missed DMs have been handled, retrying without end: the caller sets the timeout."""
        await self.start(user_id, channel_id=channel_id)
        pause = FIRST_RETRY_SECONDS
        while True:
            if task := self._reading.get(user_id):
                await asyncio.wait([task])
            if user_id not in self._behind:
                return
            await asyncio.sleep(pause)
            pause *= 2
            await self.start(user_id, bulk=True)

    async def sweep(self) -> None:
        """Reads everybody, those whose turn closes soonest first, and goes back to any for whom Discord failed."""
        try:
            async for user_id in dm_history.players_by_urgency(self._bot.host):
                await self.start(user_id, bulk=True)
            pause = SWEEP_RETRY_SECONDS
            while True:
                if self._reading:
                    await asyncio.wait(self._reading.values())
                if not self._behind:
                    return
                await asyncio.sleep(pause)
                pause = min(2 * pause, 900)
                for user_id in list(self._behind):
                    await self.start(user_id, bulk=True)
        except Exception as error:
            log.error("Reading the DMs that were waiting failed: %s", redacted_traceback(error))

    async def _is_needed(self, user_id: int, channel_id: int | None) -> bool:
        if unread := self._behind.get(user_id):
            self._behind[user_id] = unread._replace(channel_id=unread.channel_id or channel_id)
            return True
        earliest = await dm_history.read_from(self._bot.host, user_id, self._began)
        if earliest is None:
            self.done.add(user_id)
            return False
        opening = self._bot.dm_channels.is_opening(user_id)
        person = await directory.person(self._bot.host, user_id)
        channel_id = channel_id or person.dm_channel_id
        if (channel_id or opening) and user_id not in self.done:
            after_id = max(person.last_dm_id, discord.utils.time_snowflake(earliest))
            self._behind[user_id] = _Unread(channel_id, after_id)
        return user_id in self._behind

    async def _read(self, user_id: int, unread: _Unread) -> None:
        try:
            if channel_id := unread.channel_id or await self._bot.dm_channels.get(user_id):
                await self._take(user_id, await self._fetch(user_id, channel_id, unread.after_id))
                self.done.add(user_id)
            self._behind.pop(user_id, None)
        except REQUEST_ERRORS as error:
            log.warning("A player's DMs could not be read because %s", failures.cause(error))
            if failures.is_final(error):  # asking again and again would get us banned
                self.finish(user_id)
        except Exception as error:
            log.error("Reading a player's DMs failed: %s", redacted_traceback(error))
        finally:
            del self._reading[user_id]

    async def _fetch(self, user_id: int, channel_id: int, after_id: int) -> list[discord.Message]:
        channel = self._bot.get_partial_messageable(channel_id, type=discord.ChannelType.private)
        history = channel.history(limit=MOST_WAITING, after=discord.Object(after_id), oldest_first=True)
        return [message async for message in history if message.author.id == user_id and is_from_person(message)]


def is_from_person(message: discord.Message) -> bool:
    return not message.author.bot and not message.is_system()
