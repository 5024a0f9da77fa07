"""Finds what a message's layout alone shows to be no orders: quotations, mail headers and comment blocks."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum

from rules.core.typed.lines import LINE_LIMIT, may_proclaim, plain
from rules.core.typed.tables import flattened

_WRAPPED = range(60, 81)
"""In characters: how long a mail program makes a line."""
_UNFINISHED = re.compile(r" (?:a|an|the|my|to|into|from|at|of|with|and)$")


class Aside(Enum):
    """The parts of a message that are not orders, as a player is told of them."""

    STORY = "story"
    ACCOUNTS = "accounts"
    QUOTATION = "a quotation"
    COMMENT = "a comment"
    OTHER_TURN = "meant for another turn"
    SIGNATURE = "a signature"
    HEADER = "a header"


LONGEST_PARAGRAPH = 4000
"""In characters, of one line of story."""

_QUOTED = re.compile(r"\s*(?:>|&gt;)")
_OPENS = re.compile(r"\[quote\b[^\[\]]{0,200}\]|<blockquote>", re.IGNORECASE)
_WHOSE = re.compile(r"\[quote[= ]", re.IGNORECASE)
_CLOSES = re.compile(r"\[/quote\]|</blockquote>", re.IGNORECASE)
_COMMENT_MARKS = {"/*": "*/", "<!--": "-->"}
_ATTRIBUTION = re.compile(
    r"(?!(?:as|like) i\b).{0,160}\b(?:wrote|writes|said|posted|schrieb|a écrit)\b[^:]{0,40}:"
    r"|(?:quote(?: from .{1,80})?:|quote from:? .{1,80}|originally posted by .{1,80})",
    re.IGNORECASE,
)
_DATED = re.compile(r"on \w.{3,160}", re.IGNORECASE)
_OLD_MAIL = re.compile(r"-{2,} ?original message ?-{2,}", re.IGNORECASE)
_HEADER = re.compile(r"(?:subject|sent|date|cc|re|fwd?): .*|(?:from|to): .*@.*|-{2,} ?forwarded.*", re.IGNORECASE)
_INTRODUCES = re.compile(r"\borders\b|\bturn \d|\bmoves\b|\bmy (?:go|turn)\b", re.IGNORECASE)
_EARLIER = re.compile(r"\b(?:old|last|previous|earlier|your|his|her|their|were|was|re)\b", re.IGNORECASE)
_SMALL_WORDS = re.compile(r"\b(?:is|was|were|are|had|has|his|her|their|they|he|she|that|as)\b", re.IGNORECASE)


def set_aside(raws: Sequence[str]) -> tuple[list[str], dict[int, Aside]]:
    """The lines with those parts blanked, and what stood on each line that was touched, by its number."""
    kept, asides = list(raws), dict[int, Aside]()
    for index, rest, kind in _enclosed(raws):
        kept[index], asides[index + 1] = rest, kind
    if (
        not any(map(str.strip, kept))
        and set(asides.values()) == {Aside.QUOTATION}
        and not any(map(_WHOSE.search, raws))
    ):
        kept, asides = list(raws), {}  # a message that is all in one nameless quote box is only styled so
    for index, kind in list(_marked(kept, quoting=bool(asides))):
        kept[index], asides[index + 1] = "", kind
    for index, row in list(flattened(kept)):
        kept[index] = row or ""
        if not row:
            asides[index + 1] = Aside.HEADER if row is None else Aside.ACCOUNTS
    return _unwrapped(kept), asides


def _unwrapped(raws: list[str]) -> list[str]:
    """A mail program breaks a paragraph into lines. A sentence that goes on below is put back together."""
    for index in range(len(raws) - 1, 0, -1):
        above, line = raws[index - 1], raws[index]
        broken = len(above) in _WRAPPED and _UNFINISHED.search(above) and line[:1].isalnum()
        if broken and len(above + line) < LINE_LIMIT and not may_proclaim(above):
            raws[index - 1 : index + 1] = f"{above} {line}", ""
    return raws


def _enclosed(raws: Sequence[str]) -> Iterator[tuple[int, str, Aside]]:
    """Each line that a quote tag or a comment block reaches, with what is left of it."""
    last_close = max((index for index, raw in enumerate(raws) if _CLOSES.search(raw)), default=-1)
    last_end = {end: max((i for i, raw in enumerate(raws) if end in raw), default=-1) for end in ("*/", "-->")}
    depth, awaited = 0, ""
    for index, raw in enumerate(raws):
        opener = next((mark for mark in _COMMENT_MARKS if raw.lstrip().startswith(mark)), "")
        if opener and not (awaited or depth) and last_end[_COMMENT_MARKS[opener]] >= index:
            awaited = _COMMENT_MARKS[opener]
        if awaited:
            _, end, rest = raw.partition(awaited)
            awaited = "" if end else awaited
            yield index, rest, Aside.COMMENT
        elif depth or (_OPENS.search(raw) and (index <= last_close or "=" in raw)):
            rest, depth = _outside_tags(raw, depth)
            yield index, rest, Aside.QUOTATION


def _outside_tags(raw: str, depth: int) -> tuple[str, int]:
    tags = sorted([*_OPENS.finditer(raw), *_CLOSES.finditer(raw)], key=re.Match.start)
    outside, start = [], 0
    for tag in tags:
        outside += [] if depth else [raw[start : tag.start()]]
        depth, start = max(0, depth + (1 if tag.re is _OPENS else -1)), tag.end()
    return " ".join([*outside, "" if depth else raw[start:]]).strip(), depth


def _marked(raws: Sequence[str], *, quoting: bool) -> Iterator[tuple[int, Aside]]:
    """The quotations that `>` or an attribution marks. A message that is all in `>` is only styled so."""
    bare = [plain(raw).strip(" *_") if len(raw) <= LINE_LIMIT else raw for raw in raws]
    filled = [index for index, text in enumerate(bare) if text]
    outside = [bare[index] for index in filled if not _QUOTED.match(bare[index])]
    styled = not quoting and not any(map(_ATTRIBUTION.fullmatch, (bare[index].strip("> *_") for index in filled)))
    styled = styled and all(map(_introduces, outside))
    until, above = -1, ""
    for place, index in enumerate(filled):
        text, following = bare[index], [bare[each] for each in filled[place + 1 : place + 3]]
        previous = bare[filled[place - 1]] if place else ""
        if index <= until:
            yield index, Aside.QUOTATION
        elif _QUOTED.match(text):
            if not (styled or (_introduces(above) and not _QUOTED.match(text.lstrip(">")))):
                to_the_end = text.startswith(">>> ") and not (following and _QUOTED.match(following[0]))
                until = len(raws) if to_the_end and not _QUOTED.match(previous) else until
                yield index, Aside.QUOTATION
            continue
        elif _OLD_MAIL.fullmatch(text) or (place and _begins_old_mail(text, following)):
            until = len(raws)
            yield index, Aside.QUOTATION
        elif _ATTRIBUTION.fullmatch(text) and not _introduces(text):
            if not (following and _QUOTED.match(following[0])):
                until = len(raws) if _DATED.match(text) else _end_of_paragraph(bare, index)
            yield index, Aside.QUOTATION
        elif _DATED.match(text) and following and re.fullmatch(r"(?:\S+> )?wrote:", following[0]):
            yield index, Aside.QUOTATION
        elif _HEADER.fullmatch(text):
            yield index, Aside.HEADER
        elif LINE_LIMIT < len(text) <= LONGEST_PARAGRAPH and len(_SMALL_WORDS.findall(text)) * 100 > len(text):
            yield index, Aside.STORY
        above = text


def _introduces(text: str) -> bool:
    """Whether the line leads on to its writer's own orders, as `My orders:` does."""
    short = len(text.split()) <= 7 and not text.endswith((".", "?", "!"))
    return short and bool(_INTRODUCES.search(text)) and not (_EARLIER.search(text) or _ATTRIBUTION.fullmatch(text))


def _begins_old_mail(text: str, following: Sequence[str]) -> bool:
    return text.lower().startswith("from: ") and any(each.lower().startswith("sent: ") for each in following)


def _end_of_paragraph(bare: Sequence[str], index: int) -> int:
    """The last line of the paragraph that follows this one, which a heading of orders ends too."""
    index += 1
    while index < len(bare) and not bare[index]:
        index += 1
    while index < len(bare) and bare[index] and not _introduces(bare[index]):
        index += 1
    return index - 1
