"""Reads a schedule, and a time zone, as people type them."""

from datetime import date, datetime, timedelta

from bot.host.time import parts as said
from bot.host.time.dates import days_meant
from bot.host.time.describing import describe_date
from bot.host.time.grammar import parse
from bot.host.time.hours import settle_hours
from bot.host.time.labels import read_labelled
from bot.host.time.lengths import parse_with_lengths, refuse_months, within_bounds
from bot.host.time.parts import Part, all_of, clash, named_zones, one_of, require_only
from bot.host.time.schedule import ALWAYS, DAY, LONGEST_WAIT, WEEK, next_deadline, turn_length
from bot.host.time.vocabulary import ADVICE, EVERY_DAY, Subject
from bot.host.time.weeks import Week, read_week
from bot.host.time.zones import Named, clock, one_zone
from bot.store.schedules import Cycle, Every, Fixed, Schedule, Wait
from rules.core.errors import Refusal
from rules.core.prose import many, quoted

_TRY = ADVICE[Subject.SCHEDULE]
_LEADS: dict[type[Part], str] = {
    said.Length: "every for in by a",
    said.Count: "",
    said.Hour: "at every by -",
    said.Daypart: "in at every on",
    said.Days: "on every other except of - from",
    said.Timestamp: "at on from",
    said.Zone: "in -",
    said.Waiting: "or",
}
_START_LEADS: dict[type[Part], str] = {
    said.Days: "from on next this",
    said.Date: "from on",
    said.DaysAhead: "from",
    said.NextWeek: "from",
}


def read_zone(text: str, current: str = "UTC") -> str:
    return one_zone(_zone_names(text), current)


def _zone_names(text: str) -> list[Named]:
    parts = parse(text.replace("→", ","), Subject.ZONE)
    if not parts or len(all_of(parts, said.Zone)) < len(parts):
        raise Refusal(f"{quoted(text)} is not a time zone. {ADVICE[Subject.ZONE]}")
    require_only(parts, {said.Zone: "in -"}, Subject.ZONE)
    return named_zones(parts)


def choose_schedule(text: str, option: str, zone: str, now: datetime) -> tuple[Schedule, str]:
    """The schedule and the game's one zone: that in the text or the `timezone` option, or else `zone`."""
    return read_labelled(text, lambda side: _read(side, option, zone, now))


def _read(text: str, option: str, zone: str, now: datetime) -> tuple[Schedule, str]:
    parts = parse_with_lengths(text, Subject.SCHEDULE)
    zone = one_zone([*(_zone_names(option) if option.strip() else []), *named_zones(parts)], zone)
    refuse_months(parts)
    parts, start = _split_start(parts)
    require_only(parts, _LEADS, Subject.SCHEDULE)
    require_only(start, _START_LEADS, Subject.SCHEDULE)
    parts = [part for part in parts if not isinstance(part, said.Zone)]
    if waiting := one_of(parts, said.Waiting):
        if len(parts) == 1 and not start:
            return Wait(), zone
        if "or" not in waiting.lead:  # "48h or when everyone is ready" is what any schedule does
            raise clash(waiting, next(part for part in parts + start if part is not waiting))
        parts.remove(waiting)
    schedule = _schedule(settle_hours(parts), start, zone, now)
    within_bounds(turn_length(schedule) or timedelta())
    return schedule, zone


def _split_start(parts: list[Part]) -> tuple[list[Part], list[Part]]:
    """The parts that say how turns repeat, and those that name the first day, as "from Monday 5 Jan" does."""
    rest: list[Part] = []
    start: list[Part] = []
    starting = False
    for part in parts:
        one_day = type(part) in _START_LEADS and not (isinstance(part, said.Days) and len(part.days) > 1)
        starting = one_day and ("from" in part.lead or (starting and not isinstance(part, said.Days)))
        if not starting and isinstance(part, said.Date | said.DaysAhead | said.NextWeek):
            raise _one_day(part)
        if isinstance(part, said.Daypart) and part.name == "tonight":
            raise _one_day(part)
        if start and isinstance(part, said.Hour) and (earlier := all_of(parts[: parts.index(start[0])], said.Hour)):
            raise clash(earlier[-1], part)
        if isinstance(part, said.Hour) and "at" in part.lead and len(all_of(parts, said.Hour)) == 1:
            part.lead -= {"from"}  # "every 2 days starting at 8pm"
        (start if starting else rest).append(part)
    return rest, start


def _one_day(part: Part) -> Refusal:
    return Refusal(
        f"{quoted(part.text)} comes only once, and a schedule repeats. Try every 2 days at 8pm from 5 Jan. "
        "To move one deadline, use /gm extend."
    )


