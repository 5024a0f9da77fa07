"""Reads a time to come, such as `3 days`, `monday 8pm`, `the 15th` or a Discord timestamp."""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from bot.host.time import parts as said
from bot.host.time.describing import DAYS, MONTHS, describe_date, describe_moment
from bot.host.time.hours import settle_hours, time_of
from bot.host.time.labels import read_labelled
from bot.host.time.lengths import parse_with_lengths
from bot.host.time.parts import Part, all_of, clash, named_zones, one_of, require_only
from bot.host.time.schedule import DAY, WEEK
from bot.host.time.vocabulary import ADVICE, Subject
from bot.host.time.zones import clock, one_zone
from rules.core.errors import Refusal
from rules.core.prose import quoted

LONGEST_PAUSE = 366 * DAY

_TYPING = timedelta(minutes=10)
"""How far a length from now may move between being suggested and being sent."""
_LEADS: dict[type[Part], str] = {
    said.Length: "for in by until",
    said.Months: "for in until",
    said.Hour: "at until to by -",
    said.Daypart: "in at this until on",
    said.Days: "on until to by next this",
    said.Date: "on until to by -",
    said.DaysAhead: "until to by",
    said.NextWeek: "until to of",
    said.Timestamp: "at on until to",
    said.Zone: "in",
}


def read_moment(text: str, zone: str, now: datetime) -> datetime:
    """A length from now, or a day, at noon unless it says otherwise. A zone in the text counts for this alone."""
    return read_labelled(text, lambda side: _read(side, zone, now), lambda one, other: abs(one - other) < _TYPING)


def _read(text: str, zone: str, now: datetime) -> datetime:
    parts = parse_with_lengths(text, Subject.DATE)
    require_only(parts, _LEADS, Subject.DATE)
    zone = one_zone(named_zones(parts), zone)
    moment = _moment([part for part in parts if not isinstance(part, said.Zone)], now.astimezone(clock(zone)))
    if moment > now + LONGEST_PAUSE:
        raise Refusal("That is too far off: it must be within a year.")
    if moment <= now:
        raise Refusal(f"That must be in the future, and {describe_moment(moment, zone)} has passed.")
    return moment.astimezone(UTC)


def _moment(parts: list[Part], now: datetime) -> datetime:
    match parts:
        case []:
            raise Refusal(f"Say when. {ADVICE[Subject.DATE]}")
        case [said.Timestamp(moment)]:
            return moment
        case [said.Length(length)]:
            return now.astimezone(UTC) + min(length, 2 * LONGEST_PAUSE)
    if timestamp := one_of(parts, said.Timestamp):
        raise clash(timestamp, next(part for part in parts if part is not timestamp))
    today = [part for part in all_of(parts, said.Daypart) if part.name == "tonight" or "this" in part.lead]
    _refuse_possible_dates(parts)
    parts = settle_hours(parts)
    hour = one_of(parts, said.Hour)
    days: list[Part] = [part for part in parts if part is not hour]
    if today and hour:
        past_midnight = today[0].name == "tonight" and hour.hour < 6 <= now.hour
        days.append(said.DaysAhead(int(past_midnight), text=today[0].text))
    at = time_of(hour) if hour else now.time() if all_of(days, said.Months) else time(12)
    moments = [datetime.combine(day, at, now.tzinfo) for day in days_meant(days, now.date(), timed=bool(hour))]
    return next((moment for moment in moments if moment > now.astimezone(UTC)), moments[-1])


def _refuse_possible_dates(parts: list[Part]) -> None:
    """Where no date is given, 15 or 5.01 may be one."""
    if any(isinstance(part, said.Date | said.DaysAhead | said.Daypart) for part in parts):
        return
    for hour in all_of(parts, said.Hour):
        dotted = re.fullmatch(r"\d\d?\.(0[1-9]|1[0-2])", hour.text) and not all_of(parts, said.Days)
        if "at" not in hour.lead and (dotted or (hour.bare and 12 < hour.hour < 32)):
            raise Refusal(f"{quoted(hour.text)} could be a date or a time. Write it as in 15 Jan, 15:00 or 15 days.")


def days_meant(parts: list[Part], today: date, *, timed: bool) -> list[date]:
    """The days that these parts may name, the earliest first. A later one counts once the hour has passed."""
    weekday = one_of(parts, said.Days)
    if weekday and len(weekday.days) > 1:
        raise Refusal(f"{quoted(weekday.text)} is more than one day. Name one, as in monday.")
    others = [part for part in parts if part is not weekday]
    if len(others) > 1:
        raise clash(others[0], others[1])
    if weekday and not others:
        return _coming(weekday, today, timed)
    if weekday and isinstance(others[0], said.NextWeek):
        return [today + (7 - today.weekday() + min(weekday.days)) * DAY]
    if weekday and isinstance(others[0], said.Length | said.Months):
        raise clash(others[0], weekday)
    days = _dates(others[0], today) if others else [today, today + DAY]
    if weekday and days[0].weekday() not in weekday.days:
        raise Refusal(f"{describe_date(days[0])} is not a {DAYS[min(weekday.days)]}. Which do you mean?")
    return days[:1] if weekday else days


def _coming(weekday: said.Days, today: date, timed: bool) -> list[date]:
    day = today + (min(weekday.days) - today.weekday()) % 7 * DAY
    if day == today:
        if "this" in weekday.lead:
            return [day]
        return [day, day + WEEK] if timed and "next" not in weekday.lead else [day + WEEK]
    if "next" in weekday.lead and (day.weekday() > today.weekday() or day == today + DAY):
        choices = f"{describe_date(day)} or {describe_date(day + WEEK)}"
        raise Refusal(f"{quoted(f'next {weekday.text}')} could be {choices}. Give the date.")
    return [day]


def _dates(part: Part, today: date) -> list[date]:
    match part:
        case said.DaysAhead(days):
            return [today + days * DAY]
        case said.Length(length) if not length % DAY:
            return [today + min(length, 2 * LONGEST_PAUSE)]
        case said.Length():
            raise Refusal(f"{quoted(part.text)} from now has its own hour. Give a length or a time of day, not both.")
        case said.Months(number):
            year, month = _month_after(today, min(int(number), 24))
            return [date(year, month, min(today.day, monthrange(year, month)[1]))]
        case said.Date():
            return _calendar_dates(part, today)
    raise Refusal(f"Which day of {part.text}? Try monday next week, or 1 week.")


def _month_after(today: date, months: int) -> tuple[int, int]:
    years, month = divmod(today.month - 1 + months, 12)
    return today.year + years, month + 1


def _calendar_dates(named: said.Date, today: date) -> list[date]:
    if named.month is None:
        months = [_month_after(today, n) for n in range(3)]
    else:
        months = [(year, named.month) for year in ([named.year] if named.year else range(today.year, today.year + 9))]
    days = []
    for year, month in months:
        with suppress(ValueError):
            days.append(date(min(max(year, 2), 9998), month, named.day))
    if not days:
        why = f": {MONTHS[named.month - 1]} has no such day" if named.month and named.month <= 12 else ""
        raise Refusal(f"{quoted(named.text)} is not a date{why}.")
    ahead = [day for day in days if day >= today or named.year]
    return ahead if named.month is None else ahead[:1]
