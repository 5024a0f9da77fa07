"""Groups tokens into parts: lengths, days, dates, hours and zones. Every token ends up in one, or all is refused."""

from datetime import timedelta
from typing import Any

from bot.host.time import parts
from bot.host.time.parts import Part
from bot.host.time.tokens import Lexeme, tokenize
from bot.host.time.vocabulary import HOUR, Kind, Subject
from rules.core.errors import Refusal
from rules.core.prose import quoted

Wanted = Kind | str
"""A kind of token, or one linking word."""


class _Cursor:
    def __init__(self, tokens: list[Lexeme]) -> None:
        self.tokens = tokens
        self.at = 0

    def sees(self, *wanted: Wanted) -> bool:
        ahead = self.tokens[self.at : self.at + len(wanted)]
        return len(ahead) == len(wanted) and all(
            want is token.kind or (token.kind is Kind.LINK and want == token.value)
            for want, token in zip(wanted, ahead, strict=True)
        )

    def take(self, *wanted: Wanted) -> list[Any]:
        """The values of the next tokens, if they are those wanted. Otherwise nothing, and the cursor stays."""
        if not self.sees(*wanted):
            return []
        self.at += len(wanted)
        return [token.value for token in self.tokens[self.at - len(wanted) : self.at]]

    @property
    def text(self) -> str:
        """The next token's text."""
        return self.tokens[self.at].text if self.at < len(self.tokens) else ""


def parse(text: str, subject: Subject) -> list[Part]:
    cursor = _Cursor(tokenize(text, subject))
    found: list[Part] = []
    lead: list[str] = []
    while cursor.text:
        start = cursor.at
        if part := next(filter(None, (rule(cursor) for rule in _RULES)), None):
            part.text = _joined(cursor.tokens[start : cursor.at])
            part.lead, lead = frozenset(lead), []
            found.append(part)
        elif link := cursor.take(Kind.LINK):
            lead += [] if link == ["turns"] else link
        else:
            raise Refusal(f"{quoted(cursor.text)} needs a number with it, as in {_example(cursor)}.")
    if lead and cursor.tokens[-1].text not in ",;":
        raise Refusal(f"Something is missing after {quoted(cursor.tokens[-1].text)}.")
    return found


def _joined(tokens: list[Lexeme]) -> str:
    return "".join(t.text if t.kind is Kind.HALF_DAY or t.text in "hdw" else f" {t.text}" for t in tokens).strip()


def _example(cursor: _Cursor) -> str:
    return "5 Jan" if cursor.sees(Kind.MONTH) else "2 days" if cursor.sees(Kind.UNIT) else "8pm"


def _count(cursor: _Cursor) -> Part | None:
    found = cursor.take(Kind.COUNT) or cursor.take(Kind.NUMBER, "times") or cursor.take(Kind.NUMBER, "turns")
    return parts.Count(found[0]) if found else None


def _months(cursor: _Cursor) -> Part | None:
    if found := cursor.take(Kind.NUMBER, Kind.MONTHS):
        return parts.Months(found[0])
    return parts.Months(1) if cursor.take("a", Kind.MONTHS) or cursor.take(Kind.MONTHS) else None


def _length(cursor: _Cursor) -> Part | None:
    """Amounts in ever smaller units, as in "1 day and 6 hours"."""
    if found := cursor.take(Kind.PERIOD):
        return parts.Length(found[0], repeats=True)
    if found := cursor.take("other", Kind.UNIT):
        return parts.Length(2 * found[1], repeats=True)
    if found := cursor.take(Kind.ORDINAL, Kind.UNIT):
        return parts.Length(found[0] * found[1])
    if len(cursor.text) > 2 and (found := cursor.take(Kind.UNIT)):
        return parts.Length(found[0])
    total, last = timedelta(), None
    while True:
        start = cursor.at
        if last:
            cursor.take("and")
        amount = _amount(cursor)
        if amount is None or (last and amount[1] >= last):
            cursor.at = start
            return parts.Length(timedelta(seconds=round(total.total_seconds()))) if last else None
        total, last = total + amount[0] * amount[1], amount[1]


