"""Opening the panel, and drawing it again. Whose draft it is comes from who taps, and never from the button."""

from collections.abc import Awaitable, Callable, Sequence

import discord

from bot.host.actions import drafts
from bot.host.actions.draft_access import Precondition
from bot.host.actions.receipts import Receipt
from bot.host.core.host import Host
from bot.host.engine.errors import StaleError
from cogs.common.base import Interaction
from cogs.common.text import escape
from cogs.common.ui.replies import acknowledge
from cogs.orders import screens
from cogs.orders.inbox import inbox_of

Act = Callable[[Host, int, int, Precondition], Awaitable[Receipt]]
"""One of the host's functions of a draft, as `drafts.undo` is."""

HOME = Precondition(menu=())
"""Asks for the home screen of the draft as it is now."""


async def open_panel(interaction: Interaction, game_id: int) -> None:
    await acknowledge(interaction)
    await inbox_of(interaction.client).drain_person(interaction.user.id)
    await show_home(interaction, await drafts.show(interaction.client.host, game_id, interaction.user.id, HOME))


async def show_home(
    interaction: Interaction, receipt: Receipt, lead: str = "", files: Sequence[discord.File] = ()
) -> None:
    """Shows the panel's home screen. The receipt must hold the top of the menu, as one asked for with HOME does."""
    screen = screens.home_screen(receipt, await interaction.client.host.ruleset(receipt.game), lead)
    await screen._replace(files=[*screen.files, *files]).show(interaction)


async def begin(click: Interaction) -> None:
    await acknowledge(click, in_place=True)
    await inbox_of(click.client).drain_person(click.user.id)


async def refresh(click: Interaction, game_id: int, stale: StaleError) -> None:
    await begin(click)
    receipt = await drafts.show(click.client.host, game_id, click.user.id, HOME)
    await show_home(click, receipt, f"🔄 {escape(str(stale))}")
