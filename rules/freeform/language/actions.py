"""Finds listed actions in a line. It is one only if nothing else is on it, so prose never spends anything."""

import re
from functools import cached_property

from rules.core.errors import Refusal
from rules.core.names import Fit, Names, fold, words
from rules.core.prose import quoted
from rules.core.spelling import nearest
from rules.freeform.orders import Act, written
from rules.freeform.rulebook import Rules
from rules.freeform.rulebook.common import label
from rules.freeform.targets import aim_of, province_names, seat_names
from rules.freeform.view import View

_LONGEST = 400
_FEW_WORDS = 2
_JOINT = re.compile(r"\s*(?:[;,&]|[.!](?=\s|$)|\b(?:and|then)\b)\s*", re.IGNORECASE)
_OPENER = re.compile(r"(?:(?:i|we|will|i['’]ll|we['’]ll|also|please)\s+){1,3}", re.IGNORECASE)
_COUNTS = {"once": 1, "twice": 2, "a": 1, "an": 1} | {
    word: count for count, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)
}
_COUNT = rf"(\d{{1,4}}|{'|'.join(_COUNTS)})"
_TIMES_AFTER = re.compile(rf"(?:^|\s)(?:[x×] ?(\d{{1,4}})|{_COUNT} ?(?:x|times)|(once|twice))$", re.IGNORECASE)
_TIMES_BEFORE = re.compile(r"(\d{1,4}) ?[x×]? ", re.IGNORECASE)
_AMOUNT = re.compile(rf"{_COUNT}(?: more)?(?: (\w+))?", re.IGNORECASE)
_PREPOSITION = re.compile(r"(?:in|on|at|to|into|against) ", re.IGNORECASE)
_NO_CODES = frozenset({"all", "the", "it", "him", "her", "now", "one", "any", "out", "war", "sea", "me", "us", "up"})


class Unclear(Refusal):
    """A line that is nearly an action. `meanings` are the actions that it could be."""

    def __init__(self, why: str, meanings: tuple[str, ...] = ()) -> None:
        super().__init__(why)
        self.meanings = meanings


