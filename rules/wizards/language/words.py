"""The lexer of the rulebook's syntax: one line to quoted names, shires, numbers and words."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from rules.core.typed.tokens import NUMBER, Token

QUOTED, SPOT, WORD, UNCLOSED = "quoted", "spot", "word", "unclosed"
"""Kinds of token. The value of one in quotation marks is the text between them."""

_TOKEN = re.compile(
    r"""
      "(?P<quoted>[^"]*)"
    | (?P<unclosed>")
    | (?P<spot>\d{1,6}\ ?[,.]\ ?\d)(?![\w]|[,.]\d)
    | (?P<number>\d{1,3}(?:,\d{3})+|\d+)(?=[,.]?(?:[\s"():<>\[\]!]|$))
    | (?P<word>@|[^\s"():<>\[\],@]+(?:,\d+)*)
    """,
    re.VERBOSE | re.ASCII,
)
_LINKS = ("TO", "INTO", "AT", "THEN")


def lex(line: str) -> list[Token]:
    tokens = []
    for found in _TOKEN.finditer(line):
        kind, text = found.lastgroup or "", found[0]
        if kind == QUOTED:
            tokens.append(Token(kind, found[kind].strip(), text, found.start()))
        elif text := text.rstrip(".!"):
            tokens.append(Token(kind, text, text, found.start()))
    return tokens


def keyword(tokens: Sequence[Token], *wanted: str) -> bool:
    """Whether the first token is one of these words, outside quotation marks."""
    return bool(tokens) and tokens[0].kind == WORD and tokens[0].value.upper() in wanted


def after(tokens: Sequence[Token], *optional: str) -> Sequence[Token]:
    """The tokens without the first, if that is one of these words."""
    return tokens[1:] if keyword(tokens, *optional) else tokens


def joined(tokens: Sequence[Token]) -> str:
    return " ".join([token.value for token in tokens])


def without_links(tokens: Sequence[Token]) -> list[Token]:
    """Drops the little words that people put before a shire, a hero or a number, as in MOVE 5 MIL TO 8,1."""
    return [
        token
        for token, following in zip_longest(tokens, tokens[1:])
        if not (token.kind == WORD and token.value.upper() in _LINKS and following)
        or (following.kind not in (SPOT, NUMBER) and following.value.upper() not in ("HERO", "SHIP"))
    ]
