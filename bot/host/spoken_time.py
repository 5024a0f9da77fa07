"""Reads schedules, lengths of time, dates and time zones as people say them."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.host.schedule import DAY, DAYS, turn_length
from bot.store.schedules import Every, Fixed, Schedule, Wait
from rules.core.errors import Refusal
from rules.core.prose import quoted

SHORTEST_TURN = timedelta(minutes=1)
LONGEST_TURN = timedelta(days=31)
LONGEST_PAUSE = timedelta(days=366)
EXAMPLES = ("24h", "48h", "3 days", "10 min", "daily 20:00", "mon,thu 8pm", "weekdays 18:30", "wait for everyone")

_UNITS = {
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), timedelta(minutes=1)),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), timedelta(hours=1)),
    **dict.fromkeys(("d", "day", "days"), DAY),
    **dict.fromkeys(("w", "wk", "week", "weeks"), 7 * DAY),
}
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "other": 2, "three": 3, "four": 4, "five": 5, "six": 6, "ten": 10}
_LENGTHS = {"hourly": "1h", "daily": "1d", "weekly": "1w", "half an hour": "30m", "fortnight": "2w"}
_AMOUNT = re.compile(rf"(\d{{1,6}}(?:\.\d{{1,3}})?|(?:{'|'.join(_NUMBERS)})\b)?\s*([a-z]+)[\s,]*(?:and\b\s*)?")
_WAITING = re.compile(
    r"(wait|waiting)( for (everyone|everybody|all))?|when (everyone is|all are) ready|none|no deadlines?"
)
_HOUR = re.compile(r"(?<![\d:.])(\d{1,2})(?:[:.h](\d\d))?\s*(?:([ap])\.?m\b\.?)?(?![\d:])")
_DAY_GROUPS = {"daily": range(7), "day": range(7), "everyday": range(7), "weekday": range(5), "weekend": range(5, 7)}
_FILLER = {"every", "each", "at", "on", "and", "in", "time", "weekly", "until", "till", "next", "the", "of"}
_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
# What people mean by these is the region's clock, summer or winter.
_ZONE_WORDS = {
    **dict.fromkeys(("utc", "gmt"), "UTC"),
    **dict.fromkeys(("et", "est", "edt", "eastern"), "America/New_York"),
    **dict.fromkeys(("ct", "cst", "cdt", "central"), "America/Chicago"),
    **dict.fromkeys(("mt", "mst", "mdt", "mountain"), "America/Denver"),
    **dict.fromkeys(("pt", "pst", "pdt", "pacific"), "America/Los_Angeles"),
    **dict.fromkeys(("uk", "bst"), "Europe/London"),
    **dict.fromkeys(("cet", "cest"), "Europe/Berlin"),
    **dict.fromkeys(("aest", "aedt"), "Australia/Sydney"),
}


@cache
def _zones() -> dict[str, str]:
    """By full name and by city. `Etc/GMT+2` is left out: it is two hours behind, which nobody expects."""
    names = sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    spoken = {name: name.lower().replace("_", " ") for name in names}
    cities = {words.rsplit("/")[-1]: name for name, words in reversed(spoken.items())}
    return {words: name for name, words in spoken.items()} | cities | _ZONE_WORDS


def _tidy(text: str) -> str:
    return " ".join(text[:200].lower().replace("_", " ").replace("–", "-").split()).rstrip(".!")


def zones_like(text: str) -> list[str]:
    typed = _tidy(text)
    return list(dict.fromkeys(name for words, name in sorted(_zones().items()) if typed in words))


def read_zone(text: str) -> str:
    if zone := _zones().get(_tidy(text)):
        return zone
    raise Refusal(
        f"{quoted(text)} is not a time zone that I know. Name a large city, such as Europe/London or Chicago."
    )


def _length(text: str) -> timedelta | None:
    text = re.sub(r"^(every|each|for|in|by) |^\+ ?| (turns?|(a|per) turn)$", "", text)
    rest, total = re.sub(r"^(\d+h ?\d\d)$", r"\1m", _LENGTHS.get(text, text)), timedelta()
    while rest:
        found = _AMOUNT.match(rest)
        if not found or found[2] not in _UNITS or (not found[1] and (total or len(found[2]) < 3)):
            return None
        total += _UNITS[found[2]] * float(_NUMBERS.get(found[1]) or found[1] or 1)
        rest = rest[found.end() :]
    return total if text else None


def read_length(text: str) -> timedelta:
    length = _length(_tidy(text))
    if length is None:
        raise Refusal(f"{quoted(text)} is not a length of time. Try 12h, 2 days or 30 min.")
    return _within_bounds(length)


def _within_bounds(length: timedelta) -> timedelta:
    if not SHORTEST_TURN <= length <= LONGEST_TURN:
        raise Refusal(f"That must come to between 1 minute and {LONGEST_TURN.days} days.")
    return length


def read_schedule(text: str, zone: str) -> Schedule:
    """A zone named at the end of the text outranks the one given."""
    typed = _tidy(text)
    if _WAITING.fullmatch(typed):
        return Wait()
    if (length := _length(typed)) is not None:
        return Every(_within_bounds(length))
    if typed.isdecimal():
        raise Refusal(f"{typed} what? Give a unit, as in 48h or 2 days, or a time of day, as in daily 20:00.")
    typed, zone = _take_zone(typed, zone)
    typed, times = _take_times(typed)
    days = _days(typed)
    if days is None or (not days and "weekly" in typed) or not (times or days):
        raise Refusal(f"I cannot read {quoted(text)} as a schedule. Try {', '.join(EXAMPLES[1:-1])} or {EXAMPLES[-1]}.")
    if not times:
        raise Refusal("Say at what time too, as in: mon,thu 8pm.")
    schedule = Fixed(tuple(sorted(days or range(7))), tuple(sorted(set(times))), zone)
    _within_bounds(turn_length(schedule) or timedelta())
    return schedule


def read_moment(text: str, zone: str, now: datetime) -> datetime:
    """A time to come: a length from now, or a date or weekday, at noon unless it says otherwise."""
    typed = _tidy(text)
    if (length := _length(typed)) is not None:
        moment = now + min(length, 2 * LONGEST_PAUSE)
    else:
        typed, zone = _take_zone(typed, zone)
        today = now.astimezone(ZoneInfo(zone)).date()
        typed, day = _take_date(typed, today)
        typed, times = _take_times(typed)
        days = _days(typed)
        if days is None or len(days) > 1 or len(times) > 1 or not (day or days or times):
            raise Refusal(
                f"I cannot read {quoted(text)} as a date. Try 3 days, friday 8pm, 5 Jan or {today + 7 * DAY}."
            )
        ahead = [day] if day else [on for n in range(8) if (on := today + n * DAY).weekday() in (days or range(7))]
        moments = [datetime.combine(on, times[0] if times else time(12), ZoneInfo(zone)) for on in ahead]
        moment = next((moment for moment in moments if moment > now), now)
    if not now < moment <= now + LONGEST_PAUSE:
        raise Refusal("That must be in the future, and within a year.")
    return moment.astimezone(UTC)


def _take_zone(text: str, default: str) -> tuple[str, str]:
    words = re.sub(r" time$", "", text.replace("(", " ").replace(")", "")).split()
    for size in (3, 2, 1):
        if len(words) > size and (zone := _zones().get(" ".join(words[-size:]))):
            return " ".join(words[:-size]), zone
    if re.search(r"(utc|gmt) ?[+-]", text):
        raise Refusal("An offset does not follow clock changes. Name a large city instead, such as Europe/London.")
    return text, default


def _take_times(text: str) -> tuple[str, list[time]]:
    text = re.sub(r"\b(12 ?)?(noon|midday)\b", "12:00", re.sub(r"\b(12 ?)?midnight\b", "24:00", text))
    times = []
    for found in _HOUR.finditer(text):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if minute > 59 or (hour, minute) > (24, 0) or (half and not 1 <= hour <= 12):
            raise Refusal(f"{quoted(found[0].strip())} is not a time of day.")
        if not half and not found[2] and 1 <= hour <= 12:
            raise Refusal(f"Is that {hour}am or {hour}pm? Say which, or use the 24-hour clock, as in 20:00.")
        if half:
            hour = hour % 12 + 12 * (half == "p")
        times.append(time(23, 59) if hour == 24 else time(hour, minute))  # Monday midnight ends Monday
    return _HOUR.sub(" ", text), times


def _take_date(text: str, today: date) -> tuple[str, date | None]:
    if found := re.search(r"\b(today|tomorrow)\b", text):
        return text.replace(found[0], " "), today + DAY * (found[0] == "tomorrow")
    if re.search(r"\d/\d", text):
        raise Refusal("Day and month could be either way round there. Name the month, as in 5 Jan.")
    month = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in _MONTHS)
    day, year = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?:,? (?P<year>\d{4}))?"
    for form in (
        r"(?P<year>\d{4})-(?P<month>\d\d?)-(?P<day>\d\d?)t?",
        rf"(?<![:.\d]){day} (?:of )?(?P<month>{month})\b{year}",
        rf"\b(?P<month>{month}) {day}\b{year}",
    ):
        if found := re.search(form, text):
            named = found["month"]
            number = int(named) if named.isdigit() else [name[:3] for name in _MONTHS].index(named[:3]) + 1
            for in_year in [int(found["year"])] if found["year"] else [today.year, today.year + 1]:
                with suppress(ValueError):
                    if (meant := date(in_year, number, int(found["day"]))) >= today or found["year"]:
                        return text.replace(found[0], " "), meant
            raise Refusal(f"{quoted(found[0])} is not a date.")
    return text, None


def _days(text: str) -> set[int] | None:
    """None if any word is not understood."""
    days: set[int] = set()
    for word in re.split(r"[\s,;&+/@]+", re.sub(r" ?- ?| to ", "-", text)):
        if not word or word in _FILLER:
            continue
        if group := _DAY_GROUPS.get(word.removesuffix("s")):
            days.update(group)
            continue
        ends = [_weekday(end) for end in word.split("-")]
        if ends[0] is None or ends[-1] is None or len(ends) > 2:
            return None
        days.update((ends[0] + n) % 7 for n in range((ends[-1] - ends[0]) % 7 + 1))
    return days


def _weekday(word: str) -> int | None:
    stem = word.rstrip(".").removesuffix("s")
    return next((n for n, name in enumerate(DAYS) if len(stem) >= 2 and name.lower().startswith(stem)), None)
