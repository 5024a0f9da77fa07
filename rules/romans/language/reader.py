"""What is read beyond the declared forms: arrows as keys, several units in a sentence, and the usual mistakes."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from rules.core.errors import Refusal
from rules.core.names import Fit
from rules.core.orders import reader
from rules.core.orders.declaration import OrderType
from rules.core.orders.parser import with_verb
from rules.core.orders.validator import Meanings
from rules.core.typed.english import IDLE
from rules.core.typed.gaps import with_shared_verb
from rules.core.typed.indirect import direct
from rules.core.typed.lines import Line, split
from rules.core.typed.sentences import substance
from rules.core.typed.tokens import AND, AT, COLON, NUMBER, STOP, VERB, WITH, Term, Token, span
from rules.romans import naming
from rules.romans.language.empire import BUY
from rules.romans.language.moves import MARCH, SAIL
from rules.romans.language.subjects import without_subjects
from rules.romans.language.vocabulary import UNIT, with_names
from rules.romans.plan import Plan
from rules.romans.realm import date
from rules.romans.state import FLEETS

_EFFORT = 100
"""What an order counts for at least, in tokens, since it may need a way to be found."""
_WEIGHTY = re.compile(r"(?i)\b(?:forced?|board|embark|debark|aggr\w*|[fbd])\b|^(?:scout|probe|stubborn|all.out)\w*$")
MOVING = "move"
_MOVING = re.compile(
    r"(?:move|sail|send|advance|attack|besiege|take|capture|board|embark|debark|disembark)s?|(?:march|go)(?:es)?",
    re.IGNORECASE,
)
_NUMBERED = re.compile(
    r"^(\d{1,2}):(?= *(?:[1-9FBDTR]+|hold|train|recruit|to [^\W\d]+)(?: [1-5])? *$)", re.IGNORECASE | re.MULTILINE
)
_STANCE = re.compile(r"\((?:scout|probe|standard|stubborn|all.out|aggr\w* \d)\)\.?$", re.IGNORECASE)
_FORCING = re.compile(r"makes? a forced", re.IGNORECASE)
_OF_THE_STATE = ("buy", "purchase", "hire", "declare", "offer")
"""These begin an order in the third person too, since no move has them."""
_MANNERS = (
    *("force", "forced", "scout", "scouting", "probe", "probing", "stubborn", "careful", "cautious", "aggressive"),
    *("aggression", "aggressiveness", "board", "boarding", "landing", "train", "training", "recruit", "recruiting"),
)
_LEADERS = ("leader", "general", "admiral", "commander")
_COMPASS = r"(?:(?:north|south|east|west|up|down|left|right)[ ,0-9-]*)+"
_MISTAKES = {
    r"\b(?:boards?|embarks?|b) (?:on |onto )?(?:the )?(?:fleet|navy)\b": "An army boards the first fleet in the port "
    'that has room. Write "army 1 board".',
    rf"{naming.UNIT}\W+(?:(?:[fd]|forced|moves?|march|marches|sails?|go) )*{_COMPASS}(?:b|board)?$": "Directions are "
    'keypad digits: 8 north, 6 east, 2 south, 4 west. Try "army 1 669".',
    rf"{naming.UNIT}\W+(?:f ?)?\d+ \d+ \d": "Write the path without spaces, and then the aggressiveness: "
    '"army 1 44414 3".',
}
_HOW_TO_BUY = 'Say how many hundreds, of what and where, as in "buy 20 infantry at Rome".'
_BUYING = re.compile(r"(?:buy|purchase|build|raise|recruit) (?!at |in |army|with)\D", re.IGNORECASE)


class Reader(reader.Reader[Plan]):
    weighty = (UNIT,)
    meaningful = _MANNERS

    def __init__(self, plan: Plan, text: str) -> None:
        super().__init__(plan, text)
        self.date = date(plan.rules, plan.view.turn)
        self.sender = plan.view.seats.get(plan.view.me or "", "")

    def lines(self) -> list[Line]:
        """`2:` before a bare path is that army, and not the line's number. A stance in brackets is no aside."""
        lines = split(_NUMBERED.sub(r"army \1", self.text))
        return [replace(line, text=_STANCE.sub(lambda found: found[0].strip("()."), line.text)) for line in lines]

    def tokens(self, text: str) -> list[Token]:
        found = with_names(self.plan, text, super().tokens(text))
        return direct(without_subjects(self.plan, [_as_verb(text, token) for token in _with_halts(found)]))

    def is_item(self, verb: Token, said: Sequence[Token]) -> bool:
        return verb.value in BUY.verb_words and said[0].kind == NUMBER and all(token.kind != UNIT for token in said)

    def is_place(self, name: str) -> bool:
        match = naming.towns(self.plan.rules).match(name)
        return match is not None and match.fit is Fit.EXACT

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
            if token.kind == AND and _begins_order(sentence[index + 1 : index + 6], sentence[start:index][-12:]):
                yield from _purchases(self._without_fleet(sentence[start:index]))
                start = index + 1
        yield from _purchases(self._without_fleet(sentence[start:]))

    def _without_fleet(self, clause: Sequence[Token]) -> Sequence[Token]:
        """`army 1 boards the fleet at Rome` is `army 1 boards`, if both are there and it is the only fleet."""
        said, units = substance(clause), self.plan.nation.units
        fleets = [unit for unit in units.values() if unit.fleet]
        if len(said) not in (3, 5) or len(fleets) != 1 or not re.fullmatch("(?i)boards?", said[1].text):
            return clause
        army, verb, fleet, *where = said
        named = army.kind == fleet.kind == UNIT and army.value in units and fleet.value == fleets[0].name
        if not named or units[army.value].at != fleets[0].at:
            return clause
        placed = not where or (where[0].kind == AT and self.is_place(where[1].text))
        there = placed and all(naming.space(self.plan.rules, town.text) == fleets[0].at for town in where[1:])
        return [army, verb] if there else clause

    def candidates(self, tokens: Sequence[Token]) -> Sequence[OrderType]:
        """Words that name a unit are a move, unless they have another order's verb."""
        unit = next((token for token in tokens if token.kind == UNIT), None)
        first, *rest = substance(tokens)
        sure = [first, *(token for token in rest if not unit or token.fit <= Fit.PLURAL)]
        verbs = {token.value for token in sure if token.kind == VERB}
        if unit and not any(token.text.lower() in _LEADERS for token in tokens):
            verbs -= {"recruit", "train"}  # an army does these, though both words also buy troops
        named = [kind for kind, _ in with_verb(self.plan.language.types, [t for t in tokens if t.value in verbs])]
        if named := list(dict.fromkeys(kind for kind in named if kind not in (MARCH, SAIL))):
            return named
        return [SAIL if unit.value in FLEETS else MARCH] if unit else []

    def no_order(self, text: str, tokens: Sequence[Token]) -> Refusal:
        if substance(tokens)[0].value == MOVING:
            return Refusal('Say which army or fleet, as in "army 1 to Capua". To begin a war, write "war on Carthage".')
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


