"""The dossier of a locked turn as a file: out to its GM, and back with rulings and changes."""

from typing import Any

import discord
from discord import ui

from bot.host.actions import locked_turns
from bot.host.core.limits import ORDERS_FILE_BYTES, orders_in_file
from bot.store.model import Game
from cogs.common.api.uploads import fetch
from cogs.common.base import Interaction
from cogs.common.context.current_game import actor
from cogs.common.text import attach, bullets, clip
from cogs.common.ui.controls import button, form, handles, uploads
from cogs.common.ui.layouts import layout
from cogs.common.ui.prompts import confirm
from cogs.common.ui.replies import acknowledge, show
from cogs.gm.context import PREVIEW
from cogs.gm.locked_turn import open_lock, resume
from cogs.orders.files import is_text
from rules.core.errors import Refusal
from rules.core.prose import first_lines, many

_MOST_LINES_SHOWN = 80


@handles("cases-out")
async def _file_out(click: Interaction, game_id: int, lock: int) -> None:
    await acknowledge(click)
    game, so_far = await open_lock(click, game_id, lock)
    said = "Fill in the rulings in any text editor, and send the file back here or with `/gm orders file:`."
    file = attach(f"rulings-{game.turn:03}.txt", locked_turns.as_file(game, so_far))
    await show(click, layout(said, file, [button("Send the file", "cases-in", game_id, lock)]))


@handles("cases-in")
async def _ask_for_file(click: Interaction, game_id: int, _lock: int) -> None:
    field = ui.Label[Any](text="The file, filled in", component=ui.FileUpload[Any](custom_id="file", max_values=1))
    await click.response.send_modal(form("Send your rulings", [field], "cases-sent", game_id))


@handles("cases-sent")
async def _file_sent(sent: Interaction, game_id: int) -> None:
    await acknowledge(sent)
    for file in uploads(sent, "file"):
        await take_file(sent, await sent.client.host.game(game_id), file)


async def take_file(interaction: Interaction, game: Game, file: discord.Attachment) -> None:
    host, name, gm = interaction.client.host, clip(file.filename, 80), actor(interaction, game)
    await locked_turns.progress(host, game, gm)
    if not is_text(file):
        raise Refusal(f"{name} is not a text file, so nothing was read. Save it as plain text, in a .txt.")
    reading = await locked_turns.read_file(host, game, gm, orders_in_file(name, await fetch(file, ORDERS_FILE_BYTES)))
    if not (reading.rulings or reading.wanted):
        raise Refusal(f"{name} has no ruling or change that is new, so nothing was changed.")

    async def apply(click: Interaction) -> None:
        await locked_turns.take_file(host, game.id, actor(click, game), reading)
        taken = f"{many(len(reading.rulings), 'ruling')} and {many(len(reading.lines), 'change')}"
        await resume(click, await host.game(game.id), f"✅ Took {taken} from the file.")

    rulings = [f"{n.seat}{', in secret' * n.secret}: {clip(' '.join(n.text.split()), 50)}" for n in reading.rulings]
    lines = first_lines(reading.lines, _MOST_LINES_SHOWN)
    again = bullets("Not made again, since you have made them already: changes for", reading.repeated)
    said = PREVIEW, bullets("Rulings", rulings), bullets("Changes", lines), again
    await confirm(interaction, "\n".join(filter(None, said)), "Apply", apply)
