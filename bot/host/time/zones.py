"""Time zones, and the names that people know them by. A zone is an IANA name, or an offset such as `UTC+02:00`."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo

from msgspec import Struct

from rules.core.errors import Refusal
from rules.core.prose import listed, quoted

PLACES = Path(__file__).with_name("places.tsv")

# By EST or CET people mean the region's clock, summer or winter. These outrank the table of places.
_EVERYDAY = {
    "UTC": "utc, gmt, zulu, etc/utc, etc/gmt, universal, coordinated universal, greenwich mean",
    "America/New_York": "et, est, edt, eastern, ny, nyc, dc, washington dc, washington d c, ontario, quebec",
    "America/Chicago": "ct, cst, cdt, central, central standard, central daylight, tx",
    "America/Denver": "mt, mst, mdt, mountain, mountain standard, mountain daylight",
    "America/Los_Angeles": "pt, pst, pdt, pacific, la, sf, bay area",
    "America/Anchorage": "akst, akdt",
    "America/Halifax": "adt, atlantic",
    "America/Sao_Paulo": "brt, brasil, brazil, rio",
    "Pacific/Honolulu": "hst",
    "Europe/London": "uk, bst, british, britain, great britain, england, scotland, wales, manchester",
    "Europe/Dublin": "irish",
    "Europe/Lisbon": "wet, western european",
    "Europe/Berlin": "cet, cest, mez, mesz, central european, central europe, german, frankfurt, cologne",
    "Europe/Paris": "french",
    "Europe/Amsterdam": "dutch, holland",
    "Europe/Athens": "eet, eest, eastern european, athens",
    "Asia/Colombo": "colombo",
    "Africa/Tripoli": "tripoli",
    "America/Jamaica": "jamaica",
    "Indian/Reunion": "reunion",
    "Europe/Moscow": "msk, st petersburg",
    "Europe/Istanbul": "turkey",
    "Africa/Johannesburg": "sast",
    "Africa/Lagos": "wat",
    "Asia/Dubai": "uae",
    "Asia/Karachi": "pkt",
    "Asia/Kolkata": "indian, bangalore, bombay",
    "Asia/Jakarta": "wib",
    "Asia/Singapore": "sgt",
    "Asia/Hong_Kong": "hkt",
    "Asia/Manila": "pht",
    "Asia/Seoul": "kst, korea",
    "Asia/Tokyo": "jst",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst, acdt",
    "Australia/Sydney": "aet, aest, aedt, australian eastern",
    "Pacific/Auckland": "nz, nzt, nzst, nzdt",
    "Asia/Kolkata Europe/Dublin Asia/Jerusalem": "ist",
    "America/Halifax America/Puerto_Rico Asia/Riyadh": "ast",
    "Asia/Dubai Atlantic/South_Georgia": "gst",
    "America/New_York Australia/Sydney": "east, east coast",
    "America/Los_Angeles Europe/Lisbon Australia/Perth": "west, west coast",
    "America/New_York America/Chicago America/Denver America/Los_Angeles": "us, usa, america, united states",
    "Europe/Berlin Europe/London Europe/Athens": "eu, europe, european",
}


class Named(Struct, frozen=True):
    """A zone as someone named it."""

    text: str
    zones: tuple[str, ...]
    """All that the name may mean."""


def plain(text: str) -> str:
    """In lower case, with no accents, and with a phone's special spaces, dashes and digits made ordinary."""
    letters = (c for c in unicodedata.normalize("NFKD", text.casefold()) if unicodedata.category(c) not in ("Mn", "Cf"))
    return "".join(letters).translate(str.maketrans("–—−‐_łıøđ", "---- liod", "'’‘ʻ"))


def name_key(name: str) -> str:
    return " ".join(re.findall(r"[^\W\d]+", plain(name)))


@cache
def names() -> dict[str, tuple[str, ...]]:
    """The zones that each name may mean, by its `name_key`."""
    rows = (line.split("\t") for line in PLACES.read_text("utf-8").splitlines() if not line.startswith("#"))
    everyday = {name_key(name): tuple(zones.split()) for zones, said in _EVERYDAY.items() for name in said.split(",")}
    return {name: tuple(zones) for name, *zones in rows} | everyday


def zones_like(text: str) -> list[str]:
    """The zones with a name in which a word begins with the text, those that begin with it first."""
    typed = name_key(text)
    found = sorted((not name.startswith(typed), len(name), name) for name in names() if f" {typed}" in f" {name}")
    return list(dict.fromkeys(zone for *_, name in found for zone in names()[name])) if typed else []


def offset_zone(text: str, sign: str, hours: int, minutes: int) -> str:
    if minutes not in (0, 30, 45) or (hours, minutes) > (14 if sign == "+" else 12, 0):
        raise Refusal(f"{quoted(text)} is not the offset of any time zone. They run from UTC-12 to UTC+14.")
    return f"UTC{sign}{hours:02}:{minutes:02}" if hours or minutes else "UTC"


def clock(zone: str) -> tzinfo:
    if found := re.fullmatch(r"UTC([+-])(\d\d):(\d\d)", zone):
        return timezone(timedelta(hours=int(found[1] + found[2]), minutes=int(found[1] + found[3])))
    return ZoneInfo(zone)


@cache
def _year(zone: str) -> tuple[datetime, ...]:
    """A day of each week in a year far enough off that only the zone's standing rules apply."""
    return tuple(datetime(2037, 1, 1, tzinfo=clock(zone)) + timedelta(weeks=week) for week in range(52))


@cache
def offsets(zone: str) -> tuple[timedelta | None, ...]:
    """Equal for zones that keep the same clock all year, such as Paris and Berlin."""
    return tuple(day.utcoffset() for day in _year(zone))


def one_zone(named: Sequence[Named], current: str) -> str:
    """The zone that all these names agree on, or with none, the current one. `Birmingham UK` is two names."""
    if not named:
        return current
    meant = [_meanings(name, current) for name in named]
    agreed = [zone for zone in meant[0] if all(offsets(zone) in map(offsets, others) for others in meant[1:])]
    said = listed(dict.fromkeys(quoted(name.text) for name in named), "and")
    if not agreed:
        raise Refusal(f"{said} are different time zones, and a game has only one. Give one of them.")
    if len(agreed) > 1:
        raise Refusal(f"{said} could be {listed(agreed)}. Say which, or name a large city.")
    return agreed[0]


def _meanings(name: Named, current: str) -> tuple[str, ...]:
    """An abbreviation that the current zone goes by means that zone: IST in Kolkata, or MST in Phoenix."""
    own = name.zones != ("UTC",) and any(day.tzname() == name.text.upper() for day in _year(current))
    return (current,) if own else name.zones
