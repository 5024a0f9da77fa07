"""Lists, counts and chances as a sentence has them, and text cut to fit."""

import unicodedata
from collections.abc import Iterable, Sequence

_ECHO_LIMIT = 60


def listed(items: Iterable[str], joint: str = "or") -> str:
    """Joins as prose does: `A`, `A or B`, `A, B or C`."""
    *first, last = [*items] or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def some(items: Sequence[str], most: int, rest: str = "more") -> str:
    """A list of at most that many parts, of which the last may count those left out: `A, B and 4 more`."""
    return listed(items if len(items) <= most else [*items[: most - 1], f"{len(items) - most + 1} {rest}"], "and")


def first_lines(lines: Sequence[str], most: int, noun: str = "") -> list[str]:
    """At most that many of the lines, and then one that counts any others: `And 4 more orders.`"""
    if (rest := len(lines) - most) <= 0:
        return list(lines)
    return [*lines[:most], f"And {many(rest, f'more {noun}')}." if noun else f"And {rest:,} more."]


def many(count: int, noun: str, plural: str = "") -> str:
    """A count with its noun: `1 turn`, `1,200 turns`."""
    return f"{count:,} {noun if count == 1 else plural or f'{noun}s'}"


def percent(chance: float) -> str:
    """A chance as a percentage that never rounds a risk away: only a certainty is 0% or 100%."""
    if 0 < chance <= 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


def fitted(parts: Iterable[str], limit: int, joint: str = " ") -> str:
    """The parts, most important first, without those that do not fit. Only the first is ever cut."""
    text = ""
    for part in filter(None, parts):
        if not text:
            text = clipped(part, limit)
        elif len(text) + len(joint) + len(part) <= limit:
            text += joint + part
    return text


def visible_line(text: str) -> str:
    """The text on one line, without control characters, direction overrides or other invisible marks."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return " ".join("".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs", "Co")).split())


def quoted(text: str) -> str:
    """A player's words, cut short enough to repeat in a refusal."""
    line = " ".join(text.split()).encode(errors="replace").decode()
    return f'"{clipped(line, _ECHO_LIMIT)}"'
