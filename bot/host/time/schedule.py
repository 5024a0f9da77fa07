"""When turns close."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from itertools import count, pairwise

from bot.host.time.zones import clock
from bot.store.schedules import Cycle, Every, Fixed, Schedule, Wait

DAY = timedelta(days=1)
WEEK = timedelta(weeks=1)
LONGEST_WAIT = 62 * DAY
ALWAYS = date(2001, 1, 1)
"""The start of a weekly cycle that was given none. It is a Monday."""


def as_cycle(schedule: Fixed | Cycle) -> Cycle:
    if isinstance(schedule, Cycle):
        return schedule
    return Cycle(ALWAYS, 7, tuple((day, at) for day in schedule.days for at in schedule.times), schedule.zone)


def turn_length(schedule: Schedule) -> timedelta | None:
    """The usual length of a turn; on a schedule with set hours, the shortest."""
    if isinstance(schedule, Wait):
        return None
    if isinstance(schedule, Every):
        return schedule.length
    cycle = as_cycle(schedule)
    closes = sorted(timedelta(day, hours=at.hour, minutes=at.minute) for day, at in cycle.closes)
    return min(later - earlier for earlier, later in pairwise([*closes, closes[0] + cycle.period * DAY]))


def next_deadline(schedule: Schedule, now: datetime) -> datetime | None:
    """A schedule keeps to its set hours, but passes over one that would leave under half a turn (or under a day)."""
    length = turn_length(schedule)
    if length is None:
        return None
    if isinstance(schedule, Fixed | Cycle):
        return next(close for close in _closes(as_cycle(schedule), now) if close >= now + min(length / 2, DAY))
    return now + length


def _closes(cycle: Cycle, now: datetime) -> Iterator[datetime]:
    """An hour that a clock change repeats counts the first time; one that it skips falls an hour later."""
    zone = clock(cycle.zone)
    first = max(now.astimezone(zone).date(), cycle.start)
    for days in count():
        day = first + days * DAY
        hours = (at for nth, at in cycle.closes if nth == (day - cycle.start).days % cycle.period)
        yield from sorted(datetime.combine(day, at, zone).astimezone(UTC) for at in hours)