def _amount(cursor: _Cursor) -> tuple[float, timedelta] | None:
    if found := cursor.take("half", "a", Kind.UNIT) or cursor.take("half", Kind.UNIT):
        return 0.5, found[-1]
    if found := cursor.take(Kind.NUMBER, "and", "a", "half", Kind.UNIT):
        return found[0] + 0.5, found[-1]
    found = (
        cursor.take(Kind.NUMBER, Kind.UNIT) or cursor.take(Kind.NUMBER, "-", Kind.UNIT) or cursor.take("a", Kind.UNIT)
    )
    if not found:
        return None
    return (1 if found[0] == "a" else found[0]) + 0.5 * bool(cursor.take("and", "a", "half")), found[-1]


def _days(cursor: _Cursor) -> Part | None:
    if found := cursor.take(Kind.DAYS):
        return parts.Days(found[0])
    if cursor.sees(Kind.ORDINAL, Kind.WEEKDAY):
        raise Refusal(
            f"{quoted(cursor.text)} could count weeks, or days of a month. Try every other friday 8pm, or a date."
        )
    for dash in ("-", "to"):
        if found := cursor.take(Kind.WEEKDAY, dash, Kind.WEEKDAY):
            if cursor.sees("-", Kind.WEEKDAY):
                raise Refusal("A dash makes a range of days. For a list, use commas: mon, wed, fri.")
            return parts.Days(frozenset((found[0] + n) % 7 for n in range((found[2] - found[0]) % 7 + 1)))
    return parts.Days(frozenset(found)) if (found := cursor.take(Kind.WEEKDAY)) else None


def _date(cursor: _Cursor) -> Part | None:
    if found := cursor.take(Kind.DATE):
        return parts.Date(*found[0])
    if cursor.sees(Kind.MONTH, Kind.NUMBER) and cursor.tokens[cursor.at + 1].value > 1000:
        raise Refusal(f"Which day of {quoted(cursor.text)}? Put it first, as in 5 Jan.")
    for day in (Kind.ORDINAL, Kind.NUMBER):
        for between in ((), ("of",), ("-",), ("the",)):
            if found := cursor.take(day, *between, Kind.MONTH):
                return parts.Date(_year(cursor), found[-1], int(found[0]))
            if not cursor.sees(Kind.MONTH, day, Kind.HALF_DAY) and (found := cursor.take(Kind.MONTH, *between, day)):
                return parts.Date(_year(cursor), found[0], int(found[-1]))
    return parts.Date(None, None, found[0]) if (found := cursor.take(Kind.ORDINAL)) else None


def _year(cursor: _Cursor) -> int | None:
    start = cursor.at
    found = cursor.take(Kind.NUMBER) or cursor.take("and", Kind.NUMBER) or cursor.take("-", Kind.NUMBER)
    if found and 1970 <= found[-1] <= 9999 and not cursor.sees(Kind.HALF_DAY):
        return int(found[-1])
    cursor.at = start
    return None


def _hour(cursor: _Cursor) -> Part | None:
    digits = cursor.text
    twelve = (Kind.NUMBER,) if digits == "12" else (Kind.CLOCK,) if digits == "12:00" else ()
    if found := cursor.take(*twelve, Kind.NOON):
        return parts.Hour(found[-1])
    if found := cursor.take(Kind.CLOCK):
        (hour, minute), bare = found[0], False
    elif found := cursor.take(Kind.NUMBER):
        bare = not (digits.isdecimal() and (len(digits) == 4 or (len(digits) == 3 and cursor.sees(Kind.HALF_DAY))))
        hour, minute = (int(found[0]), 0) if bare else divmod(int(digits), 100)
    else:
        return None
    half = cursor.take(Kind.HALF_DAY)
    if not bare and "h" not in digits and cursor.sees(Kind.UNIT) and cursor.tokens[cursor.at].value == HOUR:
        cursor.take(Kind.UNIT)  # 20:00h
    return parts.Hour(hour, minute, half[0] if half else "", bare and not half)


def _zone(cursor: _Cursor) -> Part | None:
    found = cursor.take(Kind.ZONE)
    while found and cursor.take("time"):
        pass
    return parts.Zone(found[0]) if found else None


def _single(cursor: _Cursor) -> Part | None:
    for kind, part in (
        (Kind.DAYPART, parts.Daypart),
        (Kind.DAYS_AHEAD, parts.DaysAhead),
        (Kind.TIMESTAMP, parts.Timestamp),
    ):
        if found := cursor.take(kind):
            return part(found[0])
    if cursor.take("next week"):
        return parts.NextWeek()
    return parts.Waiting() if cursor.take(Kind.WAIT) else None


_RULES = (_count, _months, _length, _days, _date, _hour, _zone, _single)
