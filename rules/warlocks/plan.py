"""A draft's dry run: the steps of the real close, run on one seat's orders with no luck and no opposition."""

from collections.abc import Sequence
from functools import cached_property

from rules.core.errors import Refusal
from rules.core.orders import plan
from rules.core.orders.language import Language
from rules.core.prose import quoted
from rules.warlocks import fog, hints, stats
from rules.warlocks.events import Event
from rules.warlocks.orders import Build, Demolish, Disband, Harvest, Move, Order, Raise
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import State
from rules.warlocks.turn import prepare
from rules.warlocks.turn.building import builds_left, demolish_and_build, why_not_build
from rules.warlocks.turn.combat import assume_victory
from rules.warlocks.turn.context import GAME_OVER, Turn
from rules.warlocks.turn.movement import march, why_not_move
from rules.warlocks.view import View


class _DryRun:
    """The turn at two moments: `forming` as the forces set out, and `closing` once the building is done."""

    def __init__(self, view: View, orders: Sequence[Order]) -> None:
        self._seat = view.seat or ""
        self.forming = Turn(view.rules, view.state, {self._seat: orders}, None)
        prepare(self.forming, view.trades)
        self.closing = self.forming.fork()
        march(self.closing)
        assume_victory(self.closing)
        demolish_and_build(self.closing)
        self.errors = [None if entry.why and self._unsure(entry.order) else entry.why for entry in self.closing.entries]
        self.attacked = {each.path[-1] for each in self.closing.marches}

    def _unsure(self, order: Order) -> bool:
        """Whether the order's fate rests on what stands in the fog, in land that the seat means to take or buy."""
        if not isinstance(order, Demolish | Disband | Harvest):
            return False
        state = (self.closing if isinstance(order, Demolish) else self.forming).state
        return fog.unseen(state, order.at) and state.provinces[order.at].owner == self._seat

    @cached_property
    def free(self) -> dict[str, dict[str, int]]:
        return {
            code: {kind: count for kind, count in pieces.items() if count}
            for code, pieces in sorted(self.forming.free.items())
            if self.forming.state.provinces[code].owner == self._seat and any(pieces.values())
        }


class Plan(plan.Plan[Rules, View, Order]):
    """One seat's orders and what would come of them. Nothing that it shows may be changed."""

    retries = 6

    def __init__(self, language: Language, view: View, orders: Sequence[Order] = ()) -> None:
        super().__init__(language, view.rules, view)
        self.seat = view.seat or ""
        self.orders = list(orders)
        self._trials: dict[Order, Plan] = {}

    @cached_property
    def _run(self) -> _DryRun:
        return _DryRun(self.view, self.orders)

    # What the orders come to

    @property
    def errors(self) -> list[str | None]:
        """Why each order fails; None for a legal one."""
        return self._run.errors

    @property
    def costs(self) -> list[int]:
        """The Mana that each order spends. A harvest's is negative."""
        return [entry.cost for entry in self._run.closing.entries]

    @property
    def events(self) -> list[Event]:
        return self._run.closing.events

    @property
    def state(self) -> State:
        """The position before movement: trades settled, new pieces in place, spells cast, but no strike or prayer."""
        return self._run.forming.state

    @property
    def after(self) -> State:
        """The position if every march arrived unopposed and every build stood."""
        return self._run.closing.state

    @property
    def moved(self) -> set[str]:
        """The Heroes who travel, and so do no work."""
        return self._run.closing.moved

    @property
    def charms(self) -> list[stats.Charm]:
        return self._run.closing.charms

    @property
    def attacked(self) -> set[str]:
        return self._run.attacked

    @property
    def mana_left(self) -> int:
        """What one more summons or spell could spend."""
        return self._run.closing.spendable.get(self.seat, 0)

    @property
    def raises_left(self) -> int:
        """The raises that the turn still allows. Winter and the Army limit may still bar them."""
        if self.closed():
            return 0
        return stats.stat(self.rules, self.state, self.seat, "raises") - self._run.closing.done["raise", self.seat]

    @property
    def builds_left(self) -> int:
        """The builds that the turn still allows, not counting a Builder's."""
        return 0 if self.closed() else builds_left(self._run.closing, self.seat)

    @property
    def free(self) -> dict[str, dict[str, int]]:
        """By province, the pieces that can still be ordered to move."""
        return self._run.free

    @property
    def free_heroes(self) -> dict[str, str]:
        """Where each Hero is who can still be ordered to move."""
        heroes = self.state.heroes
        return {name: hero.at for name, hero in heroes.items() if hero.serves(self.seat) and name not in self.moved}

    def speed(self, kind: str, at: str) -> int:
        """The steps that the seat's piece may take from there, with the draft's spells."""
        return stats.speed(self.rules, self.state, self.seat, kind, at, self.charms)

    # Judging one more

    @property
    def turn_number(self) -> int:
        return self.view.state.turn

    def closed(self) -> str | None:
        if self.view.state.ending:
            return GAME_OVER
        return None if self.view.seat in self.view.state.warlocks else "Only a Warlock still in the game gives orders."

    def adopt(self, draft: Sequence[Order]) -> bool:
        whole = Plan(self.language, self.view, draft)
        if legal := not any(whole.errors):
            self._become(whole)
        return legal

    def check(self, order: Order) -> None:
        if why := self.why_not(order):
            raise Refusal(why)
        super().check(order)

    def keep(self, order: Order) -> Order:
        if self.replaces(order) != order:
            self._become(self.plus(order))
        return order

    def replaces(self, order: Order) -> Order | None:
        """The order whose place this one would take. A raise takes the earliest's, once the raises are used up."""
        key = self.key_of(order)
        if key is None or (isinstance(order, Raise) and self.raises_left > 0):
            return None
        return next((old for old in self.orders if type(old) is type(order) and self.key_of(old) == key), None)

    def hint(self, order: Order, hint: str, like: Order | None = None) -> str:
        """What the panel says beside the order. Raises Refusal if it is illegal, or is already in the plan.

        `like` is an order that is legal just when this one is, so that many choices can share one dry run.
        """
        old = self.replaces(order)
        if old == order:
            raise Refusal("That is already in your orders.")
        self.check(like or order)
        return hints.hint(f"Replaces {quoted(self.language.write(self.rules, old))}" if old else "", hint)

    def why_not(self, order: Order) -> str | None:
        """Why the order cannot be added: it would fail, or make an order fail that is legal now."""
        # These two can spoil no other order, so they need no new dry run.
        if isinstance(order, Build) and not self.closed():
            return why_not_build(self._run.closing, self.seat, order)
        if isinstance(order, Move) and not order.heroes and not self.closed():
            return why_not_move(self._run.forming, self.seat, order)
        trial = self.plus(order)
        if trial.errors[-1]:
            return trial.errors[-1]
        before = list(self.errors)
        if old := self.replaces(order):
            del before[self.orders.index(old)]
        for other, was, now in zip(trial.orders, before, trial.errors, strict=False):
            if now and not was:
                return f"That would spoil your earlier order “{self.language.write(self.rules, other)}”. {now}"
        return None

    def plus(self, order: Order) -> "Plan":
        """Another plan, with the order added at the end and without the one that it replaces."""
        if order not in self._trials:
            kept = list(self.orders)
            if old := self.replaces(order):
                kept.remove(old)
            self._trials[order] = Plan(self.language, self.view, [*kept, order])
        return self._trials[order]

    def _become(self, other: "Plan") -> None:
        """Takes over the other plan's orders, with its dry run if it has made one yet."""
        self.__dict__ = dict(vars(other))
