"""A turn in the making: a copy of the position, the orders with their errors, and what one step leaves for the next."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import Any, Generic, TypeVar

from msgspec import Struct

from rules.core.dice import Dice
from rules.core.ruleset import Outcome
from rules.core.sheet import Seat
from rules.core.work import Budget
from rules.warlocks import stats
from rules.warlocks.events import (
    Bonus,
    BoonsLost,
    Closed,
    Event,
    ManaCause,
    ManaChanged,
    Mustered,
    Ordered,
    ResearchCause,
    ResearchChanged,
)
from rules.warlocks.orders import Order
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import Hero, State, Unknown, Warlock

GAME_OVER = "The game is over."
NOT_PLAYING = "Only a Warlock whose Tower stands can give orders."
MOST_DUELS = 100_000
"""In all of a turn's battles."""
LEAST_DUELS = 200
"""What each battle may take once those are spent."""

OrderT = TypeVar("OrderT", bound=Order)


class Entry(Struct, Generic[OrderT], gc=False):
    seat: Seat
    order: OrderT
    why: str | None = None
    cost: int = 0


class March(Struct, eq=False, gc=False):
    """All that one Warlock sends along one path, or one Unknown (whose seat is None)."""

    seat: Seat | None
    path: tuple[str, ...]
    pieces: dict[str, int]
    heroes: list[str] = []
    unknown: Unknown | None = None
    entries: list[Entry[Any]] = []


