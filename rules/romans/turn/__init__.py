"""A turn, in its order of play."""

from collections.abc import Mapping, Sequence

from rules.core.dice import Dice
from rules.core.ruleset import Outcome
from rules.core.sheet import Seat
from rules.romans.events import Event
from rules.romans.orders import Order
from rules.romans.rulebook import Rules
from rules.romans.state import State
from rules.romans.turn import camp, impulses, journeys, natives, sieges, statecraft
from rules.romans.turn.context import Turn


def resolve(rules: Rules, state: State, orders: Mapping[Seat, Sequence[Order]], dice: Dice) -> Outcome[State, Event]:
    turn = Turn(rules, state.copy(), dice)
    statecraft.take_orders(turn, orders)
    natives.give_orders(turn)
    impulses.move(turn)
    camp.board(turn)
    camp.straggle(turn)
    camp.suffer_weather(turn)
    camp.train_and_recruit(turn)
    sieges.besiege(turn)
    statecraft.bury_the_fallen(turn)
    statecraft.deliver(turn)
    statecraft.collect_and_pay(turn)
    natives.regrow(turn)
    statecraft.make_war_and_peace(turn)
    statecraft.begin_month(turn)
    journeys.review(turn, state)
    return Outcome(turn.state, turn.events)
