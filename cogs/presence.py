"""Any tap, command or DM is a sign of life, and brings an away player back in the game that it is about."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.host.actions import presence
from bot.store.errors import StoreError
from bot.store.posts import Action
from cogs.common.base import Bot, Interaction
from cogs.common.context.current_game import channel_and_parent
from cogs.common.ui.controls import custom_id_of, parse_id
from rules.core.errors import Refusal

_REPORTED_ELSEWHERE = Refusal, StoreError
"""Whatever answers the person meets the same error, and tells them."""


class Presence(commands.Cog):
    """Listens beside whatever answers an interaction or DM, so that no handler has to remember it, or waits for it."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            return
        action, *arguments = parse_id(custom_id_of(interaction))
        command = interaction.command.qualified_name if interaction.command else ""
        # A control's first argument is its game, if it has one.
        game_id = int(arguments[0]) if arguments and arguments[0].isdecimal() else None
        channel = channel_and_parent(interaction) if interaction.guild_id is not None else None
        voting = action in (Action.YES, Action.NO) or command == "game vote"
        seen = command.startswith(("gm ", "practice", "game create")) or action == "answer"
        with suppress(*_REPORTED_ELSEWHERE):
            await presence.note(
                self._bot.host, interaction.user.id, game_id=game_id, channel=channel, quietly=voting, seen=seen
            )

    @commands.Cog.listener()
    async def on_dm_handled(self, message: discord.Message) -> None:
        """Counts a DM once the inbox is done with it, so that its answer can be the one to welcome the player back."""
        with suppress(*_REPORTED_ELSEWHERE):
            await presence.note(self._bot.host, message.author.id)


async def setup(bot: Bot) -> None:
    await bot.add_cog(Presence(bot))
