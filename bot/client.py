"""Builds the Discord client, joins it to the host, and loads the cogs by name."""

import asyncio
import logging
import math
import pkgutil
import sys
from collections.abc import Callable
from datetime import datetime
from importlib import import_module
from typing import Any

import discord
import yarl
from cachetools import FIFOCache, TTLCache
from discord import app_commands
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import Route

import cogs
from bot.host.core.host import Host, fresh_key, utc_now
from bot.host.core.limits import Throttle
from bot.host.service.runner import Service
from bot.host.workers.errors import redacted_traceback
from bot.store.database import Database
from cogs.common.api import failures, timeouts
from cogs.common.api.dm_channels import DmChannels
from cogs.common.api.emojis import Emojis
from cogs.common.api.failures import REQUEST_ERRORS
from cogs.common.api.rate_limiter import RateLimiter
from cogs.common.base import Bot, Interaction
from cogs.common.context.permissions import INVITE
from cogs.common.context.visibility import THREAD_CACHE_SECONDS
from cogs.common.slash.tree import Tree
from cogs.common.ui import controls
from cogs.common.ui.prompts import MOST_PROMPTS
from cogs.orders.inbox import ANSWERING
from cogs.posts.transport import DiscordTransport
from config.settings import Settings
from rules.core.errors import Refusal

log = logging.getLogger(__name__)

POSTS_PER_SECOND = 38
"""Of Discord's 50. The rest are for answering DMs."""

_ANSWERING = "CommandTree-invoker", "discord.py: on_interaction", "discord.py: on_message", ANSWERING
"""The names of the tasks in which people are answered."""

_BAD_TOKEN = 4004
_NEW_TOKEN = (
    "choose Reset Token on the application's Bot page, and put the new one in DISCORD_TOKEN"
    " (in .env or the environment)."
)


def point_at(api_url: str | None, gateway_url: str | None) -> None:
    """Points the whole process at a REST proxy, or a stand-in for Discord."""
    if api_url:
        Route.BASE = api_url.rstrip("/")
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


def _cannot_connect(error: Exception) -> Refusal:
    answered = isinstance(error, discord.HTTPException | discord.RateLimited)
    way_out = "try again later" if answered else "check the network, and try again"
    return Refusal(f"Discord cannot be reached, because {failures.cause(error)}: {way_out}.")


