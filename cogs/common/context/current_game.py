"""Which game a command means, and who is giving it."""

import discord

from bot.host.actions import directory
from bot.host.core.guards import Actor
from bot.store.model import Game
from cogs.common.base import Bot, Interaction
from rules.core.errors import Refusal


class WhichGame(Refusal):
    """Raised when several games could be meant. The command tree asks which, and then runs the command again."""

    def __init__(self, candidates: list[Game]) -> None:
        super().__init__("You are in several games. Send this, and I will ask which you mean.")
        self.candidates = candidates


async def find_game(interaction: Interaction, *, seated: bool = False, idle_practice: bool = False) -> Game:
    """The game that an interaction means: the channel's, or in a DM the only one of `directory.games_meant_in_dm`.

    Call it before changing anything: if it raises WhichGame, the whole command is run again.
    """
    host = interaction.client.host
    if game_id := interaction.extras.get("game_id"):
        return await host.game(game_id)
    if interaction.guild_id is not None:
        if game := await game_here(interaction):
            return game
        raise Refusal("There is no game in this channel. /game list shows this server's, and /game create makes one.")
    mine = await directory.games_meant_in_dm(host, interaction.user.id, seated=seated, idle_practice=idle_practice)
    if len(mine) > 1:
        raise WhichGame(mine)
    return mine[0]


async def game_if_any(interaction: Interaction) -> Game | None:
    """As `find_game`, but None outside a game."""
    try:
        return await find_game(interaction)
    except WhichGame:
        raise
    except Refusal:
        return None


async def game_here(interaction: Interaction) -> Game | None:
    return await directory.game_in_channel(interaction.client.host, *channel_and_parent(interaction))


def channel_and_parent(interaction: Interaction) -> tuple[int, int | None]:
    channel = interaction.channel
    return interaction.channel_id or 0, channel.parent_id if isinstance(channel, discord.Thread) else None


def actor(interaction: Interaction, game: Game) -> Actor:
    """The person giving a command, for the host's guards. Manage Server counts only in the game's own server."""
    at_home = game.guild_id is not None and interaction.guild_id == game.guild_id
    return Actor(interaction.user.id, at_home and interaction.permissions.manage_guild)


def game_label(bot: Bot, game: Game) -> str:
    """Plain text that tells one of a person's games from another."""
    guild = bot.get_guild(game.guild_id) if game.guild_id else None
    return f"{game.name} ({guild.name})" if guild and guild.name else game.name
