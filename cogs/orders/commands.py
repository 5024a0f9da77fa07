"""/orders, /order and /ready, for every game."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.host.actions import completions, drafts
from bot.host.actions.draft_access import Precondition
from bot.host.core.guards import require_playing, require_seat
from bot.store.model import Game
from cogs.common.base import Interaction
from cogs.common.context.current_game import find_game
from cogs.common.slash.autocomplete import Suggestion, completer, hinted
from cogs.common.ui.replies import acknowledge
from cogs.orders.files import read_file
from cogs.orders.inbox import inbox_of
from cogs.orders.panel import open_panel
from cogs.orders.pictures import Page, present
from cogs.orders.screens import receipt_parts, receipt_screen


async def add_orders(interaction: Interaction, game: Game, text: str, *, replace: bool = False) -> None:
    """Adds typed orders to the person's draft, and shows the receipt. Every command that gives orders ends here."""
    host, user_id = interaction.client.host, interaction.user.id
    await inbox_of(interaction.client).drain_person(user_id)
    seen, drain_dms = Precondition(game.revision), partial(inbox_of(interaction.client).drain_dms, within=user_id)
    receipt = await drafts.add(host, game.id, user_id, text, seen, replace=replace, drain_dms=drain_dms, draw=False)
    await present(interaction, Page(receipt, partial(receipt_parts, receipt, ""), receipt.wants_picture, whole=True))


async def _begin(interaction: Interaction) -> Game:
    await acknowledge(interaction)
    return await find_game(interaction, seated=True)


@completer
async def _orders(interaction: Interaction, typed: str) -> list[Suggestion]:
    """Completes the last of several orders, and keeps those before it."""
    before, gap, last = typed.rpartition(";")
    game = await find_game(interaction, seated=True)
    found = await completions.orders(interaction.client.host, game, interaction.user.id, last)
    return [hinted(f"{before}{gap} {choice.order}".strip(), choice.hint) for choice in found]


class Orders(commands.Cog):
    @app_commands.command(description="Open your private panel, and give this turn's orders by tapping")
    async def orders(self, interaction: Interaction) -> None:
        await open_panel(interaction, (await _begin(interaction)).id)

    @app_commands.command(description="Type your orders, or send them in a file")
    @app_commands.describe(
        text="Orders to add to your draft, with ; between them", file="A .txt of orders, which replaces your draft"
    )
    @app_commands.autocomplete(text=_orders)
    async def order(self, interaction: Interaction, text: str = "", file: discord.Attachment | None = None) -> None:
        game = await _begin(interaction)
        if file is not None:
            require_playing(game)
            require_seat(game, interaction.user.id)
            await add_orders(interaction, game, await read_file(file, text), replace=True)
        elif text.strip():
            await add_orders(interaction, game, text)
        else:
            await open_panel(interaction, game.id)

    @app_commands.command(description="Say that you are done for this turn, or take that back")
    async def ready(self, interaction: Interaction) -> None:
        game, user_id = await _begin(interaction), interaction.user.id
        require_playing(game)
        ready = not require_seat(game, user_id).ready
        await inbox_of(interaction.client).drain_dms(game.id)
        receipt = await drafts.set_ready(interaction.client.host, game.id, user_id, ready, Precondition(game.revision))
        await receipt_screen(receipt, "" if ready else "You are no longer Ready.").show(interaction)