class Finder:
    def __init__(self, rules: Rules, view: View) -> None:
        self._rules, self._view = rules, view
        longest_first = sorted(rules.actions, key=len, reverse=True)
        self._verbs = {key: re.compile(rf"{key.replace('_', '[ _-]')}\b", re.IGNORECASE) for key in longest_first}

    @cached_property
    def _provinces(self) -> Names[str]:
        return province_names(self._rules)

    def mentioned(self, prose: str) -> str | None:
        """An action that the prose names."""
        return next((key for key, verb in self._verbs.items() if re.search(rf"(?i)\b{verb.pattern}", prose)), None)

    def actions(self, line: str) -> list[Act] | None:
        """The line's actions, or None if it is prose. Raises Unclear."""
        if len(line) > _LONGEST:
            return None
        key, rest, _ = self._verb(line)
        if key and aim_of(self._rules.actions[key].target).kind == "text" and rest.startswith(":"):
            return [Act(key, rest[1:].strip(), words=True)]
        parts = [part for part in _JOINT.split(line) if part]
        for pieces in [line], [line.rstrip(".!")], parts:  # a name may hold a comma, a stop or "and"
            try:
                if found := self._all(pieces):
                    return found
            except Unclear:
                if pieces is parts:
                    raise
        return None

    def _all(self, parts: list[str]) -> list[Act] | None:
        found: list[Act] = []
        doubts, key = [], None
        for part in parts:
            verb, rest, times = self._verb(part)
            if verb is None and not (key and self._rules.actions[key].target):
                if len(parts) == 1:
                    self._ask_if_misspelt(part)
                return None
            key = verb or key or ""
            try:
                if (order := self._order(key, rest.lstrip(": "), times)) is None:
                    return None
                found.append(order)
            except Unclear as doubt:
                doubts.append(doubt)
        if doubts:
            raise doubts[0] if len(parts) == 1 else Unclear(f"{doubts[0]} Nothing on this line was taken.")
        return found

    def _verb(self, part: str) -> tuple[str | None, str, int]:
        """The action that the part begins with, the rest of it, and a count that stood before."""
        text = part[opener.end() :] if (opener := _OPENER.match(part)) else part
        before = _TIMES_BEFORE.match(text)
        text = text[before.end() :] if before else text
        for key, verb in self._verbs.items():
            if found := verb.match(text):
                return key, text[found.end() :].strip(), int(before[1]) if before else 1
        return None, part, 1

    def _ask_if_misspelt(self, part: str) -> None:
        """Asks about a line that would be an action, but for a slip in its name or the lack of that name's end."""
        typed = (part[opener.end() :] if (opener := _OPENER.match(part)) else part).split()
        for key, action in self._rules.actions.items():
            name, aimed = key.split("_"), aim_of(action.target).kind in ("player", "province")
            for length in range(min(len(name) + 1, len(typed)), 0, -1):
                start, rest = " ".join(typed[:length]), " ".join(typed[length:])
                shortened = aimed and rest and start.casefold().split() == name[:length]
                if not (shortened or (len(start) > 3 and nearest(start, [key], within=0.25))):
                    continue
                meanings: tuple[str, ...]
                try:
                    order = self._order(key, rest, 1)
                    meanings = (written(order),) if order else ()
                except Unclear as doubt:
                    if aimed and not rest:
                        raise Unclear(f"Did you mean the action {label(key)}? {doubt}") from None
                    meanings = doubt.meanings if aimed else ()
                if meanings:
                    raise Unclear(f"Did you mean the action {label(key)}?", meanings)

    def _order(self, key: str, rest: str, times: int) -> Act | None:
        action = self._rules.actions[key]
        kind = aim_of(action.target).kind
        names = self._provinces if kind == "province" else seat_names(self._view)
        if kind in ("player", "province") and (target := _exactly(names, rest)):
            return Act(key, target, _positive(times))
        if after := _TIMES_AFTER.search(rest):
            rest, times = rest[: after.start()], times * _count(after[1] or after[2] or after[3])
        if not kind:
            amount = _AMOUNT.fullmatch(rest)
            if amount and (not amount[2] or fold(amount[2])[:3] in {word[:3] for word in words(action.do)}):
                rest, times = "", times * _count(amount[1])
            if not rest:
                return Act(key, times=_positive(times))
        elif kind != "text":
            rest = rest[lead.end() :] if (lead := _PREPOSITION.match(rest)) else rest
            if target := _exactly(names, rest):
                return Act(key, target, _positive(times))
        if len(words(rest)) > _FEW_WORDS or rest.endswith("?"):
            return None
        if kind == "text":
            meant = (written(Act(key, rest, words=True)),) if rest else ()
            raise Unclear(f"{label(key)} takes a few words after a colon.", meant)
        if not kind:
            raise Unclear(f"{label(key)} takes nothing after it but a count.", (written(Act(key)),))
        why = f"There is no {kind} called {quoted(rest)}." if rest else f"{label(key)} needs a {kind}."
        raise Unclear(why, tuple(written(Act(key, name, max(times, 1))) for name in names.suggest(rest) if rest))


def _exactly(names: Names[str], text: str) -> str | None:
    """The name that the text is, without a slip."""
    match = names.match(text)
    if match is None or (value := match.value) is None or text.endswith("?"):
        return None
    name = names.name(value)
    return name if match.fit is Fit.EXACT and (text not in _NO_CODES or fold(name) == text) else None


def _count(text: str) -> int:
    return _COUNTS.get(text.lower()) or int(text)


def _positive(times: int) -> int:
    if times < 1:
        raise Unclear("A count is 1 or more. To take an order back, send “remove” and its number.")
    return times
