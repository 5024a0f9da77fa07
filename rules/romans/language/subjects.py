"""Words that only say who gives an order: the player's own nation, its government, or a unit's own leader."""

import re
from collections.abc import Sequence

from rules.core.names import fold
from rules.core.typed.tokens import AND, AT, COLON, FILLER, STOP, VERB, Term, Token
from rules.romans.language.vocabulary import UNIT
from rules.romans.plan import Plan

_GOVERNMENTS = ("senate", "consul", "consuls", "republic", "council", "king", "queen", "government", "nation")
_ROMAN = ("senate", "consul", "consuls", "republic", "romans")
_OF_A_NATION = re.compile(r"(?:declare|offer|make|propose|accept|seek|hire|appoint|disband|send|order)s?")
_LEADING = ("takes", "leads", "marches", "moves", "sails", "brings")


def without_subjects(plan: Plan, tokens: Sequence[Token]) -> list[Token]:
    """The tokens, with such words made into filler. A rival's name stays, so that its deeds are never an order."""
    found = list(tokens)
    opening = True
    for index, token in enumerate(tokens):
        if opening and token.kind != FILLER:
            size = _subject(plan, tokens[index - 1].value if index else "", tokens[index : index + 10])
            found[index : index + size] = [each.meaning(Term(FILLER)) for each in tokens[index : index + size]]
        opening = token.kind in (STOP, COLON, AND) or (opening and token.kind == FILLER)
    return found


def _subject(plan: Plan, article: str, tokens: Sequence[Token]) -> int:
    """How many of the tokens are such a subject."""
    first, *rest = tokens
    word, said = fold(first.text), [token for token in rest if token.kind != FILLER]
    if len(said) < 2:
        return 0
    verb = said[0].text.lower()
    if first.kind == UNIT:
        leads = verb in _LEADING or f"{verb}s" in _LEADING
        return 2 * (leads and rest[0] is said[0] and (said[1].kind, said[1].value) == (UNIT, first.value))
    if not (said[0].kind == VERB or _OF_A_NATION.fullmatch(verb)):
        return 0
    if plan.view.me and word == fold(plan.rules.called(plan.view.me)):  # in `Rome buys 10 cavalry`, it is the town
        placed = any(token.kind == AT for token in said)
        return int(placed or (bool(_OF_A_NATION.fullmatch(verb)) and not said[1].text.isdecimal()))
    return int((article == "my" and word in _GOVERNMENTS) or (plan.view.me == "rome" and word in _ROMAN))
