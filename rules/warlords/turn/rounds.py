"""The end of one player's turn, and the start of the next."""

from msgspec.structs import replace

from rules.core.dice import Dice
from rules.core.rounds import has_gone, next_go, starting_with
from rules.core.ruleset import TURN_LIMIT, Outcome
from rules.core.sheet import Seat
from rules.warlords.events import Began, Event
from rules.warlords.orders import End
from rules.warlords.rulebook import Rules
from rules.warlords.state import State
from rules.warlords.turn import cities, heroes, marching, powers
from rules.warlords.turn.context import Turn
from rules.warlords.view import income, overlord, standing, upkeep


def end_turn(turn: Turn, order: End) -> None:
    turn.over = True
    if turn.dice is None:
        return
    marching.carry_on(turn)
    turn.me.offer, turn.state.consulted = None, []
    if not turn.state.ending:
        _pass_on(turn)


def _pass_on(turn: Turn) -> None:
    rules, state = turn.rules, turn.state
    scores = standing(rules, state).scores
    alive = list(scores)
    following, new_round = next_go(state.players, alive, turn.seat, state.first)
    if new_round:
        if rules.turn_limit and state.turn >= rules.turn_limit:
            powers.finish(turn, TURN_LIMIT, [seat for seat in alive if scores[seat] == max(scores.values())])
            return
        state.turn += 1
    state.acting = following
    if state.first and not new_round:
        turn.tell(Began(following, state.turn, 0, 0, turn.me.gold))
        return
    begin_turn(turn)
    if state.first:
        begin_for_everyone(turn)


def begin_for_everyone(turn: Turn) -> None:
    """Opens a round that is drafted together, whose first turn has just begun: the others begin now too."""
    state = turn.state
    state.first = first = turn.seat
    for seat in starting_with(first, standing(turn.rules, state).scores)[1:]:
        state.acting = seat
        begin_turn(turn)
    state.acting = first


def play_together(rules: Rules, state: State, dice: Dice) -> Outcome[State, Event]:
    turn = Turn(rules, state, dice)
    turn.state.step = state.step  # no batch has been played
    begin_for_everyone(turn)
    return Outcome(turn.state, turn.events)


def ahead(rules: Rules, state: State, seat: Seat) -> State:
    """The position as though that player's turn had come. No dice are rolled, so no new hero offers to serve."""
    turn = Turn(rules, state, None)
    turn.state.acting, turn.state.consulted = seat, []
    if not state.first and seat != state.acting:
        turn.state.turn += has_gone(seat, state.acting, list(state.players))
        begin_turn(turn)
    return turn.state


def begin_turn(turn: Turn) -> None:
    rules, state, me = turn.rules, turn.state, turn.me
    me.retired = []
    if state.turn == 1:
        turn.tell(Began(turn.seat, 1, 0, 0, me.gold))
        return
    news = len(turn.events)
    _refresh(turn)
    if turn.dice is not None:
        heroes.make_offer(turn)
    earned, owed = income(rules, state, turn.seat), upkeep(rules, state, turn.seat)
    cities.deliver(turn)
    broke = me.gold + earned < owed
    me.gold = max(0, me.gold + earned - owed)
    cities.renew(turn)
    _drift_hatred(turn)
    turn.events.insert(news, Began(turn.seat, state.turn, earned, owed, me.gold, broke))


def _refresh(turn: Turn) -> None:
    """Makes the armies anew, since the position before this batch shares them."""
    spare = turn.rules.movement.carry_over
    for stack in turn.me.stacks.values():
        stack.rest = "" if stack.rest == "turn" else stack.rest
        stack.armies = [replace(army, points=army.move + min(army.points, spare)) for army in stack.armies]


def _drift_hatred(turn: Turn) -> None:
    """Hatred grows for the leader and fades for the rest, and an offer to surrender lapses with its reason."""
    terms, state, me = turn.rules.hatred, turn.state, turn.me
    if me.yields_to != overlord(turn.rules, state):
        me.yields_to = None
    if state.defied not in (None, turn.seat):
        return
    scores = standing(turn.rules, state).scores
    leaders = [seat for seat, held in scores.items() if held == max(scores.values())]
    drifted = {seat: me.hatred.get(seat, 0) + (terms.envy if leaders == [seat] else -terms.fade) for seat in scores}
    me.hatred = {seat: min(terms.most, points) for seat, points in drifted.items() if points > 0 and seat != turn.seat}
