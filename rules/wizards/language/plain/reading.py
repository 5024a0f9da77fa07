"""Fits a line of plain English to the wordings, one clause at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import cast

from rules.core.errors import Refusal
from rules.core.names import Fit
from rules.core.orders.parser import parse, with_verb
from rules.core.orders.reader import completed
from rules.core.orders.slots import Phrase
from rules.core.orders.validator import Meanings, each_order
from rules.core.prose import quoted
from rules.core.typed.gaps import with_shared_verb
from rules.core.typed.sentences import sentences, substance
from rules.core.typed.tokens import AND, AT, VERB, Term, Token, span
from rules.wizards import orders
from rules.wizards.language.plain.nouns import PLACE
from rules.wizards.language.plain.wordings import WORDINGS
from rules.wizards.language.scope import Scope
from rules.wizards.plan import Plan
from rules.wizards.terms import Spot

LONGEST = 30
"""In tokens, for one clause."""


def has_verb(tokens: Sequence[Token]) -> bool:
    return any(token.kind == VERB and token.fit < Fit.DOUBTFUL for token in tokens)


def has_wording(tokens: Sequence[Token]) -> bool:
    """Whether a verb among them has any form in plain English. Those of the report's settings have none."""
    return bool(with_verb(WORDINGS, tokens))


def clauses(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """The line cut at each stop, and at each comma or `and` that has a verb on both sides."""
    for sentence in sentences(tokens):
        cuts = [0, *(index for index, token in enumerate(sentence) if token.kind == AND), len(sentence)]
        clause: list[Token] = []
        for start, end in pairwise(cuts):
            if has_verb(clause) and has_verb(sentence[start:end]):
                yield from with_shared_verb(clause)
                clause, start = [], start + 1
            clause += sentence[start:end]
        yield from with_shared_verb(clause)


def heading(scope: Scope, text: str, tokens: Sequence[Token]) -> Spot | None:
    """The shire, if the words name one and nothing else, as `In my city` does."""
    said = substance(tokens)
    said = said[1:] if said and said[0].kind == AT else said
    try:
        return PLACE.read(scope, Phrase(text, said)) if 0 < len(said) <= PLACE.longest else None
    except Refusal:
        return None


def meanings(scope: Scope, text: str, tokens: Sequence[Token]) -> Meanings:
    """What one clause could mean. The scope is left with what `it`, `him` and `there` mean next. Raises Refusal."""
    if len(tokens) > LONGEST:
        raise Refusal("That is too long to be one order. Put each order on a line of its own.")
    own = replace(scope, tokens=tokens, inferred=False)
    named, scope.named = scope.named, None
    try:
        matches = parse(WORDINGS, own, text, tokens)
    except Refusal:
        if not (named or scope.reached) or tokens[-1].text.lower() != "there":
            raise
        matches = parse(WORDINGS, own, text, [*tokens[:-1], tokens[-1].meaning(Term(AT)), tokens[-1]])
    if not matches:
        raise Refusal(f"{quoted(span(text, tokens))} is not an order. The list is in /rules.")
    found = completed(cast(Plan, own), matches)
    if isinstance(at := matches[0].given.get("at"), str) and substance(tokens)[0].kind == AT:
        scope.heading, scope.bar = at, ""
    scope.named = at if isinstance(at, str) else None
    scope.hero = matches[0].given.get("hero", scope.hero)
    for order in each_order(found.options[0]):
        if isinstance(order, orders.Move):
            scope.reached, scope.named = order.route[-1], None
        if isinstance(order, orders.Move | orders.Hire) and order.party.what == "hero":
            scope.hero = order.party.number
    return Meanings(found.options, found.inferred or own.inferred)
