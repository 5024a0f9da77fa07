"""Adding what was asked for to a draft, so that the order of the lines does not matter."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from rules.core.draft import DRAFT_FULL, DRAFT_LIMIT, TOO_MANY, Reading, Refused
from rules.core.errors import Refusal
from rules.core.prose import listed, quoted
from rules.warlocks.orders import Order
from rules.warlocks.plan import Plan, replaced_note
from rules.warlocks.writing import write

MOST_MEANINGS = 25
MOST_CHECKS = 6000
"""For one text. With the limit on a draft, this bounds the work that any text can cause."""
_MOST_PASSES = 6


class Wish(Struct):
    """One order as it was typed, which may leave something to be inferred from the rest of the draft."""

    guess: Callable[[Plan], Sequence[Order]]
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


class Settler:
    def __init__(self, plan: Plan) -> None:
        """`plan` is of the draft so far, all of it legal."""
        self._rules = plan.view.rules
        self._plan = plan
        self._draft = [(-1, order) for order in plan.orders]
        """Each order with the index of its wish."""
        self._verdicts: dict[Order, str | None] = {}
        self._checks = 0
        self._refused: dict[int, Refused] = {}
        self._notes: list[tuple[int, str]] = []

    def settle(self, wishes: Sequence[Wish]) -> Reading[Order]:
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

    def _pass(self, wishes: Sequence[Wish], indexes: list[int]) -> list[int]:
        return [index for index in indexes if not self._grant(index, wishes[index])]

    def _grant(self, index: int, wish: Wish) -> bool:
        if self._checks >= MOST_CHECKS:
            self._refused.setdefault(index, Refused(wish.text, TOO_MANY, wish.number))
            return False
        try:
            orders = list(dict.fromkeys(wish.guess(self._plan)))
            # An order's canonical text means that order, whatever else a GM's names would let it mean.
            canonical = [order for order in orders if write(self._rules, order) == wish.wording]
            legal = self._legal(canonical or orders)
        except Refusal as refusal:
            self._refused[index] = Refused(wish.text, str(refusal), wish.number)
            return False
        if len(legal) > 1 or (wish.ask and not canonical):
            meanings = tuple(write(self._rules, order) for order in legal[:MOST_MEANINGS])
            self._refused[index] = Refused(wish.text, _question(meanings), wish.number, meanings)
            return False
        self._add(index, legal[0])
        if (wish.stage or wish.mended) and not canonical:
            self._notes.append((index, f'Read {quoted(wish.text)} as "{write(self._rules, legal[0])}".'))
        return True

    def _legal(self, orders: list[Order]) -> list[Order]:
        for order in orders:
            if order not in self._verdicts:
                self._checks += 1
                self._verdicts[order] = self._why_not(order)
        if legal := [order for order in orders if self._verdicts[order] is None]:
            return legal
        raise Refusal(self._verdicts[orders[0]] if orders else "There is nothing that this could mean now.")

    def _why_not(self, order: Order) -> str | None:
        if len(self._draft) >= DRAFT_LIMIT and self._plan.replaces(order) is None:
            return DRAFT_FULL
        return self._plan.why_not(order)

    def _add(self, index: int, order: Order) -> None:
        old = self._plan.replaces(order)
        if old is not None:
            at = next(at for at, entry in enumerate(self._draft) if entry[1] == old)
            if old == order or self._draft[at][0] > index:  # if it was held up, a later line keeps the last word
                self._notes.append((index, replaced_note(self._rules, order, old)))
                return
            self._notes.append((index, replaced_note(self._rules, old, order)))
            del self._draft[at]
        self._draft.append((index, order))
        self._plan = self._plan.plus(order)
        self._verdicts = {}


def _question(meanings: Sequence[str]) -> str:
    shown = [f'"{meaning}"' for meaning in meanings[:3]]
    if len(meanings) == 1:
        return f"Did you mean {shown[0]}? If so, send that."
    return f"That could mean {listed([*shown, 'more besides'] if len(meanings) > 3 else shown)}. Say which."
