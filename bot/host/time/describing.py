"""Schedules, lengths of time and dates in words. A schedule's description reads back as the same schedule."""

from collections import defaultdict
from datetime import date, datetime, time, timedelta

from bot.host.time.schedule import ALWAYS, WEEK, as_cycle
from bot.host.time.zones import clock
from bot.store.schedules import Cycle, Every, Schedule, Wait
from rules.core.prose import listed, many

DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_GROUPS = {tuple(range(7)): "daily", tuple(range(5)): "weekdays"}


def describe(schedule: Schedule) -> str:
    """A schedule in words that follow "Turns close"."""
    if isinstance(schedule, Wait):
        return "when everyone is ready"
    if isinstance(schedule, Every):
        return _every(schedule.length)
    cycle = as_cycle(schedule)
    if cycle.period % 7:
        closes = f"{_every(timedelta(cycle.period))} at {_hours([at for _, at in cycle.closes])}"
    else:
        closes = _week(cycle) if cycle.period == 7 else f"{_every(timedelta(cycle.period))} on {_week(cycle)}"
    start = "" if cycle.start == ALWAYS else f" from {describe_date(cycle.start)}"
    return f"{closes}{start} ({cycle.zone})"


def describe_length(length: timedelta) -> str:
    """A length of time in its two largest units, to the minute."""
    return " ".join(_units(max(1, round(length.total_seconds() / 60)) * 60)[:2])


def exact_length(length: timedelta) -> str:
    return " ".join(_units(round(length.total_seconds())))


def describe_date(day: date) -> str:
    return f"{DAYS[day.weekday()][:3]} {day.day} {MONTHS[day.month - 1][:3]} {day.year}"


def describe_moment(moment: datetime, zone: str) -> str:
    """A date and time in words, for where Discord cannot show a timestamp."""
    local = moment.astimezone(clock(zone))
    return f"{describe_date(local.date())} at {local:%H:%M} ({zone})"


def _units(seconds: int) -> list[str]:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    parts = [(days, "day"), (hours, "hour"), (minutes, "minute"), (seconds, "sec")]
    return [many(number, unit) for number, unit in parts if number]


def _every(length: timedelta) -> str:
    units = _units(round(length.total_seconds())) if length % WEEK else [many(length // WEEK, "week")]
    return f"every {units[0].removeprefix('1 ') if len(units) == 1 else ' '.join(units)}"


def _hours(hours: list[time]) -> str:
    return listed((f"{at:%H:%M}" for at in hours), "and")


def _week(cycle: Cycle) -> str:
    """Days that share their hours are named together."""
    hours_on: defaultdict[int, list[time]] = defaultdict(list)
    for day, at in cycle.closes:
        hours_on[(cycle.start.weekday() + day) % 7].append(at)
    days_at: defaultdict[str, list[int]] = defaultdict(list)
    for day, hours in sorted(hours_on.items()):
        days_at[_hours(hours)].append(day)
    return "; ".join(f"{_days(days)} at {hours}" for hours, days in days_at.items())


def _days(days: list[int]) -> str:
    return _GROUPS.get(tuple(days)) or ", ".join(DAYS[day][:3] for day in days)
