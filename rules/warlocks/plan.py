"""A draft, rehearsed: the steps of the real close, run on one seat's orders with no luck and no opposition."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct

from rules.core.draft import Reading, Refused
from rules.warlocks import stats
from rules.warlocks.orders import (
    Answer,
    Build,
    Cast,
    Demolish,
    Disband,
    Donate,
    Harvest,
    Move,
    Order,
    Pray,
    Raise,
    Research,
    Summon,
)
from rules.warlocks.rulebook import ARMY, Rules
from rules.warlocks.turn import prepare
from rules.warlocks.turn.building import builds_left, demolish_and_build, why_not_build
from rules.warlocks.turn.combat import assume_victory
from rules.warlocks.turn.context import Turn
from rules.warlocks.turn.movement import march, why_not_move
from rules.warlocks.view import View
from rules.warlocks.writing import write

_SUPPORTIVE = (Answer, Disband, Research, Harvest, Cast, Move, Demolish)
_MOST_CANDIDATES = 150
_MOST_COPIES = 4
_MOST_SUPPORTS = 12
"""How many orders of a kind, and alike, are searched for one that an earlier order leans on, and how many are tried.

All are more than a real draft has. They keep a file of thousands of bad lines quick to refuse.
"""


class Plan:
    """Nothing that a Plan shows may be changed."""

    def __init__(self, view: View, orders: Sequence[Order]) -> None:
        self.view = view
        self.orders = tuple(orders)
        self._seat = view.seat or ""
        self._playing = view.seat in view.state.warlocks and not view.state.ending
        self._trials: dict[Order, Plan] = {}

        self._forming = Turn(view.rules, view.state, {self._seat: self.orders}, None)
        prepare(self._forming, view.trades)
        self._closing = closing = self._forming.fork()
        march(closing)
        assume_victory(closing)
        demolish_and_build(closing)

        self.fates = [entry.why for entry in closing.entries]
        """Why each order fails; None for a legal one."""
        self.costs = [entry.cost for entry in closing.entries]
        """The Mana that each order spends. A harvest's is negative."""
        self.events = closing.events
        self.state = self._forming.state
        """Just before movement: trades settled, new pieces in place, spells cast, but no strike or prayer made."""
        self.after = closing.state
        """As if every march had arrived unopposed and every build stood."""
        self.moved = closing.moved
        """The Heroes who travel, and so do no work."""
        self.charms = closing.charms
        self.attacked = {each.path[-1] for each in closing.marches}
        self.mana_left = closing.spendable.get(self._seat, 0)
        """What one more summons or spell could spend."""

    @property
    def raises_left(self) -> int:
        """Of the turn's allowance. Winter and the Army limit may still bar them."""
        if not self._playing:
            return 0
        return stats.stat(self.view.rules, self.state, self._seat, "raises") - self._closing.done["raise", self._seat]

    @property
    def builds_left(self) -> int:
        """Of the turn's allowance, which does not count a Builder's."""
        return builds_left(self._closing, self._seat) if self._playing else 0

    @cached_property
    def free(self) -> dict[str, dict[str, int]]:
        """By province, the pieces that can still be ordered to move."""
        return {
            code: {kind: count for kind, count in pieces.items() if count}
            for code, pieces in sorted(self._forming.free.items())
            if self.state.provinces[code].owner == self._seat and any(pieces.values())
        }

    @cached_property
    def free_heroes(self) -> dict[str, str]:
        """Where each Hero is who can still be ordered to move."""
        heroes = self.state.heroes
        return {name: hero.at for name, hero in heroes.items() if hero.serves(self._seat) and name not in self.moved}

    def why_not(self, order: Order) -> str | None:
        """Why the order cannot be added: it would fail, or make an order fail that is legal now."""
        # These two can spoil no other order, so they need no new rehearsal.
        if self._playing and isinstance(order, Build):
            return why_not_build(self._closing, self._seat, order)
        if self._playing and isinstance(order, Move) and not order.heroes:
            return why_not_move(self._forming, self._seat, order)
        trial = self.plus(order)
        if trial.fates[-1]:
            return trial.fates[-1]
        replaced = self._replaced(order)
        before = [fate for index, fate in enumerate(self.fates) if index != replaced]
        for other, was, now in zip(trial.orders, before, trial.fates, strict=False):
            if now and not was:
                return f"That would spoil your earlier order “{write(self.view.rules, other)}”. {now}"
        return None

    def replaces(self, order: Order) -> Order | None:
        """The earlier raise, research, donate or pray that this order would take the place of."""
        index = self._replaced(order)
        return None if index is None else self.orders[index]

    def plus(self, order: Order) -> "Plan":
        """The plan with the order added at the end, and without the one it replaces."""
        if order not in self._trials:
            replaced = self._replaced(order)
            kept = [each for index, each in enumerate(self.orders) if index != replaced]
            self._trials[order] = Plan(self.view, [*kept, order])
        return self._trials[order]

    def _replaced(self, order: Order) -> int | None:
        if not isinstance(order, Raise | Research | Donate | Pray):
            return None
        if isinstance(order, Raise) and self.raises_left > 0:
            return None
        return next((index for index, each in enumerate(self.orders) if type(each) is type(order)), None)


