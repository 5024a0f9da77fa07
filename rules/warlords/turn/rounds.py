"""The end of one player's turn, and the start of the next."""

from rules.core.ruleset import TURN_LIMIT
from rules.warlords.events import Began
from rules.warlords.orders import End
from rules.warlords.turn import cities, heroes, marching, powers
from rules.warlords.turn.context import Turn
from rules.warlords.view import income, overlord, standing, upkeep


def end_turn(step: Turn, order: End) -> None:
    step.over = True
    if step.dice is None:
        return
    marching.carry_on(step)
    step.me.offer, step.state.consulted = None, []
    if not step.state.ending:
        _pass_on(step)


def _pass_on(step: Turn) -> None:
    rules, state = step.rules, step.state
    scores = standing(rules, state).scores
    alive = list(scores)
    following = alive[(alive.index(step.seat) + 1) % len(alive)]
    if following == alive[0]:
        if rules.turn_limit and state.turn >= rules.turn_limit:
            powers.finish(step, TURN_LIMIT, [seat for seat in alive if scores[seat] == max(scores.values())])
            return
        state.turn += 1
    state.acting = following
    begin_turn(step)


def begin_turn(step: Turn) -> None:
    rules, state, me = step.rules, step.state, step.me
    if state.turn == 1:
        step.tell(Began(step.seat, 1, 0, 0, me.gold))
        return
    news = len(step.events)
    _refresh(step)
    earned, owed = income(rules, state, step.seat), upkeep(rules, state, step.seat)
    cities.deliver(step)
    broke = me.gold + earned < owed
    me.gold = max(0, me.gold + earned - owed)
    cities.renew(step)
    heroes.make_offer(step)
    _brood(step)
    step.events.insert(news, Began(step.seat, state.turn, earned, owed, me.gold, broke))


def _refresh(step: Turn) -> None:
    for stack in step.me.stacks.values():
        stack.rest = "" if stack.rest == "turn" else stack.rest
        for army in stack.armies:
            army.points = army.move + min(army.points, step.rules.movement.carry_over)


def _brood(step: Turn) -> None:
    """Hatred grows for the leader and fades for the rest, and an offer to surrender lapses with its reason."""
    terms, state, me = step.rules.hatred, step.state, step.me
    if me.yields_to != overlord(step.rules, state):
        me.yields_to = None
    if state.defied not in (None, step.seat):
        return
    scores = standing(step.rules, state).scores
    leaders = [seat for seat, held in scores.items() if held == max(scores.values())]
    drifted = {seat: me.hatred.get(seat, 0) + (terms.envy if leaders == [seat] else -terms.fade) for seat in scores}
    me.hatred = {seat: min(terms.most, points) for seat, points in drifted.items() if points > 0 and seat != step.seat}
