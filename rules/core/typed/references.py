"""Words that stand for the place which the order before has just named, such as `there` and `the city`."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from rules.core.typed.tokens import AT, FILLER, FROM, PREPOSITIONS, VERB, Token, span

_GOING = re.compile(r"(?:move|send|sail|head|return|ride|advance)s?|(?:march|go)(?:es)?", re.IGNORECASE)
_AIMED_AT_A_PLACE = ("attack", "capture", "search", "explore", "fortify")
_SQUARE = re.compile(r"\d ?, ?\d")


def with_places(text: str, clauses: Iterable[list[Token]], is_place: Callable[[str], bool]) -> Iterator[list[Token]]:
    """The clauses, each with the place that it refers to, if the one before names that place and no other."""
    before: list[Token] = []
    for clause in clauses:
        index = next((index for index in range(len(clause)) if _refers(clause, index)), None)
        place = _only_place(text, before, is_place) if before and index is not None else []
        before = _replaced(clause, index, place) if place and index is not None else clause
        yield before


def _refers(clause: Sequence[Token], index: int) -> bool:
    word, before = clause[index].text.lower(), clause[index - 1] if index else clause[index]
    if word in ("city", "town"):
        return before.value == "the" and not any(each.text.lower() == "of" for each in clause[index + 1 : index + 2])
    return word == "there" or (word == "it" and before.kind == VERB and before.value in _AIMED_AT_A_PLACE)


def _only_place(text: str, clause: Sequence[Token], is_place: Callable[[str], bool]) -> list[Token]:
    if _SQUARE.search(span(text, clause)) or any(token.kind == FROM for token in clause):
        return []
    runs = [list(run) for _, run in groupby(clause, lambda token: token.kind)]
    places = [run for run in runs if run[0].kind not in (FILLER, VERB) and is_place(span(text, run))]
    return places[0] if len(places) == 1 else []


def _replaced(clause: Sequence[Token], index: int, place: Sequence[Token]) -> list[Token]:
    word, head, tail = clause[index].text.lower(), list(clause[:index]), clause[index + 1 :]
    if word in ("city", "town"):
        head.pop()
    elif word == "there" and not (head and head[-1].kind in PREPOSITIONS):
        going = any(_GOING.fullmatch(token.text) for token in head)
        head += [] if going else [Token(AT, "", "in", clause[index].start)]
    return [*head, *place, *tail]
