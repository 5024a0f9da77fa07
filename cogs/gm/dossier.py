"""`/gm orders` and `/gm ruling`: the open petitions, each with what a GM needs to settle it. It shows no orders."""

from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.host.actions import locked_turns, narration, petitions
from bot.host.actions.position_changes import PositionChange
from bot.host.core import notebook
from bot.host.engine import note_prose
from bot.store.model import Game
from bot.store.note import Note
from cogs.common.base import Interaction
from cogs.common.context.current_game import actor, find_game
from cogs.common.text import bold, clip, escape, length
from cogs.common.ui import form_fields
from cogs.common.ui.controls import MENU_LIMIT, answers, button, form, handles, option, select
from cogs.common.ui.layouts import Card, Part, layout
from cogs.common.ui.replies import acknowledge, reply, show
from cogs.gm import editing, locked_turn, narrating, ruling_file
from cogs.gm.context import ASKED
from cogs.posts.outgoing import GOLD
from cogs.roll import roll_in_game

_MOST_SHOWN = 4
_ROOM = 3400


async def open_dossier(interaction: Interaction, file: discord.Attachment | None = None) -> None:
    await acknowledge(interaction)
    game = await find_game(interaction)
    await (ruling_file.take_file(interaction, game, file) if file else _front(interaction, game, 0))


@handles("dossier")
async def _reopen(click: Interaction, game_id: int, first: int) -> None:
    await acknowledge(click, in_place=True)
    await _front(click, await click.client.host.game(game_id), first)


async def _front(interaction: Interaction, game: Game, first: int) -> None:
    """A locked turn's orders, or else the petitions."""
    if locked_turns.may_rule(game, interaction.user.id):
        await locked_turn.resume(interaction, game)
    else:
        await _show(interaction, game, first)


@handles("petitions")
async def _page(click: Interaction, game_id: int, first: int) -> None:
    await acknowledge(click, in_place=True)
    await _show(click, await click.client.host.game(game_id), first)


async def _show(interaction: Interaction, game: Game, first: int, lead: str = "") -> None:
    """The petitions from the one numbered `first` on, or else from the oldest."""
    host, gm = interaction.client.host, actor(interaction, game)
    open_now, waiting = await petitions.dossier(host, game, gm), await narration.waiting(host, game, gm)
    rest = [note for note in open_now if note.number >= first] or open_now
    cards: list[Part] = []
    room = _ROOM
    for note in rest[:_MOST_SHOWN]:
        words = f"{bold(str(note.seat))} · turn {note.turn}\n>>> {escape(note.text)}"
        if (room := room - length(words)) < 0 and cards:
            break
        cards.append(Card([words, _tools(game, note)], GOLD))
    count = f"{len(open_now) or 'No'} {'petitions are' if len(open_now) > 1 else 'petition is'} open"
    about = f"{escape(game.name)} · {count}."
    if not game.has_seatless_gm:
        about += " Orders stay secret until they are played."
    elif not game.locked:
        about += " In a turn that waits for you, the orders come here when it closes."
    if not notebook.is_impartial(game, gm.user_id):
        about += " You play, so you see only the petitions whose players agreed to that."
    ready: list[Part] = []
    if waiting:
        choices = [option(note_prose.title(note), str(note.number), note.text) for note in waiting[-MENU_LIMIT:]]
        ready = [select(f"Ready for the next update: {len(waiting)}", choices, "note-preview", game.id)]
    row = [button("More petitions", "petitions", game.id, note.number) for note in rest[len(cards) :][:1]]
    row.append(button("Back to the first" if rest != open_now else "Refresh", "petitions", game.id, 0))
    row += [button("The orders", "dossier", game.id, 0)] * locked_turns.may_rule(game, gm.user_id)
    await show(interaction, layout(lead, f"## The dossier\n-# {about}", *cards, *ready, row))


