"""A block of status, story or notes: where it ends, and how a line within it is read."""

import re
from collections.abc import Sequence

from rules.core.typed import story
from rules.core.typed.doubt import Doubt
from rules.core.typed.lines import Line
from rules.core.typed.quotations import Aside
from rules.core.typed.sentences import is_label, substance, veto
from rules.core.typed.tokens import COLON, Token

_ORDERS = re.compile(r"\W*(?:(?:my|new|turn \d+) )?orders(?: for [\w ]{1,20}| this \w+)?\W*", re.IGNORECASE)


class Block:
    """The block in force, as a message is read from the top."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._last_heading = max((line.number for line in lines if _ORDERS.fullmatch(line.text)), default=0)
        """The line that heads the orders. A block above it lasts until then, whatever it holds."""
        self.kind: Aside | None = None
        self._headed = self._filled = self._parted = False

    def open(self, kind: Aside | None, *, headed: bool = True) -> None:
        """A block that is not `headed` begins with a line such as `Mana: 19`, and holds only lines like that."""
        if headed or self.kind is None:
            self.kind, self._headed, self._filled, self._parted = kind, headed, not headed, False

    def fill(self) -> None:
        self._filled = True

    def blank_line(self) -> None:
        self._parted = self._filled
        self.kind = self.kind if self._headed else None

    def doubt(self, line: Line, tokens: Sequence[Token]) -> Doubt | None:
        """How the line is read, or None if it belongs to the block. A plain order ends the block."""
        if self.kind is None:
            return Doubt.NONE
        self._filled = True
        if not self._headed:
            return _as_field(line, tokens)
        if line.number < self._last_heading and not self._parted:
            return None
        labelled = any(token.kind == COLON for token in tokens)
        status = self.kind is Aside.ACCOUNTS
        imperative = story.commands(tokens) and not labelled and not substance(tokens)[0].text.endswith(("ing", "s"))
        if (imperative or story.has_arrow(tokens)) and not veto(tokens):
            if not (self._parted or status):
                return Doubt.MUCH
            self.kind = None
            return Doubt.NONE if self._parted else Doubt.SOME
        if not self._parted or (status and labelled):
            return None
        if status and not re.search(r"\d", line.text):
            return Doubt.MUCH
        self.kind = None
        return Doubt.NONE


def _as_field(line: Line, tokens: Sequence[Token]) -> Doubt | None:
    colon = next((index for index, token in enumerate(tokens[:6]) if token.kind == COLON), None)
    if colon is None or not substance(tokens[colon:]) or is_label(tokens[:colon]):
        return Doubt.NONE
    if story.commands(tokens[colon:]) or story.has_arrow(tokens):
        return Doubt.NONE
    if not story.commands(tokens) or re.search(r"\d ?/ ?\d|%", line.text):
        return None
    return Doubt.MUCH if tokens[0].text.endswith("ing") else Doubt.NONE
