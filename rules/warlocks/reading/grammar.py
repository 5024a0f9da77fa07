"""Warlocks' part in reading a line: which order each clause is, and what to say when it is none."""

from collections.abc import Callable, Collection, Sequence
from itertools import product
from math import prod

from msgspec.structs import replace

from rules.core.draft import TOO_MANY, Refused
from rules.core.errors import Refusal
from rules.core.names import Fit, fold
from rules.core.prose import quoted
from rules.core.typed.english import IDLE
from rules.core.typed.lines import Line
from rules.core.typed.sentences import is_label, sentences, substance
from rules.core.typed.tokens import AT, FROM, LABEL, NUMBER, TIMES, UNKNOWN, VERB, Term, Token, span
from rules.warlocks.orders import Order, Say
from rules.warlocks.plan import Plan
from rules.warlocks.reading import magic, marches, realm
from rules.warlocks.reading.clause import Clause, sort_words
from rules.warlocks.reading.grouping import clauses
from rules.warlocks.reading.kinds import holds_back, kind_of
from rules.warlocks.reading.meaning import MARCHES, Desk, Misfit
from rules.warlocks.reading.puzzles import puzzled
from rules.warlocks.reading.settling import Wish
from rules.warlocks.reading.vocabulary import (
    FORCES,
    HERO,
    MANA,
    NOUN,
    PIECE,
    PLACE,
    TOPIC,
    TOWER,
    TRACK,
    lexicon,
)
from rules.warlocks.rulebook import ARMY
from rules.warlocks.view import View

_Reader = Callable[[Desk, Clause], list[Wish]]
_Outcome = list[Wish] | Refusal | str

_READERS: dict[str, tuple[_Reader, str]] = {
    "raise": (realm.raise_armies, "raise army at PLACE"),
    "summon": (realm.summon, "summon 2 UNITS"),
    "disband": (realm.disband, "disband 1 army in PLACE"),
    "move": (marches.march, "move 2 armies from PLACE to PLACE"),
    "cast": (magic.cast, "cast SPELL on PLACE"),
    "pray": (magic.pray, "pray"),
    "harvest": (realm.harvest, "harvest PLACE"),
    "build": (realm.build, "build IMPROVEMENT in PLACE"),
    "demolish": (realm.demolish, "demolish IMPROVEMENT in PLACE"),
    "research": (realm.research, "research TOPIC"),
    "donate": (realm.donate, "donate 5"),
    "answer": (realm.answer, "hire HERO"),
}
_MOST_SENSES = 128
_MOST_WORDS = 60_000
"""In one text, a sentence counting once for each of its senses. The longest file of plain orders has fewer."""
_START = "Begin an order with raise, summon, move, build, cast, research or say, or pick one in /orders."


