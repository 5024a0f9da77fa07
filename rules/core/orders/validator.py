"""Adds typed orders to a draft: each is given the one meaning that is legal, asked about, or refused."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from rules.core.draft import TOO_MANY, Reading, Refused
from rules.core.errors import Refusal
from rules.core.orders.plan import AnyPlan
from rules.core.prose import listed, quoted

MOST_MEANINGS = 25
MOST_CHECKS = 6000
"""For one text. With the limit on a draft, this bounds the work that any text can cause."""
_MOST_ROUNDS = 6


class Unread(Refusal):
    """The words fit no order's form."""


class Meanings(Struct, frozen=True):
    """All that one typed order could mean, legal or not. The first speaks for them if none is legal."""

    options: Sequence[Any]
    """Each is an order, or a list of orders that are meant together."""
    inferred: bool = False
    """Something was mended or filled in, so the player is told how it was read."""
    ask: bool = False
    """Even a single meaning is offered, not taken."""


class Unresolved(Struct, frozen=True):
    """One order as it was typed. What it means may depend on the orders that are judged before it."""

    resolve: Callable[[Any], Meanings]
    """Given the plan. May raise Refusal."""
    stage: int = 0
    wording: str = ""
    """Its own words, without the rest of the line."""
    text: str = ""
    """What to show if it is refused."""
    number: int = 0
    """Its line; 0 for an order that was already in the draft."""
    quiet: bool = False
    """Its words may be story, so nothing is said if they make no legal order."""


class _Kept(NamedTuple):
    place: int
    """That of its unresolved order, or -1 for one that the plan adopted."""
    order: Any


