"""Reads a Freeform message. Lines that are listed actions are those, and all the rest is kept as prose for the GM.

A message's prose is one order, unless bullets, numbers or `do:` part it into several.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile

from rules.core.draft import Reading, Refused
from rules.core.errors import Refusal
from rules.core.prose import quoted
from rules.core.typed.lines import raw_lines
from rules.core.typed.reading import unread
from rules.freeform import phases
from rules.freeform.language.actions import Finder, Unclear
from rules.freeform.orders import PROSE_LIMIT, Act, Order, Say, written
from rules.freeform.plan import Plan
from rules.freeform.rulebook import Rules
from rules.freeform.rulebook.common import label
from rules.freeform.view import View

RESERVED = ("do", "remove", "cancel", "delete", "ready", "done", "undo", "clear", "help", "orders", "show", "status")
"""Words that no action can be called, since they already do something in a message."""

_MOST_REFUSALS = 50
_BULLET = re.compile(r"(?:[-*•+–]|\d{1,2}[.)])\s+")
_PROSE = re.compile(r"do ?: ?", re.IGNORECASE)
_MARKUP = re.compile(r"\|\||\*+|`+|\[/?[biu]\]|^_+|_+$|^/(?:order )?", re.IGNORECASE)
_STRUCK = re.compile(r"~~.*?~~")
_HEADING = re.compile(r"[#\s]*(?:(?:my )?(?:orders?|actions?)(?: for)?(?: turn \d+)?|turn \d+(?: orders)?):?", re.I)
_READY = re.compile(r"(?:i['’]?m |i am )?(?:ready|done)[^\w?]*", re.IGNORECASE)
_VOTING = re.compile(r"(?:.*[.!?] )?(?:i )?(?:un)?vote\b|\[x\]", re.IGNORECASE)
_QUESTION = re.compile(r"[^.!?\"“]{1,300}\?+")
_ASKED = "That is a question, so it is not in your draft. /report has your sheet, and /petition asks the GM."
_REMOVING = re.compile(r"(?:remove|cancel|delete) (?:order |the |my )?#?(.{1,80}?)\.?", re.IGNORECASE)


def read(rules: Rules, view: View, draft: Sequence[Order], text: str) -> Reading[Order]:
    try:
        lines = [" ".join(line.split()) for line in raw_lines(text, PROSE_LIMIT + 1000)]
    except Refusal as refusal:
        return unread(draft, text, refusal)
    return _Reader(Plan(rules, view, draft)).read(lines)


def check(rules: Rules, view: View, orders: Sequence[Order]) -> Reading[Order]:
    plan, refused = Plan(rules, view), []
    for order in orders:
        try:
            plan.add(order)
        except Refusal as refusal:
            refused.append(Refused(written(order), str(refusal)))
    return Reading(plan.orders, refused)


def making_room(plan: Plan, order: Order) -> tuple[Plan, list[Order]]:
    """Where only one such order is allowed: the plan without the earlier one, and that one."""
    old: list[Order]
    if isinstance(order, Say):
        old = [each for each in plan.orders if isinstance(each, Say) and plan.most_prose == 1]
    else:
        single = plan.rules.actions[order.action].most == 1 and order.target
        old = [each for each in plan.orders if isinstance(each, Act) and single and each.action == order.action]
    return (Plan(plan.rules, plan.view, [each for each in plan.orders if each not in old]) if old else plan), old


class _Reader:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._shown = plan, list(plan.orders)
        self._finder = Finder(plan.rules, plan.view)
        self._reading = Reading[Order]([])
        self._prose: list[tuple[int, int, str]] = []
        """Each prose order's line, its place among the actions, and its text."""
        self._marked: set[int] = set()
        """The lines of those that were begun with `do:`."""

    def read(self, lines: list[str]) -> Reading[Order]:
        reading = self._reading
        given = [(number, line) for number, line in enumerate(lines, 1) if line and not line.startswith("```")]
        if given and _READY.fullmatch(given[-1][1]):
            reading.ready, given = True, given[:-1]
        for number, line in ((number, part) for number, whole in given for part in self._parted(whole)):
            if len(reading.refused) >= _MOST_REFUSALS:
                reading.refused.append(Refused(line, "Too much was refused, so reading stopped here.", number))
                break
            try:
                self._line(number, line)
            except Unclear as doubt:
                self._doubt(doubt, line, number)
        kept = 0
        for number, place, text in self._prose:
            if number not in self._marked and _QUESTION.fullmatch(text):
                self._doubt(Unclear(_ASKED), text, number)
                continue
            self._add(order := Say(text), text, number)
            if (orders := self._plan.orders)[-1:] == [order]:
                orders.insert(place + kept, orders.pop())
                kept += 1
        reading.orders, reading.notes = self._plan.orders, list(dict.fromkeys(reading.notes))
        return reading

    def _parted(self, line: str) -> list[str]:
        """The line's prose, and the actions that a `;` parts from either end of it, if they are written exactly."""
        parts = line.split(";")
        if len(parts) == 1 or ":" in line or _STRUCK.search(line):  # what follows a colon is all one text
            return [line]
        first = list(takewhile(self._is_exact, map(str.strip, parts)))
        last = list(takewhile(self._is_exact, map(str.strip, reversed(parts[len(first) :]))))
        prose = ";".join(parts[len(first) : len(parts) - len(last)]).strip()
        return [*first, prose, *reversed(last)] if prose else [line]

    def _is_exact(self, text: str) -> bool:
        with suppress(Unclear):
            return [written(order).casefold() for order in self._finder.actions(text) or ()] == [text.casefold()]
        return False

    def _doubt(self, doubt: Unclear, line: str, number: int) -> None:
        as_prose = (written(Say(line)),) if self._plan.most_prose else ()
        why = f"{doubt} To send it as prose, begin with “do:”." if as_prose else str(doubt)
        self._reading.refused.append(Refused(line, why, number, doubt.meanings and doubt.meanings + as_prose))

    def _line(self, number: int, line: str) -> None:
        bullet = _BULLET.match(line)
        text = line[bullet.end() :] if bullet else line
        if marked := _PROSE.match(text):
            self._keep(number, text[marked.end() :], new=True)
            self._marked.add(self._prose[-1][0])
            return
        bare = " ".join(_MARKUP.sub("", _STRUCK.sub("", text)).split())
        if (text.startswith("~~") and not bare) or _HEADING.fullmatch(bare) or self._removes(bare):
            return
        if actions := self._finder.actions(bare):
            for order in actions:
                self._add(order, line if len(actions) == 1 else written(order), number)
            return
        if _VOTING.match(bare) and phases.ballots_in(self._plan.rules, self._plan.view.phase):
            raise Unclear(
                "This was not counted. Use /vote or the tally's button, or DM me “vote” and your choice alone."
            )
        self._keep(number, text, new=bool(bullet))
        if (key := self._finder.mentioned(text)) and self._plan.most_prose:
            self._reading.notes.append(
                f"Your prose goes to the GM as it is, so {label(key)} was not ordered by it. "
                "Send a listed action by itself, or on a line of its own."
            )

    def _keep(self, number: int, text: str, *, new: bool) -> None:
        place = len(self._plan.orders)
        if self._prose and (not new or self._plan.most_prose == 1):
            number, place, earlier = self._prose.pop()
            joint = " / " if earlier[-1:].isalnum() else " "
            text = f"{earlier}{joint}{text}".strip()
        self._prose.append((number, place, text))

    def _removes(self, text: str) -> bool:
        """Takes out what `remove 2` or `cancel claim Gaul` names, if the line is of that kind."""
        if not (found := _REMOVING.fullmatch(text)):
            return False
        what = found[1].casefold()
        if what.isdecimal():
            if not (gone := self._shown[int(what) - 1 : int(what)]):
                raise Unclear(f"Your draft has no order {what}.")
        elif what in ("all", "everything", "orders", "all orders"):
            gone = self._shown
        elif what in ("that", "it", "last order"):
            gone = self._shown[-1:]
        elif not (gone := [each for each in self._shown if f"{written(each).casefold()} ".startswith(f"{what} ")]):
            if self._finder.mentioned(what.split()[0]):
                raise Unclear(f"Your draft has no {quoted(what)}.")
            return False
        left = list(self._plan.orders)
        for order in gone:
            if order in left:
                left.remove(order)
                self._reading.notes.append(f"Removed: {quoted(written(order))}")
        self._plan = Plan(self._plan.rules, self._plan.view, left)
        return True

    def _add(self, order: Order, line: str, number: int) -> None:
        if isinstance(order, Say) and order in self._plan.orders:
            self._reading.notes.append("That prose order is in your draft already.")
            return
        plan, replaced = making_room(self._plan, order)
        try:
            if order == Say(""):
                raise Refusal("Write your order after “do:”.")
            plan.add(order)
        except Refusal as refusal:
            self._reading.refused.append(Refused(line, str(refusal), number))
            return
        self._plan = plan
        self._reading.notes += [f"This replaces {quoted(written(old))}. Undo brings it back." for old in replaced]
