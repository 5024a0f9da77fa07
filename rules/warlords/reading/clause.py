"""A line as clauses: each a verb, and the words that follow each of its joints."""

import re

from msgspec import Struct

from rules.core.errors import Refusal
from rules.core.names import Names, words
from rules.core.prose import quoted
from rules.core.typed.english import CONDITIONAL, EXCEPTION, NEGATION, QUESTION, UNDECIDED
from rules.warlords.naming import DOUBTS, VERB_OF, VERBS

_PLAYED = 'Orders are played as they are sent. To drop a standing order, send "halt" and the stack\'s number.'
_WHY = dict(
    zip(
        DOUBTS,
        (*[CONDITIONAL] * 4, UNDECIDED, *[NEGATION] * 3, UNDECIDED, EXCEPTION, _PLAYED, _PLAYED),
        strict=True,
    )
)
_BREAK = re.compile(
    rf"\s*(?:;|[,.!]? ?(?:and )?\bthen\b|(?:[,.!]|,? \band)\s+(?=(?:{'|'.join(VERB_OF)})\b))\s*", re.IGNORECASE
)
_JOINT = re.compile(r"\b(to|into|from|with|using|in|at|for|about|as)\b", re.IGNORECASE)
_SAME = {"into": "to", "using": "with", "at": "in"}
_ARROW = re.compile(r"\s*(?:[-=–—]*>|[→⇒➡])\s*")
_POLITE = re.compile(r"^(?:(?:please|i['’]ll|i|we|will|now|also|and) )+| please$", re.IGNORECASE)
_VERB_NAMES = Names({verb: listing.split() for verb, listing in VERBS.items()}, "order")
_GRAVE = ("raze", "disband", "offer", "accept", "refuse", "end", "decline", "drop")
"""Too hard to take back to be guessed from a slip."""


class Clause(Struct):
    verb: str
    slots: dict[str, str]
    """By joint; the words straight after the verb are under ''. Reading one takes it out."""
    word: str = ""
    mended: bool = False

    def take(self, *joints: str) -> str:
        return next((self.slots.pop(joint) for joint in joints if self.slots.get(joint)), "")

    def finish(self) -> None:
        if left := [f"{joint} {text}".strip() for joint, text in self.slots.items() if text or joint]:
            raise Refusal(f"{quoted(left[0])} does not fit this order. /rules orders lists their forms.")


def pieces(line: str) -> list[str]:
    """Raises Refusal if the line as a whole is no plain order."""
    if doubts := [_WHY[word] for word in words(line) if word in _WHY]:
        raise Refusal(doubts[0])
    if "?" in line:
        raise Refusal(QUESTION)
    found = (_POLITE.sub("", piece.strip(" .!,")) for piece in _BREAK.split(" ".join(line.split())))
    return [piece for piece in found if piece]


def parse(piece: str) -> Clause:
    head, *rest = _JOINT.split(_ARROW.sub(" to ", piece))
    slots: dict[str, str] = {}
    for joint, text in zip(rest[::2], rest[1::2], strict=True):
        joint = _SAME.get(joint.lower(), joint.lower())
        if joint in slots:
            raise Refusal(f'"{joint}" comes twice. Write one order to a line.')
        slots[joint] = text.strip(" ,:")
    said = head.replace(":", " ").split()
    for index, word in enumerate(said[:4]):
        stem = next(
            (each for each in (word.lower(), re.sub("e?s$", "", word.lower()), word.lower()[:-1]) if each in VERB_OF),
            "",
        )
        if stem and (stem == word.lower() or word.lower().endswith("s")):
            return _with_subject(Clause(VERB_OF[stem], {"": " ".join(said[index + 1 :]), **slots}, stem), said[:index])
    match = _VERB_NAMES.match(said[0]) if said else None
    if match and match.value and match.value not in _GRAVE:
        return Clause(match.value, {"": " ".join(said[1:]), **slots}, mended=True)
    if said and "to" in slots and not match:
        return Clause("move", {"": " ".join(said), **slots}, mended=True)
    guess = f' Did you mean "{match.values[0]}"?' if match else " Try move, attack, search, produce or end turn."
    raise Refusal(f"{quoted(piece)} is not an order.{guess} /rules orders lists them all.")


def _with_subject(clause: Clause, subject: list[str]) -> Clause:
    """`3 attack Troy` and `Aldric moves to Troy` name who acts first."""
    if subject:
        joint = {"attack": "with", "search": "with", "take": "with", "drop": "with", "produce": "in"}.get(
            clause.verb, ""
        )
        if clause.slots.get(joint) or clause.verb in _GRAVE[:-1]:
            raise Refusal(f'{quoted(" ".join(subject))} stands before "{clause.word}". Begin with what to do.')
        clause.slots[joint] = " ".join(subject)
    return clause
