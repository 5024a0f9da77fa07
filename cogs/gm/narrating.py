"""`/gm narrate`, and the preview from which anything that waits for the next update is changed or withdrawn."""

from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.host.actions import narration, publishing
from bot.store.model import Game, Phase
from bot.store.note import Note
from cogs.common.api.uploads import fetch
from cogs.common.base import Interaction
from cogs.common.context.current_game import actor, find_game
from cogs.common.text import attach, bold, length
from cogs.common.ui.controls import answers, button, chosen, form, handles, uploads
from cogs.common.ui.form_fields import prose_field, returning_text
from cogs.common.ui.layouts import TEXT_LIMIT, layout
from cogs.common.ui.replies import acknowledge, show
from cogs.posts import prose
from rules.core.errors import Refusal


async def narrate(interaction: Interaction, text: str, picture: discord.Attachment | None, to: str) -> None:
    host, game = interaction.client.host, await find_game(interaction)
    seat, begun = await narration.begun(host, game, gm := actor(interaction, game), to)
    if not (text.strip() or picture):
        await interaction.response.send_modal(_form(game, begun or Note("narration", seat=seat)))
        return
    await acknowledge(interaction)
    async with returning_text(interaction, text):
        upload = await fetch(picture, narration.UPLOAD_BYTES) if picture else None
        note = await narration.narrate(host, game.id, gm, text, upload, to)
        await preview(interaction, game, note, "Added to what you had written. " * bool(begun))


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
    """Takes the narration form. `audience` counts the chairs from 1, and is 0 for everyone."""
    await acknowledge(sent, in_place=True)
    host, text = sent.client.host, answers(sent).get("text", "")
    async with returning_text(sent, text):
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