def _schedule(parts: list[Part], start: list[Part], zone: str, now: datetime) -> Schedule:
    if not parts:
        raise Refusal(f"Say how often turns close. {_TRY}")
    today = now.astimezone(clock(zone)).date()
    period, count = _period(parts), one_of(parts, said.Count)
    if period and not any(isinstance(part, said.Days | said.Hour | said.Timestamp) for part in parts):
        if start:
            raise Refusal(f"{quoted(period.text)} runs from when a turn opens. With a first day, give an hour too.")
        if count and count.number != 1:
            raise Refusal(f"Say on which days or at what hours too, or give only a length. {_TRY}")
        return Every(period.length)
    first = days_meant(start, today, timed=True)[0] if start else None
    if timestamp := one_of(parts, said.Timestamp):
        if start and "from" in timestamp.lead:
            raise clash(start[0], timestamp)
        parts, day = _spell_out(timestamp, parts, zone)
        daily_or_weekly = all_of(parts, said.Days) and not (period and period.length > WEEK)
        first = first or (None if daily_or_weekly and "from" not in timestamp.lead else day)
    if first and (first > today + LONGEST_WAIT or first.year <= ALWAYS.year):
        raise Refusal(f"{describe_date(first)} is too far off. A schedule must start within {LONGEST_WAIT.days} days.")
    week = read_week(parts)
    days = _period_in_days(period, all_of(parts, said.Days), first)
    if count:
        _require_count(count, week, days if period else 1 if week.keys() == EVERY_DAY else 7, parts)
    if days > 1 and not all_of(parts, said.Days):
        return Cycle(first or today + days * DAY, days, tuple((0, at) for at in sorted(week[0])), zone)
    return _weekly(week, max(days, 7), first, zone, now)


def _period(parts: list[Part]) -> said.Length | None:
    """How often the schedule repeats, if it says."""
    others = [part for part in all_of(parts, said.Days) if "other" in part.lead]
    for n, part in enumerate(all_of(parts, said.Days) if others else []):
        if part not in others and (n == 0 or "every" in part.lead):
            raise Refusal("All of a schedule's days repeat together: every week, or every other week.")
        if part in others and len(part.days) > 2:
            raise Refusal(f"Name the days in place of {quoted(f'other {part.text}')}, as in mon, wed, fri 8pm.")
    alternate = [said.Length(2 * WEEK, True, text=f"other {part.text}") for part in others[:1]]
    period = one_of([*parts, *alternate], said.Length)
    if period and len(parts) > 1:
        repeats = period.repeats or "every" in period.lead or isinstance(parts[0], said.Count)
        if period.lead & {"for", "in", "by"} or not (repeats or period is parts[0]):
            raise Refusal(f"I cannot tell what {quoted(period.text)} means there. Try every 2 days at 8pm.")
    if period:
        within_bounds(period.length)
    return period


def _spell_out(timestamp: said.Timestamp, parts: list[Part], zone: str) -> tuple[list[Part], date]:
    """The parts with a timestamp turned into its hour in the game's zone, unless they have an hour; and its day."""
    if len(parts) == 1:
        raise _one_day(timestamp)
    local = timestamp.at.astimezone(clock(zone))
    if hours := all_of(parts, said.Hour):
        if "from" not in timestamp.lead:
            raise clash(hours[0], timestamp)
        return [part for part in parts if part is not timestamp], local.date()
    days = all_of(parts, said.Days)
    if days and not any(local.weekday() in part.days for part in days):
        raise Refusal(f"In {zone} that timestamp is on {describe_date(local.date())}, not on a day that you named.")
    hour = said.Hour(local.hour, local.minute, text=timestamp.text, lead=timestamp.lead)
    return [hour if part is timestamp else part for part in parts], local.date()


def _period_in_days(period: said.Length | None, days: list[said.Days], first: date | None) -> int:
    if period is None:
        return 7 if days else 1
    if period.length % DAY:
        raise Refusal(f"{quoted(period.text)} is not whole days, so it cannot keep to one hour. {_TRY}")
    if days and period.length != DAY and (period.length % WEEK or days[0].days == EVERY_DAY):
        raise clash(period, days[0])
    if not days and not first and period.length == WEEK and "w" in period.text:
        raise Refusal("Say on which day too, as in: friday 8pm.")
    return period.length.days


def _require_count(count: said.Count, week: Week, period: int, parts: list[Part]) -> None:
    daily = period == 1 or not all_of(parts, said.Days)
    for closes in map(len, week.values()) if daily else [sum(map(len, week.values()))]:
        if closes != count.number:
            raise Refusal(f"You said {quoted(count.text)}, but named {many(closes, 'close')}.")


def _weekly(week: Week, period: int, first: date | None, zone: str, now: datetime) -> Schedule:
    """A cycle of several weeks that was given no first day starts with the first close that leaves time to play."""

    def cycle(start: date) -> Cycle:
        closes = sorted(((day - start.weekday()) % 7, at) for day, hours in week.items() for at in hours)
        return Cycle(start, period, tuple(closes), zone)

    if first:
        return cycle(first + min((day - first.weekday()) % 7 for day in week) * DAY)
    if period > 7:
        soonest = next_deadline(_weekly(week, 7, None, zone, now), now) or now
        return cycle(soonest.astimezone(clock(zone)).date())
    if len(set(week.values())) > 1:
        return cycle(ALWAYS)
    return Fixed(tuple(sorted(week)), tuple(sorted(week[min(week)])), zone)
