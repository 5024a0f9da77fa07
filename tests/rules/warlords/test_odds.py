import pytest

from rules.core.dice import Dice, key_from_seed
from rules.core.errors import Refusal
from rules.warlords.battle import chances
from rules.warlords.events import Fought
from rules.warlords.odds import odds
from rules.warlords.orders import Attack
from rules.warlords.report import answer, report
from rules.warlords.turn import resolve
from rules.warlords.view import View
from tests.rules.warlords.kit import menu, small_rules, state_of

SIEGE = """
cities: {loremark: {owner: Bo}}
players:
  Ada:
    empire: elvallie
    stacks: {3: {at: "6,3", armies: [{kind: hero, name: Aldric, strength: 5, items: [firesword]}, elven_archers]}}
  Bo: {empire: sirians, stacks: {1: {at: loremark, armies: [heavy_infantry, light_infantry]}}}
"""


@pytest.mark.parametrize(
    ("text", "chance"),
    [("5 v 3", 98 / 125), ("9vs3", 1323 / 1331), ("6,6,8,9 v 5,8,9", 0.589637), ("2x6 9 8 against 9+8+5", 0.589637)],
)
def test_odds_are_exact(text, chance):
    assert odds(small_rules(), text, None).attacker_wins == pytest.approx(chance, abs=5e-7)


@pytest.mark.parametrize("text", ["", "5", "10 v 3", "0 v 3", "-1 v 3", "9x5 v 1", "5 v 33x1", "1.5 v 2", "1 v 2 v 3"])
def test_a_battle_that_cannot_be_is_refused(text):
    with pytest.raises(Refusal):
        odds(small_rules(), text, None)


FIELD = """
cities: {loremark: {owner: Bo}}
players:
  Ada:
    empire: elvallie
    stacks:
      1: {at: elvallie, armies: [giants]}
      3: {at: "6,3", armies: [{kind: hero, name: Aldric}, 2 elven_archers]}
      4: {at: "5,3", armies: [giants]}
  Bo:
    empire: sirians
    stacks: {1: {at: loremark, armies: [2 heavy_infantry]}, 2: {at: "9,3", armies: [{kind: hero, name: Ulf}, cavalry]}}
"""


@pytest.mark.parametrize(
    ("text", "strengths"),
    [
        ("Aldric v Ulf", "5,5,6 v 7,6"),
        ("attack Bo's stack 2 with 3", "5,5,6 v 7,6"),
        ("stack 3 against stack 2 of the Sirians", "5,5,6 v 7,6"),
        ("Ulf v Elvallie", "7,6 v 7"),
        ("Bo's 2 vs stack 4", "7,6 v 6"),
        ("Loremark v Aldric", "5,5 v 5,5,6"),
        ("the stack at 9,3 v Elvallie", "7,6 v 7"),
        ("attack Loremark with 2 archers from 3", "4,4 v 6,6"),
        ("attack Loremark with archers and Aldric", "5,5,6 v 6,6"),
        ("cavalry from Ulf v stack 1", "6 v 7"),
    ],
)
def test_forces_in_sight_go_by_name(text, strengths):
    rules = small_rules()
    sides = [tuple(map(int, side.split(","))) for side in strengths.split(" v ")]
    found = odds(rules, text, View(rules, state_of(FIELD), "Ada"))
    assert found.attacker_wins == pytest.approx(chances(rules.combat, *sides).win)


@pytest.mark.parametrize(
    "text", ["Ulf v Loremark", "Bo's stack 9 v Troy", "Troy v Kor", "Loremark with 4 and 4", "x v y"]
)
def test_a_force_that_is_not_there_is_refused(text):
    with pytest.raises(Refusal):
        odds(small_rules(), text, View(small_rules(), state_of(FIELD), "Ada"))


def test_a_second_wave_meets_what_the_first_left_and_a_spectator_can_ask():
    rules, state = small_rules(), state_of(FIELD)
    both, one = chances(rules.combat, (6,), (6, 6)), chances(rules.combat, (6,), (6,))
    exact = both.win + both.defenders_left[0] * one.win + both.defenders_left[1] * both.win
    assert odds(rules, "attack Loremark with 1 and 4", View(rules, state, "Ada")).attacker_wins == pytest.approx(exact)
    assert odds(rules, "Ada's 1 then 5,3 v Loremark", View(rules, state, None)).attacker_wins == pytest.approx(exact)


def test_all_outcomes_add_up_to_one():
    found = chances(small_rules().combat, (2, 5, 9), (1, 4, 4, 7))
    assert sum(found.attackers_left) + sum(found.defenders_left) == pytest.approx(1)


def test_the_odds_of_a_stack_are_those_of_the_panel_and_of_the_dice():
    rules, state = small_rules(), state_of(SIEGE)
    view = View(rules, state, "Ada")
    chance = odds(rules, "attack Loremark with Aldric", view).attacker_wins
    assert chance == odds(rules, "5,7 v 4,6", None).attacker_wins
    assert menu(view, [], ["s3", "attack"]).choices[0].hint.startswith(f"{chance:.0%} to win, this turn")
    runs = (resolve(rules, state, {"Ada": [Attack(3, "loremark")]}, Dice(key_from_seed(n))) for n in range(500))
    won = sum(event.won for run in runs for event in run.events if isinstance(event, Fought))
    assert won / 500 == pytest.approx(chance, abs=0.05)


def test_a_battle_is_told_with_each_modifier_duel_and_die():
    rules, dice = small_rules(), Dice(key_from_seed(1))
    outcome = resolve(rules, state_of(SIEGE), {"Ada": [Attack(3, "loremark")]}, dice)
    view = View(rules, outcome.state, "Ada")
    told, log = answer(view, outcome.events).lines, "\n".join(report(view, outcome.events).log[0].lines)
    assert told[1:3] == [
        "  Attack +1 (hero +1): Elven Archers 4→5, Aldric 5→7 (items +1)",
        "  Defence +1 (walls of 4 +1): Light Infantry 3→4, Heavy Infantry 5→6",
    ]
    assert told[3].startswith("  Elven Archers 5 ")
    faces = [roll.face for roll in dice.rolls]
    assert all(f"{ours}:{theirs}" in log for ours, theirs in zip(faces[::2], faces[1::2], strict=True))
