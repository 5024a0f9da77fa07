"""A GM's typed changes to a position. Each kind is declared as an order is, and read by the same parser."""

import dataclasses
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.core.errors import Refusal
from rules.core.orders.declaration import OrderType
from rules.core.orders.language import Language
from rules.core.orders.match import Match, explained
from rules.core.orders.parser import parse
from rules.core.orders.slots import Slot
from rules.core.prose import listed, quoted
from rules.core.typed.english import phrases
from rules.core.typed.lines import plain, raw_lines
from rules.core.typed.tokens import AND, FILLER, FROM, NUMBER, VERB, Term, Token

RulesT = TypeVar("RulesT")
StateT = TypeVar("StateT")

MOST_CHANGES = 100

_TRIMMINGS = re.compile(r"^(?:(?:[-*•]|\d{1,3}[.)]) )|[.!]$")
_OPENERS = phrases({Term(FILLER): "set, edit, change, is"})


class Editing(Struct, Generic[RulesT, StateT], frozen=True):
    """What an edit's slots and effect are given in place of a plan: the rules, and a copy of the state to change."""

    rules: RulesT
    state: StateT


def edit_type(effect: Callable[..., Any], form: str, *slots: Slot, **more: Any) -> OrderType:
    """Declares an edit. `effect` is given the Editing and the slots by name, and `more` goes to OrderType."""
    return OrderType(effect, form, slots, make=effect, **more)


def several(slot: Slot) -> Slot:
    """The slot, taking a list as well: `owner Gaul, Kent Ada`. The edit is then made for each item in turn."""
    return replace(slot, several=True)


def as_story(line: str) -> str:
    """A line such as `Gaul: from Rome to Carthage.` as a sentence. Any other is one already."""
    return line.replace(": from ", " goes from ", 1)


def _without_lists(kind: OrderType) -> OrderType:
    return dataclasses.replace(kind, slots=[replace(slot, several=False) for slot in kind.slots])


class Edits(Language):
    """The edits that a game takes."""

    def __init__(self, *types: OrderType, also: Sequence[str] = ()) -> None:
        """`also` has the forms of any edits that a subclass reads by itself, in `make`."""
        advice = "\n• ".join(["Edits are written like this:", *(kind.usage for kind in types), *also])
        super().__init__(*types, words=_OPENERS, advice=advice)
        self._singly = tuple(map(_without_lists, types))

    def apply(self, editing: Editing[Any, Any], text: str) -> list[Any]:
        """Makes each change, and returns what the effects did. Changes are parted by `;` or line ends.

        Raises a Refusal that names the change at fault, and the state must then be thrown away.
        """
        parts = (" ".join(plain(part).split()) for raw in raw_lines(text) for part in raw.split(";"))
        changes = [change for part in parts if (change := _TRIMMINGS.sub("", part))]
        if not changes:
            raise Refusal(f"Say what to change.\n{self.advice}")
        if len(changes) > MOST_CHANGES:
            raise Refusal(f"That is {len(changes):,} changes, and the limit is {MOST_CHANGES}. Nothing was changed.")
        done: list[Any] = []
        for change in changes:
            try:
                done += self.make(editing, change)
            except Refusal as refusal:
                why, *advice = str(refusal).partition("\n")
                raise Refusal(f"{quoted(change)}: {why} Nothing was changed.{''.join(advice)}") from None
        return done

    def tokens(self, change: str) -> Iterable[Token]:
        """One change's words. Phrases such as `over to` are taken apart, since a name may end in `Over`."""
        tokens = self.lexicon().tokens
        for token in tokens(change):
            if token.kind in (VERB, NUMBER, FROM) or " " not in token.text:
                yield token
                continue
            for word in re.finditer(r"\S+", token.text):
                yield from (replace(each, start=token.start + word.start() + each.start) for each in tokens(word[0]))

    def make(self, editing: Editing[Any, Any], change: str) -> Sequence[Any]:
        """Makes one change, and returns what its effect did. Raises Refusal."""
        matches = self._matches(editing, change)
        if not matches:
            raise Refusal(f"That is not an edit.\n{self.advice}")
        (kind, given, optional, _), *others = matches
        if others:
            unclear = [kind.slot[name].type.noun for name in given if others[0].given.get(name) != given[name]]
            raise Refusal(f"It is not clear which words name the {listed(unclear or ['edit'], 'and')}. Write in full.")
        try:
            done = kind.build(editing, next(kind.completions(editing, given, optional)))
        except Refusal as refusal:
            raise explained(refusal, kind) from None
        return done if isinstance(done, list) else [done]

    def _matches(self, editing: Editing[Any, Any], change: str) -> list[Match]:
        """A list is the last resort, so that a comma which can be read otherwise is, as in edits already recorded."""
        tokens = list(self.tokens(change))
        try:
            return parse(self._singly, editing, change, tokens)
        except Refusal:
            if not any(token.kind == AND for token in tokens):
                raise
        return parse(self.types, editing, change, tokens)
