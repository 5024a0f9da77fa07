"""`/game list`: a server's games and past winners, or a person's own."""

import discord

from bot.host.actions import directory
from bot.host.actions.endings import verdict
from bot.host.engine.frozen import catalogued
from bot.store.model import Game, Phase
from cogs.common.base import Interaction
from cogs.common.context.visibility import visible_games
from cogs.common.text import bold, escape
from cogs.common.ui.replies import acknowledge, reply

_WINNERS_SHOWN = 20


async def list_games(interaction: Interaction) -> None:
    await acknowledge(interaction)
    games = await directory.live_and_won(interaction.client.host, interaction.guild_id, interaction.user.id)
    shown, complete = await visible_games(interaction, games)
    playing = [_line(game) for game in shown if game.phase is not Phase.OVER]
    won = [game for game in shown if game.phase is Phase.OVER]
    lines = ["## Games", *(playing or ["None just now. `/game create` opens one, and `/practice` starts at once."])]
    if won:
        lines.append("## Past winners" + f": the latest {_WINNERS_SHOWN} of {len(won)}" * (len(won) > _WINNERS_SHOWN))
    for game in won[:_WINNERS_SHOWN]:
        lines.append(
            f"🏆 {escape(verdict(game))}\n-# {escape(game.name)}, {discord.utils.format_dt(game.opened_at, 'D')}"
        )
    if not complete:
        lines.append("-# Games in archived threads may be missing, as Discord has not described them all. Ask again.")
    await reply(interaction, "\n".join(lines))


def _line(game: Game) -> str:
    if game.phase is Phase.SIGNUP:
        state = f"sign-up is open, {len(game.chairs)} joined"
    else:
        closes = f", closes {discord.utils.format_dt(game.deadline, 'R')}" if game.deadline else ""
        vacant = ", **a seat is open**" * any(chair.on_offer for chair in game.living)
        state = f"turn {game.turn}{', paused' if game.pause else closes}{vacant}"
    where = f"<#{game.channel_id}>" if game.guild_id else "here"
    return f"{bold(game.name)} {where}\n-# {escape(catalogued(game.ruleset).title)}: {state}"
