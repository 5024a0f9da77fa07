"""What the Wargame reads beyond its declared forms, and how a go that is typed again mends the one that is waiting."""

from collections.abc import Iterator, Sequence

from rules.core.draft import Reading
from rules.core.errors import Refusal
from rules.core.orders.reader import Found, Reader
from rules.core.orders.validator import Meanings, Unresolved
from rules.core.prose import quoted
from rules.core.typed.lines import Line
from rules.core.typed.sentences import substance
from rules.core.typed.tokens import AND, VERB, Token
from rules.wargame.language.declarations import ATTACK, BUILD, MOVE, REINFORCE, TECH
from rules.wargame.language.rewording import (
    in_declared_form,
    is_arm,
    leads_to_tech,
    separate_attacks,
    subject_of_next,
    with_shared_target,
    without_all_waiting,
    without_arrivals,
)
from rules.wargame.language.vocabulary import AREA, SEAT, UNIT, tokens
from rules.wargame.orders import Attack, Build, End, Order, Strike
from rules.wargame.plan import Plan
from rules.wargame.state import Stage


class WargameReader(Reader[Plan]):
    weighty = UNIT, AREA

    def __init__(self, plan: Plan, text: str) -> None:
        super().__init__(plan, text)
        self.date = str(plan.rules.year(plan.turn_number))
        self._waiting: list[Order] = []
        self._notes: list[str] = []

    def tokens(self, text: str) -> list[Token]:
        return tokens(self.plan, text)

    def is_item(self, verb: Token, said: Sequence[Token]) -> bool:
        kinds = {token.kind for token in said}
        if verb.value in TECH.verb_words:  # with a level, it is more likely a line of status
            return [token.kind for token in said] == [UNIT]
        if verb.value in BUILD.verb_words:
            return UNIT in kinds and said[0].kind != AREA and SEAT not in kinds
        return verb.value in ATTACK.verb_words | MOVE.verb_words | REINFORCE.verb_words and said[0].kind == AREA

    def is_place(self, name: str) -> bool:
        return [token.kind for token in self.tokens(name)] == [AREA]

    def clauses(self, sentence: Sequence[Token]) -> Iterator[list[Token]]:
        return with_shared_target(list(self._clauses(sentence)))

    def _clauses(self, sentence: Sequence[Token]) -> Iterator[list[Token]]:
        """The sentence cut at each verb after the first, and at the arm in `build 2 navy, navy attack Bo`."""
        part: list[Token] = []
        for token, following in zip(sentence, [*sentence[1:], None], strict=True):
            if token.kind == VERB and token.value in TECH.verb_words and leads_to_tech(part):
                part = [each for each in part if each.kind != VERB]
            second_verb = token.kind == VERB and any(each.kind in (VERB, SEAT) for each in part)
            leads = is_arm(token) and bool(part) and part[-1].kind == AND
            if second_verb or (
                leads and following and (following.kind == SEAT or following.value in ATTACK.verb_words)
            ):
                part = without_arrivals(part) if token.value in REINFORCE.verb_words else part
                cut = subject_of_next(part)
                yield from in_declared_form(self.plan, substance(part[:cut]))
                part = part[cut:]
            part.append(token)
        for each in separate_attacks(part):
            yield from in_declared_form(self.plan, substance(each))

    def clause(self, line: Line, tokens: Sequence[Token], shown: str) -> Found:
        if [(token.kind, token.value) for token in tokens] == [(VERB, "save")]:
            return "Money that you do not spend is saved."
        return super().clause(line, tokens, shown)

    def meanings(self, text: str, tokens: Sequence[Token], plan: Plan) -> Meanings:
        meanings = super().meanings(text, without_all_waiting(plan, tokens), plan)
        order = meanings.options[0]
        if not (isinstance(order, Build | Strike | Attack) and order in self._waiting):
            return meanings
        self._waiting.remove(order)
        self._notes.append(f"{quoted(self._write(order))} was already waiting, and counts once.")
        return Meanings([[]])

    def validate(self, draft: Sequence[Order], typed: Sequence[Unresolved]) -> Reading[Order]:
        """Merges the message with a waiting draft, which people type again, in part or whole, after a mistake."""
        if len(typed) > self.plan.limit:
            raise Refusal(f"Send at most {self.plan.limit} orders at a time. Nothing was read.")
        self._waiting = []
        stages = [each.stage for each in typed]
        if stages != sorted(stages):
            self._notes.append("Put in the order of a go: tech, build, sea and air attacks, reinforce, land attacks.")
        for order in draft:
            if (kind := self.plan.language.type_of(order)) in (TECH, REINFORCE) and kind.stage in stages:
                self._notes.append(f"This takes the place of {quoted(self._write(order))}.")
            elif order != End():
                self._waiting.append(order)
        ending = Unresolved(lambda plan: Meanings([[] if End() in plan.orders else End()]), len(Stage))
        reading = super().validate(list(self._waiting), [*typed, *[ending] * (End() in draft)])
        reading.notes += self._notes
        return reading

    def finish(self, reading: Reading[Order]) -> Reading[Order]:
        if reading.refused and End() in reading.orders:
            reading.orders.remove(End())
            reading.notes.append("Your go was not ended, so that you can mend what was refused.")
        return reading

    def _write(self, order: Order) -> str:
        return self.plan.language.write(self.plan.rules, order)