class Validator:
    """Judges one draft and one text's orders, on a plan that is still empty."""

    def __init__(self, plan: AnyPlan) -> None:
        self._plan = plan
        self._pending: list[Unresolved] = []
        self._kept: list[_Kept] = []
        self._all: list[_Kept] = []
        """With those that were replaced."""
        self._refused: dict[int, list[Refused]] = {}
        self._notes: list[tuple[int, str]] = []
        self._replaced: list[tuple[int, str]] = []
        self._tries = self._checks = 0

    def validate(self, draft: Sequence[Any], typed: Sequence[Unresolved] = ()) -> Reading[Any]:
        """The draft with the typed orders added. Of two orders that conflict, the later is refused."""
        plan = self._plan
        if plan.adopt(draft):
            self._kept = [_Kept(-1, order) for order in plan.orders]
        else:
            self._pending = [self._from_draft(order) for order in draft]
        self._all = list(self._kept)
        self._pending += typed
        waiting: list[int] = []
        for stage in sorted({each.stage for each in self._pending}):
            fresh = [place for place, each in enumerate(self._pending) if each.stage == stage]
            waiting = sorted(waiting + self._pass(fresh))
            for _ in range(plan.retries):
                before, waiting = len(waiting), self._pass(waiting)
                if len(waiting) == before:
                    break
        self._judge_together()
        kept = self._kept if plan.sorted_by_stage else sorted(self._kept, key=lambda each: each.place)
        return Reading(
            [each.order for each in kept],
            [refused for place in sorted(self._refused) for refused in self._refused[place]],
            [note for _, note in sorted(self._notes + self._replaced, key=lambda each: each[0])],
        )

    def _from_draft(self, order: Any) -> Unresolved:
        language = self._plan.language
        return Unresolved(lambda _: Meanings([order]), language.type_of(order).stage)

    def _write(self, option: Any) -> str:
        language, rules = self._plan.language, self._plan.rules
        return language.separator.join(language.write(rules, order) for order in each_order(option))

    def _pass(self, places: Sequence[int]) -> list[int]:
        """Tries the orders at those places, and returns the places of the refused."""
        return [place for place in places if not self._try(place, self._pending[place])]

    def _try(self, place: int, typed: Unresolved) -> bool:
        if max(self._tries, self._checks) >= MOST_CHECKS:
            self._refused.setdefault(place, [Refused(typed.text, TOO_MANY, typed.number)])
            return False
        self._refused.pop(place, None)
        self._tries += 1
        try:
            meanings = typed.resolve(self._plan)
            options, canonical = self._distinct(typed, meanings)
            ask = meanings.ask and not canonical
            if len(options) != 1 or ask:
                options = self._legal(options)
        except Refusal as refusal:
            self._refuse(place, str(refusal), understood=not isinstance(refusal, Unread))
            return False
        if len(options) > 1 or ask:
            texts = tuple(map(self._write, options[:MOST_MEANINGS]))
            self._refused[place] = [Refused(typed.text, question(texts), typed.number, texts, understood=not ask)]
            return False
        orders = each_order(options[0])
        return any([self._add(place, order, meanings.inferred and not canonical, len(orders) > 1) for order in orders])  # noqa: C419 (every one is added)

    def _distinct(self, typed: Unresolved, meanings: Meanings) -> tuple[list[Any], bool]:
        """The different meanings, and whether the order was typed in its canonical text.

        That text means its order, whatever else a GM's names would let it mean.
        """
        if len(meanings.options) == 1 and not (meanings.ask or meanings.inferred):
            return list(meanings.options), False
        by_text = {self._write(option): option for option in meanings.options}
        return ([by_text[typed.wording]], True) if typed.wording in by_text else (list(by_text.values()), False)

    def _legal(self, options: Sequence[Any]) -> list[Any]:
        legal, refusals = [], []
        for option in options:
            try:
                for order in each_order(option):
                    self._require_room(order)
                    self._plan.check(order)
                legal.append(option)
            except Refusal as refusal:
                refusals.append(refusal)
        if not legal:
            raise refusals[0] if refusals else Refusal("There is nothing that this could mean now.")
        return legal

    def _require_room(self, order: Any) -> None:
        self._checks += 1
        if len(self._kept) >= self._plan.limit and self._plan.replaces(order) is None:
            raise Refusal(f"A draft holds {self._plan.limit:,} orders at most. Remove one first.")

    def _add(self, place: int, asked: Any, inferred: bool, one_of_several: bool) -> bool:
        plan, typed = self._plan, self._pending[place]
        old = plan.replaces(asked)
        earlier = None if old is None else next((each for each in self._kept if each.order == old), None)
        try:
            self._require_room(asked)
            if earlier and earlier.place > place:  # it was held up, and a later line keeps the last word
                plan.check(asked)
                self._note_replaced(place, asked, old)
                return True
            order = plan.add(asked)
        except Refusal as refusal:
            self._refuse(place, str(refusal), self._write(asked) if one_of_several or not typed.text else "")
            return False
        if order != asked:
            note = f'Cut {quoted(typed.text or self._write(asked))} to "{self._write(order)}"'
            self._notes.append((place, f"{note}: {plan.adjustment(asked, order)}."))
        elif inferred:
            self._notes.append((place, f'Read {quoted(typed.text)} as "{self._write(order)}".'))
        self._all.append(_Kept(place, order))
        if earlier:
            self._note_replaced(place, old, order)
            if old == order and earlier.place < 0:  # one from the draft keeps its place
                return True
            self._kept.remove(earlier)
        self._kept.append(_Kept(place, order))
        return True

    def _note_replaced(self, place: int, old: Any, new: Any) -> None:
        fate = "was already in your orders, and counts once" if old == new else f"replaces “{self._write(old)}”"
        self._replaced.append((place, f"“{self._write(new)}” {fate}."))

    def _refuse(self, place: int, why: str, text: str = "", *, understood: bool = True) -> None:
        typed = self._pending[place] if place >= 0 else Unresolved(lambda _: Meanings([]))
        if not typed.quiet:
            self._refused.setdefault(place, []).append(Refused(text or typed.text, why, typed.number, (), understood))

    def _judge_together(self) -> None:
        """Settles replacements. Only a legal order replaces another, and what depended on the old is judged again."""
        legal = self._without_refused(self._all)
        if len(legal) == len(self._all) == len(self._kept):
            return
        if len(legal) < len(self._all):
            self._replaced = []
            last: dict[Hashable, _Kept] = {}
            for index, each in enumerate(legal):
                key = self._plan.key_of(each.order)
                if old := last.pop(key := index if key is None else (key,), None):
                    self._note_replaced(each.place, old.order, each.order)
                last[key] = each
            self._kept = list(last.values())
        if len(self._kept) < len(legal):
            self._kept = self._without_refused(self._kept)

    def _without_refused(self, entries: list[_Kept]) -> list[_Kept]:
        """An order that only a refused one made possible goes too."""
        for _ in range(_MOST_ROUNDS):
            if not (reasons := self._plan.refused_together([each.order for each in entries])):
                break
            for index, why in reasons.items():
                place, order = entries[index]
                self._refuse(place, why, "" if place >= 0 and self._pending[place].text else self._write(order))
                self._notes = [note for note in self._notes if note[0] != place]
            entries = [each for index, each in enumerate(entries) if index not in reasons]
        return entries


def each_order(option: Any) -> list[Any]:
    """The orders in one of `Meanings.options`."""
    return option if isinstance(option, list) else [option]


def question(meanings: Sequence[str]) -> str:
    shown = [f'"{meaning}"' for meaning in meanings[:3]]
    if len(meanings) == 1:
        return f"Did you mean {shown[0]}? If so, send that."
    return f"That could mean {listed([*shown, 'more besides'] if len(meanings) > 3 else shown)}. Say which."
