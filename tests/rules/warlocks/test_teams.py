"""How teams are formed, and how computer players fare in them and bargain among themselves."""

import pytest

from bot.host.engine.bargaining import bargain
from bot.host.engine.playing import Run
from rules.core.errors import Refusal
from rules.core.sheet import Sheet
from rules.warlocks.ruleset import Warlocks
from tests.rules.warlocks.kit import default_rules, dice, state_from

GAME = Warlocks(default_rules(teams=2))


def start(seed=1, **teams):
    sheets = [GAME.read_sheet(name, {"team": team}, []) for name, team in teams.items()]
    return GAME.setup(sheets, dice(seed)).state


def test_blanks_are_dealt_by_lot_to_the_smallest_team():
    deals = [start(seed, Ada="moon", Bo="", Cy="", Di="").teams for seed in range(12)]
    assert {tuple(teams["Team Moon"]) for teams in deals} == {("Ada", "Bo"), ("Ada", "Cy"), ("Ada", "Di")}


def test_a_team_cannot_be_empty():
    with pytest.raises(Refusal, match="Nobody is in Team Sun"):
        start(Ada="moon", Bo="2")


def test_two_teams_wear_warm_and_cool_colours():
    state = start(Ada="sun", Bo="moon", Cy="sun", Di="moon")
    assert [warlock.colour for warlock in state.warlocks.values()] == ["Red", "Blue", "Gold", "Sky Blue"]


def test_a_late_joiner_goes_to_the_weaker_team():
    joined = GAME.add_seat(start(Ada="sun", Bo="sun", Cy="moon"), Sheet("Al")).state
    assert joined.teams["Team Moon"] == ["Al", "Cy"]


def test_computers_agree_a_pact_that_the_close_puts_in_force_and_leave_the_deaf_alone():
    game, levels = Warlocks(default_rules()), dict.fromkeys(["Ada", "Bo", "Cy"], "hard")
    state = state_from("""
        turn: 8
        warlocks: {Ada: {tower: EH, mana: 15, research: 40}, Bo: {tower: LF}, Cy: {tower: UK}}
        provinces:
          H: {owner: Ada, pieces: {army: 1}}
          WH: {owner: Bo, pieces: {army: 6}}
          D: {owner: Cy, pieces: {army: 14}}
    """)
    (deal,) = bargain(game, state, levels, "seed").agreed
    run = Run(game, state, dice(), levels, "seed")
    run.close({}, [deal])
    assert [pact.between for pact in run.state.pacts] == [("Ada", "Bo")]
    alone = {"Ada": "hard"}
    assert [offer.trade.partner for offer in bargain(game, state, alone, "seed", ["Bo"]).offers] == ["Bo"]
    assert not bargain(game, state, alone, "seed").offers
