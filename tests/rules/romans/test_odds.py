import pytest

from rules.core.errors import Refusal
from rules.romans import odds
from tests.rules.romans.kit import GAME, opening


@pytest.fixture
def few_trials(monkeypatch):
    monkeypatch.setattr(odds, "TRIALS", 20)


def test_a_duel_that_can_be_worked_out_by_hand_is_within_the_margin():
    """Each round the quinquereme sinks the trireme with 45% of 75%, and is itself sunk with 33% of 50%."""
    sinks, sunk = 0.45 * 0.75, 0.33 * 0.5
    exact = sinks * (1 - sunk) / (1 - (1 - sinks) * (1 - sunk))
    estimate = GAME.odds("1 quinquereme aggr 4 v 1 trireme aggr 4")
    assert estimate.attacker_wins == pytest.approx(exact, abs=odds.margin(odds.TRIALS) / 100)
    assert "estimate" in estimate.lines[0]


def test_a_player_names_a_unit_and_a_place_and_learns_only_what_is_in_sight(few_trials):
    state = opening()
    told = GAME.odds("Army 2, aggressiveness 5 vs syracuse", GAME.view(state, "Rome"))
    assert told.lines[1:3] == [
        "Attacker: your army 2, 85 infantry, 8 cavalry; morale 62, skill 6, all out.",
        "Defender: the Greeks at Syracuse, 80 infantry, 3 engines; morale 60, skill 0, standard.",
    ]
    state.nations["greeks"].units["2"].morale = 95
    assert GAME.odds("Army 2, aggressiveness 5 vs syracuse", GAME.view(state, "Rome")) == told


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("army 1", "Name the attacker"),
        ("army 1 v Babylon", "You see nobody"),
        ("army 1 v Parthia", "no troops of Parthia"),
        ("army 9 v 5 infantry", "no army 9"),
        ("fleet A v 5 infantry", "fleets fight fleets"),
        ("5 triremes, 5 infantry v 5 infantry", "side by side"),
        ("9000 infantry v 5 infantry", "counted in hundreds"),
        ("0 infantry v 5 infantry", "from 1 to"),
        ("5 infantry morale 0 v 5 infantry", "Morale runs from 1 to 100"),
    ],
)
def test_a_battle_that_cannot_be_fought_is_refused(text, why):
    with pytest.raises(Refusal, match=why):
        GAME.odds(text, GAME.view(opening(), "Rome"))


@pytest.mark.parametrize(
    ("text", "attacker", "defender"),
    [
        ("Fabius v the Greeks at Syracuse", "your army 1", "the Greeks at Syracuse"),
        ("army 2 v Gauls", "your army 2", "the Gauls at Mediolanum"),
        ("the Gauls v Ariminum", "the Gauls at Mediolanum", "your army 2"),
        ("my fleet v Carthage's fleet", "your fleet A", "Carthage at Carthage"),
    ],
)
def test_forces_in_sight_are_found_by_name(few_trials, text, attacker, defender):
    lines = GAME.odds(text, GAME.view(opening(), "Rome")).lines
    assert [line.split(",")[0] for line in lines[1:3]] == [f"Attacker: {attacker}", f"Defender: {defender}"]
