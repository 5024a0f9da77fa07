"""`/game list`: a server's games and past winners, or a person's own."""

import discord

from bot.host.actions.endings import verdict
from bot.host.engine.frozen import catalogued
from bot.store import games
from bot.store.model import Game, Phase
from cogs.common.base import Interaction
from cogs.common.replies import acknowledge, reply
from cogs.common.text import bold, escape
from cogs.common.visibility import visible_games

_WINNERS_SHOWN = 20


async def list_games(interaction: Interaction) -> None:
    await acknowledge(interaction)
    db, guild_id, user_id = interaction.client.host.db, interaction.guild_id, interaction.user.id
    if guild_id is None:
        live, over = await games.of_person(db, user_id), (await games.of_person(db, user_id, live=False))[::-1]
    else:
        live, over = await games.in_server(db, guild_id), await games.in_server(db, guild_id, live=False)
    won = [game for game in over if game.winners and not game.practice]
    shown, complete = await visible_games(interaction, live + won)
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
