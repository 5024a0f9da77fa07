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
from rules.core.names import fold

Suggestion = str | tuple[str, str]
"""A value, or a label and its value."""

Completer = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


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
    """Those that hold every word typed so far. Those that begin with them come first."""
    wanted = fold(typed)
    folded = [(fold(" ".join(_pair(suggestion))), suggestion) for suggestion in suggestions]
    found = [(text, suggestion) for text, suggestion in folded if all(word in text for word in wanted.split())]
    return [suggestion for _, suggestion in sorted(found, key=lambda pair: not pair[0].startswith(wanted))]


def _pair(suggestion: Suggestion) -> tuple[str, str]:
    return (suggestion, suggestion) if isinstance(suggestion, str) else suggestion
