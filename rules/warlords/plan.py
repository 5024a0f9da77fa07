"""A batch's dry run, which plays it without dice, as if every battle were won."""

from functools import cached_property

from rules.core.errors import Refusal
from rules.core.orders import plan
from rules.core.orders.language import Language
from rules.core.prose import many, percent
from rules.warlords import ways
from rules.warlords.armies import divide
from rules.warlords.battle import win_chance
from rules.warlords.events import Done, Event, Underway
from rules.warlords.orders import Attack, Drop, Join, March, Order, Take
from rules.warlords.phrases import whose
from rules.warlords.rulebook import Rules
from rules.warlords.state import Player
from rules.warlords.turn import play
from rules.warlords.turn.context import Turn
from rules.warlords.view import View


class Plan(plan.Plan[Rules, View, Order]):
    limit = 1000

    def __init__(self, language: Language, view: View) -> None:
        super().__init__(language, view.rules, view)

    @cached_property
    def turn(self) -> Turn:
        return Turn(self.rules, self.view.state, None)

    @cached_property
    def after(self) -> View:
        """The position as the orders so far would leave it. It changes as more are added."""
        return View(self.rules, self.turn.state, self.view.seat)

    @property
    def me(self) -> Player:
        return self.after.me

    @property
    def turn_number(self) -> int:
        return self.view.state.turn

    def closed(self) -> str | None:
        state, seat = self.view.state, self.view.seat
        if state.ending:
            return "The game is over."
        if seat not in state.players:
            return "Only a player can give orders."
        return None if seat == state.acting else f"It is {whose(state.acting)} turn. Give your orders when yours comes."

    def check(self, order: Order) -> None:
        Plan(self.language, self.after).add(order)

    def add(self, order: Order) -> Order:
        if why := self.closed():
            raise Refusal(why)
        try:
            play(self.turn, order)
        except Refusal:
            if self.turn.over or not self._hangs_on_luck(order):
                raise
        return self.keep(order)

    def hint(self, order: Order, hint: str) -> str:
        return " · ".join(filter(None, [Plan(self.language, self.after).add_with_remark(order), hint]))

    def add_with_remark(self, order: Order) -> str:
        """Adds the order, and returns its odds, its price and when it will arrive. Raises Refusal."""
        odds, before = self._odds(order) if isinstance(order, Attack) else "", len(self.turn.events)
        self.add(order)
        events = self.turn.events[before:]
        return ", ".join(
            filter(None, [odds, _arrival(events) if events and isinstance(order, March) else _price(events)])
        )

    def _odds(self, order: Attack) -> str:
        rules, state, seat = self.rules, self.turn.state, self.view.seat
        if not seat or order.stack not in self.me.stacks:
            return ""
        place = ways.aim(rules, state, seat, order.target)
        armies = ways.vanguard(rules, divide(rules, self.me.stacks[order.stack].armies, order.part)[0], place)
        if not ways.is_hostile(rules, state, seat, place):
            return "only if the attack before it fails"
        return f"{percent(win_chance(rules, state, seat, armies, place))} to win"

    def _hangs_on_luck(self, order: Order) -> bool:
        """Whether losses, a defeat or a find earlier in the batch could make an illegal order legal after all."""
        turn = self.turn
        if turn.state.ending:
            return bool(self.orders)
        if isinstance(order, Attack):
            return order.stack in turn.me.stacks and turn.rules.geography.spread(order.target)[0] in turn.contested
        if isinstance(order, Join):
            pair = {order.stack, order.partner}
            return len(pair & turn.me.stacks.keys()) == 2 and bool(pair & turn.gambled)
        if isinstance(order, Take | Drop):
            lucky = [stack for number, stack in turn.me.stacks.items() if number in turn.gambled]
            return any(hero.name == order.hero for stack in lucky for hero in stack.heroes)
        return False


def _arrival(events: list[Event]) -> str:
    turns = next((event.turns for event in events if isinstance(event, Underway)), 0)
    return {0: "this turn", 1: "next turn"}.get(turns, f"in {many(turns, 'turn')}")


def _price(events: list[Event]) -> str:
    return next((f"{event.paid} gold" for event in events if isinstance(event, Done) and event.paid), "")
