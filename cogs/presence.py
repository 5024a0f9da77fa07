"""Any tap, command or DM is a sign of life, and brings an away player back in the game that it is about."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.host.actions import absences
from bot.store import games
from bot.store.errors import StoreError
from bot.store.model import Game, Phase
from bot.store.posts import Action
from cogs.common.base import Bot, Interaction
from cogs.common.finding import game_here
from rules.core.errors import Refusal


class Presence(commands.Cog):
    """It listens beside whatever answers, so no command or button has to remember it, or waits for it."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            return
        action, _, arguments = str(dict(interaction.data or {}).get("custom_id", "")).partition("#")[0].partition(":")
        command = interaction.command.qualified_name if interaction.command else ""
        voting = action in (Action.YES, Action.NO) or command == "game vote"
        # A control's first argument is its game, if it has one.
        await self._hear(interaction.user.id, arguments.partition(":")[0], interaction, quietly=voting)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild is None and not message.author.bot:
            await self._hear(message.author.id)

    async def _hear(
        self, user_id: int, named: str = "", interaction: Interaction | None = None, *, quietly: bool = False
    ) -> None:
        with suppress(Refusal, StoreError):  # whatever answers meets the same trouble, and says so
            theirs = [game for game in await games.of_person(self._bot.host.db, user_id) if _plays(game, user_id)]
            away = [game for game in theirs if absences.is_away(game, user_id)]
            for game in await _meant(theirs, named, interaction) if away else ():
                await absences.sign_of_life(self._bot.host, game.id, user_id, quietly=quietly)


def _plays(game: Game, user_id: int) -> bool:
    return game.phase is Phase.PLAYING and game.chair_of(user_id) in game.living


async def _meant(theirs: list[Game], named: str, interaction: Interaction | None) -> list[Game]:
    """The game that a control names, or that lives in the channel, or else their only one."""
    if named.isdecimal():
        return [game for game in theirs if game.id == int(named)]
    if interaction and interaction.guild_id is not None:
        here = await game_here(interaction)
        return [game for game in theirs if here and game.id == here.id]
    real = [game for game in theirs if not game.practice] or theirs
    return real if len(real) == 1 else []
