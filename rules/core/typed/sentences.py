"""A line's tokens to sentences: what is no plain order is refused, and what is only a remark is set aside."""

import re
from collections.abc import Collection, Iterator, Sequence

from rules.core.errors import Refusal
from rules.core.names import Fit
from rules.core.prose import quoted
from rules.core.typed.english import CONDITIONAL, QUESTION
from rules.core.typed.tokens import (
    ALL,
    AND,
    CLOSE,
    COLON,
    DASH,
    FILLER,
    LABEL,
    NUMBER,
    OPEN,
    PREPOSITIONS,
    REMARK,
    STOP,
    TIMES,
    UNKNOWN,
    VERB,
    VETO,
    Token,
    span,
)

_LEVEL = re.compile("[ivx]{1,4}", re.IGNORECASE)
_PRICE = re.compile(r"[-−+]\d+(?: ?[^\W\d]+)?(?:, \d+ left)?|[-−+*x×\d ]+= ?\d+(?: left)?|\d+ (?:left|remaining)")
_INTENDS = re.compile(r"(?:.* )?to|will|would|shall|must|can|could|may|might|.*['’](?:ll|d)", re.IGNORECASE)
_EMPTY = frozenset({FILLER, AND, STOP, DASH, COLON, OPEN, CLOSE, REMARK})
_WEIGHTLESS = _EMPTY | {LABEL, UNKNOWN, VERB, *PREPOSITIONS}


def veto(tokens: Sequence[Token]) -> str | None:
    """Why the whole line is not an order, if it is not."""
    reasons = [token.value for token in tokens if token.kind == VETO]
    if QUESTION in reasons and tokens[-1].text == "?" and substance(tokens)[0].text.lower() != "if":
        return QUESTION
    return min(reasons, key=lambda reason: (reason != CONDITIONAL, reason != QUESTION), default=None)


def substance(tokens: Sequence[Token]) -> list[Token]:
    """The tokens without filler and punctuation."""
    return [token for token in tokens if token.kind not in _EMPTY or token.others]


def gives_reason(token: Token) -> bool:
    """Whether it begins a remark that ends with its sentence, as `because` does and `//` does not."""
    return token.kind == REMARK and token.text.isalpha() and token.text.lower() != "ooc"


def is_label(tokens: Sequence[Token]) -> bool:
    """Whether this only names or dates the orders, as `Orders for turn 3` does."""
    kinds = {token.kind for token in substance(tokens)}
    return kinds <= {LABEL, NUMBER} and kinds != {NUMBER}


def without_asides(
    text: str, tokens: Sequence[Token], *, prices: Collection[str], weighty: Collection[str]
) -> tuple[list[Token], list[list[Token]]]:
    """The line's own tokens, and its asides.

    Brackets that hold nothing but names and numbers, as in `H -> WH (2 armies)`, are part of the order. A remark that
    has a count or a `weighty` kind in it might be, so it is refused; but a number before one of `prices` is a cost.
    """
    kept: list[Token] = []
    asides: list[list[Token]] = []
    for inner, mark in _bracketed(tokens):
        said = substance(inner)
        if mark is None:
            kept += inner
        elif len(inner) == 1 and _LEVEL.fullmatch(inner[0].text):
            raise _might_matter(text, inner)
        elif not said:
            continue
        elif mark == OPEN and _PRICE.fullmatch(span(text, inner)):
            asides.append(inner)
        elif mark == OPEN and _belongs(said, prices) and not is_label(said):
            kept += inner
        elif _counts(said, prices, weighty) and mark == OPEN and not is_label(said):
            raise _might_matter(text, inner)
        else:
            asides.append(inner)
    return kept, asides


def sentences(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    sentence: list[Token] = []
    for token in [*tokens, None]:
        if token is not None and token.kind != STOP:
            sentence.append(token)
            continue
        if substance(sentence):
            yield sentence
        sentence = []


def _might_matter(text: str, aside: Sequence[Token]) -> Refusal:
    return Refusal(f"The aside {quoted(span(text, aside))} might change the order. Work it in, or leave it out.")


def _bracketed(tokens: Sequence[Token]) -> Iterator[tuple[list[Token], str | None]]:
    """Stretches of the line, each with the kind of mark that set it apart, if one did."""
    stretch: list[Token] = []
    depth = resumes = 0
    for index, token in enumerate(tokens):
        if index < resumes:
            continue
        if token.kind == REMARK and not depth and not token.others:
            resumes = _end_of_reason(tokens, index) if gives_reason(token) else len(tokens)
            yield stretch, None
            yield list(tokens[index + 1 : resumes]), REMARK
            stretch = []
            continue
        if (token.kind == OPEN and depth == 0) or (token.kind == CLOSE and depth == 1):
            yield stretch, OPEN if depth else None
            stretch = []
        elif token.kind not in (OPEN, CLOSE):
            stretch.append(token)
        depth = max(0, depth + (token.kind == OPEN) - (token.kind == CLOSE))
    yield stretch, OPEN if depth else None


def _end_of_reason(tokens: Sequence[Token], start: int) -> int:
    """A reason ends with its sentence. One between commas that tells of no deed ends where `and` leads to a verb."""
    inserted = start > 0 and tokens[start - 1].text == ","
    for index in range(start + 1, len(tokens)):
        if tokens[index].kind == STOP:
            return index
        if inserted and [token.kind for token in tokens[index : index + 3]] == [AND, AND, VERB]:
            return index
        inserted &= tokens[index].kind != VERB and not _INTENDS.fullmatch(tokens[index].text)
    return len(tokens)


def _priced(said: Sequence[Token], index: int, prices: Collection[str]) -> bool:
    return index + 1 < len(said) and (said[index + 1].kind in prices or said[index + 1].text == "%")


def _belongs(said: Sequence[Token], prices: Collection[str]) -> bool:
    understood = all(token.kind not in (UNKNOWN, LABEL) and token.fit < Fit.DOUBTFUL for token in said)
    if not understood or all(token.kind in _WEIGHTLESS for token in said):
        return False
    return said[0].kind == VERB or not any(token.kind in prices or token.kind == VERB for token in said)


def _counts(said: Sequence[Token], prices: Collection[str], weighty: Collection[str]) -> bool:
    return any(
        (token.kind in weighty and token.fit <= Fit.PLURAL)
        or (token.kind in (NUMBER, TIMES, ALL) and not _priced(said, index, prices) and not _of_a_whole(said, index))
        for index, token in enumerate(said)
    )


def _of_a_whole(said: Sequence[Token], index: int) -> bool:
    """A date or a price, such as `turn 3` or `costs 4`."""
    return index > 0 and (said[index - 1].kind == LABEL or said[index - 1].text.lower() in ("cost", "costs"))
