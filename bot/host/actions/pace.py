"""A seat-by-seat game's pace: choosing it, and telling a player what was skipped in a round played together."""

from msgspec import structs

from bot.host.core.gm_changes import signup_change
from bot.host.core.guards import Actor
from bot.host.core.host import Host
from bot.store import own_parts
from bot.store.model import Game
from rules.core.report import Report
from rules.core.sheet import Seat
from rules.core.story import Story


async def set_together(host: Host, game_id: int, actor: Actor, together: bool) -> None:
    """Sets the pace. It is fixed at the start, since the first position depends on it."""
    async with signup_change(host, game_id, actor) as change:
        game = change.game
        if together != game.together and (await host.ruleset(game)).stepwise:
            game.together = together
            told = "together: everyone drafts at once." if together else "in turn: one player goes at a time."
            change.as_gm(actor.user_id, f"set the pace to {told}")


async def in_report(host: Host, game: Game, seat: Seat, revision: int, report: Report) -> Report:
    """The seat's report, led by the orders that were skipped in that record."""
    story = Story(orders_title="Skipped when your go came")
    for part in await own_parts.of_seat(host.db, game.id, seat, [revision]) if game.together else ():
        for each in part.skipped:
            story.failed(each.line, each.why)
    return structs.replace(report, private=[*story.sections([]), *report.private])
