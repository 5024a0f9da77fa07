"""Fits words to a form strictly from left to right, for a game whose rulebook gives its orders a syntax."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rules.core.errors import Refusal
from rules.core.orders.declaration import OrderSyntaxError, OrderType
from rules.core.orders.forms import Form
from rules.core.orders.match import Match, explained, optional_slots
from rules.core.orders.slots import Phrase
from rules.core.prose import quoted
from rules.core.typed.tokens import (
    Token,
    span,
)


class _Stop(NamedTuple):
    """Where words that are read from left to right stopped fitting a form."""

    reached: int
    refusal: Refusal
    kind: OrderType


def fit_positionally(types: Sequence[OrderType], plan: Any, line: str, tokens: Sequence[Token]) -> Match:
    """The first form that the words fit with no search. Raises the Refusal of the one that they fitted furthest."""
    stops = []
    for kind in types:
        for form in kind.forms:
            if isinstance(fit := _left_to_right(kind, form, plan, line, tokens), Match):
                return fit
            stops.append(fit)
    stop = max(stops, key=lambda each: (each.reached, not isinstance(each.refusal, OrderSyntaxError)))
    raise explained(stop.refusal, stop.kind)


def _left_to_right(kind: OrderType, form: Form, plan: Any, line: str, tokens: Sequence[Token]) -> Match | _Stop:
    """Each slot in turn takes the longest run of words that is no syntax error, and none may be left over."""
    at, given, inferred = 0, {}, False
    for part in form.parts:
        if not part.slot:
            if at < len(tokens) and (tokens[at].text in part.words or part.has_word(tokens[at])):
                at += 1
            elif not part.optional:
                return _Stop(-1, OrderSyntaxError(f"{part.words[0]} is missing."), kind)
            continue
        slot, fault = kind.slot[part.slot].type, None
        for end in range(min(len(tokens), at + slot.longest), at, -1):
            phrase = Phrase(line, tokens[at:end])
            try:
                given[part.slot] = slot.read(plan, phrase)
            except OrderSyntaxError as error:
                fault = OrderSyntaxError(*error.args)  # without the traceback, which would hold this frame in a cycle
            except Refusal as refusal:
                return _Stop(at, refusal, kind)
            else:
                at, inferred = end, inferred or phrase.inferred
                break
        if not part.optional and part.slot not in given:
            return _Stop(at, fault or OrderSyntaxError(f"The {slot.noun} is missing."), kind)
    if at < len(tokens):
        return _Stop(at, OrderSyntaxError(f"{quoted(span(line, tokens[at:]))} is left over."), kind)
    return Match(kind, given, optional_slots(kind, form), inferred)
