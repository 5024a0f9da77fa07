"""Reads a line of free English: which order each clause is, and what to say when it is none."""

import re
from collections.abc import Collection, Sequence
from itertools import product
from math import prod

from msgspec.structs import replace

from rules.core.draft import Refused
from rules.core.errors import Refusal
from rules.core.names import Fit, fold
from rules.core.orders.declaration import OrderSyntaxError
from rules.core.orders.match import explained
from rules.core.orders.reader import Found, Reader
from rules.core.orders.validator import Meanings, Unread, Unresolved
from rules.core.prose import quoted
from rules.core.typed.doubt import Doubt
from rules.core.typed.english import IDLE
from rules.core.typed.indirect import direct
from rules.core.typed.lines import Line
from rules.core.typed.sentences import is_label, sentences, substance
from rules.core.typed.tokens import AT, FROM, LABEL, NUMBER, THERE, TIMES, UNKNOWN, VERB, Term, Token, span
from rules.warlocks.language.declaration import declarations, fill, verbs
from rules.warlocks.language.english.clause import Clause, sort_words
from rules.warlocks.language.english.grouping import clauses, place_first, uncounted
from rules.warlocks.language.english.kinds import holds_back, kind_of
from rules.warlocks.language.english.rivals import with_warlocks
from rules.warlocks.language.english.scope import MARCHES, Scope
from rules.warlocks.language.english.unknown_words import not_understood
from rules.warlocks.language.english.vocabulary import (
    BUILDING,
    FORCES,
    HERO,
    MANA,
    NOUN,
    PIECE,
    PLACE,
    PRAYER,
    SPELL,
    TOPIC,
    TOWER,
    TRACK,
    lexicon,
)
from rules.warlocks.plan import Plan
from rules.warlocks.rulebook import ARMY, turn_title

_Outcome = list[Unresolved] | Refusal | str

MOST_UNKNOWN = 4000
"""Words in one text that mean nothing in the game. Each is compared with every name, which is slow."""
_MOST_SENSES = 128
_BIDDING = re.compile(r"(?:have|let|tell|order|use) (?:the|my|both|\d|all|an?)\b", re.IGNORECASE)
_MILD = ("remove", "get rid of", "scrap")
"""Verbs that may be said of a draft, and so are too weak to destroy anything unasked."""


