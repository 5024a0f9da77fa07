"""The end of one player's turn, and the start of the next."""

from msgspec.structs import replace

from rules.core.ruleset import TURN_LIMIT
from rules.warlords.events import Began
from rules.warlords.orders import End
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
    following = alive[(alive.index(turn.seat) + 1) % len(alive)]
    if following == alive[0]:
        if rules.turn_limit and state.turn >= rules.turn_limit:
            powers.finish(turn, TURN_LIMIT, [seat for seat in alive if scores[seat] == max(scores.values())])
            return
        state.turn += 1
    state.acting = following
    begin_turn(turn)


def begin_turn(turn: Turn) -> None:
    rules, state, me = turn.rules, turn.state, turn.me
    if state.turn == 1:
        turn.tell(Began(turn.seat, 1, 0, 0, me.gold))
        return
    news = len(turn.events)
    _refresh(turn)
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
