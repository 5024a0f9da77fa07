"""Reads a length of time, such as `12h` or `a day and a half`."""

import re
from datetime import timedelta

from bot.host.time.grammar import parse
from bot.host.time.hours import settle_hours
from bot.host.time.labels import read_labelled
from bot.host.time.parts import Days, Hour, Length, Months, Part, Zone, all_of, one_of, require_only
from bot.host.time.vocabulary import ADVICE, EVERY_DAY, Subject
from rules.core.errors import Refusal
from rules.core.prose import quoted

SHORTEST_TURN = timedelta(minutes=1)
LONGEST_TURN = timedelta(days=31)


def read_length(text: str) -> timedelta:
    return read_labelled(text, _length)


def _length(text: str) -> timedelta:
    parts = parse_with_lengths(text, Subject.LENGTH)
    refuse_months(parts)
    if all(hour.bare for hour in all_of(parts, Hour)) and not all_of(parts, Days):
        settle_hours(parts)
    length = one_of(parts, Length)
    if length is None:
        raise Refusal(f"{quoted(text)} is not a length of time. {ADVICE[Subject.LENGTH]}")
    require_only(parts, {Length: "every for in by"}, Subject.LENGTH)
    return within_bounds(length.length)


def parse_with_lengths(text: str, subject: Subject) -> list[Part]:
    """As `parse`, but `1h30` and `daily` are lengths where they stand alone."""
    parts = parse(text, subject)
    said = [part for part in parts if not isinstance(part, Zone)]
    if len(said) != 1:
        return parts
    part, zones = said[0], all_of(parts, Zone)
    if isinstance(part, Days) and part.days == EVERY_DAY:
        return [Length(timedelta(days=1), text=part.text, lead=part.lead), *zones]
    if isinstance(part, Hour) and re.fullmatch(r"\d+h ?[0-5]\d", part.text):
        timed = "at" in part.lead or (zones and "every" not in part.lead)
        if not timed:
            return [Length(timedelta(hours=part.hour, minutes=part.minute), text=part.text, lead=part.lead), *zones]
    return parts


def refuse_months(parts: list[Part]) -> None:
    if all_of(parts, Months):
        raise Refusal("Months differ in length. Use days or weeks, as in 30 days or 4 weeks.")


def within_bounds(length: timedelta) -> timedelta:
    if not SHORTEST_TURN <= length <= LONGEST_TURN:
        raise Refusal(f"That must come to between 1 minute and {LONGEST_TURN.days} days.")
    return length
