"""The books at the end of a turn: each stat's formula, things that run out, and who is out or has won."""

from rules.core.ruleset import TURN_LIMIT
from rules.freeform import roles
from rules.freeform.events import Cause, Working
from rules.freeform.figures import Figures, kept_from
from rules.freeform.turn.context import Turn
from rules.freeform.view import scores_of

EVERYONE_OUT = "everyone_out"


def run(turn: Turn) -> None:
    """Provinces come first, then seats. Stats go in the order of the file, and each sees the results above it."""
    rules, state = turn.rules, turn.state
    with turn.because(Cause("books")):
        for stats, subjects in (rules.province_stats, [*state.lands]), (rules.stats, state.living):
            for key, stat in stats.items():
                for subject in subjects:
                    if isinstance(held := turn.value(subject, key), dict):
                        turn.set_stat(subject, key, {thing: left - 1 for thing, left in held.items() if left > 1})
                    elif stat.each_turn is not None:
                        _renew(turn, subject, key, stat.each_turn)


def _renew(turn: Turn, subject: str, key: str, formula: str) -> None:
    """A seat is shown the working, unless that would give away something of the GM's."""
    province = key in turn.rules.province_stats
    figures = Figures(turn.rules, turn.state, subject, province=province)
    if (worked := turn.work(formula, turn.where(subject, key, "each_turn", province), figures)) is None:
        return
    if not province and (worked.rolled or (worked.names and worked.value != figures[key])):
        shown = turn.may_read(subject, subject, key) and not kept_from(turn.rules, worked.names)
        turn.tell(Working("🎲 " * worked.rolled + worked.working, subject, key, to=(subject,) * shown))
    turn.set_stat(subject, key, worked.value)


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
