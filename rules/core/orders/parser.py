"""Fits one order's words to the declared forms. Every word must play a part, or the order is refused."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from rules.core.errors import Refusal
from rules.core.names import Fit
from rules.core.orders.declaration import OrderSyntaxError, OrderType, Several
from rules.core.orders.forms import Form, Part
from rules.core.orders.match import Match, explained, optional_slots, stray
from rules.core.orders.positional import fit_positionally
from rules.core.orders.slots import Phrase, Slot
from rules.core.prose import listed, quoted
from rules.core.typed.tokens import (
    AND,
    CLOSE,
    COLON,
    DASH,
    FILLER,
    OPEN,
    PREPOSITIONS,
    VERB,
    Term,
    Token,
)

LONGEST_ORDER = 120
"""In tokens."""
_LONGEST_EXPLAINED = 20
"""A longer order that fits no form is not searched for the word at fault."""
_MOST_TIES = 8
_SKIPPABLE = (FILLER, COLON, DASH, AND, OPEN, CLOSE)


class _Cost(NamedTuple):
    """How badly words fit a form. The first fields weigh the most."""

    faults: int = 0
    faulty_words: int = 0
    missing: int = 0
    mended: int = 0
    skipped: int = 0

    def plus(self, other: "_Cost") -> "_Cost":
        return _Cost(*map(sum, zip(self, other, strict=True)))


_Filled = tuple[tuple[str, Any], ...]
"""Slots with their values, or with the Refusal that their words drew."""
_Best = tuple[_Cost, list[_Filled]] | None


def verbs_of(kind: OrderType, part: Part) -> set[str]:
    """The words that will do for a form's verb."""
    words = {word.lower() for word in part.words}
    return words | kind.verb_words if kind.verb in words else words


def with_verb(types: Sequence[OrderType], tokens: Sequence[Token]) -> list[tuple[OrderType, Form]]:
    """The forms that these words could fit: those whose verb is among them, and those that need none."""
    said = {value for token in tokens for value in _verbs(token)}
    return [(kind, form) for kind, form, verbs in _forms(tuple(types)) if verbs is None or not said.isdisjoint(verbs)]


@lru_cache(maxsize=256)
def _forms(types: tuple[OrderType, ...]) -> list[tuple[OrderType, Form, set[str] | None]]:
    """Every form with the verbs of which it needs one, or None if it needs none."""
    forms = [(kind, form, form.verb) for kind in types if not kind.speech for form in kind.forms]
    return [(kind, form, verbs_of(kind, verb) if verb and not verb.optional else None) for kind, form, verb in forms]


def parse(types: Sequence[OrderType], plan: Any, line: str, tokens: Sequence[Token]) -> list[Match]:
    """The best fits, all of one type; none if there is no verb and no form fits without one. Raises Refusal."""
    if len(tokens) > LONGEST_ORDER:
        raise Refusal("That is too long to be one order. Put each order on a line of its own.")
    if types and types[0].positional:
        return [fit_positionally(types, plan, line, tokens)]
    words, forms = _Words(plan, line, tokens), with_verb(types, tokens)
    for kind, form in forms[:1]:  # most orders are typed as they are written, and need no search
        if fillings := list(islice(_as_written(words, kind, form, 0, 0), _MOST_TIES)):
            return [Match(kind, dict(filled), optional_slots(kind, form), False) for filled in fillings]
    if found := _best_fit(words, forms, lenient=False):
        kind, form, cost, fillings = found
        optional = optional_slots(kind, form)
        return [Match(kind, dict(filled), optional, bool(cost.mended or cost.missing)) for filled in fillings]
    if forms := [(kind, form) for kind, form in forms if form.verb and not form.verb.optional] or _begun(words, forms):
        raise _fault(words, forms)
    return []


