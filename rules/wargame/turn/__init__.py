"""A go, a batch at a time: tech, build, sea and air attacks, reinforce, land attacks."""

from collections.abc import Callable, Mapping, Sequence

from rules.core.dice import Dice
from rules.core.errors import Refusal
from rules.core.ruleset import Outcome
from rules.core.sheet import Seat
from rules.wargame.events import Event, Failed
from rules.wargame.orders import Attack, Build, End, Move, Order, Reinforce, Strike, Tech
from rules.wargame.rulebook import Rules
from rules.wargame.state import State
from rules.wargame.turn import home, land, strikes, succession
from rules.wargame.turn.context import Turn


def resolve(
    rules: Rules, state: State, orders: Mapping[Seat, Sequence[Order]], dice: Dice, write: Callable[[Order], str]
) -> Outcome[State, Event]:
    """Plays a batch. An order that the dice have made impossible fails alone, and a failed attack ends the go."""
    turn = Turn(rules, state.copy(), dice)
    turn.state.step += 1
    succession.forget_old_news(turn.state)
    for order in orders.get(turn.seat, ()):
        try:
            if not (turn.over and isinstance(order, End)):
                carry_out(turn, order)
        except Refusal as refusal:
            turn.events.append(Failed(turn.seat, write(order), str(refusal)))
    return Outcome(turn.state, turn.events)


def carry_out(turn: Turn, order: Order) -> None:
    """Plays one order, or raises Refusal. A chain of attacks may have got part of the way by then."""
    if turn.over:
        raise Refusal("The game is over." if turn.state.ending else "Your go has ended by then.")
    match order:
        case Tech():
            home.research(turn, order)
        case Build():
            home.build(turn, order)
        case Strike():
            strikes.strike(turn, order)
        case Reinforce():
            home.reinforce(turn, order)
        case Attack():
            land.attack(turn, order)
        case Move():
            land.move(turn, order)
        case End():
            succession.end_go(turn)
