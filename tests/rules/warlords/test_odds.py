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
