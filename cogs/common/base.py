"""The client, as the cogs see it."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, NamedTuple

import aiohttp
import discord
from discord.ext import commands

from bot.host.core.host import Host
from bot.host.core.limits import Throttle
from bot.host.service.runner import Service
from cogs.common.rate_limiter import RateLimiter

if TYPE_CHECKING:
    from cogs.common.dm_channels import DmChannels

UNREACHABLE = discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError
"""What any request to Discord may raise. TimeoutError is an OSError."""


class Bot(commands.AutoShardedBot):
    host: Host
    service: Service
    dm_channels: "DmChannels"
    pace: RateLimiter
    """For bulk requests, so that they leave room under Discord's global limit for answering players."""
    keystrokes: Throttle
    """Autocomplete has an allowance of its own, so that typing never uses up a person's commands."""
    catch_up: list[Callable[[], Awaitable[None]]]
    """Awaited whenever a new gateway session begins, before any turn may close."""
    questions: dict[str, "Question"]


Interaction = discord.Interaction[Bot]


class Question(NamedTuple):
    """Something that a person was asked, and what to do with the answer. A restart forgets it, and says so."""

    user_id: int
    expires_at: float
    carry_on: Callable[[Interaction, str], Awaitable[None]]
