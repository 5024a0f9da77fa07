"""Adding what was asked for to a draft, so that the order of the lines does not matter."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, Protocol, Self, TypeVar

from msgspec import Struct

from rules.core.draft import Reading, Refused
from rules.core.errors import Refusal
from rules.core.prose import listed, quoted

OrderT = TypeVar("OrderT", bound=Hashable)
PlanT = TypeVar("PlanT")

DRAFT_LIMIT = 200
MOST_MEANINGS = 25
MOST_CHECKS = 6000
"""For one text. With the limit on a draft, this bounds the work that any text can cause."""
TOO_MANY = "There were too many orders to check at once, and this one was not reached. Send it again."
_MOST_PASSES = 6


class Plan(Protocol[OrderT]):
    """A game's rehearsal of a legal draft."""

    def why_not(self, order: OrderT) -> str | None: ...
    def replaces(self, order: OrderT) -> OrderT | None: ...
    def plus(self, order: OrderT) -> Self: ...


class Wish(Struct, Generic[PlanT, OrderT]):
    """One order as it was typed, which may leave something to be inferred from the rest of the draft."""

    guess: Callable[[PlanT], Sequence[OrderT]]
    """All that it could mean, legal or not; the first speaks for them if none is. May raise Refusal."""
    stage: int = 0
    """0 if nothing is inferred. Each later stage waits until the ones before it have settled."""
    ask: bool = False
    """Even a single meaning is offered, not taken."""
    mended: bool = False
    wording: str = ""
    """Its own words, without the rest of the line."""
    text: str = ""
    """What to show if it is refused."""
    number: int = 0


class Settler(Generic[OrderT]):
    def __init__(
        self,
        plan: Plan[OrderT],
        draft: Sequence[OrderT],
        write: Callable[[OrderT], str],
        replaced: Callable[[OrderT, OrderT], str],
    ) -> None:
        """`replaced` words the note that an old order has given way to a new one."""
        self._replaced = replaced
        self._plan = plan
        self._write = write
        self._draft = [(-1, order) for order in draft]
        """Each order with the index of its wish."""
        self._verdicts: dict[OrderT, str | None] = {}
        self._checks = 0
        self._refused: dict[int, Refused] = {}
        self._notes: list[tuple[int, str]] = []

    def settle(self, wishes: Sequence[Wish[PlanT, OrderT]]) -> Reading[OrderT]:
        """Of two that conflict the later is refused, but one that only lacked a later line is tried again."""
        waiting: list[int] = []
        for stage in sorted({wish.stage for wish in wishes}):
            fresh = [index for index, wish in enumerate(wishes) if wish.stage == stage]
            waiting = sorted(waiting + self._pass(wishes, fresh))
            for _ in range(_MOST_PASSES):
                before, waiting = len(waiting), self._pass(wishes, waiting)
                if len(waiting) == before:
                    break
        return Reading(
            [order for _, order in sorted(self._draft, key=lambda entry: entry[0])],
            [self._refused[index] for index in waiting],
            [note for _, note in sorted(self._notes, key=lambda entry: entry[0])],
        )

    def _pass(self, wishes: Sequence[Wish[PlanT, OrderT]], indexes: list[int]) -> list[int]:
        return [index for index in indexes if not self._grant(index, wishes[index])]

    def _grant(self, index: int, wish: Wish[PlanT, OrderT]) -> bool:
        if self._checks >= MOST_CHECKS:
            self._refused.setdefault(index, Refused(wish.text, TOO_MANY, wish.number))
            return False
        try:
            orders = list(dict.fromkeys(wish.guess(self._plan)))  # type: ignore[arg-type]
            # An order's canonical text means that order, whatever else a GM's names would let it mean.
            canonical = [order for order in orders if self._write(order) == wish.wording]
            legal = self._legal(canonical or orders)
        except Refusal as refusal:
            self._refused[index] = Refused(wish.text, str(refusal), wish.number)
            return False
        if len(legal) > 1 or (wish.ask and not canonical):
            meanings = tuple(map(self._write, legal[:MOST_MEANINGS]))
            self._refused[index] = Refused(wish.text, _question(meanings), wish.number, meanings)
            return False
        self._add(index, legal[0])
        if (wish.stage or wish.mended) and not canonical:
            self._notes.append((index, f'Read {quoted(wish.text)} as "{self._write(legal[0])}".'))
        return True

    def _legal(self, orders: list[OrderT]) -> list[OrderT]:
        for order in orders:
            if order not in self._verdicts:
                self._checks += 1
                self._verdicts[order] = self._why_not(order)
        if legal := [order for order in orders if self._verdicts[order] is None]:
            return legal
        raise Refusal(self._verdicts[orders[0]] if orders else "There is nothing that this could mean now.")

    def _why_not(self, order: OrderT) -> str | None:
        if len(self._draft) >= DRAFT_LIMIT and self._plan.replaces(order) is None:
            return f"A draft holds {DRAFT_LIMIT} orders at most. Remove one first."
        return self._plan.why_not(order)

    def _add(self, index: int, order: OrderT) -> None:
        old = self._plan.replaces(order)
        if old is not None:
            at = next(at for at, entry in enumerate(self._draft) if entry[1] == old)
            if old == order or self._draft[at][0] > index:  # if it was held up, a later line keeps the last word
                self._notes.append((index, self._replaced(order, old)))
                return
            self._notes.append((index, self._replaced(old, order)))
            del self._draft[at]
        self._draft.append((index, order))
        self._plan = self._plan.plus(order)
        self._verdicts = {}


def _question(meanings: Sequence[str]) -> str:
    shown = [f'"{meaning}"' for meaning in meanings[:3]]
    if len(meanings) == 1:
        return f"Did you mean {shown[0]}? If so, send that."
    return f"That could mean {listed([*shown, 'more besides'] if len(meanings) > 3 else shown)}. Say which."