class Sifted(Struct):
    """What becomes of a list of orders, by their indexes in it."""

    kept: list[int]
    refused: dict[int, str] = {}
    replaced: dict[int, int] = {}
    """The later order that took each one's place."""


def rehearse(view: View, orders: Sequence[Order]) -> Plan:
    return Plan(view, orders)


def check(view: View, orders: Sequence[Order]) -> Reading[Order]:
    sifted = sift(view, orders)
    return Reading(
        [orders[index] for index in sifted.kept],
        [Refused(write(view.rules, orders[index]), why) for index, why in sorted(sifted.refused.items())],
        [replaced_note(view.rules, orders[old], orders[new]) for old, new in sifted.replaced.items()],
    )


def replaced_note(rules: Rules, old: Order, new: Order) -> str:
    if old == new:
        return f"“{write(rules, new)}” was already in your orders, and counts once."
    return f"“{write(rules, new)}” replaces “{write(rules, old)}”."


def sift(view: View, orders: Sequence[Order]) -> Sifted:
    """Of two orders that conflict, the later is refused. An order may lean on a later one, as a build on an attack."""
    if not any(Plan(view, orders).fates):
        return Sifted(list(range(len(orders))))
    sieve = _Sieve(view, orders)
    for index in range(len(orders)):
        sieve.offer(index)
    if sieve.replaced:  # what a replaced order had taken is free again
        for index in list(sieve.refused):
            if sieve.plan.replaces(orders[index]) is None:
                sieve.offer(index)
    return Sifted(sorted(sieve.kept), sieve.refused, sieve.replaced)


class _Sieve:
    def __init__(self, view: View, orders: Sequence[Order]) -> None:
        self._orders = orders
        self._candidates: list[int] = []
        kinds, copies = Counter[type](), Counter[Order]()
        for index, order in enumerate(orders):
            if (
                isinstance(order, _SUPPORTIVE)
                and kinds[type(order)] < _MOST_CANDIDATES
                and copies[order] < _MOST_COPIES
            ):
                self._candidates.append(index)
                kinds[type(order)] += 1
                copies[order] += 1
        self._supports: dict[Order, list[int]] = {}
        self.plan = Plan(view, ())
        self.kept: list[int] = []
        """In step with `plan.orders`."""
        self.refused: dict[int, str] = {}
        self.replaced: dict[int, int] = {}

    def offer(self, index: int) -> None:
        if index not in self.kept and index not in self.replaced:
            self.refused.pop(index, None)
            if why := self._admit(index, index):
                self.refused[index] = why

    def _admit(self, index: int, reached: int) -> str | None:
        order = self._orders[index]
        why = self.plan.why_not(order)
        before = (self.plan, self.kept, self.replaced)
        for later in self._supports_of(order) if why else ():
            if why and later > reached and later not in self.kept and self._admit(later, reached) is None:
                why = self.plan.why_not(order)
        if why:
            self.plan, self.kept, self.replaced = before
            return why
        if old := self.plan.replaces(order):
            gone = self.kept[self.plan.orders.index(old)]
            self.kept, self.replaced = [each for each in self.kept if each != gone], self.replaced | {gone: index}
        self.plan, self.kept = self.plan.plus(order), [*self.kept, index]
        return None

    def _supports_of(self, order: Order) -> list[int]:
        if order not in self._supports:
            found = [index for index in self._candidates if _may_lean_on(order, self._orders[index])]
            self._supports[order] = found[:_MOST_SUPPORTS]
        return self._supports[order]


def _may_lean_on(order: Order, other: Order) -> bool:
    """Whether `other` could be what makes `order` legal, or what makes up for what `order` takes."""
    match other:
        case Answer(verdict="hire" | "convince"):
            return isinstance(order, Pray | Build) or (isinstance(order, Move) and bool(order.heroes))
        case Disband():
            return other.kind == ARMY and isinstance(order, Raise | Cast | Pray)
        case Research():
            return isinstance(order, Donate)
        case Harvest():
            return isinstance(order, Summon | Cast | Pray | Donate)
        case Cast() if isinstance(order, Move):
            return (other.destination or other.target) in (None, *order.path[:1])
        case Cast():
            return isinstance(order, Build)
        case Move():
            return isinstance(order, Build | Demolish) and other.path[-1:] == (order.at,)
        case Demolish():
            return isinstance(order, Build) and other.at == order.at
    return False
