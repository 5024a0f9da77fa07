"""`/gm move`. It works from either end, since the old channel may be gone."""

import discord

from bot.host.actions import directory, gm_tools
from bot.host.actions.new_games import Channel
from bot.host.core.guards import Actor
from cogs.common.base import Interaction
from cogs.common.context.current_game import actor, find_game
from cogs.common.context.permissions import require_channel
from cogs.common.slash.autocomplete import Suggestion, completer, matching
from cogs.common.text import bold
from cogs.common.ui.replies import acknowledge, reply
from rules.core.errors import Refusal


def _gm(interaction: Interaction) -> Actor:
    return Actor(interaction.user.id, interaction.permissions.manage_guild)


@completer
async def movable(interaction: Interaction, typed: str) -> list[Suggestion]:
    theirs = await directory.run_by(interaction.client.host, interaction.guild_id or 0, _gm(interaction))
    return matching(typed, [(game.name, str(game.id)) for game in theirs])


async def move(interaction: Interaction, to: discord.TextChannel | discord.Thread | None, which: str) -> None:
    await acknowledge(interaction)
    if interaction.guild is None or interaction.channel_id is None:
        raise Refusal("Use this in the game's server.")
    if to and not to.permissions_for(interaction.user).view_channel:  # type: ignore[arg-type]
        raise Refusal("You cannot see that channel.")
    await require_channel(interaction, to.id if to else None)
    if to and not which:
        game = await find_game(interaction)
    else:
        game = await directory.game_to_move(interaction.client.host, interaction.guild.id, _gm(interaction), which)
    channel = Channel(interaction.guild.id, to.id if to else interaction.channel_id)
    await gm_tools.move(interaction.client.host, game.id, actor(interaction, game), channel)
    await reply(interaction, f"{bold(game.name)} now lives in <#{channel.channel_id}>.")
