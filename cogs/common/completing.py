"""Autocomplete."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable
from itertools import islice
from typing import Any

from discord.app_commands import Choice

from cogs.common.base import Interaction
from cogs.common.controls import MENU_LIMIT
from cogs.common.replies import explain
from cogs.common.text import clip, length
from rules.core.errors import Refusal
from rules.core.suggesting import holding

Suggestion = str | tuple[str, str]
"""A value, or a label and its value."""

Completer = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]

_HINT = " · "


def completer(suggest: Callable[[Interaction, str], Awaitable[Iterable[Suggestion]]]) -> Completer:
    """Makes a callback that keeps to Discord's limits. On an error it offers nothing: the command will say why."""

    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            interaction.client.keystrokes.spend(interaction.user.id)
            pairs = map(_pair, await suggest(interaction, typed))
            choices = (Choice(name=clip(label, 100), value=value) for label, value in pairs if 0 < length(value) <= 100)
            return list(islice(choices, MENU_LIMIT))
        except Refusal:
            return []
        except Exception as error:
            explain(error)
            return []

    return complete


def matching(typed: str, suggestions: Iterable[Suggestion]) -> list[Suggestion]:
    return holding(typed, suggestions, lambda suggestion: " ".join(_pair(suggestion)))


def hinted(value: str, hint: str) -> tuple[str, str]:
    return f"{value}{_HINT}{hint}" if hint else value, value


def unhinted(option: str) -> str:
    """Discord sends a suggestion's label, not its value, if the person went back and edited the command."""
    return option.partition(_HINT)[0].strip()


def _pair(suggestion: Suggestion) -> tuple[str, str]:
    return (suggestion, suggestion) if isinstance(suggestion, str) else suggestion
