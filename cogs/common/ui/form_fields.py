"""The fields of forms that take prose or dice, and handing prose back when it is refused."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import discord
from discord import ui

from bot.host.core.authorship import LIMITS
from cogs.common.base import Interaction
from cogs.common.text import attach, length
from cogs.common.ui.controls import option
from cogs.common.ui.replies import explain_error, reply
from rules.core.errors import Refusal

_FORM_ROOM = 4000


@asynccontextmanager
async def returning_text(interaction: Interaction, typed: str) -> AsyncIterator[None]:
    """Hands prose back with its refusal, since Discord forgets what was typed."""
    try:
        yield
    except Refusal as refusal:
        if not typed.strip():
            raise
        if interaction.extras.get("awaits") == "edit":  # leave the screen that the form came from
            del interaction.extras["awaits"]
        said = f"{explain_error(refusal)} What you typed is attached."
        await reply(interaction, said, files=[attach("what-you-typed.txt", typed)])


def prose_field(label: str, about: str, kind: str, text: str = "", *, required: bool = True) -> ui.Label[Any]:
    """A form's box for prose, with the id `text`."""
    most = min(max(LIMITS[kind], length(text)), _FORM_ROOM)
    box = ui.TextInput[Any](
        custom_id="text", style=discord.TextStyle.paragraph, default=text or None, required=required, max_length=most
    )
    return ui.Label(text=label, description=about or None, component=box)


def line_field(key: str, label: str, about: str, *, required: bool = True) -> ui.Label[Any]:
    box = ui.TextInput[Any](custom_id=key, required=required, max_length=1000)
    return ui.Label(text=label, description=about, component=box)


def secrecy_field(public: str, secret: str, *, hidden: bool = False) -> ui.Label[Any]:
    """A form's menu with the id `who`. With `hidden` it starts on the secret choice, and cannot be left empty."""
    choices = [option(public, "public", default=not hidden), option(secret, "secret", default=hidden)]
    menu = ui.Select[Any](custom_id="who", options=choices, placeholder=public, required=hidden, min_values=int(hidden))
    return ui.Label(text="Who sees it", component=menu)


def roll_fields(*, hidden: bool = False) -> list[ui.Label[Any]]:
    return [
        line_field("dice", "Dice", "Such as 1d20, 3d6+2 or 2d20kh1"),
        line_field("reason", "Reason", "Shown with the roll, to whoever sees it", required=False),
        secrecy_field("Everyone", "Only the GMs. The table sees that you rolled", hidden=hidden),
    ]