def _as_written(words: "_Words", kind: OrderType, form: Form, index: int, at: int) -> Iterator[_Filled]:
    """Each perfect fit of the tokens from `at` to the parts from `index`, in their order and with nothing mended."""
    tokens, last = words.tokens, index == len(form.parts) - 1
    if index == len(form.parts):
        yield from [()] * (at == len(tokens))
        return
    part = form.parts[index]
    if part.optional:
        yield from _as_written(words, kind, form, index + 1, at)
    worded = bool(part.words) and at < len(tokens) and part.has_word(tokens[at])
    if not part.slot:
        yield from _as_written(words, kind, form, index + 1, at + 1) if worded else ()
        return
    slot = kind.slot[part.slot]
    for start in [at + 1] * worded + [at] * (part.bare or not part.words):
        for end in words.ends(slot, start):
            if last and end < len(tokens):
                break
            value, mended = words.value(slot, start, end)
            if not (mended or isinstance(value, Refusal)):
                for rest in _as_written(words, kind, form, index + 1, end):
                    yield ((part.slot, value), *rest)


def _begun(words: "_Words", forms: Sequence[tuple[OrderType, Form]]) -> list[tuple[OrderType, Form]]:
    """The forms with no verb whose first slot is filled rightly, so that the rest was meant for them."""
    return [
        (kind, form)
        for kind, form in forms
        for name in [next((part.slot for part in form.parts if part.slot), "")]
        if name and any(not isinstance(value, Refusal) for _, value, _ in words.readings(kind.slot[name], 0))
    ]


def _fault(words: "_Words", forms: Sequence[tuple[OrderType, Form]]) -> Refusal:
    found = _best_fit(words, forms, lenient=True) if len(words.tokens) <= _LONGEST_EXPLAINED else None
    if found is None:
        usages = list(dict.fromkeys(f'"{kind.usage}"' for kind, _ in forms))
        return Refusal(f"That does not fit the order's form. Write {listed(usages[:3])}.")
    refusal = next(value for _, value in found[3][0] if isinstance(value, Refusal))
    return explained(refusal, found[0])


def _best_fit(
    words: "_Words", forms: Sequence[tuple[OrderType, Form]], *, lenient: bool
) -> tuple[OrderType, Form, _Cost, list[_Filled]] | None:
    fits = []
    for kind, form in forms:
        if best := _Search(words, kind, form, lenient).best(0, 0):
            fits.append((kind, form, *best))
            if not any(best[0]):
                break
    return min(fits, key=lambda fit: fit[2], default=None)


def _is_mark(token: Token) -> bool:
    """Whether it joins two things, as a comma, a dash or an arrow does. Names would overlook it at their end."""
    return token.kind == AND or (token.kind in (DASH, COLON, *PREPOSITIONS) and not token.text.isalpha())


def _verbs(token: Token) -> set[str]:
    return {term.value for term in (Term(token.kind, token.value), *token.others) if term.kind == VERB}


