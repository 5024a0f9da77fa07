"""Handles each person's DMs in order and once, ahead of their later commands and of the turn's close.

Nobody waits for Discord here without a limit, or for another person's DMs unless a turn is about to close.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from bot.host.actions import directory, dm_history
from bot.host.workers import requester
from bot.host.workers.dispatcher import slot_released
from bot.host.workers.errors import redacted_traceback
from bot.store.model import Game
from cogs.common.base import Bot
from cogs.orders.catch_up import CatchUp, is_from_person

log = logging.getLogger(__name__)

COMMAND_SECONDS = 2.0
DM_SECONDS = 8.0
CLOSE_SECONDS = 20.0
"""How long a command, a new DM and the close of a turn wait for the DMs that came before them."""

ANSWERING = "Answering a DM"
"""The name of the tasks that do so."""

_CONGESTED = 0.05
"""Seconds that a request would wait for its turn."""


class Inbox(commands.Cog):
    def __init__(
        self,
        bot: Bot,
        handle: Callable[[discord.Message, bool], Awaitable[None]],
        drain_channel: Callable[[Game, float], Awaitable[None]],
    ) -> None:
        """`handle` marks a DM as handled. Its flag says that earlier ones may have been missed.

        `drain_channel` takes in the orders that were posted in a game's channel, within so many seconds.
        """
        self._drain_channel = drain_channel
        self._bot = bot
        self._handle = handle
        self._session = CatchUp(bot, self._take_all)
        self._sweep: asyncio.Task[None] | None = None
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._arrivals: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._answers: dict[int, asyncio.Task[None]] = {}
        self._waiting: set[int] = set()
        self._said_ready: defaultdict[int, tuple[int, set[int]]] = defaultdict(lambda: (-1, set()))

    async def cog_unload(self) -> None:
        self._stop_sweep()
        self._session.cancel()

    def _stop_sweep(self) -> None:
        if self._sweep:
            self._sweep.cancel()

    def lock(self, user_id: int) -> asyncio.Lock:
        """The lock held while a person's message is handled. Send nothing under it: use `answer`."""
        return self._locks.setdefault(user_id, asyncio.Lock())

    def answer(self, user_id: int, send: Callable[[], Awaitable[object]]) -> None:
        """Calls `send` in the background, after the earlier answers to that person."""
        earlier = self._answers.get(user_id)

        async def in_turn() -> None:
            try:
                if earlier:
                    await asyncio.wait([earlier])
                await send()
            except Exception as error:
                log.error("Answering a DM failed: %s", redacted_traceback(error))
            finally:
                if self._answers[user_id] is asyncio.current_task():
                    del self._answers[user_id]

        self._answers[user_id] = asyncio.create_task(in_turn(), name=ANSWERING)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        """Starts a new session's catch-up. Orders can arrive before it is ready, so this cannot wait for `catch_up`."""
        self._stop_sweep()
        self._session = CatchUp(self._bot, self._take_all)

    async def catch_up(self) -> None:
        await self.on_shard_connect(0)
        self._sweep = asyncio.create_task(self._session.sweep())

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild is not None or not is_from_person(message):
            return
        session, user_id = self._session, message.author.id
        async with self._arrivals.setdefault(user_id, asyncio.Lock()):
            await self._bot.service.note_activity(user_id)
            if user_id not in session.done:
                await _within(DM_SECONDS, session.wait_for(user_id, channel_id=message.channel.id))
            async with self.lock(user_id):
                gap = session.is_behind(user_id)
                session.finish(user_id)  # earlier messages cannot be obeyed after this one
                await self._take(message, gap=gap)
        self._bot.dispatch("dm_handled", message)

    async def drain_person(self, user_id: int) -> None:
        """Handles a person's waiting DMs before their command. Under congestion, one who never sent a DM skips this."""
        congested = self._bot.rate_limiter.delay > _CONGESTED and user_id not in self._session.done
        if not congested or (await directory.person(self._bot.host, user_id)).last_dm_id:
            await self._drain([user_id], COMMAND_SECONDS)

    async def drain_dms(self, game_id: int, within: int | None = None, *, channel: bool = True) -> None:
        """Handles waiting DMs before a person's Ready: their own, and all players' if it may be the last Ready.

        `within` is the person, if it is a DM of theirs that says Ready. Posts in the `channel` are waited for too.
        """
        game, user_id = await dm_history.game_if_stored(self._bot.host, game_id), within or requester.current().user_id
        if game is None:
            return
        if user_id is not None and not self._may_be_last(game, user_id):
            if within is None:
                await self.drain_person(user_id)
            return
        if within is not None:
            self._waiting.add(within)  # nobody waits for one who is waiting, or two could wait for each other
        try:
            others = [each for each in dm_history.players(game) if each not in self._waiting]
            await self._drain_players(game, others, channel=channel)
        finally:
            self._waiting.discard(within or 0)

    async def before_close(self, game_id: int) -> None:
        """Takes in the DMs of a game's players. A game of the backlog keeps its slot until it is its turn to ask."""
        if (game := await dm_history.game_if_stored(self._bot.host, game_id)) is None:
            return
        if not self._bot.service.is_active(game_id):
            for user_id in dm_history.players(game):
                await self._session.start(user_id, bulk=True)
        await self._drain_players(game, dm_history.players(game))

    def _may_be_last(self, game: Game, user_id: int) -> bool:
        """Whether this Ready may close the turn. One on its way counts as given, so of two at once, one is the last."""
        revision, said = self._said_ready[game.id]
        said = {user_id, *(said if revision == game.revision else ())}
        self._said_ready[game.id] = game.revision, said
        return game.closes_when_ready and all(chair.user_id in said for chair in game.awaited)

    async def _drain_players(self, game: Game, user_ids: list[int], *, channel: bool = True) -> None:
        session, began = self._session, asyncio.get_running_loop().time()
        await self._drain(user_ids, CLOSE_SECONDS)
        if channel:
            spent = asyncio.get_running_loop().time() - began
            await self._drain_channel(game, max(CLOSE_SECONDS - spent, COMMAND_SECONDS))
        if missed := [each for each in user_ids if session.is_behind(each) and each not in session.warned]:
            session.warned.update(missed)
            await dm_history.warn_unread(self._bot.host, game, missed)

    async def _drain(self, user_ids: list[int], seconds: float) -> None:
        """Returns when the DMs that these people have sent so far have been handled, or after that many seconds."""
        session = self._session

        async def drain(user_id: int) -> None:
            await session.wait_for(user_id)
            async with self._arrivals.setdefault(user_id, asyncio.Lock()), self.lock(user_id):
                pass

        busy = [each for each in user_ids if each not in session.done or each in self._arrivals or each in self._locks]
        await _within(seconds, *map(drain, busy))

    async def _take_all(self, user_id: int, messages: list[discord.Message]) -> None:
        async with self.lock(user_id):
            for message in messages:
                await self._take(message)

    async def _take(self, message: discord.Message, *, gap: bool = False) -> None:
        if message.id > (await directory.person(self._bot.host, message.author.id)).last_dm_id:
            requester.set_person(message.author.id)
            await self._handle(message, gap)


def inbox_of(bot: Bot) -> Inbox:
    inbox = bot.get_cog(Inbox.__cog_name__)
    assert isinstance(inbox, Inbox)
    return inbox


async def _within(seconds: float, *waits: Coroutine[Any, Any, None]) -> None:
    """Runs the waits together, and cancels those that are not over in `seconds`."""
    if not (tasks := [asyncio.create_task(wait) for wait in waits]):
        return
    try:
        with slot_released():
            done, _ = await asyncio.wait(tasks, timeout=seconds)
        for task in done:
            task.result()
    finally:
        for task in tasks:
            task.cancel()
