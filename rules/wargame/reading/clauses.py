"""Where one order ends and the next begins, and what kind each is."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from rules.core.typed.sentences import is_label, sentences, substance
from rules.core.typed.tokens import AND, AT, COLON, LABEL, NUMBER, VERB, Token, span
from rules.wargame.orders import STRIKE_VERBS
from rules.wargame.reading.vocabulary import AREA, SEAT, UNIT
from rules.wargame.state import Stage

_STAGES = {"tech": Stage.TECH, "build": Stage.BUILD, "reinforce": Stage.REINFORCE}
_STAGES |= dict.fromkeys(STRIKE_VERBS, Stage.STRIKE)


class Clause(Struct, frozen=True):
    number: int
    """Of its line."""
    line: str
    verb: str
    """For an attack by sea or air, the arm. Empty if there is none."""
    words: Sequence[Token]
    """Without the verb, filler or punctuation."""
    text: str

    @property
    def stage(self) -> Stage:
        return _STAGES.get(self.verb, Stage.LAND)


def clauses(number: int, line: str, tokens: Sequence[Token]) -> Iterator[Clause]:
    colon = next((index for index, token in enumerate(tokens) if token.kind == COLON), 0)
    if colon and is_label(tokens[:colon]):
        tokens = tokens[colon + 1 :]
    for sentence in sentences(tokens):
        for part in _parts(sentence):
            if said := substance(part):
                yield from _clause(number, line, said)


def _parts(sentence: Sequence[Token]) -> Iterator[list[Token]]:
    part: list[Token] = []
    for index, token in enumerate(sentence):
        following = sentence[index + 1] if index + 1 < len(sentence) else None
        second_verb = token.kind == VERB and any(each.kind in (VERB, SEAT) for each in part)
        # As in "build 2 navy, navy attack Bo".
        leads = token.kind == UNIT and token.value in STRIKE_VERBS and bool(part) and part[-1].kind == AND
        if second_verb or (leads and following and (following.kind == SEAT or following.value == "attack")):
            yield part
            part = []
        part.append(token)
    yield part


def _clause(number: int, line: str, said: list[Token]) -> Iterator[Clause]:
    verb = next((token.value for token in said if token.kind == VERB), "")
    words = [token for token in said if token.kind != VERB]
    kinds, text = [token.kind for token in words], span(line, said)
    arms = [token for token in words if token.kind == UNIT and token.value in STRIKE_VERBS]
    if arms and AREA not in kinds and (verb == "attack" or (not verb and SEAT in kinds)):
        verb, words = arms[0].value, [token for token in words if token is not arms[0]]
    elif verb == "build" and kinds[-2:] == [AT, AREA]:
        yield Clause(number, line, verb, words[:-2], text)
        verb, words = "reinforce", words[-1:]
    elif not verb and set(kinds) <= {LABEL, NUMBER} and LABEL in kinds:
        verb = LABEL
    yield Clause(number, line, verb, words, text)
