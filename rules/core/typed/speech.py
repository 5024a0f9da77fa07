"""Where a proclamation ends, when orders follow it on its line. Orders are secret, and a proclamation is not."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rules.core.typed import story
from rules.core.typed.lines import plain
from rules.core.typed.sentences import substance, veto
from rules.core.typed.tokens import Token

_BREAK = re.compile(r";|(?<=[.!])\s+(?=\w)|\s\|\s|,\s|\s[-–—/]\s|\s(?=(?:and|then)\s)")
_CLOSED = re.compile(r'(["“][^"“”]*["”])\s*(?:[;.,|]|and\b|then\b)?\s*(\S.*)')
_IDIOM = re.compile(r"\bSay (?:what (?:you|ye)|your (?:prayers|last|goodbyes)|goodbye to|no more|that again)\b")


class Speech(NamedTuple):
    public: str
    orders: str = ""
    """What follows it on the line."""
    sure: bool = True
    """If not, the player is asked whether the orders are part of it."""


def quoted_whole(text: str) -> str:
    """A proclamation as it must be written so that none of it is taken for an order."""
    return f'"{text}"' if ";" in text else text


def is_idiom(line: str) -> bool:
    """Whether `Say` began a sentence of story, as in `Say your prayers`."""
    return bool(_IDIOM.search(line))


def parted(speech: str, tokens: Callable[[str], Sequence[Token]]) -> Speech:
    """The text after `say`, parted into what is to be public and what reads as orders."""
    closed = _CLOSED.fullmatch(speech)
    if closed and _may_order(tokens(plain(closed[2]))) and not re.search('["“”]$', speech):
        return Speech(closed[1], closed[2])
    if len(speech) > 2 and speech[0] in '"“' and speech[-1] in '"”':
        inner = speech[1:-1]
        return Speech(inner if ";" in inner or _unquoted(inner, tokens).orders else speech)
    return _unquoted(speech, tokens)


def _unquoted(speech: str, tokens: Callable[[str], Sequence[Token]]) -> Speech:
    breaks = list(_BREAK.finditer(speech))
    ends = [*(found.start() for found in breaks[1:]), len(speech)]
    pieces = [tokens(plain(speech[found.end() : end])) for found, end in zip(breaks, ends, strict=False)]
    for index, (found, piece) in enumerate(zip(breaks, pieces, strict=True)):
        semicolon = found[0].strip() in (";", "|")
        listing = not (
            semicolon or speech[found.start() - 1] in ".!" or story.commands(piece) or story.has_arrow(piece)
        )
        if found.start() and not listing and (_may_order(piece) if semicolon else _is_order(piece)):
            sure = semicolon and all(_is_order(each) for each in pieces[index:] if each)
            return Speech(speech[: found.start()].rstrip(), speech[found.end() :].strip(), sure)
    return Speech(speech)


def _may_order(tokens: Sequence[Token]) -> bool:
    said = substance(tokens)
    return bool(said) and (story.has_arrow(tokens) or _is_order(tokens) or _begins_order(tokens))


def _begins_order(tokens: Sequence[Token]) -> bool:
    said = substance(tokens)
    figures = any(token.text.isdecimal() for token in said)
    definite = figures or story.names(said) or (story.commands(tokens) and len(said) <= 3)
    return bool(definite) and (figures or story.commands(tokens)) and not story.is_story(tokens, "")


def _is_order(tokens: Sequence[Token]) -> bool:
    """Whether every word is the game's own, and there are enough of them."""
    said = substance(tokens)
    if story.foreign(said) or veto(said):
        return False
    arrowed = story.has_arrow(tokens) and bool(story.names(said))
    return (
        arrowed
        or len(story.names(said, loosely=True)) >= 2
        or (story.commands(tokens) and (len(said) > 1 or said[0].value == "end"))
    )
