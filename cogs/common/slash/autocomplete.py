"""Autocomplete callbacks that keep to Discord's limits, and the hints in their labels."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager
from itertools import islice
from typing import Any

from discord.app_commands import Choice

from bot.host.workers import requester
from cogs.common.base import Interaction
from cogs.common.text import clip, length
from cogs.common.ui.controls import MENU_LIMIT
from cogs.common.ui.replies import explain_error
from rules.core.errors import Refusal
from rules.core.suggesting import holding

Suggestion = str | tuple[str, str]
"""A value, or a label and its value."""

Completer = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]

_HINT = " · "
_ANSWER_SECONDS = 2.2
"""Discord allows 3, the journey both ways included."""
_JOB_SECONDS = 1.5

_latest: dict[int, asyncio.Timeout] = {}
"""The limit on each person's keystroke that is being answered."""


def completer(suggest: Callable[[Interaction, str], Awaitable[Iterable[Suggestion]]]) -> Completer:
    """Makes a callback that keeps to Discord's limits. On an error it offers nothing: the command will say why.

    A keystroke's work is dropped when the same person's next one comes, or when Discord would no longer take it.
    """

    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        requester.set_person(interaction.user.id, interaction.guild_id)
        requester.set_time_limit(_JOB_SECONDS)
        try:
            interaction.client.keystrokes.spend(interaction.user.id)
            async with _until_superseded(interaction.user.id):
                pairs = map(_pair, await suggest(interaction, typed))
            choices = (Choice(name=clip(label, 100), value=value) for label, value in pairs if 0 < length(value) <= 100)
            return list(islice(choices, MENU_LIMIT))
        except (Refusal, TimeoutError):
            return []
        except Exception as error:
            explain_error(error)
            return []

    return complete


@asynccontextmanager
async def _until_superseded(user_id: int) -> AsyncIterator[None]:
    """Raises TimeoutError at the person's next keystroke, or after `_ANSWER_SECONDS`."""
    if (earlier := _latest.get(user_id)) and not earlier.expired():
        earlier.reschedule(0)
    async with asyncio.timeout(_ANSWER_SECONDS) as limit:
        _latest[user_id] = limit
        try:
            yield
        finally:
            if _latest.get(user_id) is limit:
                del _latest[user_id]


def matching(typed: str, suggestions: Iterable[Suggestion]) -> list[Suggestion]:
    return holding(typed, suggestions, lambda suggestion: " ".join(_pair(suggestion)))


def hinted(value: str, hint: str) -> tuple[str, str]:
    return f"{value}{_HINT}{hint}" if hint else value, value


def unhinted(option: str) -> str:
    """An option's value without its hint. Discord sends the label if the person went back and edited the command."""
    return option.partition(_HINT)[0].strip()


def _pair(suggestion: Suggestion) -> tuple[str, str]:
    return (suggestion, suggestion) if isinstance(suggestion, str) else suggestion
