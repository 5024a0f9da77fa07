"""Passwords and addresses, redacted from a text without moving any line."""

import re

from rapidfuzz.distance import OSA

from rules.core.typed.lines import plain

_BLANK = "-"
_FIRST_WORD = re.compile(r"(?:[\W\d_]|shire\b|e\.g\.)*+([^\W\d_]+)", re.IGNORECASE)
_ENVELOPE = re.compile(r"\A([\W\d_]*+wow\W*+orders)(.*)", re.IGNORECASE)
_SECRETS = {"PASSWORD": 2, "ADDRESS": 1}
"""Each with the slips that it may have."""
_STUMPS = ("PASSW", "ADDR")


def redact(text: str) -> str:
    """The text without passwords and addresses, even in a misspelt or commented-out order."""
    lines = ((line, line.splitlines()[0]) for line in text.splitlines(keepends=True))
    return "".join((_redacted(plain(bare)) or bare) + line[len(bare) :] for line, bare in lines)


def _redacted(line: str) -> str | None:
    if envelope := _ENVELOPE.match(line):
        return " ".join([envelope[1], *_without_password(envelope[2].split())])
    first = _FIRST_WORD.match(line)
    if first is None:
        return None
    word = first[1].upper()
    if word.startswith(_STUMPS) or any(OSA.distance(word, each) <= slips for each, slips in _SECRETS.items()):
        verb = "ADDRESS" if word.startswith("AD") else "PASSWORD"
        return f"{line[: first.start(1)]}{verb} {_BLANK}"
    return None


def _without_password(fields: list[str]) -> list[str]:
    """The envelope's game, player, password and turn. In any other shape, any field might be the password."""
    if len(fields) == 4 and all(fields[at].isdecimal() for at in (0, 1, 3)):
        return [*fields[:2], _BLANK, fields[3]]
    return []