class _Words:
    """One order's tokens, and what each run of them means to each slot, which is worked out once."""

    def __init__(self, plan: Any, line: str, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self._plan, self._line = plan, line
        self._read: dict[tuple[int, bool, int, int], tuple[Any, bool]] = {}
        self._can_end = [not _is_mark(token) for token in tokens]

    def readings(self, slot: Slot, start: int) -> list[tuple[int, Any, bool]]:
        """For each run from `start`, the longest first: its end, its value or Refusal, and whether it was mended."""
        return [(end, *self.value(slot, start, end)) for end in self.ends(slot, start)]

    def ends(self, slot: Slot, start: int) -> list[int]:
        if slot.type.whole:
            return [len(self.tokens)] * (start < len(self.tokens))
        last = len(self.tokens) if slot.several else min(len(self.tokens), start + slot.type.longest)
        return [end for end in range(last, start, -1) if self._can_end[end - 1]]

    def value(self, slot: Slot, start: int, end: int) -> tuple[Any, bool]:
        key = id(slot.type), slot.several, start, end
        if key not in self._read:
            self._read[key] = self._value(slot, self.tokens[start:end])
        return self._read[key]

    def _value(self, slot: Slot, tokens: Sequence[Token]) -> tuple[Any, bool]:
        whole = Phrase(self._line, tokens)
        items = whole.items() if slot.several else []
        if len(items) > 1:
            with suppress(Refusal):  # a name may hold a comma or an `and`
                if len(tokens) <= slot.type.longest:
                    return slot.type.read(self._plan, whole), whole.inferred
        try:
            if len(items) > 1:
                values = Several(dict.fromkeys(slot.type.read(self._plan, item) for item in items))
                return values, any(item.inferred for item in items)
            return slot.type.read(self._plan, whole), whole.inferred
        except Refusal as refusal:
            return refusal, False


class _Search:
    """Finds the cheapest ways to share the words among one form's parts.

    A lenient search lets a slot take words that it cannot read, and lets a word go unused, to find which is at fault.
    """

    def __init__(self, words: _Words, kind: OrderType, form: Form, lenient: bool) -> None:
        self._words, self._tokens, self._kind, self._form, self._lenient = words, words.tokens, kind, form, lenient
        self._verb = form.verb
        self._memo: dict[tuple[int, int], _Best] = {}

    def best(self, at: int, used: int) -> _Best:
        """The best fits of the tokens from `at` to the parts that are not among the bits of `used`.

        Each part has a second, higher bit, which is set if it was taken in its place and not by its preposition.
        """
        if (at, used) not in self._memo:
            self._memo[at, used] = self._finish(used) if at == len(self._tokens) else self._go_on(at, used)
        return self._memo[at, used]

    def _finish(self, used: int) -> _Best:
        left = [part for index, part in enumerate(self._form.parts) if not used >> index & 1 and not part.optional]
        return None if any(not part.slot for part in left) else (_Cost(missing=len(left)), [()])

    def _go_on(self, at: int, used: int) -> _Best:
        best: _Best = None
        for end, bit, filled, cost in self._moves(at, used):
            if rest := self.best(end, used | bit):
                total, fillings = cost.plus(rest[0]), [filled + each for each in rest[1]]
                if best is None or total < best[0]:
                    best = total, fillings
                elif total == best[0]:
                    best = total, [*best[1], *(each for each in fillings if each not in best[1])][:_MOST_TIES]
        return best

    def _moves(self, at: int, used: int) -> Iterator[tuple[int, int, _Filled, _Cost]]:
        """Each thing that the next tokens could be: where it ends, its part's bit, the slot filled, and its cost."""
        token, parts = self._tokens[at], self._form.parts
        last = (used >> len(parts)).bit_length() - 1
        in_place = True
        for index, part in enumerate(parts):
            if used >> index & 1:
                continue
            if part.floats and part.has_word(token):
                yield from self._slot(part, at + 1, 1 << index)
            if in_place and index > last:
                bits = 1 << index | 1 << (len(parts) + index)
                if not part.slot:
                    yield from self._word(part, at, bits)
                    in_place = part.optional
                elif part.bare or not part.words:
                    yield from self._slot(part, at, bits)
        if token.kind in _SKIPPABLE:
            yield at + 1, 0, (), _Cost(skipped=1)
        elif self._lenient:
            yield at + 1, 0, (("", stray(token)),), _Cost(1, 2)  # a name of two words is blamed first

    def _word(self, part: Part, at: int, bit: int) -> Iterator[tuple[int, int, _Filled, _Cost]]:
        token = self._tokens[at]
        if part.has_word(token):
            yield at + 1, bit, (), _Cost()
        elif part is self._verb and (meant := _verbs(token) & verbs_of(self._kind, part)):
            doubtful = token.fit is Fit.DOUBTFUL and (meant != _verbs(token) or len(meant) == 1)
            if not (doubtful or (self._kind.grave and token.fit > Fit.PLURAL)):
                yield at + 1, bit, (), _Cost(mended=token.fit > Fit.PLURAL)
            elif self._lenient:
                unsure = Refusal(f'{quoted(token.text)} is not an order. Did you mean "{self._kind.verb}"?')
                yield at + 1, bit, (("", unsure),), _Cost(1, 1)

    def _slot(self, part: Part, at: int, bit: int) -> Iterator[tuple[int, int, _Filled, _Cost]]:
        readings = self._words.readings(slot := self._kind.slot[part.slot], at)
        for end, value, mended in readings:
            if not isinstance(value, Refusal):
                yield end, bit, ((part.slot, value),), _Cost(mended=mended)
            elif self._lenient:
                yield end, bit, ((part.slot, value),), _Cost(1, 0 if slot.type.whole else end - at)
        if self._lenient and part.floats and not readings:
            lacking = OrderSyntaxError(f"Something is missing after {quoted(self._tokens[at - 1].text)}.")
            yield at, bit, (("", lacking),), _Cost(1)
