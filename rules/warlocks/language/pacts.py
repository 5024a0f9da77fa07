"""The order that breaks a pact. Warlocks' names are people's own text, so they are words only within this order."""

import re
from collections.abc import Callable

from rules.core.errors import Refusal
from rules.core.names import fold
from rules.core.orders.match import stray
from rules.core.orders.slots import Given, Slot, Value, Values
from rules.core.orders.validator import Unresolved
from rules.core.prose import listed
from rules.core.sheet import Seat
from rules.core.typed.tokens import VERB, Token
from rules.warlocks.language import slots
from rules.warlocks.language.declaration import Declaration
from rules.warlocks.language.english.clause import Clause
from rules.warlocks.language.english.scope import STATED, Scope, only, unresolved
from rules.warlocks.language.english.vocabulary import NOUN
from rules.warlocks.orders import Betray
from rules.warlocks.plan import Plan
from rules.warlocks.relations import partners
from rules.warlocks.state import State

_VERB, _WARLOCK = "betray", "warlock"
_PACT = r"(?:break|renounce|end)\s+(?:(?:the|my|our)\s+)?(?:pact|peace|truce|treaty|passage)(?:\s+pact)?\b"
_BREAKING = rf"\b(?:betray\b|declare\s+war\s+(?:on|against)\b|{_PACT}(?:\s+with\b)?)"


def with_betrayals(state: State, text: str, tokens_of: Callable[[str], list[Token]]) -> list[Token]:
    """The text's tokens, in which a phrase such as "break my pact with Bo" is a verb and a name."""
    if not re.search(_BREAKING, text, re.IGNORECASE):
        return tokens_of(text)
    names = sorted({name for seat in state.warlocks for name in _called(seat)}, key=len, reverse=True)
    phrase = re.compile(rf"({_BREAKING})(?:\s+({'|'.join(map(re.escape, names))})(?![\w'’]))?", re.IGNORECASE)
    verbs = [Token(VERB, _VERB, found[1], found.start()) for found in phrase.finditer(text)]
    named = [Token(NOUN, _WARLOCK, found[2], found.start(2)) for found in phrase.finditer(text) if found[2]]
    others = tokens_of(phrase.sub(lambda found: " " * len(found[0]), text))
    return sorted([*verbs, *named, *others], key=lambda token: token.start)


def _called(seat: Seat) -> list[str]:
    return [seat, seat.split()[0]]


def _read(scope: Scope, clause: Clause) -> list[Unresolved]:
    only(clause, nouns=[_WARLOCK])
    for extra in clause.nouns[1:]:
        raise stray(extra)
    typed = clause.nouns[0].text if clause.nouns else ""
    others = [seat for seat in scope.state.warlocks if seat != scope.seat]
    named = [seat for seat in others if seat == typed] or [seat for seat in others if fold(seat) == fold(typed)]
    named = named or [seat for seat in others if fold(_called(seat)[1]) == fold(typed)]

    def guess(plan: Plan) -> list[Betray]:
        bound = list(partners(plan.state, plan.seat))
        if typed and not named:
            raise Refusal(f"Name another Warlock. You have a pact with {listed(bound, 'and') or 'nobody'}.")
        if not (typed or bound):
            raise Refusal("You have no pact to break.")
        return [Betray(seat) for seat in (named if typed else bound)]

    return [unresolved(guess, STATED - 1, ask=not typed)]


def _partners(plan: Plan, given: Given) -> Values:
    names = sorted({*plan.state.warlocks, *plan.state.fallen})
    values = (
        Value(seat, seat, f"Breaks your {pact.kind}, which runs to turn {pact.until}", key=str(names.index(seat)))
        for seat, pact in partners(plan.state, plan.seat).items()
    )
    return Values("Whom will you betray? Everyone will know of it, and remember.", values, empty="You have no pact.")


BETRAY = Declaration(
    Betray,
    "betray {partner}",
    [Slot("partner", slots.WARLOCK, _partners, about="With whom you have the pact")],
    about="Break a pact, in time to attack this turn",
    advice='The order is written "betray WARLOCK".',
    read=_read,
    grave=True,
    hint="Break a pact",
    icon="🗡️",
)
