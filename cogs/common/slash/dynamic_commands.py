"""A command whose options come from a game, and so cannot be written as a function's parameters."""

from collections.abc import Awaitable, Callable, Sequence
from inspect import Parameter, Signature
from typing import Any, NamedTuple

from discord import app_commands

from cogs.common.base import Interaction
from cogs.common.slash.autocomplete import Completer
from cogs.common.text import clip

Command = app_commands.Command[Any, ..., None]


class TextOption(NamedTuple):
    name: str
    description: str
    complete: Completer | None = None
    required: bool = False


def build_command(
    name: str,
    description: str,
    options: Sequence[TextOption],
    run: Callable[[Interaction, dict[str, str]], Awaitable[None]],
) -> Command:
    """A slash command with these text options. `run` gets them all by name, with those that were left out empty."""
    by_parameter = {f"option_{at}": option for at, option in enumerate(options)}  # a name could be a keyword

    async def callback(interaction: Interaction, **given: str) -> None:
        await run(interaction, {option.name: given.get(key, "") for key, option in by_parameter.items()})

    parameters = [
        Parameter(key, Parameter.KEYWORD_ONLY, annotation=str, default=Parameter.empty if option.required else "")
        for key, option in by_parameter.items()
    ]
    vars(callback)["__signature__"] = Signature([Parameter("interaction", Parameter.POSITIONAL_ONLY), *parameters])
    for key, option in by_parameter.items():
        app_commands.rename(**{key: option.name})(callback)
        app_commands.describe(**{key: clip(option.description, 100)})(callback)
        if option.complete:
            app_commands.autocomplete(**{key: option.complete})(callback)
    return app_commands.Command(name=name, description=clip(description, 100), callback=callback)
