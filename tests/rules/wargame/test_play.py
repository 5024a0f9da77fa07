"""Setting up, the laws that hold through whole games, and the computer players."""

from collections import Counter
from itertools import combinations, pairwise

import pytest

from bot.host.engine.rulebooks import load_ruleset
from bot.host.offline import simulation
from rules.core.dice import Dice, Whim, key_from_seed
from rules.core.ruleset import CARETAKER, LEVELS
from rules.wargame import events as told
from rules.wargame.orders import Attack, Strike
from rules.wargame.rulebook import LAND
from tests.rules.wargame.kit import GAME, play, state_of, years

MIXED = ("hard", "normal", "easy", "normal")


def test_each_player_starts_apart_with_one_area_and_no_units():
    sheets, seen = GAME.trial_sheets(6, 0), set()
    for seed in range(10):
        state = GAME.setup(sheets, Dice(key_from_seed(seed))).state
        assert state == GAME.setup(sheets[::-1], Dice(key_from_seed(seed))).state
        assert (sorted(state.owners.values()), state.forces) == (sorted(state.players), {})
        assert all(GAME.rules.geography.steps(one)[other] >= 5 for one, other in combinations(state.owners, 2))
        seen.update(state.owners)
    assert len(seen) > 40


@pytest.mark.parametrize(("preset", "purses"), [(None, [2, 5, 8]), ("even", [2, 5, 8]), ("bare", [0, 0, 0])])
def test_later_players_begin_with_more_money_unless_the_start_is_bare(preset, purses):
    game = load_ruleset("wargame", preset=preset)
    state = game.setup(game.trial_sheets(4, 0), Dice(key_from_seed(0))).state
    assert [player.money for player in state.players.values()] == [state.go.pay.total, *purses]


def test_land_units_come_only_from_building_and_go_only_in_battle():
    expected = Counter()
    for state, events in years(MIXED, 7):
        for event in events:
            if isinstance(event, told.Built):
                expected[event.seat] += sum(event.units.get(unit, 0) for unit in LAND)
            elif isinstance(event, told.Battle):
                expected[event.seat] -= sum(event.attackers_lost)
                expected[event.owner] -= sum(event.defenders_lost)
        for seat in state.living:
            player = state.players[seat]
            on_map = sum(sum(state.force(area)) for area in state.held(seat))
            assert on_map + sum(map(player.count, LAND)) == expected[seat]
            assert min([player.money, *player.stock.values()]) >= 0
        assert all(min(force) >= 0 and area in state.owners for area, force in state.forces.items())


def test_a_defender_hears_of_attacks_until_their_own_go_ends():
    state = play(state_of(), "tech cavalry; bomb Cy; end").state
    state = play(state, "end").state
    report = GAME.report(GAME.view(state, "Cy"), [])
    assert "Ada's bombers attacked you" in report.private[0].lines[0]
    assert "income was 3 (5 from land, less 2 to bombing)" in report.private[1].lines[1]
    assert play(state, "end").state.players["Cy"].news == []


BETWEEN = """
stage: strike
players:
  Ada: {tech: {cavalry: 6, bombers: 1}, units: {bombers: 5}}
  Bo: {}
  Cy: {}
areas:
  K8: {owner: Ada, cavalry: 9}
  J8: {owner: Bo}
  L8: {owner: Cy}
"""


def between(leader):
    """Ada stands between Bo and Cy, and one of them also holds far more."""
    far = [f"{column}{row}" for column in "TUVW" for row in range(6, 11)]
    rest = [f"{column}19" for column in "DEFGHIJK"]
    owners = dict.fromkeys(far, leader) | dict.fromkeys(rest, "Bo" if leader == "Cy" else "Cy")
    return state_of(BETWEEN + "".join(f"  {area}: {{owner: {seat}}}\n" for area, seat in owners.items()))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("leader", "border"), [("Bo", "J8"), ("Cy", "L8")])
def test_computers_gang_up_on_the_leader(level, leader, border):
    state = between(leader)
    assert GAME.computer(GAME.view(state, "Ada"), level, Whim(0)) == [Strike("bombers", leader)]
    first, *_ = GAME.computer(GAME.view(play(state, f"bomb {leader}").state, "Ada"), level, Whim(0))
    assert first.path[:2] == ("K8", border)


def test_a_caretaker_takes_only_neutral_land():
    state = between("Bo")
    orders = GAME.computer(GAME.view(state, "Ada"), CARETAKER, Whim(0))
    assert not any(isinstance(order, Strike) for order in orders)
    entered = {area for order in orders if isinstance(order, Attack) for area in order.path[1:]}
    assert entered
    assert not entered & {"J8", "L8"}


@pytest.mark.soak
@pytest.mark.parametrize("level", LEVELS)
def test_nine_in_ten_games_of_six_computers_end_in_conquest(level):
    trials = [simulation.play(simulation.trial_ruleset("wargame"), [level] * 6, seed) for seed in range(10)]
    assert sum(trial.ending == "conquest" for trial in trials) >= 9


@pytest.mark.soak
@pytest.mark.parametrize(("worse", "better"), list(pairwise(LEVELS)))
def test_each_level_beats_the_one_below(worse, better):
    trials = [simulation.play(simulation.trial_ruleset("wargame"), [better, worse], seed) for seed in range(60)]
    assert sum(trial.winners == [0] for trial in trials) >= 39
