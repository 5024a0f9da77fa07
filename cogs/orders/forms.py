"""The panel's forms: the whole draft as text, and the end of an order that must be typed."""

from functools import partial

import discord
from discord import ui

from bot.host.actions import draft_access, drafts
from bot.host.actions.draft_access import Precondition
from bot.host.actions.receipts import Receipt
from bot.host.core.host import Host
from bot.host.engine.errors import StaleError
from bot.host.workers.errors import JobError
from cogs.common.base import Interaction
from cogs.common.text import attach, clip, escape, length
from cogs.common.ui.controls import answers, form, handles
from cogs.common.ui.replies import explain_error, reply
from cogs.orders import menu_pages, receipts, tools
from cogs.orders.inbox import inbox_of
from cogs.orders.panel import Act, home, page_after, respond
from cogs.orders.pictures import Page
from rules.core.errors import Refusal

FORM_LIMIT = 4000


@handles("edit")
async def _edit(click: Interaction, game_id: int, _revision: int, _serial: int) -> None:
    """Opens a form that holds the draft as it is now, however old the panel."""
    receipt = await drafts.as_text(click.client.host, game_id, click.user.id)
    text = "\n".join(receipt.lines)
    if length(text) > FORM_LIMIT:
        way = "Your draft is too long for a form, so here it is as a file. Edit it, and send it with `/order file:`."
        await reply(click, way, files=[receipts.draft_file(receipt)])
        return
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="text", style=discord.TextStyle.paragraph, default=text or None, required=False, max_length=FORM_LIMIT
    )
    field: ui.Label[ui.Modal] = ui.Label(
        text="Your orders", description="One a line. This replaces the draft.", component=box
    )
    await click.response.send_modal(form(receipts.heading(receipt), [field], "edited", *tools.draft_version(receipt)))


@handles("edited")
async def _edited(sent: Interaction, game_id: int, revision: int, serial: int) -> None:
    text = answers(sent).get("text", "")

    async def replace(host: Host, game_id: int, user_id: int, precondition: Precondition) -> Receipt:
        drain_dms = partial(inbox_of(sent.client).drain_dms, within=user_id)
        return await drafts.add(host, game_id, user_id, text, precondition, replace=True, drain_dms=drain_dms)

    await _submit(sent, game_id, Precondition(revision, serial, menu=()), replace, text)


@handles("type")
async def _type(click: Interaction, game_id: int, revision: int, serial: int, *packed: str) -> None:
    """Opens a form for the rest of an order. It cannot wait for a worker, so its question is read from the panel."""
    host = click.client.host
    try:
        await draft_access.seated(host, await host.game(game_id), click.user.id, Precondition(revision, serial))
    except StaleError as stale:
        await respond(click, game_id, partial(home, click, game_id, f"🔄 {escape(str(stale))}"))
        return
    prompt, has_choices = menu_pages.question_in(click.message)
    style = discord.TextStyle.short if has_choices else discord.TextStyle.paragraph
    box: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="text", style=style, max_length=1000)
    field: ui.Label[ui.Modal] = ui.Label(text=clip(prompt, 45), component=box)
    await click.response.send_modal(form("Add an order", [field], "typed", game_id, revision, serial, *packed))


@handles("typed")
async def _typed(sent: Interaction, game_id: int, revision: int, serial: int, *packed: str) -> None:
    words = answers(sent).get("text", "")

    async def give(host: Host, game_id: int, user_id: int, precondition: Precondition) -> Receipt:
        return await drafts.complete(host, game_id, user_id, packed, words, precondition)

    await _submit(sent, game_id, Precondition(revision, serial, menu=()), give, words)


async def _submit(sent: Interaction, game_id: int, precondition: Precondition, act: Act, typed: str) -> None:
    """Applies a submitted form. Discord then forgets it, so text that could not be used is handed back as a file."""
    kept = [attach("what-you-typed.txt", typed)] if typed.strip() else []

    async def page() -> Page:
        try:
            receipt = await act(sent.client.host, game_id, sent.user.id, precondition)
        except Exception as error:
            lead = f"🔄 {explain_error(error)}" + " What you typed is attached." * bool(kept)
            try:
                return await home(sent, game_id, lead, kept)
            except (Refusal, JobError):
                return Page(None, lambda _: [lead, *kept])
        unread = any(not each.number or len(each.line) > receipts.ECHO for each in receipt.refused)
        return await page_after(sent, receipt, files=kept if unread else ())

    await respond(sent, game_id, page)
