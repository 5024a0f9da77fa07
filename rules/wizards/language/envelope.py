"""A text to the lines that hold orders: inside the envelope, and without comments, bullets or markup."""

import re

from msgspec import Struct

from rules.core.typed.lines import plain, raw_lines
from rules.wizards.language.redaction import redact

QUOTES = str.maketrans(dict.fromkeys("“”„‟«»", '"') | dict.fromkeys("‘’", "'"))
_OPENING = re.compile(r"[\s>`*]*#\s*WOW\s+ORDERS\b(?: \d+ (\d{1,9}) - (\d{1,9})$)?", re.IGNORECASE)
_CLOSING = re.compile(r"[\s>`*]*#\s*END\b", re.IGNORECASE)
_CODE = re.compile(r'(?:[^";]|"[^"]*"?)*+')
_FENCE = re.compile(r"\s*```\w*\s*|[\s=*_~-]*")
_BULLETS = re.compile(r"(?:\s|[-–—•·◦▪>*`|]|\d{1,4}[.)]\s|e\.g\.)*+", re.IGNORECASE)
_OUTSIDE_QUOTES = re.compile(r'("[^"]*")| · .*|[*`|]')
"""A printed draft has the bot's own remark after a raised dot."""


class EnvelopeLine(Struct, frozen=True):
    number: int
    text: str
    late: bool = False
    """It stands after #END."""
    comment: str = ""
    styled: bool = False
    """It is set as a heading would be: after `#`, or in bold."""


class Envelope(Struct, frozen=True):
    lines: list[EnvelopeLine]
    before: int = 0
    """How many lines with something on them stand before the envelope."""
    player: int | None = None
    turn: int | None = None


def opened(text: str) -> Envelope:
    """The text's last envelope, so that a whole report can be sent back. Raises Refusal for text past a limit."""
    raws = [plain(redact(raw)).translate(QUOTES) for raw in raw_lines(text)]
    openings = [(number, found) for number, raw in enumerate(raws, 1) if (found := _OPENING.match(raw))]
    start, opening = openings[-1] if openings else (0, None)
    lines, late = [], False
    for number, raw in enumerate(raws[start:], start + 1):
        if _CLOSING.match(raw):
            late = True
        elif (said := _said(raw)) or not raw.strip():
            lines.append(EnvelopeLine(number, said, late, without_comment(raw)[1], raw.startswith(("#", "**", "="))))
    before = sum(bool(_said(raw)) for raw in raws[: max(0, start - 1)])
    if opening and opening[1]:
        return Envelope(lines, before, int(opening[1]), int(opening[2]))
    return Envelope(lines, before)


def without_comment(raw: str) -> tuple[str, str]:
    """What stands before the first `;` outside quotation marks, and what follows it."""
    code = _CODE.findall(raw)[0]
    return code.strip(), raw[len(code) :].lstrip("; ")


def _said(raw: str) -> str:
    if _FENCE.fullmatch(raw):
        return ""
    code = _CODE.findall(raw)[0]
    bare = _BULLETS.sub("", code.strip().strip("=") if code.lstrip().startswith("=") else code, count=1)
    return " ".join(_OUTSIDE_QUOTES.sub(lambda found: found[1] or " ", bare).split())
