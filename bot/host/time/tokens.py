"""Cuts typed text into tokens. A character or word that belongs to none is refused, never passed over."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from msgspec import Struct
from rapidfuzz import fuzz, process

from bot.host.time.describing import MONTHS
from bot.host.time.vocabulary import ADVICE, WORDS, Kind, Subject
from bot.host.time.zones import name_key, names, offset_zone, plain
from rules.core.errors import Refusal
from rules.core.prose import quoted

TEXT_LIMIT = 400

_OFFSET = r"(?P<sign>[+-]) ?(?P<ahead>\d\d?)(?:[:.]?(?P<past>\d\d))?(?![\d:]|\.\d)"
_FORMS = {
    "timestamp": r"\\?<t:(?P<epoch>\d{1,11})(?::[a-z])?>|(?P<bare>\d{10})(?!\d)",
    "backwards": r"etc/gmt ?[+-]\d+",
    "offset": rf"(?:utc|gmt) ?{_OFFSET}",
    # With no UTC before it, an offset must not look like a range of hours, a second hour or a length.
    "bare_offset": rf"(?<![^ (])(?=.\d){_OFFSET}(?! ?(?:[ap]\.?m|[hdwm]|hrs?|hours?|days?|weeks?|min\w*)\b)",
    "hour_or_offset": r"\+ ?(?:0?\d|1[0-4]):\d\d(?! ?[ap])",
    "iso": r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?!\d)(?:t(?=\d))?",
    "date": r"(?P<one>\d\d?)(?:/|[.-](?=\d\d?[.-]\d\d))(?P<two>\d\d?)(?:[/.-](?P<year>\d{4}|\d\d))?(?![\d:]| ?[ap]m)",
    "decimal": r"(?P<digits>\d{0,6}\.\d{1,3}|\d{1,6},\d)(?= ?(?:[hdwm]|hrs?|hours?|days?|weeks?|min\w*)\b)",
    "clock": r"(?P<hour>\d{1,3})(?P<mark>[:.]|h ?)(?P<minute>\d\d)(?::00(?:\.0+)?)?(?!\d| ?m(?:in\w*)?\b)",
    "ordinal": r"(?P<digits>\d\d?)(?:st|nd|rd|th)\b",
    "number": r"(?P<digits>\d{1,6})(?!\d)",
    "suffix": r"(?<=\d)[apz]\b(?!\.m)",
    "words": r"[^\W\d]+(?:[ /.-]+[^\W\d]+){0,6}",
    "mark": r"[,;&+/@-]",
    "space": r"[ ()\[\]\"“”`*!]+|[.:](?!\d)",
}
_PATTERNS = {name: re.compile(form) for name, form in _FORMS.items()}
_ISO_OFFSET = re.compile(r"(-\d\d[t ]\d\d:\d\d(?::\d\d)?)(?=[+-]\d\d:?\d\d\b)|(\d:\d\d)(?=\+0[0-5]:?\d\d\b)")
_SIGNS: dict[str, tuple[Kind, Any]] = {
    "@": (Kind.LINK, "at"),
    "-": (Kind.LINK, "-"),
    "a": (Kind.HALF_DAY, "am"),
    "p": (Kind.HALF_DAY, "pm"),
    "z": (Kind.ZONE, ("UTC",)),
}


class Lexeme(Struct, frozen=True):
    kind: Kind
    value: Any
    text: str


def tokenize(typed: str, subject: Subject) -> list[Lexeme]:
    if len(typed) > TEXT_LIMIT:
        raise Refusal(f"That is too long for {subject}: the most is {TEXT_LIMIT} characters.")
    text = _ISO_OFFSET.sub(r"\g<0> ", " ".join(plain(typed.replace("\n", ", ")).split()))
    return [token for token in _scan(text, subject) if token.kind is not Kind.ASIDE]


def _scan(text: str, subject: Subject) -> Iterator[Lexeme]:
    at = 0
    while at < len(text):
        form, found = next(((n, m) for n, p in _PATTERNS.items() if (m := p.match(text, at))), ("", None))
        if found is None:
            start = text.rfind(" ", 0, at) + 1
            raise Refusal(f"I cannot read {quoted(text[start:].split()[0])} in {subject}.")
        if form == "space":
            at = found.end()
            continue
        token = _phrase(found[0], subject) if form == "words" else Lexeme(*_figure(form, found), found[0])
        if token.kind is Kind.UNCLEAR:
            raise Refusal(f"{quoted(token.text)} {token.value}")
        yield token
        at += len(token.text)


def _phrase(text: str, subject: Subject) -> Lexeme:
    """The longest run of words, from the first, that is in the vocabulary or names a zone."""
    runs = [text[: word.end()] for word in re.finditer(r"\w+", text)]
    for run in reversed(runs):
        key = name_key(run)
        if key == "we" and len(runs) > 1 and WORDS.get(name_key(runs[1])[3:], (Kind.ASIDE,))[0] is Kind.ASIDE:
            break  # "we close at 8pm" names no Wednesday
        if key in WORDS:
            return Lexeme(*WORDS[key], run)
        if key in names():
            return Lexeme(Kind.ZONE, names()[key], run)
    word = max((run for run in runs if " " not in run and "/" not in run), key=len)
    near = process.extractOne(word, [*WORDS, *names()], scorer=fuzz.ratio, score_cutoff=82) if len(word) > 4 else None
    hint = f"Did you mean {near[0]}?" if near else ADVICE[subject]
    raise Refusal(f"I cannot read {quoted(word)}: it is not {subject} that I know, or part of one. {hint}")


def _figure(form: str, found: re.Match[str]) -> tuple[Kind, Any]:
    match form:
        case "timestamp":
            return Kind.TIMESTAMP, datetime.fromtimestamp(int(found["epoch"] or found["bare"]), UTC)
        case "backwards":
            return Kind.UNCLEAR, "has its sign the other way round from everyday use. Write it as UTC+2 or UTC-5."
        case "hour_or_offset":
            return Kind.UNCLEAR, "could be an offset or another hour. Write UTC before it, or a comma for the plus."
        case "offset" | "bare_offset":
            return Kind.ZONE, (offset_zone(found[0], found["sign"], int(found["ahead"]), int(found["past"] or 0)),)
        case "iso":
            return Kind.DATE, (int(found["year"]), int(found["month"]), int(found["day"]))
        case "date":
            return _numeric_date(int(found["one"]), int(found["two"]), found["year"])
        case "decimal" | "number":
            return Kind.NUMBER, float(found["digits"].replace(",", "."))
        case "clock":
            return Kind.CLOCK, (int(found["hour"]), int(found["minute"]))
        case "ordinal":
            return Kind.ORDINAL, int(found["digits"])
    return _SIGNS.get(found[0], (Kind.LINK, "and"))


def _numeric_date(one: int, two: int, year: str | None) -> tuple[Kind, Any]:
    """25/12 and 12/25 can each be read only one way."""
    if one != two and 1 <= one <= 12 and 1 <= two <= 12:
        return Kind.UNCLEAR, f"could be {one} {MONTHS[two - 1]} or {two} {MONTHS[one - 1]}. Name the month."
    return Kind.DATE, (year and int(year) + 2000 * (len(year) == 2), min(one, two), max(one, two))
