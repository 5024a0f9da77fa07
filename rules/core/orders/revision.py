"""Carries out a typed change to a draft: finds the order that is meant, and removes or replaces it."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from rules.core.draft import Reading, Refused
from rules.core.errors import Refusal
from rules.core.names import Fit, fold, words
from rules.core.orders.declaration import OrderType
from rules.core.orders.plan import AnyPlan
from rules.core.orders.slots import TEXT
from rules.core.prose import many, quoted
from rules.core.typed import story
from rules.core.typed.changes import Change
from rules.core.typed.sentences import substance
from rules.core.typed.tokens import LABEL, NUMBER, PREPOSITIONS, THERE, TO, VERB, Token

MOST_CHANGES = 10
"""In one message. The draft is judged again after each."""
_MOST_OFFERED = 10
_MOST_TRIED = 3

Tokens = Callable[[str], Sequence[Token]]
Read = Callable[[Sequence[Any], str], Reading[Any]]


class NotInDraft(Refusal):
    """The words fit none of the draft's orders."""


class Revision:
    """One change to one draft. `recent` holds the orders that the same message gave just before it."""

    def __init__(
        self, plan: AnyPlan, tokens: Tokens, draft: Sequence[Any], recent: Sequence[Any], change: Change
    ) -> None:
        self._language, self._tokens, self._change = plan.language, tokens, change
        self._rules, self._draft = plan.rules, list(draft)
        self._texts = [plan.language.write(plan.rules, order) for order in draft]
        self._recent = [index for index, order in enumerate(draft) if order in recent][-len(recent) or len(draft) :]

    def apply(self, shown: Sequence[Any], read: Read) -> Reading[Any]:
        """The draft afterwards. `shown` is the draft whose numbers the player saw. Raises Refusal."""
        change = self._change
        if change.everything:
            gone = f"Removed {many(len(self._draft), 'order')}. Undo brings back the draft that you had."
            return Reading([], notes=[gone] * bool(self._draft))
        if change.added or self._makes_room():
            return self._swap([], read)
        if change.numbers:
            targets = self._numbered(shown)
        elif change.old or change.new:
            groups = [self._replaced()] if change.new else self._removed(change.old)
            if unclear := next((each for each in groups if len({self._texts[index] for index in each}) > 1), None):
                return self._question(unclear)
            targets = list(dict.fromkeys(each[-1] for each in groups if each))
        elif not (targets := self._recent):
            raise Refusal('Say which order goes, as in "remove 2", or press Undo.')
        if not change.new:
            return Reading(self._without(targets), notes=[f"Removed: {self._texts[index]}" for index in targets])
        if not targets and self._draft and not (change.old or change.or_added):
            return self._unaimed(read)
        return self._swap(targets, read)

    def _makes_room(self) -> bool:
        """As in `Demolish the vault. Build a keep instead`, where both are meant."""
        change, recent = self._change, [self._draft[index] for index in self._recent]
        harmful = any(self._language.type_of(order).harms(order) for order in recent)
        plain = change.text.lower().startswith(change.new.lower()) and story.commands(self._tokens(change.new))
        return harmful and plain and not change.old and not self._most_like(change.new)

    def _unaimed(self, read: Read) -> Reading[Any]:
        """Words that are like no order. They may be a whole one of some type in the draft, or one part of one."""
        reading, every = read(self._draft, self._change.new), range(len(self._draft))
        if reading.refused:
            fitting = [index for index in every[-_MOST_TRIED:] if self._refilled(index, read)]
            return self._swap(fitting, read) if len(fitting) == 1 else self._question(fitting or every)
        if any(order not in reading.orders for order in self._draft):
            return reading  # the game itself lets one take the place of the other
        types = {self._language.type_of(order) for order in reading.orders if order not in self._draft}
        alike = [index for index in every if self._language.type_of(self._draft[index]) in types]
        return self._swap(alike, read) if len(alike) == 1 else self._question(alike or every, or_added=True)

    def _refilled(self, index: int, read: Read) -> Reading[Any] | None:
        """The draft with the new words in one slot of that order, if there is just one slot that takes them."""
        order, old, new = self._draft[index], self._texts[index], self._change.new
        kind, said = self._language.type_of(order), substance(self._tokens(new))
        lead = [place for place, token in enumerate(said[:-1]) if token.kind in PREPOSITIONS]
        if kind.speech or (lead and any(token.kind not in (VERB, THERE) for token in said[: lead[0]])):
            return None
        core = new[said[lead[0] + 1].start :] if lead else new
        places = {} if '"' in old else _slot_places(kind, kind.texts(self._rules, kind.slots_of(order) or {}), old)
        nouns = set(words(self._change.old)) - set(words(old))
        called = [name for name in places if kind.slot[name].type.noun in nouns]
        kept = self._without([index])
        readings = [read(kept, old[: places[name][0]] + core + old[places[name][1] :]) for name in called or places]
        taken = [each for each in readings if not each.refused and len(each.orders) == len(self._draft)]
        return taken[0] if len(taken) == 1 else None

    def _without(self, targets: Sequence[int]) -> list[Any]:
        return [order for index, order in enumerate(self._draft) if index not in targets]

    def _swap(self, targets: Sequence[int], read: Read) -> Reading[Any]:
        """The old order stays unless the new one is taken."""
        change, kept = self._change, self._without(targets)
        text = self._reworded(targets[0]) if len(targets) == 1 else change.new
        if not targets and re.search(r"\b(?:switch|change)\b", change.text, re.IGNORECASE):
            text = change.text  # "switch research to Warcraft" is an order of the game
        reading = read(kept, text)
        if reading.refused and len(targets) == 1 and text == change.new:
            reading = self._refilled(targets[0], read) or reading
        if change.old and targets and not reading.refused and any(order not in reading.orders for order in kept):
            return read(self._draft, text)  # the game itself says which order this one replaces
        if failed := [each for each in reading.refused if each.number]:
            old = f" instead of {self._texts[targets[0]]}" if targets else ""
            stands = " Nothing was removed." * bool(targets)
            meanings = tuple(f"{meaning}{old}" for meaning in failed[0].meanings)
            return Reading(self._draft, [Refused(change.text, failed[0].why + stands, change.line, meanings)])
        if reading.orders == kept:
            raise Refusal(f"{quoted(change.new)} is not an order. Nothing was removed.")
        notes = [f"Removed: {self._texts[index]}" for index in targets]
        return Reading(reading.orders, reading.refused, [*notes, *reading.notes])

    def _question(self, targets: Sequence[int], *, or_added: bool = False) -> Reading[Any]:
        change, texts = self._change, list(dict.fromkeys(self._texts[index] for index in targets))[-_MOST_OFFERED:]
        meanings = [f"{change.new} instead of {text}" if change.new else f"remove {text}" for text in texts]
        why = f"Which order does that {'replace' if change.new else 'remove'}?"
        return Reading(self._draft, [Refused(change.text, why, change.line, (*meanings, *[change.new] * or_added))])

    def _numbered(self, shown: Sequence[Any]) -> list[int]:
        targets: list[int] = []
        for number in self._change.numbers:
            if not 0 < number <= len(shown):
                raise Refusal(f"Your draft has no order {number}. Nothing was removed.")
            same = (index for index, order in enumerate(self._draft) if order == shown[number - 1])
            targets += [index for index in same if index not in targets][:1]
        return targets

    def _replaced(self) -> list[int]:
        """The orders that the new one could replace. In `A instead of B`, B may never have been in the draft."""
        old, new = self._change.old, self._change.new
        if not old:
            return self._most_like(new) or self._recent
        try:
            return self._described(old)
        except NotInDraft:
            if (
                story.foreign(self._said(old))
                or self._most_like(new)
                or self._change.text.lower().startswith("replace")
            ):
                raise
            return []

    def _removed(self, text: str) -> list[list[int]]:
        """The orders that fit each thing named. A reason after a comma names none."""
        with suppress(NotInDraft):
            return [self._described(text)]
        first, *others = re.split(r",? and |,(?!\d)| - | because | since ", text)
        named = [each for each in others if self._names_any(each)]
        return [self._described(each.strip()) for each in (first, *named)]

    def _names_any(self, text: str) -> bool:
        said = self._said(text)
        return bool(story.names(said)) or any(self._likeness(said, index) for index in range(len(self._draft)))

    def _described(self, text: str) -> list[int]:
        """The orders that every one of these words fits."""
        if exact := [index for index, each in enumerate(self._texts) if fold(each) == fold(text)]:
            return exact
        said = self._said(text)
        found = [index for index in range(len(self._draft)) if said and self._likeness(said, index) == len(said)]
        if not found:
            raise NotInDraft(f"Your draft has no order like {quoted(text)}. /orders lists them, and has Undo.")
        return found

    def _most_like(self, text: str) -> list[int]:
        """The orders that this one could replace: those that are most like it, and of them the latest typed."""
        said = self._said(text)
        verbs = [token for token in said if token.kind == VERB][:1]
        kinds = {token.kind for token in story.names(said)} or {token.kind for token in said}
        verbs = (
            verbs
            if any(self._likeness(verbs, index) for index in range(len(self._draft)))
            else verbs[: bool(story.commands(said))]
        )
        alike = [
            index
            for index, each in enumerate(self._texts)
            if (self._likeness(verbs, index) if verbs else kinds <= {token.kind for token in self._tokens(each)})
        ]
        scores = {index: (self._likeness(said, index), index in self._recent) for index in alike}
        best = max(scores.values(), default=None)
        return [index for index in alike if scores[index] == best]

    def _said(self, text: str) -> list[Token]:
        return [each for each in substance(self._tokens(text)) if each.kind not in (LABEL, THERE, *PREPOSITIONS)]

    def _likeness(self, said: Sequence[Token], index: int) -> int:
        """How many of the words fit that order."""
        kind, text = self._language.type_of(self._draft[index]), self._texts[index]
        terms = {(token.kind, token.value) for token in self._tokens(text) if token.value}
        spelled = [*words(text), *kind.verb_words, *(slot.type.noun for slot in kind.slots)]

        def fits(token: Token) -> bool:
            senses = {(token.kind, token.value), *token.others} if token.fit < Fit.DOUBTFUL else set()
            if senses & terms or any(each == VERB and value in kind.verb_words for each, value in senses):
                return True
            if "," in token.text:
                return False  # a square is more than its two numbers
            return all(
                any(form in spelled for form in (word, re.sub(r"(?:s|ing)$", "", word), re.sub(r"ion$", "e", word)))
                for word in words(token.text)
            )

        return sum(map(fits, said))

    def _reworded(self, target: int) -> str:
        """The old order with the new words in place of their like, as for `the vault`; or else the new words alone."""
        old, kind = self._texts[target], self._language.type_of(self._draft[target])
        new, tokens = self._change.new, self._tokens(old)
        typed = substance(self._tokens(new))
        verbs = {token.value for token in tokens if token.kind == VERB} | (kind.verb_words if kind.verb else set())
        named = {(token.kind, token.value) for token in self._said(self._change.old)}
        swaps: dict[int, str] = {}
        for before, token in zip([None, *typed], typed, strict=False):
            if token.kind in (THERE, *PREPOSITIONS) or (token.kind == VERB and token.value in verbs):
                continue
            if not token.value and set(words(token.text)) <= set(words(old)):
                continue
            if token.kind != NUMBER and not story.names([token]):
                return new
            like = [index for index, each in enumerate(tokens) if each.kind == token.kind and index not in swaps]
            same = [index for index in like if tokens[index].value == token.value]
            if same and token is not typed[-1] and (before is None or before.kind not in PREPOSITIONS):
                like = same[:1]  # "the Heor army" only says which order is meant
            elif len(like) > 1 and before is not None and before.kind in (VERB, *PREPOSITIONS):
                role = TO if before.kind == VERB else before.kind  # "attack Heor" names where a force goes
                like = [index for index in like if index and tokens[index - 1].kind == role]
            elif len(like) > 1:
                like = [index for index in like if (tokens[index].kind, tokens[index].value) in named]
            if len(like) != 1 or not token.value:
                return new
            swaps[like[0]] = token.text
        for index in sorted(swaps, reverse=True):
            old = old[: tokens[index].start] + swaps[index] + old[tokens[index].end :]
        return old if swaps and not re.search(r"\binstead\b", old) else new


def _slot_places(kind: OrderType, texts: Mapping[str, str], written: str) -> dict[str, tuple[int, int]]:
    """Where each slot stands in an order's canonical text."""
    places: dict[str, tuple[int, int]] = {}
    for name in dict.fromkeys([*(part.slot for part in kind.forms[0].parts), *texts]):
        if texts.get(name) and kind.slot[name].type is not TEXT:
            spans = (each.span() for each in re.finditer(rf"(?<![\w,]){re.escape(texts[name])}(?![\w,])", written))
            free = [each for each in spans if not any(start <= each[0] < end for start, end in places.values())]
            places |= {name: free[0]} if len(free) == 1 else {}
    return places


def added(before: Sequence[Any], after: Sequence[Any]) -> list[Any]:
    """The orders that the later draft has more of."""
    more = list(after)
    for order in before:
        if order in more:
            more.remove(order)
    return more
