"""The end of one go and the start of the next."""

from rules.core.rounds import has_gone, next_go
from rules.core.ruleset import TURN_LIMIT
from rules.core.sheet import Seat
from rules.wargame import strength
from rules.wargame.events import Ended
from rules.wargame.rulebook import Rules
from rules.wargame.state import Go, Stage, State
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
    if state.first is None:
        turn.me.news = []
    following, new_year = next_go(state.players, state.living, turn.seat, state.first)
    if new_year and turn.rules.turn_limit and state.turn >= turn.rules.turn_limit:
        _count_incomes(turn.rules, state)
        return
    state.turn += new_year
    if state.first is None or new_year:
        begin_go(turn.rules, state, following)
    else:
        state.acting, state.go = following, Go()
    if state.first and new_year:
        pay_everyone(turn.rules, state)


def pay_everyone(rules: Rules, state: State) -> None:
    """Opens a year that is drafted together, whose first go has just begun: the others are paid now too."""
    first, go = state.acting, state.go
    for seat in state.living:
        if seat != first:
            begin_go(rules, state, seat)
    state.first, state.acting, state.go = first, first, go


def forget_old_news(state: State) -> None:
    """Where goes are drafted together, news is kept until the next year's play begins, so that all have read it."""
    if state.acting == state.first and state.go.stage is Stage.TECH:
        for player in state.players.values():
            player.news = []


def ahead(rules: Rules, state: State, seat: Seat) -> State:
    """The position as though that player's go had come."""
    state = state.copy()
    if state.first:
        state.acting, state.go = seat, Go()
    elif seat != state.acting:
        state.turn += has_gone(seat, state.acting, list(state.players))
        begin_go(rules, state, seat)
    return state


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
