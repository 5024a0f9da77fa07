"""Typed orders. Each is read in the position that the ones before it would leave."""

import re
from collections.abc import Sequence

from rules.core.draft import Reading, Refused
from rules.core.errors import Refusal
from rules.core.prose import quoted
from rules.core.typed.lines import Line
from rules.core.typed.reading import read_lines, unread
from rules.warlords.nouns import Nouns
from rules.warlords.orders import Order, Say
from rules.warlords.plan import BATCH_LIMIT, Plan
from rules.warlords.reading.clause import parse, pieces
from rules.warlords.reading.meaning import Meaning
from rules.warlords.view import View
from rules.warlords.writing import write

_HEADING = re.compile(r"(?:(?:my|orders?|for|turn|\d+)[\s:,-]*?\b\s*){1,6}:?|[-=_\s]+", re.IGNORECASE)
_REMARK = re.compile(r"//|#\s")


def read(view: View, draft: Sequence[Order], text: str) -> Reading[Order]:
    """Never raises: each line becomes an order, a refusal or a note."""
    if view.seat not in view.state.players:
        return unread(draft, text, "Only a player can give orders.")
    reader = _Reader(view, draft)
    reading = read_lines(draft, text, reader.line, reader.speech)
    return Reading(reader.plan.orders, reader.plan.refused + reading.refused, reading.notes)


class _Reader:
    def __init__(self, view: View, draft: Sequence[Order]) -> None:
        self.plan, self.nouns = Plan(view, draft), Nouns(view.rules)
        self._tries = 0

    def line(self, reading: Reading[Order], line: Line) -> None:
        text, *remarks = _REMARK.split(line.text, maxsplit=1)
        if _HEADING.fullmatch(text) and not text.strip().isdigit():
            text, remarks = "", [text, *remarks]
        reading.notes += [f"Passed over {quoted(each)}." for each in remarks if each.strip()]
        for piece in pieces(text):
            try:
                self._piece(reading, piece, line.number)
            except Refusal as refusal:
                reading.refused.append(Refused(piece, str(refusal), line.number))

    def speech(self, reading: Reading[Order], line: Line) -> None:
        self._add(Say(line.speech or ""))

    def _piece(self, reading: Reading[Order], piece: str, number: int) -> None:
        self._count()
        clause, self.nouns.inferred = parse(piece), False
        orders = Meaning(self.plan.view, self.nouns, clause).orders()
        for order in orders:
            text = write(self.nouns.rules, order)
            try:
                self._add(order)
            except Refusal as refusal:
                reading.refused.append(Refused(piece if len(orders) == 1 else text, str(refusal), number))
            else:
                if (clause.mended or self.nouns.inferred) and text != piece:
                    reading.notes.append(f'Read {quoted(piece)} as "{text}".')

    def _add(self, order: Order) -> None:
        self._count()
        self.plan.add(order)

    def _count(self) -> None:
        """Bounds the work that any text can cause."""
        self._tries += 1
        if self._tries > 2 * BATCH_LIMIT:
            raise Refusal(f"A batch holds {BATCH_LIMIT} orders at most. Send the rest after it.")
