"""The panel's buttons and forms. Whose draft it is comes from who taps, and never from the button."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import discord
from discord import ui

from bot.host import archive, drafts
from bot.host.drafts import Receipt, Stamp
from bot.host.guards import StaleError
from bot.host.host import Host
from bot.store.posts import Action
from cogs.common.base import Interaction
from cogs.common.controls import answers, form, handles
from cogs.common.replies import acknowledge, explain, reply
from cogs.common.text import attach, clip, escape, length
from cogs.orders import questions, receipts, screens, trail
from cogs.orders.inbox import inbox_of
from rules.core.draft import Menu
from rules.core.errors import Refusal

FORM_LIMIT = 4000

Act = Callable[[Host, int, int, Stamp], Awaitable[Receipt]]
"""One of the host's functions of a draft, as `drafts.undo` is."""


async def open_panel(interaction: Interaction, game_id: int) -> None:
    await acknowledge(interaction)
    await inbox_of(interaction.client).hear(interaction.user.id)
    await _home(interaction, await drafts.show(interaction.client.host, game_id, interaction.user.id))


async def _home(interaction: Interaction, receipt: Receipt, lead: str = "", files: Sequence[discord.File] = ()) -> None:
    menu = Menu("")
    with suppress(Refusal):  # the turn may just have closed, and the receipt is owed all the same
        menu = await drafts.menu(interaction.client.host, receipt.game.id, interaction.user.id, ())
    screen = screens.home_screen(receipt, menu, lead)
    await screen._replace(files=[*screen.files, *files]).show(interaction)


async def _begin(click: Interaction) -> None:
    await acknowledge(click, in_place=True)
    await inbox_of(click.client).hear(click.user.id)


async def _refresh(click: Interaction, game_id: int, stale: StaleError) -> None:
    await _begin(click)
    await _home(click, await drafts.show(click.client.host, game_id, click.user.id), f"🔄 {escape(str(stale))}")


async def _change(click: Interaction, game_id: int, stamp: Stamp, act: Act) -> None:
    await _begin(click)
    try:
        await _home(click, await act(click.client.host, game_id, click.user.id, stamp))
    except StaleError as stale:
        await _refresh(click, game_id, stale)


@handles(Action.ORDERS)
async def _orders(click: Interaction, game_id: int, _number: int) -> None:
    await open_panel(click, game_id)


@handles("menu")
async def _menu(click: Interaction, game_id: int, revision: int, serial: int, page: int, *packed: str) -> None:
    """Page 0 is the home screen."""
    await _begin(click)
    host, stamp = click.client.host, Stamp(revision, serial)
    try:
        receipt = await drafts.show(host, game_id, click.user.id, stamp if page else None)
        if page:
            menus = await drafts.menus(host, game_id, click.user.id, stamp)
            await screens.step_screen(receipt, menus, trail.unpack(menus, packed), page).show(click)
        else:
            await _home(click, receipt)
    except StaleError as stale:
        await _refresh(click, game_id, stale)


@handles("give")
async def _give(click: Interaction, game_id: int, revision: int, serial: int, *packed: str) -> None:
    async def give(host: Host, game_id: int, user_id: int, stamp: Stamp) -> Receipt:
        menus = await drafts.menus(host, game_id, user_id, stamp)
        order = trail.choice_at(menus, trail.unpack(menus, packed)).order
        return await drafts.add(host, game_id, user_id, order or "", stamp)

    await _change(click, game_id, Stamp(revision, serial), give)


@handles("undo")
async def _undo(click: Interaction, game_id: int, revision: int, serial: int) -> None:
    await _change(click, game_id, Stamp(revision, serial), drafts.undo)


@handles("clear")
async def _clear(click: Interaction, game_id: int, revision: int, serial: int) -> None:
    await _change(click, game_id, Stamp(revision, serial), drafts.clear)


@handles("suggest")
async def _suggest(click: Interaction, game_id: int, revision: int, serial: int) -> None:
    await _change(click, game_id, Stamp(revision, serial), drafts.suggest)


@handles("play")
async def _play(click: Interaction, game_id: int, revision: int, serial: int) -> None:
    await _change(click, game_id, Stamp(revision, serial), drafts.play)


@handles("ready")
async def _ready(click: Interaction, game_id: int, revision: int, serial: int, ready: int) -> None:
    async def set_ready(host: Host, game_id: int, user_id: int, stamp: Stamp) -> Receipt:
        await inbox_of(click.client).hear_out(game_id)
        return await drafts.set_ready(host, game_id, user_id, bool(ready), stamp)

    await _change(click, game_id, Stamp(revision, serial), set_ready)


