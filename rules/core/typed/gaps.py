"""Lists of orders that share one verb, as in `move 3 to Troy and 2 to Kor`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rules.core.typed.sentences import substance
from rules.core.typed.tokens import AND, AT, TO, VERB, WITH, Token


def with_shared_verb(clause: Sequence[Token]) -> Iterator[list[Token]]:
    """The clause cut wherever a comma or `and` begins its pattern afresh, each part with the verb."""
    said = substance(clause)
    if not said or said[0].kind != VERB:
        yield list(clause)
        return
    cuts = [0, *(index for index, token in enumerate(clause) if token.kind == AND), len(clause)]
    part: list[Token] = []
    seen: set[str] = set()
    for start, end in pairwise(cuts):
        item = clause[start:end]
        marks = {token.kind for token in substance(item)[1:] if token.kind in (TO, AT, WITH)}
        if marks & seen and all(token.kind != VERB for token in item):
            yield part
            part, seen, item = [said[0]], set(), item[1:]
        part += item
        seen |= marks
    yield part
