"""The client, as the cogs see it."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

import aiohttp
import discord
from discord.ext import commands

from bot.host.host import Host
from bot.host.limits import Throttle
from cogs.common.pace import Pace

UNREACHABLE = discord.HTTPException, aiohttp.ClientError, OSError
"""What any request to Discord may raise."""


class Bot(commands.AutoShardedBot):
    host: Host
    pace: Pace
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
