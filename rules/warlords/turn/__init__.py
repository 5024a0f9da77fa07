"""A step: one batch of the acting player's orders, played in the order given."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.ruleset import Outcome
from rules.core.sheet import Seat
from rules.warlords import orders as verbs
from rules.warlords.events import Event, Failed
from rules.warlords.orders import Order
from rules.warlords.rulebook import Rules
from rules.warlords.state import State
from rules.warlords.turn import cities, heroes, marching, powers, rounds, stacks
from rules.warlords.turn.context import Turn

_PLAYS: dict[type, Callable[[Turn, Any], None]] = {
    verbs.Move: marching.set_out,
    verbs.Gather: marching.set_out,
    verbs.Attack: marching.set_out,
    verbs.Search: marching.set_out,
    verbs.Join: marching.set_out,
    verbs.Onward: marching.onward,
    verbs.Split: stacks.split,
    verbs.Park: stacks.rest,
    verbs.Wait: stacks.rest,
    verbs.Halt: stacks.rest,
    verbs.Disband: stacks.disband,
    verbs.Produce: cities.produce,
    verbs.Stop: cities.stop,
    verbs.Rally: cities.rally,
    verbs.Fortify: cities.fortify,
    verbs.Raze: cities.raze,
    verbs.BuildTower: cities.build_tower,
    verbs.RazeTower: cities.raze_tower,
    verbs.Take: heroes.take,
    verbs.Drop: heroes.drop,
    verbs.Hire: heroes.hire,
    verbs.Decline: heroes.decline,
    verbs.Rename: heroes.rename,
    verbs.Surrender: powers.surrender,
    verbs.Accept: powers.answer_surrender,
    verbs.Refuse: powers.answer_surrender,
    verbs.Say: powers.say,
    verbs.End: rounds.end_turn,
}


def resolve(rules: Rules, state: State, orders: Mapping[Seat, Sequence[Order]], dice: Dice) -> Outcome[State, Event]:
    turn = Turn(rules, state, dice)
    for order in orders.get(state.acting, ()):
        if turn.state.ending:
            break
        try:
            play(turn, order)
        except Refusal as refusal:
            turn.tell(Failed(state.acting, order, str(refusal)))
    return Outcome(turn.state, turn.events)


def play(turn: Turn, order: Order) -> None:
    """Carries out one order. Raises Refusal, and then has changed nothing."""
    if turn.state.ending:
        raise Refusal("The game is over.")
    if turn.over:
        raise Refusal("This comes after the end of your turn. Send it when your next one begins.")
    _PLAYS[type(order)](turn, order)
