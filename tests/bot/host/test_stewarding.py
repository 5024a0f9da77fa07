"""What the host holds every game's stewards to."""

import pytest

from bot.host.engine import stewarding
from bot.host.engine.playing import Run
from bot.host.engine.rulebooks import load_ruleset
from bot.host.offline import stewarded
from rules.catalogue import GAMES
from rules.core.dice import Dice, Whim, key_from_seed
from rules.core.stewards import EVERY, Delegation, StewardOrder

SERVED = [name for name, game in GAMES.items() if game.departments]


def begun(ruleset):
    seats = ruleset.seats[0]
    return ruleset.setup(ruleset.trial_sheets(seats, 1), Dice(key_from_seed(1))).state


def test_a_steward_that_ignores_the_draft_displaces_none_of_it(monkeypatch):
    ruleset = load_ruleset("warlocks")
    state = begun(ruleset)
    view = ruleset.view(state, ruleset.standing(state).acting[0])
    greedy = [StewardOrder("all", order) for order in ruleset.computer(view, "hard", Whim("theirs"))]
    monkeypatch.setattr(ruleset, "steward", lambda *_: greedy)
    for seed in range(3):
        own = ruleset.check(view, ruleset.computer(view, "easy", Whim(str(seed)))).orders[:2]
        orders, delegated = stewarding.with_stewards(ruleset, view, Delegation({"all": True}), own, Whim(""))
        assert own
        assert sorted(map(ruleset.write, orders)) == sorted(
            map(ruleset.write, [*own, *(each.order for each in delegated)])
        )
        assert not ruleset.check(view, orders).refused


@pytest.mark.soak
@pytest.mark.parametrize("name", SERVED)
def test_a_stewarded_seat_keeps_to_routine_and_ten_orders_and_replays(name):
    ruleset = load_ruleset(name)
    state, routine = begun(ruleset), stewarding.routine(ruleset)
    seat, *others = ruleset.standing(state).scores
    keys = {each.key for each in ruleset.departments}
    assert len(keys) == len(ruleset.departments) <= 12
    served, step = set(), 0
    while (standing := ruleset.standing(state)).turn <= 12 and seat in standing.scores and not standing.ending:
        parts = ruleset.department_parts(ruleset.view(state, seat))
        assert all(part.within in {*keys, EVERY} and len(part.key) <= 40 for part in parts)
        key = key_from_seed(step := step + 1)
        run = Run(ruleset, state, Dice(key), dict.fromkeys(others, "easy"), str(step), {seat: routine})
        stewarded.close(run, [seat], str(step))
        served |= {item.department for item in run.delegated.get(seat, [])}
        assert len(run.own.get(seat, [])) <= stewarded.OWN_ORDERS
        again = Run(ruleset, state, Dice(key), {}, "")
        for batch in run.batches:
            again.resolve(batch)
        assert again.state == run.state
        state = run.state
    assert served
    assert served <= routine.choices.keys()
