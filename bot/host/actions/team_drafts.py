"""Teammates' drafts, as a player is shown them beside their own."""

import logging

from msgspec import structs

from bot.host.actions import closing
from bot.host.actions.receipts import Receipt
from bot.host.core.host import Host
from bot.host.engine import team_jobs
from bot.host.workers.errors import JobError
from bot.store import games
from rules.core.errors import Refusal

log = logging.getLogger(__name__)


async def with_teammates(host: Host, receipt: Receipt) -> Receipt:
    """Adds them, in a job of its own so that no order is lost if it fails."""
    game, side = receipt.game, receipt.game.side_of(receipt.seat)
    mates = [chair.seat for chair in game.acting if chair.seat in side and chair.seat != receipt.seat]
    if not mates or receipt.done or receipt.path or not (await host.ruleset(game)).shares_drafts:
        return receipt
    context, saved = await closing.play_context(host, game), await games.drafts(host.db, game.id)
    computers = {seat: context.computers[seat] for seat in mates if seat in context.computers}
    people = {seat: bytes(saved[seat].orders) for seat in mates if seat in saved and seat not in computers}
    try:
        position = await host.position(game)
        lines = await host.workers.run_small(team_jobs.drafts, position, people, computers, context.seed)
    except (Refusal, JobError) as error:
        log.warning("Game %d: teammates' drafts could not be shown: %s", game.id, type(error).__name__)
        return receipt
    return structs.replace(receipt, teammates={seat: lines.get(seat, ()) for seat in mates})
