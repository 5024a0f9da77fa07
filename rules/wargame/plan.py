"""What is legal: a batch is rehearsed on the player's own view, as though every attack succeeded at the least loss."""

from collections.abc import Sequence

from rules.core.draft import Reading, Refused
from rules.core.errors import Refusal
from rules.wargame.events import Event
from rules.wargame.orders import End, Order, write
from rules.wargame.turn import carry_out
from rules.wargame.turn.context import Turn
from rules.wargame.view import View

MOST_ORDERS = 300
"""In one batch."""


class Plan:
    def __init__(self, view: View, orders: Sequence[Order] = ()) -> None:
        self.view = view
        self.turn = Turn(view.rules, view.known, None)
        """As the orders kept so far leave things. To be read only."""
        self.orders: list[Order] = []
        self.events: list[list[Event]] = []
        """Of each order kept."""
        self.refused: list[Refused] = []
        for order in orders:
            try:
                self.add(order)
            except Refusal as refusal:
                self.refused.append(Refused(write(order), str(refusal)))

    def add(self, order: Order) -> None:
        """Raises Refusal, and then nothing has changed."""
        self.turn = self.after(order)
        self.orders.append(order)
        self.events.append(self.turn.events)

    def allows(self, order: Order) -> bool:
        try:
            self.after(order)
        except Refusal:
            return False
        return True

    def after(self, order: Order) -> Turn:
        if why := out_of_turn(self.view):
            raise Refusal(why)
        if len(self.orders) >= MOST_ORDERS:
            raise Refusal(f"Send at most {MOST_ORDERS} orders at a time.")
        trial = Turn(self.view.rules, self.turn.state.copy(), None)
        trial.over = self.turn.over
        # The attacks before it may not win the game after all.
        if not (trial.state.ending and isinstance(order, End) and End() not in self.orders):
            carry_out(trial, order)
        return trial


def out_of_turn(view: View) -> str | None:
    if view.known.ending:
        return "The game is over."
    return None if view.my_go else f"It is {view.known.acting}'s go."


def check(view: View, orders: Sequence[Order]) -> Reading[Order]:
    plan = Plan(view, orders)
    return Reading(plan.orders, plan.refused)