class EnglishReader(Reader[Plan]):
    prices: Collection[str] = (MANA,)
    weighty: Collection[str] = (PIECE, FORCES, HERO)

    def __init__(self, plan: Plan, text: str) -> None:
        super().__init__(plan, text)
        self.date = turn_title(plan.view.state.turn)
        self._scope = Scope(plan)
        self._kinds = declarations(plan.language)
        self._lexicon = lexicon(verbs(plan.language), plan.view, text)
        self._unknown = 0

    def tokens(self, text: str) -> list[Token]:
        tokens = with_warlocks(self._scope.state, text, self._lexicon.tokens)
        self._unknown += sum(token.kind == UNKNOWN for token in tokens)
        if self._unknown > MOST_UNKNOWN:
            raise Refusal(f"Over {MOST_UNKNOWN:,} of these words are not understood. Send the orders by themselves.")
        bidding = _BIDDING.match(text) and all(token.kind not in (SPELL, PRAYER) for token in tokens)
        return _it_as_project(direct(tokens) if bidding else tokens)

    def is_heading(self, said: Sequence[Token], below: Sequence[Token]) -> bool:
        kinds = [token.kind for token in said if token.kind not in (LABEL, NOUN) or _is_place_too(token)]
        listing = bool(below) and all(token.kind in (*self.weighty, NUMBER, TIMES) for token in below)
        if listing and len(said) < 9 and (above := sort_words(said)).marching and above.routed:
            return not (above.company or above.strays)  # "H -> WH:", with the force listed below
        if len(kinds) == 1 and kinds[0] in (PIECE, FORCES, TRACK):
            return fold(said[0].text) in ("armies", "units", "troops", "forces", "magic")
        kinds = kinds[1:] if kinds[:1] in ([AT], [FROM]) else kinds
        places = {token.value for token in said if token.kind == PLACE}
        placed = bool(kinds) and set(kinds) <= {PLACE, TOWER} and len(places) <= 1
        return kinds == [VERB] or placed or (not kinds and any(token.kind == NOUN for token in said))

    def is_place(self, name: str) -> bool:
        return [token.kind for token in self._lexicon.tokens(name)] in ([PLACE], [TOWER])

    def stands_alone(self, verb: Token) -> bool:
        kind = self._kinds.get(verb.value)
        return (kind.stands_alone if kind else verb.value == IDLE) and verb.fit is not Fit.PLURAL

    def orders(
        self, line: Line, tokens: Sequence[Token], heading: Sequence[Token], asides: Sequence[Sequence[Token]]
    ) -> list[Found]:
        above = sort_words(token for token in heading if token.kind != LABEL)
        for noun in above.nouns:
            if noun.value == TOPIC:  # "Project: Mysticism"
                above.verb = noun.meaning(Term(VERB, "research"))
        read: list[tuple[str, _Outcome]] = []
        last: Clause | None = None
        for sentence in sentences(tokens):
            found, last = self._sentence(line.text, sentence, above, last)
            read += found
        outcomes: list[Found] = []
        for text, outcome in read:
            shown = line.raw if len(read) == 1 and line.speech is None else text
            if isinstance(outcome, list) and self._leans_on(asides, tokens, outcome):
                outcome = Unread("The aside might change the order. Work it in, or leave it out.")
            if isinstance(outcome, Refusal):
                outcomes.append(Refused(shown, str(outcome), line.number, (), not isinstance(outcome, Unread)))
            elif isinstance(outcome, str):
                outcomes.append(f"{quoted(text)} {outcome}")
            else:
                outcomes += [replace(order, wording=text, text=shown, number=line.number) for order in outcome]
        return outcomes

    def _leans_on(
        self, asides: Sequence[Sequence[Token]], tokens: Sequence[Token], orders: Sequence[Unresolved]
    ) -> bool:
        """Whether an aside speaks of a place or a force that the order itself leaves open."""
        brief = [token for aside in asides if len(said := substance(aside)) <= 2 for token in said]
        if any(token.kind == UNKNOWN and self._scope.qualifies(token.text) for token in brief):
            return True  # "Heor (East)"
        kinds = {token.kind for aside in asides for token in aside if token.fit <= Fit.PLURAL}
        if PLACE in kinds and not any(token.kind in (PLACE, TOWER) for token in tokens):
            return True
        return not kinds.isdisjoint((*self.weighty, NUMBER)) and any(order.stage == MARCHES for order in orders)

    def _sentence(
        self, text: str, sentence: list[Token], heading: Clause, before: Clause | None
    ) -> tuple[list[tuple[str, _Outcome]], Clause | None]:
        """Each clause's text and outcome, and the last clause. An ambiguous word takes the sense that makes orders."""
        whole = span(text, sentence)
        try:
            ways = _senses(uncounted(place_first(sentence)))
            self.spend(len(ways) * len(sentence))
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
        verb = kind_of(clause)
        kind = self._kinds.get(verb or "")
        try:
            if clause.strays:
                raise not_understood(self._scope, self._lexicon.names, text, clause, kind)
            if clause.fault:
                raise Refusal(clause.fault)
            if verb == IDLE:
                return "needs no order: whatever has none stays as it is."
            if kind is None:
                raise OrderSyntaxError("That does not say what to do.")
            orders = kind.read(self._scope, clause) if kind.read else fill(kind, self._scope, clause)
        except OrderSyntaxError as error:
            return Unread(str(explained(error, kind)) if kind else f"{error} {self.plan.language.advice}")
        except Refusal as refusal:
            return Unread(str(refusal)) if clause.strays else refusal
        mended = any(token.fit is Fit.SLIP for token in clause.tokens)
        orders = [_either([each], mended, clause.doubtful) for each in orders] if mended or clause.doubtful else orders
        plain = clause.verb is not None and clause.verb.fit <= Fit.PLURAL and fold(clause.verb.text) not in _MILD
        sure = plain and bool(clause.content())
        return [self.doubted(each, Doubt.SOME) for each in orders] if kind.grave and not sure else orders


def _is_place_too(token: Token) -> bool:
    """As `Winter` is, on a map with a province of that name."""
    return any(term.kind == PLACE for term in token.others)


def _it_as_project(tokens: list[Token]) -> list[Token]:
    """In "research Warcraft and put 5 mana into it", `it` is no place."""
    named = [token.kind for token in tokens if token.kind in (TOPIC, TRACK, PLACE, TOWER, PIECE, BUILDING)]
    if not named or named[-1] not in (TOPIC, TRACK) or not any(token.kind == THERE for token in tokens[-2:]):
        return tokens
    return [
        token.meaning(Term(NOUN, TOPIC)) if token in tokens[-2:] and token.kind == THERE else token for token in tokens
    ]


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
    """Whether the clause may qualify the march before it, as in "attack WH from H. Only the armies"."""
    if clause.only_places:
        return len(clause.spots) == 1 and clause.near is None
    if clause.verb or clause.spots or clause.things or clause.strays or not (before.marching and clause.company):
        return False
    return not clause.forces or any(item.known or item.token.value == ARMY for item in clause.forces)


def _merged(outcomes: Sequence[_Outcome]) -> _Outcome:
    """Merges a clause's outcomes in each of its senses. The legal one is taken, or else the player is asked."""
    ways = [outcome for outcome in outcomes if isinstance(outcome, list)]
    if len(ways) < 2:
        return ways[0] if ways else outcomes[0]
    if len({len(way) for way in ways}) > 1:
        return Refusal("That can be read in two ways. Write its names in full.")
    return [_either(orders) for orders in zip(*ways, strict=True)]


def _either(senses: Sequence[Unresolved], mended: bool = False, ask: bool = False) -> Unresolved:
    """An order with the meanings of all of these. It is noted, or asked about, if any of them would be."""

    def resolve(plan: Plan) -> Meanings:
        found, refusals = [], []
        for sense in senses:
            try:
                found.append(sense.resolve(plan))
            except Refusal as refusal:
                refusals.append(refusal)
        options = [option for each in found for option in each.options]
        if refusals and not options:
            raise refusals[0]
        return Meanings(options, mended or any(each.inferred for each in found), ask or any(each.ask for each in found))

    return Unresolved(resolve, max(sense.stage for sense in senses))
