"""`/gm narrate`, and the preview from which anything that waits for the next update is changed or withdrawn."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.host.actions import narration, publishing
from bot.host.core.authorship import LIMITS
from bot.store.model import Game, Phase
from bot.store.note import Note
from cogs.common.api.uploads import fetch
from cogs.common.base import Interaction
from cogs.common.context.current_game import actor, find_game
from cogs.common.text import attach, bold, length
from cogs.common.ui.controls import answers, button, chosen, form, handles, option, uploads
from cogs.common.ui.layouts import TEXT_LIMIT, layout
from cogs.common.ui.replies import acknowledge, explain_error, reply, show
from cogs.posts import prose
from rules.core.errors import Refusal

_FORM_ROOM = 4000


async def narrate(interaction: Interaction, text: str, picture: discord.Attachment | None, to: str) -> None:
    host, game = interaction.client.host, await find_game(interaction)
    seat, begun = await narration.begun(host, game, gm := actor(interaction, game), to)
    if not (text.strip() or picture):
        await interaction.response.send_modal(_form(game, begun or Note("narration", seat=seat)))
        return
    await acknowledge(interaction)
    async with keeping(interaction, text):
        upload = await fetch(picture, narration.UPLOAD_BYTES) if picture else None
        note = await narration.narrate(host, game.id, gm, text, upload, to)
        await preview(interaction, game, note, "Added to what you had written. " * bool(begun))


@asynccontextmanager
async def keeping(interaction: Interaction, typed: str) -> AsyncIterator[None]:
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


@handles("narrate")
async def _narrate_button(click: Interaction, game_id: int) -> None:
    game = await click.client.host.game(game_id)
    _, begun = await narration.begun(click.client.host, game, actor(click, game), "")
    await click.response.send_modal(_form(game, begun or Note("narration")))


def _form(game: Game, note: Note) -> ui.Modal:
    narrating = note.kind == "narration"
    about = "It takes **bold**, *italics*, > quotes, lists and ||spoilers||"
    fields = [prose_field("Your words", about, note.kind, note.text, required=not narrating)]
    if narrating:
        upload = ui.FileUpload[Any](custom_id="picture", required=False, min_values=0, max_values=1)
        kinds = "PNG, JPEG, WebP or GIF, up to 10 MB" + ". It replaces the one that you gave" * bool(note.picture)
        fields.append(ui.Label(text="Picture", description=kinds, component=upload))
    title = f"Narrate to {note.seat or 'everyone'}" if narrating else "Change your words"
    audience = next((at for at, chair in enumerate(game.chairs, 1) if chair.seat == note.seat), 0)
    return form(title, fields, "note-written", game.id, note.number, audience)


@handles("note-written")
async def _written(sent: Interaction, game_id: int, number: int, audience: int) -> None:
    """`audience` counts the chairs from 1, and is 0 for everyone."""
    await acknowledge(sent, in_place=True)
    host, text = sent.client.host, answers(sent).get("text", "")
    async with keeping(sent, text):
        game, files = await host.game(game_id), uploads(sent, "picture")
        upload = await fetch(files[0], narration.UPLOAD_BYTES) if files else None
        if number:
            note = await narration.rewrite(host, game_id, actor(sent, game), number, text, upload)
        elif audience > len(game.chairs):
            raise Refusal("That seat is no longer in the game.")
        else:
            to = game.chairs[audience - 1].seat if audience else ""
            note = await narration.narrate(host, game_id, actor(sent, game), text, upload, to)
        await preview(sent, game, note)


async def preview(interaction: Interaction, game: Game, note: Note, lead: str = "") -> None:
    """Shows a note as it will be told. `lead` is markdown."""
    update = "the first update" if game.phase is Phase.SIGNUP else "the next update"
    if note.secret:
        where = f"This goes in {bold(str(note.seat))}’s report with {update}, and to no other player."
    else:
        where = f"This {'leads' if note.kind == 'narration' else 'goes in'} {update}, for everyone to read."
    head = f"{lead}{where} Until then you can change it."
    row = [button("Change", "note-change", game.id, note.number, style=ButtonStyle.primary)]
    row += [button("Remove picture", "note-bare", game.id, note.number)] * bool(note.picture and note.text)
    row += [button("Withdraw", "note-withdraw", game.id, note.number), button("Dossier", "dossier", game.id, 0)]
    told = await publishing.prose(interaction.client.host, game, [note])
    *earlier, last = prose.pages(told, TEXT_LIMIT - length(head))
    for page in earlier:
        await show(interaction, layout(*page))
    await show(interaction, layout(head, *last, row))


@handles("note-preview")
async def _preview_chosen(click: Interaction, game_id: int) -> None:
    await acknowledge(click, in_place=True)
    game = await click.client.host.game(game_id)
    number = int(chosen(click)) if chosen(click).isdecimal() else 0
    await preview(click, game, await narration.one_waiting(click.client.host, game, actor(click, game), number))


@handles("note-change")
async def _change(click: Interaction, game_id: int, number: int) -> None:
    game = await click.client.host.game(game_id)
    note = await narration.one_waiting(click.client.host, game, actor(click, game), number)
    await click.response.send_modal(_form(game, note))


@handles("note-bare")
async def _remove_picture(click: Interaction, game_id: int, number: int) -> None:
    await acknowledge(click, in_place=True)
    game = await click.client.host.game(game_id)
    await preview(click, game, await narration.remove_picture(click.client.host, game_id, actor(click, game), number))


@handles("note-withdraw")
async def _withdraw(click: Interaction, game_id: int, number: int) -> None:
    await acknowledge(click, in_place=True)
    game = await click.client.host.game(game_id)
    note = await narration.withdraw(click.client.host, game_id, actor(click, game), number)
    left = " The petition is open again." * bool(note.answers) + " The edit itself stands." * (note.kind == "edit")
    kept = attach("withdrawn.txt", note.text) if note.text else None
    await show(
        click, layout(f"Withdrawn: it will not be told.{left}", kept, [button("Dossier", "dossier", game_id, 0)])
    )
