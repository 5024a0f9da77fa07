"""Each person's DMs, in order and once, including those sent while the bot was not listening.

Discord replays nothing to a new session, so at the start of one everybody is behind. Reading a person's history takes a
request, and there may be tens of thousands of people, so they are read slowly, or as soon as they do anything that
their DMs should come before, or their turn is about to close.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from weakref import WeakValueDictionary

import discord
from discord.ext import commands

from bot.host.workers import whereabouts
from bot.store import games, people
from bot.store.model import Game, Phase
from cogs.common.base import UNREACHABLE, Bot
from cogs.common.pace import Pace

log = logging.getLogger(__name__)

PEOPLE_PER_SECOND = 5
MOST_WAITING = 500
"""Messages read from one person's history."""

_TOO_FAST = 40003
_RUSH = 0.05
"""Seconds that a request would wait for its turn."""


class Inbox(commands.Cog):
    def __init__(self, bot: Bot, handle: Callable[[discord.Message, bool], Awaitable[None]]) -> None:
        """`handle` marks a DM as handled. Its flag says that earlier ones may have been missed."""
        self._bot = bot
        self._handle = handle
        self._since = bot.host.now()
        self._heard: set[int] = set()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._waiting: set[int] = set()
        self._rest: asyncio.Task[None] | None = None

    async def cog_unload(self) -> None:
        if self._rest:
            self._rest.cancel()

    def lock(self, user_id: int) -> asyncio.Lock:
        return self._locks.setdefault(user_id, asyncio.Lock())

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        """Orders can arrive before the session is ready, so this cannot wait for `catch_up`."""
        self._since, self._heard = self._bot.host.now(), set()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild is None and _is_letter(message):
            async with self.lock(message.author.id):
                whole = await self._read_history(message.author.id, message.channel.id)
                await self._take(message, gap=not whole)

    async def hear(self, user_id: int) -> None:
        """Before a person's command. In a rush, one who has never sent a DM is not kept waiting for their history."""
        rush = self._bot.pace.delay > _RUSH and user_id not in self._heard
        if not rush or (await people.person(self._bot.host.db, user_id)).last_dm_id:
            await self._hear(user_id)

    async def _hear(self, user_id: int) -> None:
        """Returns when the DMs that this person has sent so far have been handled."""
        async with self.lock(user_id):
            await self._read_history(user_id)

    async def hear_out(self, game_id: int, within: int | None = None) -> None:
        """The same for all of a game's players, before its turn closes. `within` is whoever's DM is asking for it."""
        game = await games.get(self._bot.host.db, game_id)
        if within is not None:
            self._waiting.add(within)  # nobody waits for one who is waiting, or two could wait for each other
        try:
            for user_id in _players(game):
                if user_id not in self._waiting:
                    await self._hear(user_id)
        finally:
            self._waiting.discard(within or 0)

    async def catch_up(self) -> None:
        await self.cog_unload()
        await self.on_shard_connect(0)
        self._rest = asyncio.create_task(self._read_the_rest())

    async def _read_the_rest(self) -> None:
        db, pace = self._bot.host.db, Pace(PEOPLE_PER_SECOND, burst=20)
        try:
            async for game_id in games.by_urgency(db):
                game = await games.get(db, game_id)
                for user_id in _players(game):
                    if game and game.opened_at <= self._since and user_id not in self._heard:
                        await pace.wait()
                        await self._hear(user_id)
        except Exception as error:
            log.error("Reading the DMs that were waiting failed: %s", whereabouts(error))

    async def _read_history(self, user_id: int, channel_id: int | None = None) -> bool:
        """Under the person's lock. False if Discord failed us, in which case they are still behind."""
        heard, db = self._heard, self._bot.host.db
        if user_id in heard:
            return True
        opened = [game.opened_at for game in await games.of_person(db, user_id) if user_id in _players(game)]
        if opened and min(opened) <= self._since:
            try:
                waiting = await self._fetch(user_id, channel_id, min(opened) - timedelta(days=1))
            except UNREACHABLE as error:
                if not isinstance(error, discord.HTTPException) or error.status >= 429 or error.code == _TOO_FAST:
                    log.warning("A player's DMs could not be read: %s", whereabouts(error))
                    return False
                waiting = []  # closed for good, and asking again and again would get us banned
            for message in waiting:
                await self._take(message)
        heard.add(user_id)
        return True

    async def _fetch(self, user_id: int, channel_id: int | None, since: datetime) -> list[discord.Message]:
        bot = self._bot
        person = await people.person(bot.host.db, user_id)
        channel_id = channel_id or person.dm_channel_id
        if channel_id is None:
            await bot.pace.wait()
            channel_id = (await bot.create_dm(discord.Object(user_id))).id
            await bot.host.db.commit(people.set_column(user_id, "dm_channel_id", channel_id))
        channel = bot.get_partial_messageable(channel_id, type=discord.ChannelType.private)
        after = discord.Object(max(person.last_dm_id, discord.utils.time_snowflake(since)))
        await bot.pace.wait()
        history = channel.history(limit=MOST_WAITING, after=after, oldest_first=True)
        return [message async for message in history if message.author.id == user_id and _is_letter(message)]

    async def _take(self, message: discord.Message, *, gap: bool = False) -> None:
        if message.id > (await people.person(self._bot.host.db, message.author.id)).last_dm_id:
            await self._handle(message, gap)


def inbox_of(bot: Bot) -> Inbox:
    inbox = bot.get_cog(Inbox.__cog_name__)
    assert isinstance(inbox, Inbox)
    return inbox


def _is_letter(message: discord.Message) -> bool:
    return not message.author.bot and not message.is_system()


def _players(game: Game | None) -> list[int]:
    if game is None or game.phase is not Phase.PLAYING:
        return []
    return [chair.user_id for chair in game.living if chair.user_id is not None]
