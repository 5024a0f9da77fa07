"""Reads the mentions that were posted in games' channels while the bot was not listening."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import datetime

import discord

from bot.host.actions import channel_orders, dm_history
from bot.host.core.in_flight import GRACE
from bot.host.workers.dispatcher import slot_released
from bot.host.workers.errors import redacted_traceback
from bot.store.model import Game
from cogs.common.api import failures
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.base import Bot

log = logging.getLogger(__name__)

MOST_MESSAGES = 3000
"""Looked through in one channel, the newest first."""

FIRST_RETRY_SECONDS, ATTEMPTS = 1, 4


class ChannelHistory:
    """Tracks which games' channels have been read since the gateway session began."""

    def __init__(self, bot: Bot, take: Callable[[Game, discord.Message], Awaitable[None]]) -> None:
        """`take` is given each message that pings the bot, the oldest first."""
        self._bot, self._take = bot, take
        self._began = bot.host.now()
        self._done: set[int] = set()
        self._reading: dict[int, asyncio.Task[None]] = {}
        self._arrived: dict[asyncio.Future[None], int] = {}
        self._sweep: asyncio.Task[None] | None = None

    def stop(self) -> None:
        for task in filter(None, [self._sweep, *self._reading.values()]):
            task.cancel()

    def new_session(self) -> None:
        if self._sweep:
            self._sweep.cancel()
        self._began, self._done = self._bot.host.now(), set()

    async def catch_up(self) -> None:
        self.new_session()
        self._sweep = asyncio.create_task(self._read_all())

    async def _read_all(self) -> None:
        """One channel at a time, so that it takes one place in the rate limiter's queue."""
        try:
            async for game_id in channel_orders.games_to_read(self._bot.host):
                if task := self._start(game_id):
                    await asyncio.wait([task], timeout=1)
        except Exception as error:
            log.error("Reading the mentions that were waiting failed: %s", redacted_traceback(error))

    @asynccontextmanager
    async def arrival(self, game: Game, seconds: float) -> AsyncIterator[None]:
        """Around the reading of a new message: it follows the missed ones, and `drain` waits for it."""
        read = asyncio.get_running_loop().create_future()
        self._arrived[read] = game.id
        try:
            await self._wait_for_missed(game, seconds)
            yield
        finally:
            read.set_result(None)
            del self._arrived[read]

    async def drain(self, game: Game, seconds: float) -> None:
        """Returns when the mentions posted so far have been read, waiting that long at most for missed and new ones."""
        await self._wait_for_missed(game, seconds)
        if arrived := [read for read, game_id in self._arrived.items() if game_id == game.id]:
            with slot_released():
                await asyncio.wait(arrived, timeout=GRACE)

    async def _wait_for_missed(self, game: Game, seconds: float) -> None:
        """Waits for a game's missed mentions. Late ones are given up, since they cannot follow later orders."""
        if game.opened_at > self._began or not (task := self._start(game.id)):
            return
        with slot_released():
            await asyncio.wait([task], timeout=seconds)
        if not task.done() and not task.cancelling():
            task.cancel()
            await channel_orders.warn_unread(self._bot.host, game.id)

    def _start(self, game_id: int) -> asyncio.Task[None] | None:
        if game_id not in self._done and game_id not in self._reading:
            self._done.add(game_id)
            self._reading[game_id] = task = asyncio.create_task(self._read(game_id))
            task.add_done_callback(lambda _: self._reading.pop(game_id))
        return self._reading.get(game_id)

    async def _read(self, game_id: int) -> None:
        host = self._bot.host
        try:
            game = await dm_history.game_if_stored(host, game_id)
            if game is None or (since := await channel_orders.read_from(host, game)) is None:
                return
            missed, whole = await self._fetch(game, since)
            for message in missed:
                await self._take(game, message)
            if not whole:
                await channel_orders.warn_unread(host, game_id)
        except Exception as error:
            log.error("Game %d: reading its channel failed: %s", game_id, redacted_traceback(error))

    async def _fetch(self, game: Game, since: datetime) -> tuple[list[discord.Message], bool]:
        """The messages that ping the bot, and whether that is surely all. A channel that is barred has none."""
        channel = self._bot.get_partial_messageable(game.channel_id, guild_id=game.guild_id)
        for attempt in range(ATTEMPTS):
            await asyncio.sleep(FIRST_RETRY_SECONDS * (2**attempt - 1))
            await self._bot.rate_limiter.wait()
            found: list[discord.Message] = []
            seen = 0
            try:
                async for message in channel.history(limit=MOST_MESSAGES, oldest_first=False):
                    if message.created_at < since:
                        return found[::-1], True
                    found += [message] * (self._bot.user in message.mentions)
                    if (seen := seen + 1) % 100 == 0:
                        await self._bot.rate_limiter.wait()
            except REQUEST_ERRORS as error:
                log.warning("Game %d: its channel could not be read because %s", game.id, failures.cause(error))
                if failures.is_final(error):
                    return [], failures.code(error) in failures.GONE
            else:
                return found[::-1], seen < MOST_MESSAGES
        return [], False
