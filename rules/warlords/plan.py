"""Judging a batch without dice, by playing it as if every battle were won."""

from collections.abc import Sequence

from rules.core.draft import Reading, Refused
from rules.core.errors import Refusal
from rules.warlords.events import Event
from rules.warlords.orders import Attack, Drop, Join, Order, Take
from rules.warlords.phrases import whose
from rules.warlords.turn import play
from rules.warlords.turn.context import Turn
from rules.warlords.view import View
from rules.warlords.writing import write

BATCH_LIMIT = 300


class Plan:
    def __init__(self, view: View, draft: Sequence[Order] = ()) -> None:
        self._seat = view.seat
        self.step = Turn(view.rules, view.state, None)
        self.orders: list[Order] = []
        self.refused: list[Refused] = []
        for order in draft:
            try:
                self.add(order)
            except Refusal as refusal:
                self.refused.append(Refused(write(view.rules, order), str(refusal)))

    @property
    def view(self) -> View:
        """The position as the orders so far would leave it."""
        return View(self.step.rules, self.step.state, self._seat)

    def add(self, order: Order) -> list[Event]:
        """What would come of it. Raises Refusal."""
        step, before = self.step, len(self.step.events)
        if self._seat != step.seat:
            raise Refusal(f"It is {whose(step.seat)} turn. Send that when yours comes.")
        if len(self.orders) >= BATCH_LIMIT:
            raise Refusal(f"A batch holds {BATCH_LIMIT} orders at most. Send the rest after it.")
        try:
            play(step, order)
        except Refusal:
            if step.over or not self._hangs_on_luck(order):
                raise
        self.orders.append(order)
        return step.events[before:]

    def _hangs_on_luck(self, order: Order) -> bool:
        """Whether losses, a defeat or a find earlier in the batch could make it legal after all."""
        step = self.step
        if step.state.ending:
            return bool(self.orders)
        if isinstance(order, Attack):
            return order.stack in step.me.stacks and step.rules.land.spread(order.target)[0] in step.contested
        if isinstance(order, Join):
            pair = {order.stack, order.partner}
            return len(pair & step.me.stacks.keys()) == 2 and bool(pair & step.gambled)
        if isinstance(order, Take | Drop):
            lucky = [stack for number, stack in step.me.stacks.items() if number in step.gambled]
            return any(hero.name == order.hero for stack in lucky for hero in stack.heroes)
        return False


def check(view: View, orders: Sequence[Order]) -> Reading[Order]:
    plan = Plan(view, orders)
    return Reading(plan.orders, plan.refused)
