"""`/roll`: dice for a game's record, or just dice."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.host.actions import rolls
from bot.store.model import Game, Phase
from cogs.common.base import Bot, Interaction
from cogs.common.context.current_game import actor, game_if_any
from cogs.common.text import bold, render
from cogs.common.ui.replies import promptly, reply
from rules.core.prose import listed


class Roll(commands.Cog):
    @app_commands.command(description="Roll dice. In a game, each roll is numbered and can be checked")
    @app_commands.describe(
        dice="Such as 3d6+2, d20, 2d20kh1, 4dF, d%, 3d6! (exploding) or 5d10>=8 (successes)",
        reason="What the roll is for",
        secret="Hide all but the fact that you rolled. A GM with no seat sees it too",
    )
    async def roll(self, interaction: Interaction, dice: str, reason: str = "", secret: bool = False) -> None:
        game = await game_if_any(interaction)
        if game and rolls.is_recorded(game, actor(interaction, game)):
            await roll_in_game(interaction, game, dice, reason, secret)
            return
        rolled = rolls.roll_unrecorded(interaction.client.host, interaction.user.id, dice, reason)
        watching = game is not None and game.phase is Phase.PLAYING
        why = "you have no seat in this game" if watching else "no game is being played here"
        text = f"🎲 {render(rolled.spans)}\n-# Not recorded, since {why}."
        if secret or watching or interaction.guild_id is None:
            await reply(interaction, text)
        else:
            await interaction.response.send_message(text, allowed_mentions=discord.AllowedMentions.none())


async def roll_in_game(interaction: Interaction, game: Game, dice: str, reason: str, secret: bool) -> None:
    """Makes a recorded roll, and shows it to the roller. The table is told through the outbox."""
    async with promptly(interaction):
        rolled = await rolls.roll(
            interaction.client.host, game.id, actor(interaction, game), dice, reason, secret=secret
        )
        where = f"<#{game.channel_id}>" if game.guild_id else "this chat"
        if secret:
            readers = listed(["you", *(f"GM <@{gm}>" for gm in rolled.also_told)], "and")
            told = f"Only {readers} can see this. The table is told in {where} that you rolled."
        else:
            told = f"Recorded in {bold(game.name)}, and posted in {where}."
        await reply(interaction, f"{render(rolled.spans)}\n-# {told}")


async def setup(bot: Bot) -> None:
    await bot.add_cog(Roll())
