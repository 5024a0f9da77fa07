"""Builds the Discord client, joins it to the host, and loads the cogs by name."""

import asyncio
import logging
import pkgutil
import sys
from collections.abc import Callable
from datetime import datetime
from importlib import import_module
from typing import Any

import discord
import yarl
from discord import app_commands
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import Route

import cogs
from bot.host.host import Host, fresh_key, utc_now
from bot.host.limits import Throttle
from bot.host.service import Service
from bot.host.workers import whereabouts
from bot.store.database import Database
from cogs.common import controls
from cogs.common.base import UNREACHABLE, Bot, Interaction
from cogs.common.pace import Pace
from cogs.common.permissions import INVITE
from cogs.common.tree import Tree
from cogs.posts.transport import DiscordTransport
from config.settings import Settings
from rules.core.errors import Refusal

log = logging.getLogger(__name__)

POSTS_PER_SECOND = 38
"""Of Discord's 50. The rest are for answering DMs."""

_ANSWERING = "CommandTree-invoker", "discord.py: on_interaction", "discord.py: on_message"
"""The names of the tasks in which discord.py has us answer people."""


def point_at(api_url: str | None, gateway_url: str | None) -> None:
    """For a REST proxy, or a stand-in for Discord. It holds for the whole process."""
    if api_url:
        Route.BASE = api_url.rstrip("/")
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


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
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            chunk_guilds_at_startup=False,
            guild_ready_timeout=0.5,  # nothing needs a server to be cached
            shard_count=shard_count,
        )
        self.pace = Pace(POSTS_PER_SECOND)
        self.keystrokes = Throttle(now, 60, 5, "keystrokes")
        self.catch_up = []
        self.questions = {}
        self._settings, self._now, self._new_key, self._tick_seconds = settings, now, new_key, tick_seconds
        self._open = False
        self._shards_up: set[int] = set()
        self._behind = True
        self._reviewing = asyncio.Lock()

    async def log_in(self, token: str) -> None:
        """Raises Refusal."""
        try:
            await self.login(token)
        except discord.LoginFailure:
            raise Refusal(
                "Discord rejected the token: choose Reset Token on the application's Bot page,"
                " and put the new one in DISCORD_TOKEN (in .env or the environment)."
            ) from None
        except UNREACHABLE as error:
            problem = f"it answered {error.status}" if isinstance(error, discord.HTTPException) else "no connection"
            raise Refusal(f"Discord cannot be reached ({problem}): check the network, and try again.") from None

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=INVITE)

    async def setup_hook(self) -> None:
        self.host = Host(await Database.open(self._settings.data), self._settings, self._now, self._new_key)
        self.service = Service(self.host, DiscordTransport(self))
        self._open = True
        for found in pkgutil.iter_modules(cogs.__path__, "cogs."):
            if setup := getattr(import_module(found.name), "setup", None):
                await setup(self)
        assert isinstance(self.tree, Tree)
        await self.tree.sync_if_changed()
        if self._tick_seconds is not None:
            self.service.start(self._tick_seconds)

    async def close(self) -> None:
        """Posts and answers in flight get a moment to arrive, and the database stays open while anyone can be heard."""
        if self._open:
            await self.service.stop()
            if answering := [task for task in asyncio.all_tasks() if task.get_name().startswith(_ANSWERING)]:
                await asyncio.wait(answering, timeout=3)
        try:
            await super().close()
        finally:
            await self.close_host()

    async def close_host(self) -> None:
        if self._open:
            self._open = False
            await self.service.stop()
            await self.host.db.close()

    async def launch_shard(self, gateway: yarl.URL, shard_id: int, *, initial: bool = False) -> None:
        """discord.py would prefer the address that the API gives to the one in the settings."""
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
            if self._connected:
                log.info("Connected to Discord as %s, in %d servers", self.user, len(self.guilds))
                await self.service.set_in_reach(True)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        if self._connected:
            log.info("Disconnected from Discord: no turn closes until I am back")
        self._shards_up.discard(shard_id)
        await self.service.set_in_reach(False)

    @property
    def _connected(self) -> bool:
        return self._open and len(self._shards_up) >= (self.shard_count or 1)

    async def _catch_up(self) -> None:
        for hook in self.catch_up:
            try:
                await hook()
            except Exception as error:
                log.error("Catching up failed: %s", whereabouts(error))

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await controls.dispatch(interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands. Cogs listen for DMs."""

    async def on_error(self, event_method: str, /, *args: Any, **kwargs: Any) -> None:
        """discord.py's own would log the error's message, which could quote an open order."""
        if error := sys.exception():
            log.error("%s failed: %s", event_method, whereabouts(error))
