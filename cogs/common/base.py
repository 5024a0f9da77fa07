"""The `Bot` base class, which declares the services that the client gives to the cogs."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

import discord
from cachetools import FIFOCache, TTLCache
from discord.ext import commands

from bot.host.core.host import Host
from bot.host.core.limits import Throttle
from bot.host.service.runner import Service
from cogs.common.api.dm_channels import DmChannels
from cogs.common.api.emojis import Emojis
from cogs.common.api.rate_limiter import RateLimiter


class Bot(commands.AutoShardedBot):
    host: Host
    service: Service
    dm_channels: DmChannels
    emblems: Emojis
    rate_limiter: RateLimiter
    """For bulk requests, so that they leave room under Discord's global limit for answering players."""
    keystrokes: Throttle
    """Autocomplete has an allowance of its own, so that typing never uses up a person's commands."""
    thread_parents: TTLCache[int, int | None]
    """The parents of archived threads, which discord.py does not cache. None if private, gone or hidden."""
    catch_up: list[Callable[[], Awaitable[None]]]
    """Awaited whenever a new gateway session begins, before any turn may close."""
    prompts: FIFOCache[str, "Prompt"]
    """Open prompts, by the token in their buttons' ids."""


Interaction = discord.Interaction[Bot]


class Prompt(NamedTuple):
    """A question that waits for a button press, and what to do with the answer. A restart forgets it."""

    user_id: int
    expires_at: float
    carry_on: Callable[[Interaction, str], Awaitable[None]]