class Turn:
    def __init__(self, rules: Rules, state: State, orders: Mapping[Seat, Sequence[Order]], dice: Dice | None) -> None:
        """Without dice it is a dry run, in which nothing that depends on luck happens."""
        self.rules = rules
        self.state = state.copy()
        self.dry_run = dice is None
        self._dice = dice
        self._number = state.turn
        self.events: list[Event] = []
        self.entries: list[Entry[Any]] = [Entry(seat, order) for seat in sorted(orders) for order in orders[seat]]
        self._by_kind: defaultdict[type, list[Entry[Any]]] = defaultdict(list)
        for entry in self.entries:
            if state.ending or entry.seat not in state.warlocks:
                entry.why = GAME_OVER if state.ending else NOT_PLAYING
            else:
                self._by_kind[type(entry.order)].append(entry)

        self.done: defaultdict[tuple[str, ...], int] = defaultdict(int)
        """How often something limited has been done, by such keys as ("raise", seat)."""
        self.may_be_shackled = rules.has_shackles or bool(state.holders())
        """Whether a piece could be unable to take even one step."""
        self.duels = Budget(MOST_DUELS, LEAST_DUELS)
        self.traded: set[str] = set()
        self.mustering_lands: dict[Seat, list[str]] = {}
        """Each Warlock's provinces after the trades, and until the battles."""
        self.free: dict[str, dict[str, int]] = {}
        """By province, the pieces that orders may still move. Luck never changes it: an order loses only the dead."""
        self.sent: list[tuple[str, str, int]] = []
        """The province, kind and count of whatever orders have taken from `free`."""
        self.pinned: defaultdict[tuple[str, str], int] = defaultdict(int)
        """By province and kind, the pieces that are new or newly traded."""
        self.spendable: dict[Seat, int] = {}
        """Mana once spells and prayers are paid for."""
        self.bound: dict[str, dict[Seat, str]] = {}
        """By province, who has bound it and with what."""
        self.charms: list[stats.Charm] = []
        self.ascending: set[Seat] = set()
        """Those whose ritual is complete."""
        self.marches: list[March] = []
        self.moved: set[str] = set()
        """Heroes."""

    @property
    def dice(self) -> Dice:
        if self._dice is None:
            raise RuntimeError("A dry run has no dice")
        return self._dice

    def given(self, kind: type[OrderT]) -> list[Entry[OrderT]]:
        return self._by_kind[kind]

    def obey(self, kind: type[OrderT], carry_out: Callable[["Turn", Seat, OrderT], str | None]) -> None:
        """Tries each order of that kind. `carry_out` changes nothing if it returns why the order fails."""
        for entry in self.given(kind):
            if entry.why is None:
                warlock = self.state.warlocks.get(entry.seat)
                if warlock is None:
                    entry.why = "Your Tower has fallen."
                    continue
                before = warlock.mana
                entry.why = carry_out(self, entry.seat, entry.order)
                entry.cost += before - warlock.mana

    def realm(self, seat: Seat, provinces: list[str] | None = None) -> stats.Realm:
        return stats.realm(self.rules, self.state, seat, self.moved, self.charms, provinces)

    def d100(self, label: str, percent: int) -> tuple[int | None, bool]:
        """The roll, if one was needed, and whether it came up."""
        if not 0 < percent < 100:
            return None, percent > 0
        roll = self.dice.roll(label, 100)
        return roll, roll <= percent

    def not_held(self, seat: Seat, code: str) -> str | None:
        if self.state.provinces[code].owner == seat:
            return None
        return f"{self.rules.place(code)} {'is traded away this turn' if self._gave(seat, code) else 'is not yours'}."

    def too_dear(self, seat: Seat, what: str, cost: int) -> str | None:
        mana = self.state.warlocks[seat].mana
        if cost <= mana:
            return None
        spent = any(entry.cost > 0 for entry in self.entries if entry.seat == seat)
        return f"{what} costs {cost} Mana, and " + (
            f"your other orders leave {mana}." if spent else f"you have {mana}."
        )

    def add_mana(
        self, seat: Seat, cause: ManaCause, amount: int, detail: str = "", parts: tuple[Bonus, ...] = (), lost: int = 0
    ) -> None:
        if amount or lost or parts:
            warlock = self.state.warlocks[seat]
            warlock.mana += amount
            self.events.append(ManaChanged(seat, cause, amount, warlock.mana, lost, detail, parts))

    def windfall(self, seat: Seat, cause: ManaCause, amount: int, detail: str = "") -> None:
        """Adds Mana that is cut to the limit on receipt."""
        if amount:
            limit = stats.mana_limit(self.rules, self.state, seat, self.moved, self.charms)
            kept = max(0, min(amount, limit - self.state.warlocks[seat].mana))
            self.add_mana(seat, cause, kept, detail, lost=amount - kept)

    def add_research(
        self, seat: Seat, cause: ResearchCause, amount: int, detail: str = "", parts: tuple[Bonus, ...] = ()
    ) -> None:
        if amount:
            warlock = self.state.warlocks[seat]
            warlock.research += amount
            self.events.append(ResearchChanged(seat, cause, amount, warlock.research, detail, parts))

    def muster(self, seat: Seat, at: str, kind: str, count: int, source: str = "") -> None:
        self.state.provinces[at].add(kind, count)
        self.pinned[at, kind] += count
        self.events.append(Mustered(seat, at, kind, count, source))

    def remove_hero(self, name: str) -> None:
        """Takes the Hero out of the game. The event that says why comes first."""
        hero = self.state.heroes.pop(name)
        self.lose_boons(name, hero, hero.employer)

    def lose_boons(self, name: str, holder: Hero | Warlock, seat: Seat | None) -> None:
        if holder.boons:
            self.events.append(BoonsLost(name, seat, tuple(holder.boons)))

    def able(self, at: str, kind: str) -> int:
        """The pieces that are really there, and neither new nor newly traded."""
        return self.state.provinces[at].pieces.get(kind, 0) - self.pinned.get((at, kind), 0)

    def fork(self) -> "Turn":
        """The same turn with a position of its own, so that this one's can be kept."""
        other = copy(self)
        other.state = self.state.copy()
        return other

    def outcome(self) -> Outcome[State, Event]:
        ordered = [Ordered(entry.seat, entry.order, entry.why) for entry in self.entries]
        return Outcome(self.state, [Closed(self._number), *ordered, *self.events])

    def _gave(self, seat: Seat, code: str) -> bool:
        return self.done["gave", seat, code] > 0
