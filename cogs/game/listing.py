"""`/game list`: a server's games and past winners, or a person's own."""

import discord

from bot.host.endings import verdict
from bot.host.frozen import catalogued
from bot.store import games
from bot.store.model import Game, Phase
from cogs.common.base import Interaction
from cogs.common.replies import acknowledge, reply
from cogs.common.text import bold, escape

_WINNERS_SHOWN = 20


async def list_games(interaction: Interaction) -> None:
    await acknowledge(interaction)
    db, guild_id, user_id = interaction.client.host.db, interaction.guild_id, interaction.user.id
    if guild_id is None:
        live, over = await games.of_person(db, user_id), (await games.of_person(db, user_id, live=False))[::-1]
    else:
        live, over = await games.in_server(db, guild_id), await games.in_server(db, guild_id, live=False)
    playing = [_line(game) for game in live if _may_see(interaction, game)]
    won = [game for game in over if game.winners and not game.practice and _may_see(interaction, game)]
    lines = ["## Games", *(playing or ["None just now. `/game create` opens one, and `/practice` starts at once."])]
    if won:
        lines.append("## Past winners" + f": the latest {_WINNERS_SHOWN} of {len(won)}" * (len(won) > _WINNERS_SHOWN))
    for game in won[:_WINNERS_SHOWN]:
        lines.append(
            f"🏆 {escape(verdict(game))}\n-# {escape(game.name)}, {discord.utils.format_dt(game.opened_at, 'D')}"
        )
    await reply(interaction, "\n".join(lines))


def _may_see(interaction: Interaction, game: Game) -> bool:
    """Others' practice is not listed, nor a game in a channel that is hidden from this person."""
    person = interaction.user
    if person.id in game.gms or game.chair_of(person.id):
        return True
    if game.practice or not isinstance(person, discord.Member):
        return False
    channel = person.guild.get_channel_or_thread(game.channel_id)
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
        return channel is not None and channel.permissions_for(person).view_channel
    return channel is None or channel.permissions_for(person).view_channel


def _line(game: Game) -> str:
    if game.phase is Phase.SIGNUP:
        state = f"sign-up is open, {len(game.chairs)} joined"
    else:
        closes = f", closes {discord.utils.format_dt(game.deadline, 'R')}" if game.deadline else ""
        vacant = ", **a seat is open**" * any(chair.on_offer for chair in game.living)
        state = f"turn {game.turn}{', paused' if game.pause else closes}{vacant}"
    where = f"<#{game.channel_id}>" if game.guild_id else "here"
    return f"{bold(game.name)} {where}\n-# {escape(catalogued(game.ruleset).title)}: {state}"
