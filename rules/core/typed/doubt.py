"""How far the rest of a message leaves it in doubt that some of its words are an order."""

import re
from collections.abc import Mapping, Sequence
from enum import IntEnum
from itertools import pairwise

from rules.core.typed import sections, story
from rules.core.typed.changes import Change
from rules.core.typed.lines import Line
from rules.core.typed.parts import Kind, Part, qualifies
from rules.core.typed.quotations import Aside
from rules.core.typed.sentences import is_label, substance
from rules.core.typed.tokens import NUMBER, span

_HEDGING = re.compile(
    r"\b(?:(?:that is|only|but|want that|do (?:that|it))\b.{0,20}\b(?:if|when|once)|unless|not (?:this turn|yet|now)"
    r"|(?:don['’]?t|do not) think so|would be (?:silly|stupid|mad|a mistake|suicide))\b",
    re.IGNORECASE,
)
_HOLDING_BACK = re.compile(
    r"\b(?:behind|stays?|staying|leave|leaving|keeping|(?:just|only) (?:the )?one)\b", re.IGNORECASE
)
_SPEAKER = re.compile(r"(?:[A-Z][\w'’.-]* ?){1,4}: [A-Z]")


class Doubt(IntEnum):
    NONE = 0
    SOME = 1
    """The words stand among story. An order that would do harm is asked about."""
    MUCH = 2
    """They may be story. Any order is asked about, and what is no order draws no refusal."""


class Manner:
    """How one message is written. Italics mark story only where the orders are not in italics too."""

    def __init__(self, lines: Sequence[Line], parts: Mapping[str, Sequence[Part]]) -> None:
        unmarked = [line for line in lines if not (sections.is_commented(line) or sections.is_set_apart(line))]
        ordering = [part for line in unmarked for part in parts[line.text] if _may_order(line, part)]
        self.plain = bool(ordering) or any(line.speech is not None for line in unmarked)
        """Some orders have no mark on them."""
        self.apart = {line.number for line in unmarked if all(_is_plain(line, part) for part in parts[line.text])}
        """The lines that hold nothing but orders. A player who writes any keeps orders apart from story."""
        self.tallied = any(part.kind is Aside.ACCOUNTS for line in lines for part in parts[line.text])
        self._terse = any(story.commands(part.tokens) or story.has_arrow(part.tokens) for part in ordering)
        self._told_so = len(ordering) > 1 and not self._terse
        """The orders are all told as story, and there are several."""
        self._storied = any(part.kind is Aside.STORY for line in lines for part in parts[line.text])

    def of_line(self, line: Line, parts: Sequence[Part]) -> Doubt:
        if sections.is_set_apart(line) and (self.plain or self._storied) and not line.raw.startswith("("):
            return Doubt.MUCH
        first = next((index for index, part in enumerate(parts) if part.kind is Kind.ORDERS), len(parts))
        if any(qualifies(line.text, part, after=index > first) for index, part in enumerate(parts)):
            return Doubt.MUCH if first < len(parts) else Doubt.SOME
        if any(_bears_on(line.text, order, remark) for order, remark in pairwise(parts)):
            return Doubt.MUCH
        beside = sum(part.kind is Aside.STORY and not story.is_chat(part.tokens) for part in parts)
        within = beside and first < len(parts) and self.apart and parts[first].tokens[0].text.istitle()
        if within and (beside > 1 or parts[first].tokens[-1].text == "!" or _SPEAKER.match(line.text)):
            return Doubt.MUCH
        return Doubt.SOME if beside or (self._storied and line.text.endswith("!")) else Doubt.NONE

    def of_part(self, part: Part, of_line: Doubt) -> Doubt:
        if not part.narrated:
            return of_line
        if part.within or of_line is Doubt.MUCH or (of_line and not self._told_so):
            return Doubt.MUCH
        return Doubt.MUCH if self._storied and self._terse else Doubt.SOME


def _bears_on(text: str, order: Part, remark: Part) -> bool:
    """Whether what is passed over just after an order may be a condition on it, or hold some of its force back."""
    if order.kind is not Kind.ORDERS or remark.kind not in (Aside.STORY, Aside.COMMENT) or not order.tokens:
        return False
    words = span(text, remark.tokens)
    counted = any(token.kind == NUMBER for token in order.tokens)
    return bool(_HEDGING.search(words) or (not counted and _HOLDING_BACK.search(words)))


def _is_plain(line: Line, part: Part) -> bool:
    definite = (
        story.commands(part.tokens) or story.has_arrow(part.tokens) or len(story.names(part.tokens, loosely=True)) > 1
    )
    return _may_order(line, part) and (definite or any(char.isdecimal() for char in line.text))


def _may_order(line: Line, part: Part) -> bool:
    said = substance(part.tokens)
    if part.kind is not Kind.ORDERS or not said or is_label(said) or line.text.endswith(":"):
        return isinstance(part.kind, Change)
    return not (line.styled and len(said) < 2) and not sections.section_of(line.text)
