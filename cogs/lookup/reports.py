"""A turn's private report, full log and proclamations. Whose report it is depends only on who asks."""

from bot.host.actions import past_turns, pending, queries
from bot.host.engine.pictures import Turn
from bot.store.model import Game, Phase
from bot.store.posts import Action
from cogs.common.base import Interaction
from cogs.common.ui.controls import button, handles, view
from cogs.common.ui.replies import acknowledge, reply, reply_sections
from cogs.posts.notices import report_files
from cogs.posts.outgoing import action_button
from cogs.posts.turn import quote_markdown, story_of


async def of_turn(interaction: Interaction, game: Game, number: int | None, *, log: bool) -> None:
    """Shows a turn's report or log. The open turn's report is of the position now, after any steps and edits."""
    await acknowledge(interaction)
    latest, opening = await past_turns.turn_and_opening(interaction.client.host, game, number)
    if log:
        await _log(interaction, game.id, opening)
    elif number in (None, game.turn):
        await _show(interaction, game, latest, opening)
    else:
        await _private(interaction, game.id, opening)


async def _update(interaction: Interaction, game_id: int, revision: int) -> tuple[Game, Turn]:
    await acknowledge(interaction)
    game = await interaction.client.host.game(game_id)
    return game, await queries.turn_after(interaction.client.host, game, revision)


@handles("report")
async def _private(interaction: Interaction, game_id: int, revision: int) -> None:
    game, turn = await _update(interaction, game_id, revision)
    await _show(interaction, game, turn, revision)


async def _show(interaction: Interaction, game: Game, turn: Turn, revision: int) -> None:
    report = await queries.report(interaction.client.host, game, interaction.user.id, turn)
    chair = game.chair_of(interaction.user.id)
    buttons = [action_button(Action.ORDERS, game.id)] * (game.phase is Phase.PLAYING and chair in game.acting)
    buttons.append(button("Full log", "log", game.id, revision))
    title = f"{chair.seat}’s report: {report.title}" if chair else f"{report.title}, for a spectator"
    missed = await pending.missed_sections(interaction.client.host, game, interaction.user.id, revision)
    sections = [*missed, *(report.private or story_of(report))]
    files = report_files(report, await queries.enclosures(interaction.client.host, game, interaction.user.id, turn))
    await reply_sections(interaction, title, sections, "summary.txt", view(buttons), files)


@handles("log")
async def _log(interaction: Interaction, game_id: int, revision: int) -> None:
    game, turn = await _update(interaction, game_id, revision)
    report = await queries.report(interaction.client.host, game, interaction.user.id, turn)
    await reply_sections(interaction, f"The road to {report.title}", report.log, "log.txt")


@handles("quotes")
async def _proclamations(interaction: Interaction, game_id: int, revision: int) -> None:
    game, turn = await _update(interaction, game_id, revision)
    report = await queries.report(interaction.client.host, game, None, turn)
    await reply(interaction, "\n".join(map(quote_markdown, report.quotes)) or "Nobody made a proclamation.")
