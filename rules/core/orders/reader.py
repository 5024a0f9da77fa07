"""Finds the orders on one line of a message."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from rules.core.draft import TOO_MANY, Reading, Refused
from rules.core.errors import Refusal
from rules.core.names import Fit
from rules.core.orders.declaration import OrderType
from rules.core.orders.match import Match, explained
from rules.core.orders.parser import parse, with_verb
from rules.core.orders.plan import AnyPlan
from rules.core.orders.validator import Meanings, Unread, Unresolved, Validator
from rules.core.prose import listed, quoted
from rules.core.typed.doubt import Doubt
from rules.core.typed.english import IDLE
from rules.core.typed.lines import Line, split
from rules.core.typed.references import with_places
from rules.core.typed.sentences import is_label, sentences, substance
from rules.core.typed.tokens import AND, COLON, PREPOSITIONS, TO, VERB, Term, Token, span

PlanT = TypeVar("PlanT", bound=AnyPlan)

Found = Unresolved | Refused | str
"""What one clause came to: an order, its refusal, or a note that it asks for nothing."""

_MOST_TOKENS = 60_000
"""In one text. The longest file of plain orders has fewer."""
_MOST_COMPLETIONS = 400


class Reader(Generic[PlanT]):
    """A game's part in reading one message. As it is, it reads the declared forms; a game with more overrides it."""

    prices: Collection[str] = ()
    """Kinds of token before which a number in an aside is a cost, and so changes nothing."""
    weighty: Collection[str] = ()
    """Kinds of token that, in an aside, might change the order."""

    meaningful: Collection[str] = ()
    """Ordinary words that say how an order is carried out, and so are never left out of one."""

    date = ""
    """The open turn as players name it, such as `March 220 BC`, in a game that has a calendar."""

    def __init__(self, plan: PlanT, text: str) -> None:
        self.plan, self.text = plan, text
        self.turn, self.sender = plan.turn_number, str(getattr(plan.view, "seat", None) or "")
        self.verbs: Collection[str] = plan.language.verbs
        self._effort = 0

    def lines(self) -> list[Line]:
        """The message's lines, without markup. Raises Refusal for text past a limit."""
        return split(self.text)

    def tokens(self, text: str) -> list[Token]:
        """A game whose names may hold words such as `if` or `and` gives them to `Language.lexicon` here."""
        return self.plan.language.lexicon().tokens(text)

    def words(self, text: str) -> list[Token]:
        """The tokens of text that is no line of the message, such as an order of the draft."""
        return self.tokens(text) or self.plan.language.lexicon().tokens(text)

    def is_heading(self, said: Sequence[Token], below: Sequence[Token]) -> bool:
        """Whether these words could govern what follows, as `Build` or `In Heor` can.

        `below` is the next line, if a colon leads on to it.
        """
        return len(said) == 1 and said[0].kind == VERB and bool(below) and self.is_item(said[0], below)

    def is_item(self, verb: Token, said: Sequence[Token]) -> bool:
        """Whether these words could stand in a list under that verb, as `5 infantry` can under `Build:`."""
        return False

    def is_place(self, name: str) -> bool:
        """Whether `there` or `the city`, in the next order on the line, could stand for this name."""
        return False

    def stands_alone(self, verb: Token) -> bool:
        """Whether the verb is a whole order, and so no heading."""
        return True

    def speech(self, line: Line) -> Unresolved:
        """The line's proclamation. Raises Refusal in a game that has none."""
        kind = next((kind for kind in self.plan.language.types if kind.speech), None)
        if kind is None:
            raise Refusal("This game has no proclamations. Speak in the channel.")
        given = {kind.slots[0].name: line.speech or ""}
        shown = f"say {line.speech}" if line.text else line.raw
        return Unresolved(lambda plan: Meanings([kind.build(plan, given)]), kind.stage, "", shown, line.number)

    def doubted(self, order: Unresolved, doubt: Doubt) -> Unresolved:
        """The order, to be asked about if it is too harmful for that much doubt."""
        if not doubt:
            return order

        def resolve(plan: PlanT) -> Meanings:
            meanings = order.resolve(plan)
            options = (
                each for option in meanings.options for each in (option if isinstance(option, list) else [option])
            )
            harmful = any(plan.language.type_of(each).harms(each) for each in options)
            return replace(meanings, ask=meanings.ask or harmful or doubt is Doubt.MUCH)

        return replace(order, resolve=resolve, wording="", quiet=doubt is Doubt.MUCH)

    def orders(
        self, line: Line, tokens: Sequence[Token], heading: Sequence[Token], asides: Sequence[Sequence[Token]]
    ) -> Sequence[Found]:
        """What each clause of the line comes to. May raise Refusal for the whole line."""
        said = substance(tokens)
        if (
            heading
            and said
            and all(each.kind not in (VERB, COLON) for each in tokens)
            and self.is_item(heading[0], said)
        ):
            tokens = [said[0].meaning(Term(VERB, heading[0].value)), *tokens]
        clauses = [clause for sentence in sentences(tokens) for clause in self.clauses(sentence) if substance(clause)]
        whole = zip(clauses, with_places(line.text, clauses, self.is_place), strict=True)
        alone = len(clauses) == 1 and line.speech is None
        return [self.clause(line, each, line.raw if alone else span(line.text, typed)) for typed, each in whole]

    def clauses(self, sentence: Sequence[Token]) -> Iterator[list[Token]]:
        """The sentence cut at `then`, and at each comma or `and` that a verb follows."""
        clause: list[Token] = []
        for index, token in enumerate(sentence):
            following = substance(sentence[index + 1 : index + 6])[:1] if token.kind == AND else []
            verb = any(each.kind == VERB and each.fit is Fit.EXACT for each in following)
            lone = len(substance(sentence[index + 1 :][:8])) == 1 and any(each.kind == TO for each in clause)
            lone = lone and token.text == "," and verb and following[0].value != "end"  # "3 to the Temple, search"
            if (verb and not lone and not _leads_up_to_verb(clause)) or (token.kind, token.value) == (AND, "then"):
                yield clause
                clause = []
            else:
                clause.append(token)
        yield clause

    def clause(self, line: Line, tokens: Sequence[Token], shown: str) -> Found:
        """One order's words. `shown` stands for them in a refusal."""
        wording, said = span(line.text, tokens), substance(tokens)
        if is_label(said):
            return f"Passed over {quoted(wording)}."
        if [(token.kind, token.value) for token in said] == [(VERB, IDLE)]:
            return f"{quoted(wording)} needs no order: whatever has none stays as it is."
        self.spend(len(tokens))
        if not with_verb(self.candidates(tokens), tokens):
            return Refused(shown, str(self.no_order(line.text, tokens)), line.number)
        resolve = partial(self._meanings, line.text, tokens)
        return Unresolved(resolve, self._stage(line.text, tokens), wording, shown, line.number)

    def candidates(self, tokens: Sequence[Token]) -> Sequence[OrderType]:
        """The types that the words are fitted to. A game whose orders need no verb narrows them, to save searching."""
        return self.plan.language.types

    def spend(self, tokens: int) -> None:
        """Counts work that is about to be done, and raises Refusal once one text has caused too much."""
        self._effort += tokens
        if self._effort > _MOST_TOKENS:
            raise Refusal(TOO_MANY)

    def meanings(self, text: str, tokens: Sequence[Token], plan: PlanT) -> Meanings:
        """All that the words could mean by the declared forms. Raises Refusal."""
        if matches := parse(self.candidates(tokens), plan, text, tokens):
            return completed(plan, matches)
        raise self.no_order(text, tokens)

    def _meanings(self, text: str, tokens: Sequence[Token], plan: PlanT) -> Meanings:
        try:
            return self.meanings(text, tokens, plan)
        except Refusal as refusal:
            raise Unread(str(refusal)) from None

    def no_order(self, text: str, tokens: Sequence[Token]) -> Refusal:
        """The refusal for words that have no verb, and fit no form."""
        language = self.plan.language
        near = language.lexicon().names.suggest(substance(tokens)[0].text, 2, closeness=70)
        advice = f"Did you mean {listed(near)}?" if near else language.advice
        return Refusal(f"{quoted(span(text, tokens))} is not an order. {advice}")

    def validate(self, draft: Sequence[Any], typed: Sequence[Unresolved]) -> Reading[Any]:
        """Adds the message's orders to the draft."""
        return Validator(self.plan).validate(draft, typed)

    def finish(self, reading: Reading[Any]) -> Reading[Any]:
        """The last word on the whole reading, with all of its refusals."""
        return reading

    def _stage(self, text: str, tokens: Sequence[Token]) -> int:
        """The stage of the order's verb. Where the verb leaves it open, the words are read in the opening position."""
        types = self.candidates(tokens)
        stages = {kind.stage for kind, _ in with_verb(types, tokens)}
        if len(stages) > 1:
            with suppress(Refusal):
                stages = {match.type.stage for match in parse(types, self.plan, text, tokens)} or stages
        return max(stages, default=0)


def _leads_up_to_verb(clause: Sequence[Token]) -> bool:
    """Whether the clause only leads up to a verb, as `From Kell,` does."""
    said = substance(clause[:12])
    return bool(said) and said[0].kind in PREPOSITIONS and all(token.kind != VERB for token in said)


def completed(plan: AnyPlan, matches: Sequence[Match]) -> Meanings:
    """The orders that the matches make, with the slots that were not typed filled in. Raises Refusal."""
    options, refusals = [], []
    for kind, given, optional, _ in matches:
        try:
            for slots in islice(kind.completions(plan, given, optional), _MOST_COMPLETIONS):
                try:
                    options.append(kind.build(plan, slots))
                except Refusal as refusal:
                    refusals.append(explained(refusal, kind))
        except Refusal as refusal:
            refusals.append(explained(refusal, kind))
    if not options:
        raise refusals[0]
    return Meanings(options, any(match.inferred for match in matches))
