"""`/gm move`. It works from either end, since the old channel may be gone."""

import discord

from bot.host.actions import gm_tools
from bot.host.actions.lobby import Channel
from bot.store import games
from bot.store.model import Game
from cogs.common.base import Interaction
from cogs.common.completing import Suggestion, completer, matching
from cogs.common.finding import actor, find_game
from cogs.common.permissions import require_channel
from cogs.common.replies import acknowledge, reply
from cogs.common.text import bold
from rules.core.errors import Refusal
from rules.core.names import fold


async def _run_by(interaction: Interaction) -> list[Game]:
    live = await games.in_server(interaction.client.host.db, interaction.guild_id or 0)
    return [game for game in live if interaction.user.id in game.gms or actor(interaction, game).manager]


@completer
async def movable(interaction: Interaction, typed: str) -> list[Suggestion]:
    return matching(typed, [(game.name, str(game.id)) for game in await _run_by(interaction)])


async def move(interaction: Interaction, to: discord.TextChannel | discord.Thread | None, which: str) -> None:
    await acknowledge(interaction)
    if interaction.guild is None or interaction.channel_id is None:
        raise Refusal("Use this in the game's server.")
    if to and not to.permissions_for(interaction.user).view_channel:  # type: ignore[arg-type]
        raise Refusal("You cannot see that channel.")
    await require_channel(interaction, to.id if to else None)
    game = await find_game(interaction) if to and not which else await _meant(interaction, which)
    place = Channel(interaction.guild.id, to.id if to else interaction.channel_id)
    await gm_tools.move(interaction.client.host, game.id, actor(interaction, game), place)
    await reply(interaction, f"{bold(game.name)} now lives in <#{place.channel_id}>.")


async def _meant(interaction: Interaction, which: str) -> Game:
    """With no name, the only game of theirs that has lost its channel."""
    theirs = await _run_by(interaction)
    if which:
        fitting = [game for game in theirs if which.strip() == str(game.id) or fold(which) == fold(game.name)]
    else:
        fitting = [game for game in theirs if game.pause and game.pause.cause == "channel"]
    if len(fitting) != 1:
        raise Refusal("Choose the game to bring here from the list, or say where to move the one that is here.")
    return fitting[0]
