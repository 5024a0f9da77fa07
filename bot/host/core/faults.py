"""Pausing a game whose job has failed or overrun."""

import logging

from bot.host.core import deadlines
from bot.host.core.change import Change
from bot.host.workers.errors import JobError
from bot.store.model import Pause, Phase
from bot.store.posts import Code, Span, calling

log = logging.getLogger(__name__)


def report_fault(change: Change, what: str, error: Exception) -> None:
    """Pauses this game alone, with its orders kept, and tells its GMs."""
    game = change.game
    log.error("Game %d: %s: %s", game.id, what, error if isinstance(error, JobError) else "the rules refused")
    if game.phase is Phase.OVER:
        return
    deadlines.pause(change, Pause("fault", what))
    way_out: tuple[Span, ...]
    if isinstance(error, JobError) and error.timeout:
        way_out = (
            f": it took more than {error.timeout:g} seconds, the limit on this bot. All orders are kept. The usual "
            "cause is a huge battle, or house rules with very large numbers. The same work is not tried again for an "
            "hour, so change the orders, or use ",
            *(Code("/gm edit"), " or ", Code("/gm rollback"), ", and then ", Code("/gm resume"), "."),
            *(" Whoever runs the bot can raise ", Code("TURNWARDEN_JOB_SECONDS"), "."),
        )
    else:
        way_out = (
            ". That is a fault in Turnwarden, and nothing is lost: all orders are kept. ",
            *(Code("/gm resume"), " tries again. If it fails again, please send ", Code("/game export")),
            " to whoever runs the bot.",
        )
    change.announce(*calling(game.gms, game.gms), f"The game is paused because {what}", *way_out, ping=tuple(game.gms))
