"""What holds whatever is ordered: games played by tapping the panel at random."""

from collections import Counter

import pytest

from rules.core.dice import Dice, Whim, key_from_seed
from rules.warlords.armies import can_stand, gait, new_army
from rules.warlords.events import Failed
from rules.warlords.orders import Attack, End, Move, Produce
from rules.warlords.paths import route
from rules.warlords.report import answer, report
from rules.warlords.scenario import position, read_scenario
from rules.warlords.setup import setup
from rules.warlords.signup import trial_sheets
from rules.warlords.turn import resolve
from rules.warlords.turn.searching import accounted_for
from rules.warlords.view import View
from tests.rules.warlords.kit import SMALL, illuria, menu, read, rules_with, small_rules, state_of, write


def tapped(view, whim):
    path = []
    if whim.fraction() < 0.15:
        return [End()]
    while choices := menu(view, [], path).choices:
        choice = whim.pick(choices)
        if choice.order:
            reading = read(view, [], choice.order)
            assert [write(view.rules, order) for order in reading.orders] == [choice.order], reading.refused
            return reading.orders
        path.append(choice.value)
    assert menu(view, [], path).typed, path
    return [End()]


def check_position(rules, state):
    crowd, holders = Counter(), {}
    for seat, _, stack in state.stacks():
        crowd[stack.at] += len(stack.armies)
        assert holders.setdefault(stack.at, seat) == seat
        assert stack.armies
        assert can_stand(rules, stack.armies, stack.at)
        assert min(army.points for army in stack.armies) >= 0
    assert max(crowd.values(), default=0) <= 8
    assert max(Counter(accounted_for(state)).values(), default=1) == 1
    for seat, player in state.players.items():
        assert player.gold >= 0
        assert player.capital in (state.cities_of(seat) or [None])
    assert position(rules, read_scenario(rules, position(rules, state), None, None).state) == position(rules, state)


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 10))])
def test_whatever_is_tapped_is_legal_and_leaves_a_sound_position(seed):
    quick = {"cities": {"enmouth": {"armies": {"navy": {"time": 1}}}, "elvallie": {"armies": {"pegasi": {"time": 1}}}}}
    rules, whim = rules_with(SMALL, quick, {"heroes": {"offer": 60, "price": 10, "price_per_hero": 10}}), Whim(seed)
    state = setup(rules, trial_sheets(rules, 5, seed), Dice(key_from_seed(seed))).state
    for step in range(90 if seed == 1 else 900):
        if state.ending:
            break
        before, view = state.copy(), View(rules, state, state.acting)
        outcome = resolve(rules, state, {state.acting: tapped(view, whim)}, Dice(key_from_seed(f"{seed}/{step}")))
        assert state == before
        assert not [event for event in outcome.events if isinstance(event, Failed)]
        state, after = outcome.state, View(rules, outcome.state, state.acting)
        assert report(after, outcome.events).headlines
        assert answer(after, outcome.events).lines or not outcome.events
        check_position(rules, state)
    assert state.turn > 1


def test_an_impossible_order_changes_nothing():
    rules = small_rules()
    state = state_of("""
      players:
        Ada: {empire: elvallie, gold: 3, stacks: {1: {at: "2,3", armies: [2 cavalry], rest: parked}}}
        Bo: {empire: sirians}""")
    orders = [Move(1, "tal", (("cavalry", 1),)), Attack(1, "elvallie"), Produce("elvallie", "pegasi"), Move(2, 0)]
    outcome = resolve(rules, state, {"Ada": orders}, Dice(b""))
    assert [type(event) for event in outcome.events] == [Failed] * 4
    outcome.state.step = state.step
    assert outcome.state == state


@pytest.mark.parametrize("kinds", [["hero"], ["elven_archers", "dwarves"], ["hero", "griffins"], ["pegasi", "cavalry"]])
def test_a_route_is_the_cheapest_that_there_is(kinds):
    rules, whim = illuria(), Whim(kinds[0])
    land, armies = rules.geography, [new_army(rules, kind) for kind in kinds]
    goal = rules.empires["sirians"].capital
    exact = land.distances(gait(rules, armies), land.squares[goal])
    for _ in range(6):
        start = land.squares[whim.pick(list(rules.cities))][0]
        found = route(rules, start, armies, goal, set())
        assert (sum(found.costs) if found else 65535) == exact[start]
