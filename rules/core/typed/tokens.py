"""What a word or a name in an order stands for. A game adds kinds of its own to these."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from rules.core.names import Fit

UNKNOWN = "unknown"
VERB = "verb"
NUMBER = "number"
TIMES = "times"
"""`x2` or `2x`."""
ALL = "all"
FROM, TO, AT, VIA, WITH = "from", "to", "at", "via", "with"
THERE = "there"
AND = "and"
"""Parts orders, or the items of one. Its value is `,`, `and` or `then`."""
STOP = "stop"
"""Always parts orders."""
DASH, COLON = "dash", "colon"
OPEN, CLOSE = "open", "close"
REMARK = "remark"
"""The rest of the line is an aside."""
FILLER = "filler"
LABEL = "label"
"""A word of a heading, such as `orders` or `turn`."""
VETO = "veto"
"""A word for which the whole line is refused. Its value is the reason."""

PREPOSITIONS = (FROM, TO, AT, VIA, WITH)


class Term(NamedTuple):
    kind: str
    value: str = ""


class Token(Struct, frozen=True):
    kind: str
    value: str
    text: str
    start: int
    """Its place in the line's text."""
    fit: Fit = Fit.EXACT
    others: tuple[Term, ...] = ()
    """What else it could stand for."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def meaning(self, term: Term) -> "Token":
        return Token(term.kind, term.value, self.text, self.start, self.fit)


def span(text: str, tokens: Sequence[Token]) -> str:
    """The stretch of the line that these tokens came from."""
    return text[min(token.start for token in tokens) : max(token.end for token in tokens)]
