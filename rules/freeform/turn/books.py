"""The books at the end of a turn: each stat's formula, things that run out, and who is out or has won."""

from rules.core.ruleset import TURN_LIMIT
from rules.freeform import roles
from rules.freeform.figures import Figures
from rules.freeform.turn.context import Turn
from rules.freeform.view import scores_of

EVERYONE_OUT = "everyone_out"


def run(turn: Turn) -> None:
    """Provinces come first, then seats. Stats go in the order of the file, and each sees the results above it."""
    rules, state = turn.rules, turn.state
    for province, stats, subjects in (True, rules.province_stats, [*state.lands]), (False, rules.stats, state.living):
        for key, stat in stats.items():
            for subject in subjects:
                if isinstance(held := turn.value(subject, key), dict):
                    turn.set_stat(subject, key, {thing: left - 1 for thing, left in held.items() if left > 1})
                elif stat.each_turn is not None:
                    figures = Figures(rules, state, subject, province=province)
                    hidden = province or stat.secret == "gm" or any(p.secret == "gm" for p in rules.pieces.values())
                    where = turn.where(subject, key, "each_turn", province)
                    value = turn.evaluate(stat.each_turn, where, figures, None if hidden else subject)
                    turn.set_stat(subject, key, held if value is None else value)


def judge(turn: Turn, *, last_phase: bool) -> None:
    rules, state = turn.rules, turn.state
    for seat in [seat for seat in state.living if rules.out and turn.work_out(rules.out, "out", seat)]:
        turn.put_out(seat)
    roles.settle(turn)
    if state.ending:
        return
    if winners := [seat for seat in state.living if rules.win and turn.work_out(rules.win, "win", seat)]:
        turn.end(winners)
    elif state.characters and not state.living:
        turn.end((), EVERYONE_OUT)
    elif last_phase and rules.turn_limit and state.turn >= rules.turn_limit:
        scores = scores_of(rules, state)
        turn.end([seat for seat, score in scores.items() if score == max(scores.values())], TURN_LIMIT)
