"""`/game list`: a server's games, standings and past winners, or a person's own."""

import discord

from bot.host.actions import directory, standings
from bot.host.actions.endings import verdict
from bot.host.engine.frozen import catalogued
from bot.store.model import Game, Phase
from cogs.common.base import Interaction
from cogs.common.context.visibility import visible_games
from cogs.common.text import bold, escape
from cogs.common.ui.replies import acknowledge, reply
from rules.core.prose import many

_WINNERS_SHOWN = 20
_PEOPLE_SHOWN = 10


async def list_games(interaction: Interaction) -> None:
    await acknowledge(interaction)
    host, user_id = interaction.client.host, interaction.user.id
    games = await directory.live_and_finished(host, interaction.guild_id, user_id)
    shown, complete = await visible_games(interaction, games)
    playing = [_line(game) for game in shown if game.phase is not Phase.OVER]
    finished = [game for game in shown if game.phase is Phase.OVER]
    won = [game for game in finished if game.winners]
    lines = ["## Games", *(playing or ["None just now. `/game create` opens one, and `/practice` starts at once."])]
    table = await standings.over(host, finished)
    lines += _standings(table, user_id, len(finished)) if interaction.guild_id else _own_results(table, user_id)
    if won:
        lines.append("## Past winners" + f": the latest {_WINNERS_SHOWN} of {len(won)}" * (len(won) > _WINNERS_SHOWN))
    for game in won[:_WINNERS_SHOWN]:
        lines.append(
            f"🏆 {escape(verdict(game))}\n-# {escape(game.name)}, {discord.utils.format_dt(game.opened_at, 'D')}"
        )
    if not complete:
        lines.append("-# Games in archived threads may be missing, as Discord has not described them all. Ask again.")
    await reply(interaction, "\n".join(lines))


def _standings(table: list[standings.Results], user_id: int, games: int) -> list[str]:
    """The leaders, and the reader wherever they stand."""
    shown = [each for index, each in enumerate(table) if index < _PEOPLE_SHOWN or each.user_id == user_id]
    lines = [f"**{each.place}.** <@{each.user_id}>\n-# {_figures(each)}" for each in shown]
    some = f"{len(shown)} of {len(table):,} players, over" if len(shown) < len(table) else "Over"
    return ["## Standings", f"-# {some} {many(games, 'finished game')}", *lines] if table else []


def _own_results(table: list[standings.Results], user_id: int) -> list[str]:
    return [f"## Your results\n{_figures(each)}" for each in table if each.user_id == user_id]


def _figures(results: standings.Results) -> str:
    return f"Played {results.played}, won {results.won}, {many(results.missed, 'turn')} missed"


def _line(game: Game) -> str:
    if game.phase is Phase.SIGNUP:
        state = f"sign-up is open, {sum(not chair.empty for chair in game.chairs)} joined"
    else:
        closes = f", closes {discord.utils.format_dt(game.deadline, 'R')}" if game.deadline else ""
        vacant = ", **a seat is open**" * any(chair.on_offer for chair in game.living)
        state = f"turn {game.turn}{', paused' if game.pause else closes}{vacant}"
    where = f"<#{game.channel_id}>" if game.guild_id else "here"
    return f"{bold(game.name)} {where}\n-# {escape(catalogued(game.ruleset).title)}: {state}"
