"""Typed orders. `vocabulary` names the words, `clauses` parts the orders, and `meaning` says what each stands for."""

from collections.abc import Sequence

from rules.core.draft import Reading, Refused
from rules.core.errors import Refusal
from rules.core.names import Fit
from rules.core.prose import quoted
from rules.core.typed.lines import Line, split
from rules.core.typed.reading import unread
from rules.core.typed.sentences import veto, without_asides
from rules.core.typed.tokens import LABEL, span
from rules.wargame.orders import Attack, Build, End, Order, Reinforce, Strike, Tech, stage_of, write
from rules.wargame.plan import MOST_ORDERS, Plan, out_of_turn
from rules.wargame.reading.clauses import Clause, clauses
from rules.wargame.reading.meaning import order_of
from rules.wargame.reading.vocabulary import AREA, UNIT, tokens
from rules.wargame.state import Stage
from rules.wargame.view import View


def read(view: View, draft: Sequence[Order], text: str) -> Reading[Order]:
    """Adds typed orders to a draft, each in its own part of the go. Never raises."""
    reader = _Reader(view)
    try:
        lines = split(text)
        if why := out_of_turn(view):
            raise Refusal(why)
        for line in lines:
            reader.hear(line)
    except Refusal as refusal:
        return unread(draft, text, refusal)
    return reader.settle(draft)


class _Reader:
    def __init__(self, view: View) -> None:
        self._view = view
        self._plan = Plan(view)
        self._clauses: list[Clause] = []
        self._refused: list[Refused] = []
        self._notes: list[str] = []
        self._barred = ""
        """Why nothing is read under a line such as "if that fails:"."""

    def hear(self, line: Line) -> None:
        if not line.raw:
            self._barred = ""
        try:
            self._clauses += self._clauses_of(line)
        except Refusal as refusal:
            self._refused.append(Refused(line.raw, str(refusal), line.number))
        if len(self._clauses) + len(self._refused) > MOST_ORDERS:
            raise Refusal(f"Send at most {MOST_ORDERS} orders at a time. Nothing was read.")

    def _clauses_of(self, line: Line) -> list[Clause]:
        if line.fault or self._barred:
            raise Refusal(line.fault or self._barred)
        if line.speech is not None:
            raise Refusal("The Wargame has no proclamations. Speak in the channel.")
        found = tokens(self._view, line.text)
        if reason := veto(found):
            self._barred = reason if line.text.endswith(":") else ""
            raise Refusal(reason)
        found, asides = without_asides(line.text, found, prices=(), weighty=(UNIT, AREA))
        passed = [*line.passed, *(span(line.text, aside) for aside in asides)]
        heard = list(clauses(line.number, line.text, found))
        idle = [clause for clause in heard if clause.verb == LABEL or (clause.verb == "save" and not clause.words)]
        passed += [clause.text for clause in idle if clause.verb == LABEL]
        if line.raw and not heard and not passed:
            passed.append(line.raw)
        self._notes += [f"Passed over {quoted(text)}." for text in passed]
        self._notes += ["Money that you do not spend is saved." for clause in idle if clause.verb != LABEL]
        return [clause for clause in heard if clause not in idle]

    def settle(self, draft: Sequence[Order]) -> Reading[Order]:
        typed = sorted(self._clauses, key=lambda clause: clause.stage)
        if typed != self._clauses:
            self._notes.append("Put in the order of a go: tech, build, sea and air attacks, reinforce, land attacks.")
        held = [order for order in draft if not self._superseded(order)]
        for stage in Stage:
            kept = [order for order in held if stage_of(order) is stage and order != End()]
            for order in kept:
                self._add(order, write(order), 0)
            for clause in typed:
                if clause.stage is stage:
                    self._add_clause(clause, kept)
        if End() in held and End() not in self._plan.orders:
            self._add(End(), "end", 0)
        orders = self._plan.orders
        if self._refused and End() in orders:
            orders.remove(End())
            self._notes.append("Your go was not ended, so that you can mend what was refused.")
        return Reading(orders, sorted(self._refused, key=lambda each: each.number), list(dict.fromkeys(self._notes)))

    def _superseded(self, order: Order) -> bool:
        """A draft is left waiting only by a mistake, after which people type some or all of it again."""
        verb = {Tech: "tech", Reinforce: "reinforce"}.get(type(order))
        again = any(clause.verb == verb for clause in self._clauses)
        if again:
            self._notes.append(f"This takes the place of {quoted(write(order))}.")
        return again

    def _add_clause(self, clause: Clause, kept: list[Order]) -> None:
        try:
            order = order_of(self._plan, clause)
        except Refusal as refusal:
            self._refused.append(Refused(clause.text, str(refusal), clause.number))
            return
        if isinstance(order, Build | Strike | Attack) and order in kept:
            kept.remove(order)
            self._notes.append(f"{quoted(write(order))} was already waiting, and counts once.")
        elif self._add(order, clause.text, clause.number) and _inferred(clause, order):
            self._notes.append(f"Read {quoted(clause.text)} as {quoted(write(order))}.")

    def _add(self, order: Order, text: str, number: int) -> bool:
        try:
            self._plan.add(order)
        except Refusal as refusal:
            self._refused.append(Refused(text, str(refusal), number))
            return False
        return True


def _inferred(clause: Clause, order: Order) -> bool:
    if isinstance(order, Attack) and len(order.path) > sum(token.kind == AREA for token in clause.words):
        return True
    return any(token.fit >= Fit.SLIP for token in clause.words) or (isinstance(order, Strike) and not clause.words)