class Grammar:
    prices: Collection[str] = (MANA,)
    weighty: Collection[str] = (PIECE, FORCES, HERO)

    def __init__(self, view: View, text: str) -> None:
        if view.state.ending or view.seat is None or view.seat not in view.state.warlocks:
            raise Refusal(
                "The game is over." if view.state.ending else "Only a Warlock still in the game gives orders."
            )
        self._desk = Desk(view.rules, view.state, view.seat)
        self.lexicon = lexicon(view, text)
        self.turn = view.state.turn
        self._effort = 0

    def is_heading(self, said: Sequence[Token], below: Sequence[Token]) -> bool:
        kinds = [token.kind for token in said if token.kind not in (LABEL, NOUN)]
        listing = bool(below) and all(token.kind in (*self.weighty, NUMBER, TIMES) for token in below)
        if listing and len(said) < 9 and (above := sort_words(said)).marching and above.routed:
            return not (above.company or above.strays)  # "H -> WH:", with the force listed below
        if len(kinds) == 1 and kinds[0] in (PIECE, FORCES, TRACK):
            return fold(said[0].text) in ("armies", "units", "troops", "forces", "magic")
        kinds = kinds[1:] if kinds[:1] in ([AT], [FROM]) else kinds
        places = {token.value for token in said if token.kind == PLACE}
        placed = bool(kinds) and set(kinds) <= {PLACE, TOWER} and len(places) <= 1
        return kinds == [VERB] or placed or (not kinds and any(token.kind == NOUN for token in said))

    def stands_alone(self, verb: Token) -> bool:
        return verb.value in ("raise", "pray", IDLE) and verb.fit is not Fit.PLURAL

    def speech(self, line: Line) -> Wish:
        order = Say(line.speech or "")
        shown = f"say {order.text}" if line.text else line.raw
        return Wish(lambda _: [order], text=shown, number=line.number)

    def orders(
        self, line: Line, tokens: Sequence[Token], heading: Sequence[Token], asides: Sequence[Sequence[Token]]
    ) -> list[Wish | Refused | str]:
        above = sort_words(token for token in heading if token.kind != LABEL)
        for noun in above.nouns:
            if noun.value == TOPIC:  # "Project: Mysticism"
                above.verb = noun.meaning(Term(VERB, "research"))
        read: list[tuple[str, _Outcome]] = []
        last: Clause | None = None
        for sentence in sentences(tokens):
            found, last = self._sentence(line.text, sentence, above, last)
            read += found
        outcomes: list[Wish | Refused | str] = []
        for text, outcome in read:
            shown = line.raw if len(read) == 1 and line.speech is None else text
            if isinstance(outcome, list) and self._leans_on(asides, tokens, outcome):
                outcome = Refusal("The aside might change the order. Work it in, or leave it out.")
            if isinstance(outcome, Refusal):
                outcomes.append(Refused(shown, str(outcome), line.number))
            elif isinstance(outcome, str):
                outcomes.append(f"{quoted(text)} {outcome}")
            else:
                outcomes += [replace(wish, wording=text, text=shown, number=line.number) for wish in outcome]
        return outcomes

    def _leans_on(self, asides: Sequence[Sequence[Token]], tokens: Sequence[Token], wishes: Sequence[Wish]) -> bool:
        """Whether an aside speaks of a place or a force that the order itself leaves open."""
        brief = [token for aside in asides if len(said := substance(aside)) <= 2 for token in said]
        if any(token.kind == UNKNOWN and self._desk.qualifies(token.text) for token in brief):
            return True  # "Heor (East)"
        kinds = {token.kind for aside in asides for token in aside if token.fit <= Fit.PLURAL}
        if PLACE in kinds and not any(token.kind in (PLACE, TOWER) for token in tokens):
            return True
        return not kinds.isdisjoint((*self.weighty, NUMBER)) and any(wish.stage == MARCHES for wish in wishes)

    def _sentence(
        self, text: str, sentence: list[Token], heading: Clause, before: Clause | None
    ) -> tuple[list[tuple[str, _Outcome]], Clause | None]:
        """Where a word has two senses, the sense in which the sentence makes orders is the one meant."""
        whole = span(text, sentence)
        try:
            ways = _senses(sentence)
            self._effort += len(ways) * len(sentence)
            if self._effort > _MOST_WORDS:
                raise Refusal(TOO_MANY)
        except Refusal as refusal:
            return [(whole, refusal)], None
        takes = [take for sense in ways if (take := clauses(sense, heading, before))]
        if not takes:
            return [(whole, "orders nothing.")], before
        # These two refuse the whole line, lest a move beside them take more pieces than were meant.
        if not (takes := [take for take in takes if not any(map(holds_back, take))]):
            raise Refusal("Pieces with no order stay where they are. Leave that out, and give the number that move.")
        if before and all(_afterthought(take[0], before) for take in takes):
            raise Refusal(f"{quoted(whole)} may belong to the order before it. Write it as one order.")
        readings = [[(span(text, clause.tokens), self._outcome(text, clause)) for clause in take] for take in takes]
        flaws = [(sum(not isinstance(outcome, list) for _, outcome in each), len(each)) for each in readings]
        best = [reading for reading, flaw in zip(readings, flaws, strict=True) if flaw == min(flaws)]
        last = takes[flaws.index(min(flaws))][-1]
        if len(best[0]) == 1:
            return [(whole, _merged([reading[0][1] for reading in best]))], last
        if len({tuple(part for part, _ in reading) for reading in best}) > 1:
            return [(whole, Refusal("That can be read in two ways. Put each order on its own line."))], last
        return [(parts[0][0], _merged([outcome for _, outcome in parts])) for parts in zip(*best, strict=True)], last

    def _outcome(self, text: str, clause: Clause) -> _Outcome:
        if is_label(clause.tokens) and not clause.amounts:
            return "orders nothing."
        kind = kind_of(clause)
        try:
            if clause.strays:
                raise puzzled(self._desk, self.lexicon.names, text, clause, kind)
            if clause.fault:
                raise Refusal(clause.fault)
            if kind == IDLE:
                return "needs no order: whatever has none stays as it is."
            if kind is None:
                raise Misfit("That does not say what to do.")
            wishes = _READERS[kind][0](self._desk, clause)
        except Misfit as misfit:
            form = f'The order is written "{_READERS[kind][1]}".' if kind in _READERS else _START
            return Refusal(f"{misfit} {form}")
        except Refusal as refusal:
            return refusal
        mended = any(token.fit is Fit.SLIP for token in clause.tokens)
        return [replace(wish, ask=wish.ask or clause.doubtful, mended=wish.mended or mended) for wish in wishes]


def _senses(sentence: Sequence[Token]) -> list[list[Token]]:
    """The sentence in every way that its words could be taken, the likeliest first."""
    choices = [
        [token.meaning(term) for term in (Term(token.kind, token.value), *token.others)] if token.others else [token]
        for token in sentence
    ]
    if prod(map(len, choices)) > _MOST_SENSES:
        raise Refusal("Too many of these words could mean two things. Write names in full, one order to a line.")
    return [list(sense) for sense in product(*choices)]


def _afterthought(clause: Clause, before: Clause) -> bool:
    """As the end of "attack WH from H. Only the armies" is."""
    if clause.only_places:
        return len(clause.spots) == 1 and clause.near is None
    if clause.verb or clause.spots or clause.things or clause.strays or not (before.marching and clause.company):
        return False
    return not clause.forces or any(item.known or item.token.value == ARMY for item in clause.forces)


def _merged(outcomes: Sequence[_Outcome]) -> _Outcome:
    """One clause in each of its senses. What is legal chooses among them, and the player does if that cannot."""
    ways = [outcome for outcome in outcomes if isinstance(outcome, list)]
    if len(ways) < 2:
        return ways[0] if ways else outcomes[0]
    if len({len(way) for way in ways}) > 1:
        return Refusal("That can be read in two ways. Write its names in full.")
    return [_either(wishes) for wishes in zip(*ways, strict=True)]


def _either(wishes: Sequence[Wish]) -> Wish:
    def guess(plan: Plan) -> list[Order]:
        orders: list[Order] = []
        refusals = []
        for wish in wishes:
            try:
                orders += wish.guess(plan)
            except Refusal as refusal:
                refusals.append(refusal)
        if refusals and not orders:
            raise refusals[0]
        return orders

    return Wish(guess, max(w.stage for w in wishes), any(w.ask for w in wishes), any(w.mended for w in wishes))
