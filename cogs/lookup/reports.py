"""A turn's private report, full log and proclamations. Whose report it is depends only on who asks."""

from bot.host import archive
from bot.host.pictures import Turn
from bot.store import history
from bot.store.model import Game, Phase
from bot.store.posts import Action
from cogs.common.base import Interaction
from cogs.common.controls import button, handles, view
from cogs.common.replies import acknowledge, reply, reply_sections
from cogs.posts.look import action_button
from cogs.posts.notices import enclosed
from cogs.posts.turn import quotation, story_of
from rules.core.report import Report, Section

_NOTHING = [Section("", ["Nothing to report."])]


async def of_turn(interaction: Interaction, game: Game, number: int | None, *, log: bool) -> None:
    await acknowledge(interaction)
    host = interaction.client.host
    await archive.turn_of(host, game, number)  # refuses a turn that there has not been
    opening, _ = await history.revisions_of_turn(host.db, game.id, number or game.turn)
    await (_log if log else _private)(interaction, game.id, opening)


async def _told(
    interaction: Interaction, game_id: int, revision: int, user_id: int | None
) -> tuple[Game, Turn, Report]:
    await acknowledge(interaction)
    host = interaction.client.host
    game = await host.game(game_id)
    turn = await archive.turn_after(host, game, revision)
    return game, turn, await archive.report(host, game, user_id, turn)


@handles("report")
async def _private(interaction: Interaction, game_id: int, revision: int) -> None:
    game, turn, report = await _told(interaction, game_id, revision, interaction.user.id)
    chair = game.chair_of(interaction.user.id)
    buttons = [action_button(Action.ORDERS, game.id)] * (game.phase is Phase.PLAYING and chair in game.acting)
    buttons.append(button("Full log", "log", game.id, revision))
    title = f"{chair.seat}’s report: {report.title}" if chair else f"{report.title}, for a spectator"
    sections = report.private or story_of(report)
    files = enclosed(report, await archive.enclosures(interaction.client.host, game, interaction.user.id, turn))
    await reply_sections(interaction, title, sections or _NOTHING, "summary.txt", view(buttons), files)


@handles("log")
async def _log(interaction: Interaction, game_id: int, revision: int) -> None:
    *_, report = await _told(interaction, game_id, revision, interaction.user.id)
    await reply_sections(interaction, f"The road to {report.title}", report.log or _NOTHING, "log.txt")


@handles("quotes")
async def _proclamations(interaction: Interaction, game_id: int, revision: int) -> None:
    *_, report = await _told(interaction, game_id, revision, None)
    await reply(interaction, "\n".join(map(quotation, report.quotes)) or "Nobody made a proclamation.")
