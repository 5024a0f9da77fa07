"""What a game is waiting for, and until when."""

from datetime import datetime, timedelta

from bot.host.engine import vote_count
from bot.host.time.schedule import DAY, next_deadline, turn_length
from bot.store.model import Game, Phase

IDLE_LIMIT = 14 * DAY
"""A sign-up or a practice game that nobody touches for this long expires."""

OUTAGE = timedelta(minutes=5)
"""Being out of reach for longer than this is made good to the players."""

FIRST_NUDGE = 3 * DAY
LATER_NUDGES = 7 * DAY
"""A game that waits with no end in sight says so after the first of these, and then at each of the second."""

DRAFT_POST_GAP = timedelta(minutes=1)
"""Between a game's posts of public drafts, so that tapping cannot flood its channel."""


def next_draft_post(game: Game) -> datetime | None:
    if not (game.unposted_drafts or game.unposted_steps):
        return None
    return game.drafts_posted_at + DRAFT_POST_GAP if game.drafts_posted_at else game.opened_at


def expiry(game: Game) -> datetime | None:
    return game.touched_at + IDLE_LIMIT if game.practice or game.phase is Phase.SIGNUP else None


def reminder_times(game: Game) -> list[datetime]:
    """When to remind: with a quarter of the turn left, and in a long turn a 24th; with no deadline, after a day.

    A deadline that was set too late for those has one when a quarter of its time is left.
    """
    if game.phase is not Phase.PLAYING or game.practice:
        return []
    if game.deadline is None:
        return [(game.deadline_set_at or game.opened_at) + DAY]
    length = turn_length(game.phase_schedule) or DAY
    usual = [game.deadline - length / 4] + ([game.deadline - length / 24] if length >= DAY else [])
    if (moved := game.deadline_moved_at) is None:
        return usual
    return [at for at in usual if at > moved] or [game.deadline - (game.deadline - moved) / 4]


def next_nudge(game: Game) -> datetime | None:
    """When a game with no deadline and no date to resume next says that it waits. A practice game never does."""
    ends = game.pause.until if game.pause else game.deadline
    if ends or game.practice or game.closing:
        return None
    since = game.touched_at if game.phase is Phase.SIGNUP else game.deadline_set_at or game.opened_at
    return game.nudged_at + LATER_NUDGES if game.nudged_at and game.nudged_at > since else since + FIRST_NUDGE


def next_wake(game: Game) -> datetime | None:
    if game.phase is Phase.OVER:
        return None
    times = [expiry(game), next_draft_post(game), game.proposal.lapses_at if game.proposal else None]
    if game.vote:
        times.append(game.vote.lapses_at if vote_count.result(game) is None else game.opened_at)
    if game.pause:
        times += [game.pause.until, next_nudge(game)]
    elif game.announced and game.closing:
        times.append(game.opened_at)
    elif game.announced:
        times += [game.deadline, next_nudge(game), *reminder_times(game)[game.reminded :]]
    return min((at for at in times if at is not None), default=None)


def made_good(game: Game, began: datetime, ended: datetime) -> datetime | None:
    """The later deadline that an outage calls for, if any.

    Players get, from its end, as long as it took from them, and at least a quarter of a turn or an hour. An outage
    early in a long turn therefore changes nothing.
    """
    if game.deadline is None or game.deadline_set_at is None:
        return None
    lost = min(ended, game.deadline) - max(began, game.deadline_set_at)
    if lost <= OUTAGE:
        return None
    length = turn_length(game.phase_schedule) or DAY
    fair = ended + max(lost, min(length / 4, timedelta(hours=1)))
    return fair if fair > game.deadline else None


def after_late_update(game: Game, now: datetime) -> datetime | None:
    """A turn whose update was held up for over five minutes, or half its length, is counted from now instead."""
    if game.deadline is None or game.deadline_set_at is None:
        return None
    if now - game.deadline_set_at <= min(OUTAGE, (game.deadline - game.deadline_set_at) / 2):
        return None
    fair = next_deadline(game.phase_schedule, now)
    return fair if fair and fair > game.deadline else None
