"""The bookkeeping that people write within an order, such as `(-4, 15)` or `= 240`."""

import re
from collections.abc import Sequence

from rules.core.typed import story
from rules.core.typed.tokens import Token

_SURE = re.compile(
    r"[(\[](?:[-−+]\d(?![^()]*\bif\b)[^()\[\]]{0,30}|\d+ ?(?:->|→) ?\d+|saves? \d[^()]{0,20})[)\]]"
    r"|[,:–—] ?\d+ ?[-−+] ?\d+ ?= ?\d+[^\d,;]{0,20}$"
)
_NAMED = re.compile(r"[(\[]\d[\d,]* ?(?:gold|talents|money|gp|g)[)\]]", re.IGNORECASE)
_BARE = re.compile(r"[(\[]\d[\d,]*[)\]]|= ?\d[\d,]*$")
_DESCRIPTION = re.compile(r"(?<=\w )\([^()]*\d[^()]* [^()]*\)(?=:)")


def without_prices(text: str, tokens: list[Token], *, tallied: bool) -> list[Token]:
    """The tokens without it. A bare `(200)` is a price only beside a tally, and after the order's own number."""
    spans = [found.span() for pattern in (_SURE, _DESCRIPTION) for found in pattern.finditer(text)]
    kept = _outside(tokens, spans)
    if story.commands(kept):
        maybe = [*_NAMED.finditer(text), *(_BARE.finditer(text) if tallied else ())]
        first = next((token.start for token in kept if token.text[0].isdecimal()), len(text))
        numbered = next((token.start for token in kept if token.text[-1].isdecimal()), len(text))  # as `army 2` is
        prices = [
            each for each in maybe if each.start() > (min(first, numbered) if re.search(r"\d0\b", each[0]) else first)
        ]
        kept = _outside(kept, [found.span() for found in prices])
    return kept or tokens


def _outside(tokens: Sequence[Token], spans: Sequence[tuple[int, int]]) -> list[Token]:
    return [token for token in tokens if not any(start <= token.start < end for start, end in spans)]
