"""What is read beyond the declared forms: arrows as keys, several units in a sentence, and the usual mistakes."""

import re
from collections.abc import Iterator, Sequence

from rules.core.errors import Refusal
from rules.core.names import Fit
from rules.core.orders import reader
from rules.core.orders.declaration import OrderType
from rules.core.orders.validator import Meanings
from rules.core.typed.english import IDLE
from rules.core.typed.lines import Line
from rules.core.typed.sentences import substance
from rules.core.typed.tokens import AND, UNKNOWN, VERB, Term, Token, span
from rules.romans.geography import ARROWS, PAUSE
from rules.romans.language.moves import MARCH, SAIL
from rules.romans.naming import UNIT
from rules.romans.plan import Plan

_EFFORT = 100
"""What an order counts for at least, in tokens, since it may need a way to be found."""
_DIRECTIONS = frozenset(ARROWS.values()) - {ARROWS[PAUSE]}
_WEIGHTY = re.compile(r"\b(?:forced?|board|embark|debark|aggr\w*|[fbd])\b", re.IGNORECASE)
_NEXT_UNIT = re.compile(rf"\s*(?:move )?{UNIT}", re.IGNORECASE)
_MOVING = re.compile(rf"(?:move |march |sail |send )?{UNIT}|attack |besiege ", re.IGNORECASE)
_ABOUT_UNITS = re.compile(r"(?:join|merge|split|detach|disband|hire)\b", re.IGNORECASE)
_MISTAKES = {
    r"\b(?:board|embark|b) (?:fleet|navy)\b": "An army boards the first fleet in the port that has room. "
    'Write "army 1 board".',
    rf"{UNIT}\W+(?:(?:[fd]|forced|move|march|sail|go) )*(?:(?:north|south|east|west|up|down|left|right)[ ,0-9-]*)+"
    r"(?:b|board)?$": 'Directions are keypad digits: 8 north, 6 east, 2 south, 4 west. Try "army 1 669".',
    rf"{UNIT}\W+(?:f ?)?\d+ \d+ \d": 'Write the path without spaces, and then the aggressiveness: "army 1 44414 3".',
}
_HOW_TO_BUY = 'Say how many hundreds, of what and where, as in "buy 20 infantry at Rome".'
_BUYING = re.compile(r"(?:recruit (?!army|with)|(?:buy|purchase|build|raise) (?!at |in )\D)", re.IGNORECASE)


class Reader(reader.Reader[Plan]):
    def tokens(self, text: str) -> list[Token]:
        """An arrow is a key of a path here, and no preposition or ornament."""
        return [each.meaning(Term(UNKNOWN)) if each.text in _DIRECTIONS else each for each in super().tokens(text)]

    def orders(
        self, line: Line, tokens: Sequence[Token], heading: Sequence[Token], asides: Sequence[Sequence[Token]]
    ) -> Sequence[reader.Found]:
        if any(_WEIGHTY.search(span(line.text, aside)) for aside in asides):
            raise Refusal("That aside might change the order. Work it in, or leave it out.")
        return super().orders(line, tokens, heading, asides)

    def clauses(self, sentence: Sequence[Token]) -> Iterator[list[Token]]:
        """The sentence cut where another unit or a verb begins an order. `army 1 to Rome, then board` is one."""
        start = 0
        for index, token in enumerate(sentence):
            if token.kind == AND and _begins_order(sentence[index + 1 : index + 5], sentence[start]):
                yield list(sentence[start:index])
                start = index + 1
        yield list(sentence[start:])

    def candidates(self, tokens: Sequence[Token]) -> Sequence[OrderType]:
        """Words that begin with a unit, or name one and have no verb, are a move."""
        words = " ".join(token.text for token in tokens)
        verbs = {token.value for token in tokens if token.kind == VERB}
        named = [kind for kind in self.plan.language.types if kind.verb_words & verbs]
        if named and not _MOVING.match(words):
            return named
        unit = re.search(UNIT, words.lower())
        return [SAIL if unit[2] else MARCH] if unit else []

    def no_order(self, text: str, tokens: Sequence[Token]) -> Refusal:
        return Refusal(_HOW_TO_BUY) if _BUYING.match(span(text, tokens)) else super().no_order(text, tokens)

    def spend(self, tokens: int) -> None:
        super().spend(max(tokens, _EFFORT))

    def meanings(self, text: str, tokens: Sequence[Token], plan: Plan) -> Meanings:
        """Whatever is not typed in its canonical text is echoed in it, since a path is hard to check by eye."""
        wording = span(text, tokens).lower()
        if advice := next((advice for mistake, advice in _MISTAKES.items() if re.search(mistake, wording)), None):
            raise Refusal(advice)
        try:
            return Meanings(super().meanings(text, tokens, plan).options, inferred=True)
        except Refusal:
            if _BUYING.match(wording):
                raise Refusal(_HOW_TO_BUY) from None
            raise


def _begins_order(following: Sequence[Token], first_of_clause: Token) -> bool:
    if _NEXT_UNIT.match(" ".join(token.text for token in following)):
        return not _ABOUT_UNITS.match(first_of_clause.text)
    return any(each.kind == VERB and each.value != IDLE and each.fit is Fit.EXACT for each in substance(following)[:1])