def _tools(game: Game, note: Note) -> list[ui.Button[Any]]:
    tools = [button(label, f"petition-{label.lower()}", game.id, note.number) for label in ("Roll", "Edit")]
    rule = button("Rule", "petition-rule", game.id, note.number, style=ButtonStyle.primary)
    return [*tools, rule, button("Dismiss", "petition-dismiss", game.id, note.number)]


async def _ask(click: Interaction, game_id: int, number: int, verb: str, fields: list[Any], action: str) -> None:
    """Opens a form under the petition's own words."""
    game = await click.client.host.game(game_id)
    note = await petitions.one_open(click.client.host, game, actor(click, game), number)
    quoted = ui.TextDisplay[Any](f">>> {escape(note.text)}")
    await click.response.send_modal(form(f"{verb} for {note.seat}", [quoted, *fields], action, game_id, number))


@handles("petition-roll")
async def _roll(click: Interaction, game_id: int, number: int) -> None:
    fields = form_fields.roll_fields()
    await _ask(click, game_id, number, "Roll", fields, "petition-rolled")


@handles("petition-rolled")
async def _rolled(sent: Interaction, game_id: int, _number: int) -> None:
    await acknowledge(sent)
    given, game = answers(sent), await sent.client.host.game(game_id)
    await roll_in_game(sent, game, given.get("dice", ""), given.get("reason", ""), given.get("who") == "secret")


@handles("petition-edit")
async def _edit(click: Interaction, game_id: int, number: int) -> None:
    fields = [
        form_fields.line_field("change", "Change", "As in /gm edit, with ; between several. You get a preview first"),
        form_fields.prose_field("Reason", "Told as story in the next update, to everyone", "edit", required=False),
    ]
    await _ask(click, game_id, number, "Edit", fields, "petition-edited")


@handles("petition-edited")
async def _edited(sent: Interaction, game_id: int, _number: int) -> None:
    await acknowledge(sent)
    given, sent.extras["game_id"] = answers(sent), game_id
    async with form_fields.returning_text(sent, given.get("text", "")):
        await editing.preview(sent, PositionChange(edit=given.get("change", ""), reason=given.get("text", "")))


@handles("petition-rule")
async def _rule(click: Interaction, game_id: int, number: int) -> None:
    fields = [
        form_fields.prose_field("Your ruling", "The petition itself is never shown to the others", "ruling"),
        form_fields.secrecy_field("Everyone, in the next update", "Only this seat, in its report"),
    ]
    await _ask(click, game_id, number, "Rule", fields, "petition-ruled")


@handles("petition-ruled")
async def _ruled(sent: Interaction, game_id: int, number: int) -> None:
    given = answers(sent)
    await _settle(sent, game_id, number, given.get("text", ""), secret=given.get("who") == "secret")


@handles("petition-dismiss")
async def _dismiss(click: Interaction, game_id: int, number: int) -> None:
    await _settle(click, game_id, number, petitions.DISMISSED, secret=True)


async def _settle(interaction: Interaction, game_id: int, number: int, text: str, *, secret: bool) -> None:
    await acknowledge(interaction, in_place=True)
    host = interaction.client.host
    async with form_fields.returning_text(interaction, text * (text != petitions.DISMISSED)):
        game = await host.game(game_id)
        ruling, _ = await petitions.rule(host, game_id, actor(interaction, game), number, text, secret=secret)
        lead = ASKED
        if ruling:
            where = f"{bold(str(ruling.seat))}’s next report" if secret else "the next update"
            lead = f"✅ “{escape(clip(text, 60))}” goes in {where}."
        await _show(interaction, game, number, lead)


async def give_ruling(interaction: Interaction, seat: str, text: str, *, secret: bool) -> None:
    await acknowledge(interaction)
    host, game = interaction.client.host, await find_game(interaction)
    async with form_fields.returning_text(interaction, text):
        ruling, asked = await petitions.rule(host, game.id, actor(interaction, game), seat, text, secret=secret)
        if ruling is None:
            await reply(interaction, ASKED)
            return
        answering = f"It answers the petition “{escape(clip(asked.text, 80))}”\n" if asked else ""
        await narrating.preview(interaction, game, ruling, answering)
