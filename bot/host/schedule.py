"""When turns close."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count, pairwise
from zoneinfo import ZoneInfo

from bot.store.schedules import Every, Fixed, Schedule

DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
DAY = timedelta(days=1)
LONGEST_WAIT = 62 * DAY


def turn_length(schedule: Schedule) -> timedelta | None:
    """The usual length of a turn; on a fixed schedule, the shortest."""
    if isinstance(schedule, Fixed):
        week = [timedelta(day, hours=at.hour, minutes=at.minute) for day in schedule.days for at in schedule.times]
        return min(later - earlier for earlier, later in pairwise([*sorted(week), min(week) + 7 * DAY]))
    return schedule.length if isinstance(schedule, Every) else None


def next_deadline(schedule: Schedule, now: datetime) -> datetime | None:
    """A fixed schedule keeps to its hours, but passes over one that would leave under half a turn (or under a day)."""
    length = turn_length(schedule)
    if length is None:
        return None
    if isinstance(schedule, Fixed):
        return next(slot for slot in _slots(schedule, now) if slot >= now + min(length / 2, DAY))
    return now + length


def _slots(schedule: Fixed, now: datetime) -> Iterator[datetime]:
    """An hour that a clock change repeats counts the first time; one that it skips falls an hour later."""
    zone = ZoneInfo(schedule.zone)
    today = now.astimezone(zone).date()
    for days in count():
        day = today + days * DAY
        if day.weekday() in schedule.days:
            yield from sorted(datetime.combine(day, at, zone).astimezone(UTC) for at in schedule.times)


def describe(schedule: Schedule) -> str:
    if isinstance(schedule, Every):
        return f"every {describe_length(schedule.length)}"
    if isinstance(schedule, Fixed):
        days = "daily" if len(schedule.days) == len(DAYS) else ", ".join(DAYS[day][:3] for day in schedule.days)
        return f"{days} at {' and '.join(f'{at:%H:%M}' for at in schedule.times)} ({schedule.zone})"
    return "when everyone is ready"


def describe_length(length: timedelta) -> str:
    """To the minute, in its two largest units."""
    hours, minutes = divmod(max(1, round(length.total_seconds() / 60)), 60)
    days, hours = divmod(hours, 24)
    parts = [(days, "day"), (hours, "hour"), (minutes, "minute")]
    return " ".join([f"{number} {unit}{'s' * (number != 1)}" for number, unit in parts if number][:2])
