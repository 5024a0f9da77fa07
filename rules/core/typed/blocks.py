"""A block of status, story or notes: where it ends, and how a line within it is read."""

import re
from collections.abc import Sequence

from rules.core.typed import story
from rules.core.typed.doubt import Doubt
from rules.core.typed.lines import Line
from rules.core.typed.quotations import Aside
from rules.core.typed.sentences import is_label, substance, veto
from rules.core.typed.tokens import COLON, Token

_ORDERS = re.compile(
    r"\W*(?:(?:my|new|turn \d+) )?(?:orders|actions)(?: for (?!next|later)[\w ]{1,20}| this \w+)?\W*", re.IGNORECASE
)


_DEEDS = re.compile(r"(?:this turn|purchases|recruitment|movement|placement|caravan)\W*:", re.IGNORECASE)


class Block:
    """The block in force, as a message is read from the top."""

    def __init__(self, lines: Sequence[Line]) -> None:
        headings = [line.number for line in lines if _ORDERS.fullmatch(line.text)]
        self._first_heading, self._last_heading = min(headings, default=0), max(headings, default=0)
        """The lines that head the orders. What stands above them is no order, unless it is plainly bidden."""
        self.kind: Aside | None = None
        self._headed = self._filled = self._parted = False

    def open(self, kind: Aside | None, *, headed: bool = True) -> None:
        """A block that is not `headed` begins with a line such as `Mana: 19`, and holds only lines like that."""
        if headed or self.kind is None:
            self.kind, self._headed, self._filled, self._parted = kind, headed, not headed, False

    @property
    def headed(self) -> bool:
        return self.kind is not None and self._headed

    def precedes_orders(self, line: Line) -> bool:
        return line.number < self._first_heading

    def fill(self) -> None:
        self._filled = True

    def blank_line(self) -> None:
        self._parted = self._filled
        self.kind = self.kind if self._headed else None

    def doubt(self, line: Line, tokens: Sequence[Token]) -> Doubt | None:
        """How the line is read, or None if it belongs to the block. A plain order ends the block."""
        heads = line.text.endswith(":") or veto(tokens)
        if self.precedes_orders(line) and not (heads or (story.commands(tokens) and _is_unlabelled(tokens))):
            self.open(Aside.ACCOUNTS, headed=False)
            return None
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


def _is_unlabelled(tokens: Sequence[Token]) -> bool:
    return all(token.kind != COLON for token in tokens) and not substance(tokens)[0].text.lower().endswith(("ing", "s"))


def _as_field(line: Line, tokens: Sequence[Token]) -> Doubt | None:
    colon = next((index for index, token in enumerate(tokens[:6]) if token.kind == COLON), None)
    if colon is None or not substance(tokens[colon:]) or is_label(tokens[:colon]):
        return Doubt.NONE
    if story.commands(tokens[colon:]) or story.has_arrow(tokens) or _DEEDS.match(line.text):
        return Doubt.NONE
    if not story.commands(tokens) or re.search(r"\d ?/ ?\d|%", line.text):
        return None
    return Doubt.MUCH if tokens[0].text.endswith("ing") else Doubt.NONE
