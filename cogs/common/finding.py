"""Which game a command means, and who is giving it."""

import discord

from bot.host.actions import routing
from bot.host.core.guards import Actor
from bot.store import games
from bot.store.model import Game
from cogs.common.base import Bot, Interaction
from rules.core.errors import Refusal


class WhichGame(Refusal):
    """The command tree answers this by asking, and then gives the command again."""

    def __init__(self, candidates: list[Game]) -> None:
        super().__init__("You are in several games. Send this, and I will ask which you mean.")
        self.candidates = candidates


async def find_game(interaction: Interaction, *, seated: bool = False, idle_practice: bool = False) -> Game:
    """The channel's game (in a thread with none, its parent's), or in a DM the person's only one.

    Call it before changing anything, since the command may be run again. `seated` passes over games that the person
    only runs, or that have not started, if they have others. In a DM a practice game that is not being played
    gives way to a real one, unless `idle_practice` is set.
    """
    host = interaction.client.host
    if game_id := interaction.extras.get("game_id"):
        return await host.game(game_id)
    if interaction.guild_id is not None:
        if game := await game_here(interaction):
            return game
        raise Refusal("There is no game in this channel. /game list shows this server's, and /game create makes one.")
    user_id = interaction.user.id
    mine = await games.of_person(host.db, user_id) or (await games.of_person(host.db, user_id, live=False))[-1:]
    if seated:
        mine = routing.in_play(mine, user_id) or mine
    if not idle_practice:
        mine = routing.without_idle_practice(mine, host.now())
    if not mine:
        raise Refusal("You are not in a game. Join one in a server with /game join, or try /practice here.")
    if len(mine) > 1:
        raise WhichGame(mine)
    return mine[0]


async def game_if_any(interaction: Interaction) -> Game | None:
    """For a command that also works outside a game."""
    try:
        return await find_game(interaction)
    except WhichGame:
        raise
    except Refusal:
        return None


async def game_here(interaction: Interaction) -> Game | None:
    db, channel = interaction.client.host.db, interaction.channel
    game = await games.in_channel(db, interaction.channel_id or 0)
    if game is None and isinstance(channel, discord.Thread):
        return await games.in_channel(db, channel.parent_id)
    return game


def actor(interaction: Interaction, game: Game) -> Actor:
    """Manage Server counts only in the game's own server."""
    at_home = game.guild_id is not None and interaction.guild_id == game.guild_id
    return Actor(interaction.user.id, at_home and interaction.permissions.manage_guild)


def game_label(bot: Bot, game: Game) -> str:
    """Plain text that tells one of a person's games from another."""
    guild = bot.get_guild(game.guild_id) if game.guild_id else None
    return f"{game.name} ({guild.name})" if guild and guild.name else game.name