def _purchases(clause: Sequence[Token]) -> Iterator[list[Token]]:
    """`buy 20 infantry in Rome and 5 cavalry in Capua` is two orders. A move has commas of its own."""
    yield from [list(clause)] if any(token.kind == UNIT for token in clause) else with_shared_verb(clause)


def _with_halts(tokens: Sequence[Token]) -> Iterator[Token]:
    """`stop army 1` and `army 1 stop` are orders to hold, though anywhere else the word forbids something."""
    kinds = [STOP, *(STOP if each.text.lower() == "marching" else each.kind for each in tokens), STOP, STOP]
    for index, token in enumerate(tokens):
        before, _, after, last = kinds[index : index + 4]
        halts = (before in (UNIT, COLON) and after == STOP) or (before, after, last) == (STOP, UNIT, STOP)
        yield token.meaning(Term(VERB, MOVING)) if halts and token.text.lower() == "stop" else token


def _as_verb(text: str, token: Token) -> Token:
    """A word of a move is marked as a verb, though it is read as a part of the path."""
    moving = token.kind != UNIT and (_MOVING.fullmatch(token.text) or _FORCING.match(text, token.start))
    return Token(VERB, MOVING, token.text, token.start) if moving else token


def _begins_order(following: Sequence[Token], clause: Sequence[Token]) -> bool:
    said = substance(following)
    if any(token.kind == UNIT for token in said[: 1 + (bool(said) and said[0].kind == VERB)]):
        listing = bool(clause) and clause[-1].kind == said[0].kind == UNIT
        acts = any(a is said[0] and b.kind == VERB for a, b in pairwise(following))
        if acts and any(token.kind == VERB for token in clause):
            return True
        return not listing or (any(token.kind == WITH for token in clause) and len(said) > 1)
    if not said or said[0].kind != VERB:
        return False
    if said[0].fit > (Fit.PLURAL if said[0].value in _OF_THE_STATE else Fit.EXACT):
        return False
    if all(token.kind not in (VERB, UNIT) for token in clause):  # as after `In Rome,`
        return False
    if said[0].value == MOVING:
        return any(token.kind == WITH for token in said)
    return said[0].value != IDLE and (len(said) > 1 or said[0].value not in ("train", "recruit"))
