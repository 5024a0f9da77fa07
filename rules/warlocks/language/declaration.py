"""How a Warlocks order is declared, and how a sorted clause fills its slots."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from rules.core.errors import Refusal
from rules.core.menus import Branch
from rules.core.orders.declaration import OrderSyntaxError, OrderType
from rules.core.orders.language import Language
from rules.core.orders.match import explained, stray
from rules.core.orders.slots import Given, Phrase, Slot
from rules.core.orders.validator import Unresolved
from rules.core.typed.english import WORDS
from rules.core.typed.tokens import AT, NUMBER
from rules.warlocks.language import slots
from rules.warlocks.language.english.clause import Clause
from rules.warlocks.language.english.scope import (
    PLACES,
    Scope,
    counted,
    exactly,
    loosely_named,
    one_thing,
    only,
    unresolved,
)
from rules.warlocks.language.english.vocabulary import PIECE, Verb
from rules.warlocks.language.slots import Word
from rules.warlocks.orders import Order
from rules.warlocks.plan import Plan


@dataclass(frozen=True, eq=False, kw_only=True)
class Declaration(OrderType):
    """An order of this game. The prepositions that its forms put before a place are those that may be typed."""

    other_verbs: Sequence[Verb] = ()
    """Verbs of this order that mean something more than its own, as `attack` does beside `move`."""
    read: Callable[[Scope, Clause], list[Unresolved]] | None = None
    """Takes the place of `fill`, for an order whose words may say more than its slots hold."""
    button: Callable[[Plan], Branch[Order]] | None = None
    """Takes the place of its usual branch at the top of the panel."""

    @cached_property
    def all_verbs(self) -> list[Verb]:
        return [*([Verb(self.verb, self.verbs, self.exact_verbs)] if self.verb else []), *self.other_verbs]

    @cached_property
    def verb_words(self) -> set[str]:
        return {word for verb in self.all_verbs for listing in verb for word in listing.split(", ") if word}

    @cached_property
    def stands_alone(self) -> bool:
        """Whether its verb is a whole order."""
        return all(part.optional or self.slot[part.slot].default for part in self.forms[0].parts if part.slot)

    def roles(self, slot: Slot) -> set[str]:
        """The kinds of preposition that may come before that slot."""
        said = (word for form in self.forms for part in form.parts if part.slot == slot.name for word in part.words)
        return {"", AT, *(term.kind for word in said if (term := WORDS.get((word,))))}

    def texts(self, rules: Any, given: Given) -> dict[str, str]:
        """A piece's name agrees with the slot that is called `count`."""
        texts = super().texts(rules, given)
        if given.get("count") not in (None, 1):
            pieces = (name for name in texts if self.slot[name].type is slots.PIECE)
            texts |= {name: slots.piece_name(rules, given[name], given["count"]) for name in pieces}
        return texts


@cache
def declarations(language: Language) -> dict[str, Declaration]:
    """The language's declarations, under each of their verbs."""
    kinds = (kind for kind in language.types if isinstance(kind, Declaration))
    return {verb.word: kind for kind in kinds for verb in kind.all_verbs}


@cache
def verbs(language: Language) -> tuple[Verb, ...]:
    return tuple(dict.fromkeys(verb for kind in declarations(language).values() for verb in kind.all_verbs))


def fill(kind: Declaration, scope: Scope, clause: Clause) -> list[Unresolved]:
    """Reads the clause by the declaration alone. A place may be inferred; anything else that is left out is asked."""
    given = slots_in(kind, scope, clause)
    inferred = [slot for slot in kind.slots if slot.infer and slot.name not in given]
    vague = not clause.content() or loosely_named(clause) or any(slot.type is not slots.PLACE for slot in inferred)
    return [completed(kind, scope, given, ask=vague and bool(kind.grave))]


def slots_in(kind: Declaration, scope: Scope, clause: Clause, *passed_over: str) -> dict[str, Any]:
    """The slots that the clause's words fill. A word that fills none refuses it, unless its kind is `passed_over`."""
    by_word = {word: slot for slot in kind.slots if isinstance(slot.type, Word) for word in slot.type.kinds}
    only(clause, *by_word, *passed_over, nouns=by_word)
    thing = one_thing(clause)
    given: dict[str, Any] = _places(kind, scope, clause)
    named = [*([thing.token] if thing else []), *clause.heroes]
    if NUMBER in by_word or PIECE in by_word:
        piece, count = counted(scope, clause)
        named += [piece.token] if piece and piece.token.kind == PIECE else []
        if NUMBER in by_word and count is None:
            raise OrderSyntaxError("Say how many.")
        if NUMBER in by_word and (piece or clause.amounts):
            given[by_word[NUMBER].name] = count
        elif piece and piece.count and count != 1:
            raise stray(piece.count)
    for token in named:
        if slot := by_word.get(token.kind):
            value = slot.type.read(scope.plan, Phrase(token.text, [token]))
            if given.setdefault(slot.name, value) != value:
                raise stray(token)
    return given


def _places(kind: Declaration, scope: Scope, clause: Clause) -> dict[str, str]:
    """Each place goes to the first slot that takes its preposition. With no verb, that can only be `in`."""
    wanted = [slot for slot in kind.slots if slot.type is slots.PLACE]
    given: dict[str, str] = {}
    for spot in clause.spots:
        code = scope.code(spot.token)
        taking = (slot for slot in wanted if spot.role in (kind.roles(slot) if clause.verb else ("", AT)))
        if not any(given.setdefault(slot.name, code) == code for slot in taking):
            raise stray(spot.token)
    return {wanted[0].name: scope.code(clause.near)} if wanted and clause.near and not given else given


def completed(kind: Declaration, scope: Scope, given: Given, *, ask: bool = False) -> Unresolved:
    """The order with those slots. Each that is left out takes its default, or whichever of its values is legal."""
    optional = [part.slot for part in kind.forms[0].parts if part.optional]
    if not any(slot.infer and slot.name not in given for slot in kind.slots):
        return exactly(kind.build(scope.plan, next(kind.completions(scope.plan, given, optional))))
    places = [slot.name for slot in kind.slots if slot.type is slots.PLACE]

    def guess(plan: Plan) -> list[Order]:
        def by_place(filled: Given) -> list[tuple[bool, str]]:
            codes = (filled[name] for name in places if name in filled)
            return [(plan.state.provinces[code].owner != plan.seat, code) for code in codes]

        try:
            return [kind.build(plan, each) for each in sorted(kind.completions(plan, given, optional), key=by_place)]
        except Refusal as refusal:
            raise explained(refusal, kind) from None

    return unresolved(guess, PLACES, ask=ask)
