"""A turn's private report, full log and proclamations. Whose report it is depends only on who asks."""

from collections.abc import Sequence
from functools import partial

from bot.host.actions import legends, locked_turns, pending, publishing, queries
from bot.host.engine.pictures import Picture, Turn
from bot.store.model import Game, Phase
from bot.store.posts import Action
from cogs.common.base import Interaction
from cogs.common.ui.controls import button, handles
from cogs.common.ui.layouts import Layout, layout
from cogs.common.ui.replies import MOST_MESSAGES, acknowledge, reply, reply_sections, show, show_illustrated
from cogs.posts import prose
from cogs.posts.outgoing import action_button
from cogs.posts.private_report import report_parts
from cogs.posts.turn import quote_markdown
from rules.core.report import Section, public_story


async def of_turn(interaction: Interaction, game: Game, number: int | None, *, log: bool) -> None:
    """Shows a turn's report or log. The open turn's report is of the position now, after any steps and edits."""
    await acknowledge(interaction)
    latest = await queries.turn_of(interaction.client.host, game, number, as_told=True)
    opening = latest.opening
    if number in (None, game.turn) and locked_turns.may_rule(game, interaction.user.id):
        latest, opening = await queries.turn_of(interaction.client.host, game), game.revision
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
    host, user_id = interaction.client.host, interaction.user.id
    report, chair = await queries.report(host, game, user_id, turn), game.chair_of(user_id)
    legend = await legends.legend(host, game, queries.reader(game, user_id))
    onlooker = "the GM" if queries.reader(game, user_id) else "a spectator"
    whose = chair and f"{chair.seat}’{'s' * (not chair.seat.endswith('s'))}"
    title = f"{whose} report: {report.title}" if whose else f"{report.title}, for {onlooker}"
    period = _period(game, await queries.turn_number(host, game, revision))
    sections = [
        *await pending.missed_sections(host, game, user_id, revision),
        *(report.private or public_story(report)),
    ]
    adorn = partial(interaction.client.emblems.adorn, legend=legend)
    drafting = game.phase is Phase.PLAYING and chair is not None and game.may_draft(chair)

    def laid_out(pictures: Sequence[Picture]) -> Layout:
        parts = report_parts(title, period, sections, pictures, report.files, adorn, report.prose)
        buttons = [action_button(Action.ORDERS, game.id)] * drafting
        return layout(*parts, [*buttons, button("Full log", "log", game.id, revision)])

    await show_illustrated(interaction, laid_out, queries.enclosures(host, game, user_id, turn))


def _period(game: Game, number: int) -> str:
    """Which turn a report tells of, since it is named for the turn that it opens."""
    if game.turn_phase.one_by_one:
        return "All that has happened to you since your last go began."
    if number == 1 or game.turn_phase.divides_turn:
        return f"How things stand in turn {number}."
    later = f" For what came of turn {number}, use /report turn:{number + 1}." * (number < game.turn)
    return f"What came of turn {number - 1}, and how turn {number} opens.{later}"


@handles("log")
async def _log(interaction: Interaction, game_id: int, revision: int) -> None:
    game, turn = await _update(interaction, game_id, revision)
    report = await queries.report(interaction.client.host, game, interaction.user.id, turn)
    await reply_sections(interaction, f"The road to {report.title}", report.log, "log.txt")


@handles("prose")
async def _whole_story(click: Interaction, game_id: int, revision: int) -> None:
    await acknowledge(click)
    host = click.client.host
    said = await publishing.for_history(host, await host.game(game_id), click.user.id, revision)
    pages = prose.pages(said)
    if 0 < len(pages) <= MOST_MESSAGES:
        for page in pages:
            await show(click, layout(*page))
    else:
        sections = [Section(each.title, [*each.text.splitlines(), *each.lines]) for each in said]
        await reply_sections(click, "The whole story", sections, "story.txt")


@handles("quotes")
async def _proclamations(interaction: Interaction, game_id: int, revision: int) -> None:
    game, turn = await _update(interaction, game_id, revision)
    report = await queries.report(interaction.client.host, game, None, turn)
    await reply(interaction, "\n".join(map(quote_markdown, report.quotes)) or "Nobody made a proclamation.")
