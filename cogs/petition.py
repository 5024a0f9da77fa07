"""`/petition`: asking the GM for something that no order covers."""

from discord import app_commands
from discord.ext import commands

from bot.host.actions import drafts, petitions
from bot.host.core import authorship
from bot.store.model import Game
from cogs.common.base import Bot, Interaction
from cogs.common.context.current_game import find_game
from cogs.common.text import escape
from cogs.common.ui.controls import answers, button, form, handles
from cogs.common.ui.form_fields import prose_field, returning_text
from cogs.common.ui.layouts import Card, layout
from cogs.common.ui.prompts import confirm
from cogs.common.ui.replies import acknowledge, reply, show
from cogs.posts.outgoing import GOLD
from rules.core.prose import listed


class Petition(commands.Cog):
    @app_commands.command(description="Ask the GM, in secret, for something that no order covers")
    @app_commands.describe(text="What you try, such as: I try to tame the Unknown. Without it, a form opens")
    async def petition(self, interaction: Interaction, text: str = "") -> None:
        game = await find_game(interaction, seated=True)
        await (_send(interaction, game, text) if text.strip() else _open_form(interaction, game, ""))


async def _open_form(interaction: Interaction, game: Game, text: str) -> None:
    petitions.rival_readers(game, interaction.user.id)
    field = prose_field("What do you try?", "Only the GM reads it, and it changes no order", "petition", text)
    await interaction.response.send_modal(form("Petition the GM", [field], "petitioned", game.id))


@handles("petition-story")
async def _from_story(click: Interaction, game_id: int) -> None:
    game = await click.client.host.game(game_id)
    await _open_form(click, game, await drafts.kept_story(click.client.host, game, click.user.id))


@handles("petitioned")
async def _written(sent: Interaction, game_id: int) -> None:
    await _send(sent, await sent.client.host.game(game_id), answers(sent).get("text", ""))


async def _send(interaction: Interaction, game: Game, text: str) -> None:
    async def send(click: Interaction) -> None:
        async with returning_text(click, text):
            note = await petitions.petition(click.client.host, game.id, click.user.id, text, rivals)
            head = "**The GM has your petition.** The ruling will come with an update, and your orders are unchanged."
            withdraw = button("Withdraw", "petition-withdraw", game.id, note.number)
            await show(click, layout(head, Card([f">>> {escape(note.text)}"], GOLD), [withdraw]))

    await acknowledge(interaction)
    async with returning_text(interaction, text):
        authorship.checked("petition", game, text)
        if not (rivals := petitions.rival_readers(game, interaction.user.id)):
            await send(interaction)
            return
        warning = f"Every GM of this game plays in it, so {escape(listed(rivals, 'and'))} will read your petition."
        await confirm(interaction, f"{warning} Send it all the same?", "Send it", send)


@handles("petition-withdraw")
async def _withdraw(click: Interaction, game_id: int, number: int) -> None:
    await acknowledge(click, in_place=True)
    await petitions.withdraw(click.client.host, game_id, click.user.id, number)
    await reply(click, "Your petition is withdrawn.")


async def setup(bot: Bot) -> None:
    await bot.add_cog(Petition())
