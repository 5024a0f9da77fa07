"""The end of one go and the start of the next."""

from rules.core.ruleset import TURN_LIMIT
from rules.core.sheet import Seat
from rules.wargame import strength
from rules.wargame.events import Ended
from rules.wargame.rulebook import Rules
from rules.wargame.state import Go, State
from rules.wargame.turn import home
from rules.wargame.turn.context import Turn

CONQUEST = "conquest"


def end_go(turn: Turn) -> None:
    state = turn.state
    home.arrive_unasked(turn)
    turn.over = True
    turn.events.append(Ended(turn.seat, state.turn, turn.me.money))
    if turn.dice is None:
        return
    turn.me.news = []
    living = state.living
    if later := living[living.index(turn.seat) + 1 :]:
        begin_go(turn.rules, state, later[0])
    elif turn.rules.turn_limit and state.turn >= turn.rules.turn_limit:
        _count_incomes(turn.rules, state)
    else:
        state.turn += 1
        begin_go(turn.rules, state, living[0])


def begin_go(rules: Rules, state: State, seat: Seat) -> None:
    """Pays the income, which uses up any blockade and bombing."""
    player = state.players[seat]
    pay = strength.pay(rules, player, strength.production(rules, state)[seat])
    player.money += pay.total
    player.bombed, player.blockaded = 0, False
    state.acting, state.go = seat, Go(pay=pay)


def _count_incomes(rules: Rules, state: State) -> None:
    lands = strength.production(rules, state)
    incomes = {seat: strength.pay(rules, state.players[seat], land).total for seat, land in lands.items()}
    state.ending = TURN_LIMIT
    state.winners = tuple(seat for seat, income in incomes.items() if income == max(incomes.values()))
