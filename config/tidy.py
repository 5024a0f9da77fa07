"""Undoes what word processors, phones and hurried typing do to YAML, without moving any line."""

import re
from collections.abc import Iterator

import yaml

_SPACES = re.compile("[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060]")
_MARGIN = re.compile("[ \t\u00a0\u1680\u2000-\u200b\u202f\u205f\u3000]*")
_OPENS_BLOCK = re.compile(r"^(?:[^#]*:|-) +(?:&\S+ +)?[|>][+\-\d]{0,2} *(?:#.*)?$")
_OPENS_QUOTE = re.compile(r"""(?:- +)*+(?:[^"'#:\[{]*+:\s++)?(?=["'])""")
_CLOSES = {"'": re.compile(r"(?:[^']|'')*+'"), '"': re.compile(r'(?:[^"\\]|\\.)*+"')}
_JSON_PAIR = re.compile(r"\\\\|\\u(d[89ab][\da-f]{2})\\u(d[c-f][\da-f]{2})", re.IGNORECASE)
_FENCE = re.compile(r"```\w*\s*")
_BULLET = re.compile("^[–—•] ")
_STRAIGHT = r"""(?:(?<![^\s\[{,:])(?:"(?:[^"\\]|\\.)*+"?|'(?:[^']|'')*+'?)|(?<!\S)#.*)"""
_CURLY = re.compile(
    _STRAIGHT + r"|(?P<lead>^(?:- +)?|[:\[{,] *+)"
    r"(?:[“„”](?P<double>[^“„”]*+)[”“]|[‘‚](?P<single>[^‘‚]{0,2000}?)[’‘])(?= *+(?:$|[:,\]}#]))"
)
_WORD = r"[^\W\d][\w-]{0,40}+"
_TIGHT_KEY = re.compile(rf"^{_WORD}(?: \w++){{0,2}}:(?=[^\s/])|^\d+:(?=\[)")
_TIGHT_ITEM = re.compile(rf"^- +{_WORD}:(?=[^\s/])")
_TIGHT_FLOW_KEY = re.compile(_STRAIGHT + rf"|(?P<key>[{{,] *+(?:{_WORD}:(?=[^\s/])|\d++:(?=\[)))")
_TYPESET = re.compile(
    rf"{_INVISIBLE.pattern}|{_SPACES.pattern}"
    r"|^[–—•]\s|^[“„”‘‚](?:[^”“’‘]*+|.*[”“’‘])$"
)


class NeedsRepair(Exception):
    """The text is valid YAML so far, but only by accident: it does not say what its author meant."""


def as_written(text: str, events: Iterator[yaml.Event]) -> Iterator[yaml.Event]:
    """Passes on the parser's events for the text. Raises NeedsRepair at a word processor's mark or a `key:value`.

    A colon in a value or in an item of a list, as in `- Ra:Horus`, is no slip.
    """
    lines = text.split("\n")
    if not all(line[: _indent(line)].isascii() for line in lines):
        raise NeedsRepair
    tight = False
    for event in events:
        if isinstance(event, yaml.ScalarEvent) and not event.style and event.start_mark and event.end_mark:
            start, value = event.start_mark, event.value
            if _TYPESET.search(value) or (tight and not value):  # `{attack:1}` is a key with no value
                raise NeedsRepair
            tight = bool(_TIGHT_KEY.match(value))
            if tight and (event.end_mark.line > start.line or _indent(lines[start.line]) == start.column):
                raise NeedsRepair
        else:
            tight = False
        yield event


def _indent(line: str) -> int:
    return found.end() if (found := _MARGIN.match(line)) else 0


def tab_line(text: str) -> int | None:
    """The first line that is indented with a tab."""
    found = re.search(r"^ *+\t[ \t]*+[^\s#]", text, re.MULTILINE)
    return text.count("\n", 0, found.start()) + 1 if found else None


def tidy(text: str, tab_width: int, *, items: bool) -> str:
    """The text, repaired. In straight quotes or a `|` block, which hold someone's own words, only margins change.

    With `items`, an item of a list such as `- name:Ra` is taken for a key that lacks its space.
    """
    lines = []
    block_parent: int | None = None
    block_margin = quote = ""
    for line in text.split("\n"):
        start = _indent(line)
        typed, body = line[:start], line[start:]
        margin = _plain(typed).expandtabs(tab_width)
        if not body:
            margin = ""
        elif quote:
            body = _JSON_PAIR.sub(_one_escape, body)
            quote = "" if _CLOSES[quote].match(body) else quote
        elif block_parent is not None and len(margin) > block_parent:
            spaces = typed[: len(typed) - len(typed.lstrip(" "))]
            block_margin = block_margin or (spaces if len(spaces) > block_parent + 1 else margin)
            margin = margin if typed == spaces else block_margin
        elif body.startswith("#"):
            block_parent = None
        else:
            body, quote = _mend_line(body, items)
            block_parent, block_margin = len(margin) if _OPENS_BLOCK.match(body) else None, ""
        lines.append(margin + body)
    return "\n".join(lines)


def _mend_line(body: str, items: bool) -> tuple[str, str]:
    """The repaired line, and the quote mark that it leaves open."""
    if '"' in body:
        body = _JSON_PAIR.sub(_one_escape, body)
    if opening := _OPENS_QUOTE.match(body):
        quote = body[opening.end()]
        if not _CLOSES[quote].match(body, opening.end() + 1):
            return _plain(opening[0]) + body[opening.end() :], quote
    if _FENCE.fullmatch(body):
        return "", ""
    body = _plain(body).replace("\t", " ")
    if not body.isascii():
        bracket = min((place for mark in "[{" if (place := body.find(mark)) >= 0), default=len(body))
        body = _CURLY.sub(lambda found: _straighten(found, bracket), _BULLET.sub("- ", body))
    body = (_TIGHT_ITEM if items and body.startswith("-") else _TIGHT_KEY).sub(r"\g<0> ", body)
    if "{" in body:
        body = _TIGHT_FLOW_KEY.sub(lambda found: found[0] + (" " if found["key"] else ""), body)
    return body, ""


def _plain(text: str) -> str:
    return text if text.isascii() else _INVISIBLE.sub("", _SPACES.sub(" ", text))


def _straighten(found: re.Match[str], first_bracket: int) -> str:
    """Curly quotes around a whole value were meant as quotes; those inside a sentence are part of it."""
    if found["lead"] is None or (found["lead"].startswith(",") and found.start() < first_bracket):
        return found[0]
    inner: str = found["single"] if found["double"] is None else found["double"]
    return "{}'{}'".format(found["lead"], inner.replace("'", "''"))


def _one_escape(found: re.Match[str]) -> str:
    """JSON writes an emoji as two escapes, which YAML refuses."""
    if found[1] is None:
        return found[0]
    return f"\\U{ord(bytes.fromhex(found[1] + found[2]).decode('utf-16-be')):08x}"
