"""Opening the panel, and drawing it again. Whose draft it is comes from who taps, and never from the button."""

from collections.abc import Awaitable, Callable, Sequence

import discord

from bot.host.actions import directory, drafts
from bot.host.actions.draft_access import Precondition
from bot.host.actions.receipts import Receipt
from bot.host.core.host import Host
from bot.host.engine.errors import StaleError
from cogs.common.base import Interaction
from cogs.common.text import escape
from cogs.common.ui.layouts import Image, Part
from cogs.common.ui.replies import promptly
from cogs.orders import screens
from cogs.orders.home import home_page
from cogs.orders.inbox import inbox_of
from cogs.orders.pictures import Page, present

Act = Callable[[Host, int, int, Precondition], Awaitable[Receipt]]
"""One of the host's functions of a draft, as `drafts.undo` is."""

HOME = Precondition(menu=())
"""Asks for the home screen of the draft as it is now."""

_NO_DMS = (
    "🔕 I cannot send you DMs, and in an anonymous game I call you nowhere else. `/whisper` shows your whispers."
    " Allow DMs from this server, and then use `/notify`."
)


async def open_panel(interaction: Interaction, game_id: int) -> None:
    async def make() -> Page:
        host = interaction.client.host
        closed = (await directory.person(host, interaction.user.id)).dms_closed
        return await home(interaction, game_id, _NO_DMS * (closed and (await host.game(game_id)).masked))

    await respond(interaction, game_id, make, in_place=False)


async def respond(
    click: Interaction, game_id: int, make: Callable[[], Awaitable[Page]], *, in_place: bool = True
) -> None:
    """Answers with a page, in one request if it is made in time. A stale tap gets the draft as it is now."""
    async with promptly(click, in_place=in_place):
        await inbox_of(click.client).drain_person(click.user.id)
        try:
            page = await make()
        except StaleError as stale:
            page = await home(click, game_id, f"🔄 {escape(str(stale))}")
    await present(click, page)


async def home(click: Interaction, game_id: int, lead: str = "", files: Sequence[discord.File] = ()) -> Page:
    """The first screen, with the draft as it is now."""
    return await page_after(click, await drafts.show(click.client.host, game_id, click.user.id, HOME), lead, files)


async def page_after(click: Interaction, receipt: Receipt, lead: str = "", files: Sequence[discord.File] = ()) -> Page:
    """The first screen, or the receipt if there is nothing to choose. The receipt must hold the top of the menu."""
    ruleset = await click.client.host.ruleset(receipt.game)
    asks = receipt.questions and (receipt.not_ready or any(each.meanings for each in receipt.refused))
    if receipt.done or asks:
        return receipt_page(receipt, lead, files)
    return home_page(receipt, ruleset, lead, files)


def receipt_page(receipt: Receipt, lead: str = "", files: Sequence[discord.File] = ()) -> Page:
    def parts(picture: Image | None) -> list[Part]:
        return [*screens.receipt_parts(receipt, lead, picture), *files]

    answer = receipt.answer
    return Page(receipt, parts, bool(answer and answer.draw), focus=answer.focus if answer else None)