@handles("removing")
async def _removing(click: Interaction, game_id: int, revision: int, serial: int, page: int) -> None:
    await _begin(click)
    try:
        receipt = await drafts.show(click.client.host, game_id, click.user.id, Stamp(revision, serial))
        await screens.removal_screen(receipt, page).show(click)
    except StaleError as stale:
        await _refresh(click, game_id, stale)


@handles("remove")
async def _remove(click: Interaction, game_id: int, revision: int, serial: int, index: int) -> None:
    async def remove(host: Host, game_id: int, user_id: int, stamp: Stamp) -> Receipt:
        return await drafts.remove(host, game_id, user_id, index, stamp)

    await _change(click, game_id, Stamp(revision, serial), remove)


@handles("preview")
async def _preview(click: Interaction, game_id: int, _revision: int, _serial: int) -> None:
    """The panel is drawn again under the map, so that the buttons stay where the thumb is."""
    await _begin(click)
    host = click.client.host
    receipt = await drafts.show(host, game_id, click.user.id)
    picture = await archive.draft_picture(host, receipt.game, click.user.id)
    await _home(click, receipt, files=[attach("draft.png", picture.data, picture.alt)])


@handles("meant")
async def _meant(click: Interaction, game_id: int, revision: int, serial: int, mark: str) -> None:
    await _begin(click)
    host, asked = click.client.host, questions.asked_in(click.message)
    meant = [text for question in asked[:1] for text in questions.meanings(question) if trail.mark(text) == mark]
    try:
        receipt = await drafts.add(host, game_id, click.user.id, "".join(meant[:1]), Stamp(revision, serial))
        await screens.receipt_screen(receipt, asked=asked[1:]).show(click)
    except StaleError as stale:
        await _refresh(click, game_id, stale)


@handles("edit")
async def _edit(click: Interaction, game_id: int, _revision: int, _serial: int) -> None:
    """The form holds the draft as it is now, however old the panel."""
    receipt = await drafts.show(click.client.host, game_id, click.user.id)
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
    await click.response.send_modal(form(receipts.heading(receipt), [field], "edited", *screens.stamp_of(receipt)))


@handles("edited")
async def _edited(sent: Interaction, game_id: int, revision: int, serial: int) -> None:
    text = answers(sent).get("text", "")

    async def replace(host: Host, game_id: int, user_id: int, stamp: Stamp) -> Receipt:
        return await drafts.add(host, game_id, user_id, text, stamp, replace=True)

    await _submit(sent, game_id, Stamp(revision, serial), replace, text)


@handles("type")
async def _type(click: Interaction, game_id: int, revision: int, serial: int, *packed: str) -> None:
    """A form cannot follow an acknowledgement: it is one."""
    try:
        menus = await drafts.menus(click.client.host, game_id, click.user.id, Stamp(revision, serial))
        path = trail.unpack(menus, packed)
    except StaleError as stale:
        await _refresh(click, game_id, stale)
        return
    menu = menus(path)
    style = discord.TextStyle.short if menu.choices else discord.TextStyle.paragraph
    box: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="text", style=style, max_length=1000)
    field: ui.Label[ui.Modal] = ui.Label(text=clip(menu.prompt, 45), component=box)
    await click.response.send_modal(form("Add an order", [field], "typed", game_id, revision, serial, *packed))


@handles("typed")
async def _typed(sent: Interaction, game_id: int, revision: int, serial: int, *packed: str) -> None:
    words = answers(sent).get("text", "")

    async def give(host: Host, game_id: int, user_id: int, stamp: Stamp) -> Receipt:
        menus = await drafts.menus(host, game_id, user_id, stamp)
        menu = menus(trail.unpack(menus, packed))
        if menu.typed is None:
            raise Refusal(menu.prompt)
        return await drafts.add(host, game_id, user_id, menu.typed.replace("{}", " ".join(words.split())), stamp)

    await _submit(sent, game_id, Stamp(revision, serial), give, words)


async def _submit(sent: Interaction, game_id: int, stamp: Stamp, act: Act, typed: str) -> None:
    """Discord forgets a form once it is sent, so text that could not be used at all is handed back."""
    await _begin(sent)
    host, kept = sent.client.host, [attach("what-you-typed.txt", typed)] if typed.strip() else []
    try:
        receipt = await act(host, game_id, sent.user.id, stamp)
    except Exception as error:
        lead = f"🔄 {explain(error)}" + " What you typed is attached." * bool(kept)
        try:
            await _home(sent, await drafts.show(host, game_id, sent.user.id), lead, kept)
        except Refusal:
            await reply(sent, lead, files=kept)
    else:
        unread = any(not each.number or len(each.line) > receipts.ECHO for each in receipt.refused)
        await _home(sent, receipt, files=kept if unread else ())
