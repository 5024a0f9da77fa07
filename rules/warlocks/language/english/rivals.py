"""Orders that name another Warlock. Such a name is a person's own text, so it is a word only just after their verbs."""

import re
from collections.abc import Callable

from rules.core.names import fold
from rules.core.orders.match import stray
from rules.core.sheet import Seat
from rules.core.typed.tokens import VERB, Token
from rules.warlocks.language.english.clause import Clause
from rules.warlocks.language.english.scope import Scope, only
from rules.warlocks.language.english.vocabulary import NOUN
from rules.warlocks.state import State

BETRAYAL, OATH = "betray", "swear fealty"

_WARLOCK = "warlock"
_PACT = r"(?:break|renounce|end)\s+(?:(?:the|my|our)\s+)?(?:pact|peace|truce|treaty|passage)(?:\s+pact)?\b"
_BREAKING = rf"\b(?:betray\b|declare\s+war\s+(?:on|against)\b|{_PACT}(?:\s+with\b)?)"
_FEALTY = r"(?:swear|pledge)s?\s+(?:(?:my|his|her|our|an\s+oath\s+of)\s+)?(?:fealty|allegiance|loyalty)"
_KNEELING = r"bends?\s+the\s+knee|becomes?\s+(?:(?:a|the)\s+)?vassal"
_SWEARING = rf"\b(?:(?:{_FEALTY}|{_KNEELING})\b(?:\s+(?:to|unto|of)\b|:)?)"
_VERBS = re.compile(f"({_BREAKING})|({_SWEARING})", re.IGNORECASE)


def with_warlocks(state: State, text: str, tokens_of: Callable[[str], list[Token]]) -> list[Token]:
    """The text's tokens, in which a phrase such as "break my pact with Bo" is a verb and a name."""
    if not _VERBS.search(text):
        return tokens_of(text)
    names = sorted({name for seat in state.warlocks for name in _called(seat)}, key=len, reverse=True)
    named = "|".join(map(re.escape, names))
    phrase = re.compile(rf"(?:{_VERBS.pattern})(?:\s+({named})(?![\w'’]))?", re.IGNORECASE)
    found = list(phrase.finditer(text))
    verbs = [Token(VERB, BETRAYAL if each[1] else OATH, each[1] or each[2], each.start()) for each in found]
    nouns = [Token(NOUN, _WARLOCK, each[3], each.start(3)) for each in found if each[3]]
    others = tokens_of(phrase.sub(lambda each: " " * len(each[0]), text))
    return sorted([*verbs, *nouns, *others], key=lambda token: token.start)


def warlocks_named(scope: Scope, clause: Clause) -> list[Seat] | None:
    """The other Warlocks whom the clause's one name could mean; None if it has no name. Raises Refusal."""
    only(clause, nouns=[_WARLOCK])
    for extra in clause.nouns[1:]:
        raise stray(extra)
    if not clause.nouns:
        return None
    typed = clause.nouns[0].text
    others = [seat for seat in scope.state.warlocks if seat != scope.seat]
    named = [seat for seat in others if seat == typed] or [seat for seat in others if fold(seat) == fold(typed)]
    return named or [seat for seat in others if fold(_called(seat)[1]) == fold(typed)]


def _called(seat: Seat) -> list[str]:
    return [seat, seat.split()[0]]
