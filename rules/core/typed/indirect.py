"""Orders that are given indirectly, as in `have army 1 march` or `send 3 to attack Troy`."""

from collections.abc import Sequence

from rules.core.names import Fit
from rules.core.typed.tokens import AND, COLON, FILLER, STOP, TO, VERB, Term, Token

_BIDDING = frozenset({"have", "let", "tell", "order", "command", "instruct", "get"})
_SENDING = frozenset({"send", "use", "move", "march", "go"})
_SETTING_OUT = frozenset({"go", "goes", "moves", "marches", "heads", "rides"})


def direct(tokens: Sequence[Token]) -> list[Token]:
    """The tokens, with the words that only lead up to an order's own verb made into filler."""
    found = list(tokens)
    opening: int | None = None
    """The clause's first word, until a destination or a verb shows what it was."""
    fresh = True
    for index, token in enumerate(tokens):
        if token.kind in (STOP, COLON) or (token.kind == AND and (opening is None or token.value == "then")):
            opening, fresh = None, True
        elif fresh and token.kind != FILLER:
            opening, fresh = (index if token.text.lower() in _BIDDING | _SENDING else None), False
        elif _is_verb(token) and index:
            infinitive = tokens[index - 1].text.lower() == "to"
            if infinitive:
                found[index - 1] = tokens[index - 1].meaning(Term(FILLER))
            if infinitive and index > 1 and tokens[index - 2].text.lower() in _SETTING_OUT:
                found[index - 2] = tokens[index - 2].meaning(Term(FILLER))
            if opening is not None and (infinitive or tokens[opening].text.lower() in _BIDDING):
                found[opening] = tokens[opening].meaning(Term(FILLER))
            opening = None
        elif token.kind == TO and not any(map(_is_verb, tokens[index + 1 : index + 2])):
            opening = None
    return found


def _is_verb(token: Token) -> bool:
    return token.kind == VERB and token.fit is Fit.EXACT and not token.others