class Turnwarden(Bot):
    def __init__(
        self,
        settings: Settings,
        now: Callable[[], datetime] = utc_now,
        new_key: Callable[[], bytes] = fresh_key,
        *,
        tick_seconds: float | None = 1,
        shard_count: int | None = None,
    ) -> None:
        """With no `tick_seconds`, whoever moves the clock calls `service.tick`."""
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice to support
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            chunk_guilds_at_startup=False,
            guild_ready_timeout=0.5,  # nothing needs a server to be cached
            shard_count=shard_count,
            max_ratelimit_timeout=timeouts.LONGEST_RATE_LIMIT,
        )
        timeouts.limit_requests(self.http)
        self.rate_limiter = RateLimiter(POSTS_PER_SECOND)
        self.keystrokes = Throttle(now, 60, 5, "keystrokes")
        self.emblems = Emojis()
        self.catch_up = []
        self.prompts = FIFOCache(MOST_PROMPTS)
        self.thread_parents = TTLCache(math.inf, THREAD_CACHE_SECONDS, lambda: now().timestamp())
        self._settings, self._now, self._new_key, self._tick_seconds = settings, now, new_key, tick_seconds
        self._open = False
        self._shards_up: set[int] = set()
        self._behind = True
        self._reviewing = asyncio.Lock()

    async def log_in(self, token: str) -> None:
        """Logs in to Discord. Raises Refusal, with the cause and the way out."""
        try:
            await self.login(token)
        except discord.LoginFailure:
            raise Refusal(f"Discord rejected the token: {_NEW_TOKEN}") from None
        except REQUEST_ERRORS as error:
            raise _cannot_connect(error) from None

    async def connect(self, *, reconnect: bool = True) -> None:
        """Stays connected until the bot is closed. Raises Refusal if Discord will not have it."""
        timeouts.limit_answers()
        try:
            await super().connect(reconnect=reconnect)
        except discord.ConnectionClosed as error:
            if error.code == _BAD_TOKEN:
                raise Refusal(f"Discord no longer accepts the token, which has been reset: {_NEW_TOKEN}") from None
            raise Refusal(f"Discord closed the connection for good (code {error.code}): start me again.") from None
        except REQUEST_ERRORS as error:
            raise _cannot_connect(error) from None

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=INVITE)

    async def setup_hook(self) -> None:
        self.host = Host(await Database.open(self._settings.data), self._settings, self._now, self._new_key)
        self.service = Service(self.host, DiscordTransport(self))
        self.dm_channels = DmChannels(self, self.host, self.rate_limiter)
        self._open = True
        for found in pkgutil.iter_modules(cogs.__path__, "cogs."):
            if setup := getattr(import_module(found.name), "setup", None):
                await setup(self)
        assert isinstance(self.tree, Tree)
        await self.tree.sync_if_changed()
        if self._tick_seconds is not None:
            self.service.start(self._tick_seconds)

    async def close(self) -> None:
        """Shuts down. Posts and answers in flight get a moment to arrive, and the database is closed last."""
        try:
            if self._open:
                await self.service.stop(keep_workers=True)
                await self._stop_answering()
            await super().close()
        finally:
            await self.close_host()

    async def _stop_answering(self) -> None:
        """Takes nothing new, and drops what is not answered in time, which would meet a closed database."""
        self._shards_up.clear()
        await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
        if answering := [task for task in asyncio.all_tasks() if task.get_name().startswith(_ANSWERING)]:
            _, unfinished = await asyncio.wait(answering, timeout=3)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)
        self.dm_channels.close()

    async def close_host(self) -> None:
        if self._open:
            self._open = False
            self.dm_channels.close()
            self.emblems.close()
            await self.service.stop()
            await self.host.db.close()

    async def launch_shard(self, gateway: yarl.URL, shard_id: int, *, initial: bool = False) -> None:
        """Connects a shard to the gateway in the settings, if any. discord.py would prefer the API's."""
        await super().launch_shard(yarl.URL(self._settings.gateway_url or gateway), shard_id, initial=initial)

    async def on_shard_ready(self, shard_id: int) -> None:
        self._behind = True  # unlike a resumed session, a new one replays nothing
        await self.on_shard_resumed(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        async with self._reviewing:
            while self._behind and self._connected:
                self._behind = False
                await self._catch_up()
                self.emblems.start(self, self.host, self.rate_limiter)
            if self._connected:
                log.info("Connected to Discord as %s, in %d servers", self.user, len(self.guilds))
                await self.service.set_connected(True)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if self._connected:
            log.info("Disconnected from Discord: no turn closes until I am back")
        self._shards_up.discard(shard_id)
        await self.service.set_connected(False)

    @property
    def _connected(self) -> bool:
        return self._open and len(self._shards_up) >= (self.shard_count or 1)

    async def _catch_up(self) -> None:
        for hook in self.catch_up:
            try:
                await hook()
            except Exception as error:
                log.error("Catching up failed: %s", redacted_traceback(error))

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            return
        self.dm_channels.note(interaction)
        # A form cannot wait for this.
        noting = asyncio.create_task(self.service.note_activity(interaction.user.id), name=ANSWERING)
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await controls.dispatch(interaction)
        await noting

    async def on_guild_channel_update(self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel) -> None:
        await self.service.retry_finished_games(after.guild.id)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        await self.service.retry_finished_games(after.guild.id)

    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        """Retries waiting posts when the bot's roles change. Without the members intent, no one else's arrive."""
        await self.service.retry_finished_games(after.guild.id)

    async def on_message(self, message: discord.Message, /) -> None:
        """Turns off prefix commands. Cogs listen for DMs and mentions."""

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        """Logs a listener's error, redacted. discord.py would log its message, which could quote an open order."""
        if error := sys.exception():
            log.error("%s failed: %s", event_method, redacted_traceback(error))
