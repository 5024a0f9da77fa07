"""The words of schedules, dates and lengths of time: each one's kind and value."""

from datetime import timedelta
from enum import Enum, StrEnum, auto
from typing import Any

from bot.host.time.describing import DAYS, MONTHS
from bot.host.time.schedule import DAY, WEEK


class Subject(StrEnum):
    """What a text should be."""

    SCHEDULE = "a schedule"
    DATE = "a date"
    LENGTH = "a length of time"
    ZONE = "a time zone"


ADVICE = {
    Subject.SCHEDULE: "Try 48h, daily 20:00, mon,thu 8pm or wait for everyone.",
    Subject.DATE: "Try 3 days, friday 8pm or 5 Jan.",
    Subject.LENGTH: "Try 12h, 2 days or 30 min.",
    Subject.ZONE: "Name a large city, such as London, or an offset, such as UTC+2.",
}


class Kind(Enum):
    NUMBER = auto()
    ORDINAL = auto()
    CLOCK = auto()
    """Hours and minutes, such as 20:30."""
    NOON = auto()
    """Or midnight."""
    HALF_DAY = auto()
    """am or pm."""
    DAYPART = auto()
    UNIT = auto()
    MONTHS = auto()
    """The unit, which has no one length."""
    PERIOD = auto()
    COUNT = auto()
    WEEKDAY = auto()
    DAYS = auto()
    MONTH = auto()
    DATE = auto()
    DAYS_AHEAD = auto()
    TIMESTAMP = auto()
    ZONE = auto()
    WAIT = auto()
    LINK = auto()
    """A small word or mark that ties the others together. Its value is its plainest form."""
    ASIDE = auto()
    """A word that changes nothing, such as "please"."""
    UNCLEAR = auto()
    """A word that is always refused. Its value says why."""


HOUR = timedelta(hours=1)
EVERY_DAY = frozenset(range(7))

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_EVERYONE = ("everyone", "everybody", "all", "all players", "every player")
_ALL_READY = [
    f"{when} {who}{verb} {ready}"
    for when in ("when", "until", "once", "wait until", "wait till")
    for who in (*_EVERYONE, "everyones")
    for verb in (" is", " are", "")
    for ready in ("ready", "done", "in")
]
_WAITING = [f"{wait} for {who}" for wait in ("wait", "waiting") for who in _EVERYONE]

_SAID: dict[Kind, dict[str, Any]] = {
    Kind.NUMBER: {word: n for n, word in enumerate(_NUMBERS.split(), 1)} | {"twenty": 20, "thirty": 30},
    Kind.ORDINAL: {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5},
    Kind.NOON: {"noon, midday": 12, "midnight": 24},
    Kind.HALF_DAY: {"am, a m": "am", "pm, p m": "pm", "oclock, o clock, uhr": ""},
    Kind.DAYPART: {f"{part}, {part}s": part for part in ("morning", "afternoon", "evening", "night")}
    | {"nightly": "night", "tonight, tonite": "tonight"},
    Kind.UNIT: {
        "sec, secs, seconds": timedelta(seconds=1),
        "m, min, mins, minute, minutes": timedelta(minutes=1),
        "h, hr, hrs, hour, hours": HOUR,
        "d, day, days": DAY,
        "w, wk, wks, week, weeks": WEEK,
        "fortnight, fortnights": 2 * WEEK,
    },
    Kind.MONTHS: {"month, months, monthly": None},
    Kind.PERIOD: {"hourly": HOUR, "weekly": WEEK, "fortnightly": 2 * WEEK},
    Kind.COUNT: {"once": 1, "twice": 2, "thrice": 3},
    Kind.WEEKDAY: {
        ", ".join(f"{name[:size]}, {name[:size]}s".lower() for size in range(2, len(name) + 1)): n
        for n, name in enumerate(DAYS)
    },
    Kind.DAYS: {
        "daily, everyday, every day, each day": EVERY_DAY,
        "weekday, weekdays, week days, workday, workdays, weeknights": frozenset(range(5)),
        "weekend, weekends": frozenset({5, 6}),
        "mwf, m w f": frozenset({0, 2, 4}),
    },
    Kind.MONTH: {f"{name}, {name[:3]}".lower(): n for n, name in enumerate(MONTHS, 1)} | {"sept": 9},
    Kind.DAYS_AHEAD: {"today": 0, "tomorrow, tmrw, tmr": 1, "day after tomorrow": 2},
    Kind.WAIT: {
        ", ".join(["wait, waiting, none, no deadline, no deadlines, no time limit, no timer", *_WAITING]): None,
        ", ".join(_ALL_READY): None,
    },
    Kind.LINK: {word: word for word in ("on", "in", "for", "by", "of", "the", "or", "next", "this", "half", "times")}
    | {
        "and, plus, then": "and",
        "at": "at",
        "a, an, per, another": "a",
        "x": "times",
        "every, each": "every",
        "other, alternate, alternating": "other",
        "to, through, thru": "to",
        "until, till, til, untill": "until",
        "from, starting, starts, start, beginning": "from",
        "except, but not, excluding, not": "except",
        "this coming, coming": "this",
        "turn, turns, a turn, per turn, each turn": "turns",
        "next week": "next week",
        "time, timezone, time zone, standard, daylight, summer": "time",
    },
    Kind.ASIDE: {
        "please, pls, sharp, close, closes, deadline, deadlines, due, orders due, from now, more, extra": None
    },
    Kind.UNCLEAR: {
        "biweekly, bi weekly": "could be twice a week or every other week. Try mon,thu 8pm, or 2 weeks.",
        "yesterday, ago, last": "looks back, and I need a time to come.",
        "business, working": "is not a kind of day that I can count. Try weekdays 8pm, or 3 days.",
        "few, couple, several": "is not an exact number. Try 2 days, or 12h.",
        "local, my time, server time": "does not say which time zone. Name a large city, or leave it out.",
        "year, years, yearly": "is too long a unit. Use days or weeks.",
    },
}

WORDS: dict[str, tuple[Kind, Any]] = {
    word: (kind, value) for kind, said in _SAID.items() for words, value in said.items() for word in words.split(", ")
}
