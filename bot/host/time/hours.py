"""Settles which time of day each hour in a text means, from the words around it."""

import re
from datetime import time
from itertools import pairwise

from bot.host.time.parts import Date, Daypart, Days, DaysAhead, Hour, Length, Part, all_of, clash
from rules.core.errors import Refusal
from rules.core.prose import quoted

_DAYPARTS = {"morning": range(12), "afternoon": range(12, 19), "evening": range(16, 25)}
_NIGHT = (*range(18, 25), *range(6))


def settle_hours(parts: list[Part]) -> list[Part]:
    """The parts with every hour on the 24-hour clock, and without the words, such as "evening", that put it there."""
    dated = any(isinstance(part, Days | Date | DaysAhead | Daypart) for part in parts)
    parts = [_hour_with_h(part, dated) for part in parts]
    halves = {(hour.hour, hour.minute, hour.half) for hour in all_of(parts, Hour) if hour.half}
    dayparts = {id(_hour_of(part, parts)): part for part in all_of(parts, Daypart)}
    if len(dayparts) < len(all_of(parts, Daypart)):
        raise clash(*all_of(parts, Daypart)[:2])
    for first, last in pairwise(parts):
        if last.lead & {"-", "to", "until"} and _alike(first, last):
            raise Refusal(f"{quoted(f'{first.text} to {last.text}')} is a span of time. Give only its end.")
    for before, part in zip([None, *parts], parts, strict=False):
        if isinstance(part, Hour):
            _require_hour(part, before, parts)
            _to_24_hours(part, dayparts.get(id(part)), bool(halves) and (part.hour, part.minute, "pm") not in halves)
    return [part for part in parts if not isinstance(part, Daypart)]


def time_of(hour: Hour) -> time:
    """An hour as a time within its day. Monday midnight ends Monday."""
    return time(23, 59) if hour.hour == 24 else time(hour.hour, hour.minute)


def _alike(one: Part, other: Part) -> bool:
    """Two hours, or two dates: the 15 of "Jan 10-15" is one."""
    hours = all(isinstance(part, Hour) for part in (one, other))
    return hours or all(isinstance(part, Date) or (isinstance(part, Hour) and part.bare) for part in (one, other))


def _hour_with_h(part: Part, dated: bool) -> Part:
    """Beside a day, or after "at", 20h is an hour and not a length."""
    found = re.fullmatch(r"(\d\d?)h|(\d\d)(\d\d) ?h(?:ou)?r?s?", part.text)
    if not isinstance(part, Length) or not found or part.lead & {"every", "for", "in"}:
        return part
    hour = int(found[1] or found[2])
    if "at" in part.lead or (dated and (12 < hour < 24 or found[2])):
        return Hour(hour, int(found[3] or 0), text=part.text, lead=part.lead)
    return part


def _hour_of(daypart: Daypart, parts: list[Part]) -> Hour:
    """The hour that a word such as "evening" speaks of: the one just before it, or else the next, or else the last."""
    place = next(n for n, part in enumerate(parts) if part is daypart)
    before, after = all_of(parts[:place], Hour), all_of(parts[place:], Hour)
    if not before and not after:
        raise Refusal(f"At what time? {quoted(daypart.text)} needs an hour with it, such as 9am or 8pm.")
    follows = before and before[-1] is parts[place - 1] and "and" not in daypart.lead
    return before[-1] if follows or not after else after[0]


def _require_hour(hour: Hour, before: Part | None, parts: list[Part]) -> None:
    """A number alone is an hour only where it can be nothing else."""
    if not hour.bare or "at" in hour.lead:
        return
    listed = isinstance(before, Hour) and "and" in hour.lead
    crowded = not listed and (isinstance(before, Hour) or not all(other.bare for other in all_of(parts, Hour)))
    undated = not any(isinstance(part, Days | Date | DaysAhead | Daypart) for part in parts)
    if crowded or undated or hour.hour > 23 or all_of(parts, Length):
        raise Refusal(f"{hour.text} what? Give a unit, as in 48h or 2 days, or a time of day, as in 8pm or 20:00.")


def _to_24_hours(hour: Hour, daypart: Daypart | None, doubtful: bool) -> None:
    number = hour.hour
    if hour.minute > 59 or (number, hour.minute) > (24, 0) or (hour.half and not 1 <= number <= 12):
        raise Refusal(f"{quoted(hour.text)} is not a time of day.")
    either = 1 <= number <= 12 and not re.search(r"^0|h$|noon|midday", hour.text)
    meant = [number % 12, number % 12 + 12] if either else [number]
    if hour.half:
        meant = [number % 12 + 12 * (hour.half == "pm")]
    if daypart:
        meant = [n for n in meant if n in _DAYPARTS.get(daypart.name, _NIGHT)]
        if not meant:
            raise clash(daypart, hour)
        if daypart.name not in _DAYPARTS and (meant[0], hour.minute) == (0, 0):
            meant = [24]
        elif daypart.name == "night" and meant[0] < 6:
            raise Refusal(f"{quoted(hour.text)} at night falls on the next day. Name that day, and leave out night.")
    elif len(meant) > 1 and (number == 12 or not doubtful) and re.search(r"\d[:.h]? ?\d\d", hour.text):
        meant = [number]  # 8:30 is on the 24-hour clock, unless it may share the pm of another hour
    if len(meant) > 1:
        said = f"{number}:{hour.minute:02}" if hour.minute else str(number)
        raise Refusal(f"Is that {said}am or {said}pm? Say which, or use the 24-hour clock, as in 20:00.")
    hour.hour = meant[0]
