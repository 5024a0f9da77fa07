"""Choosing a game's schedule and its one time zone, and the answer that confirms them."""

from datetime import datetime

from bot.host.time.reading import choose_schedule
from bot.host.time.schedule import next_deadline
from bot.store.posts import Moment, Span
from bot.store.schedules import Schedule

__all__ = ["choose_schedule", "closes_ahead", "next_closes"]


def next_closes(schedule: Schedule, now: datetime, deadline: datetime | None = None) -> list[datetime]:
    """The next three closes, if no turn closes early. The first is the open turn's `deadline`, if it has one."""
    closes: list[datetime] = []
    close = deadline or next_deadline(schedule, now)
    while close and len(closes) < 3:
        closes.append(close)
        close = next_deadline(schedule, close)
    return closes


def closes_ahead(schedule: Schedule, now: datetime, deadline: datetime | None = None) -> tuple[Span, ...]:
    """A sentence, after a space, that names the next three closes. With no `deadline`, the clock is not running."""
    closes = next_closes(schedule, now, deadline)
    if len(closes) < 3:
        return ()
    lead = " The next three closes are " if deadline else " If the clock started now, the next three closes would be "
    return lead, Moment(closes[0]), ", ", Moment(closes[1]), " and ", Moment(closes[2]), "."
