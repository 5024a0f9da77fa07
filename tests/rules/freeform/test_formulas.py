import random
import re

import pytest

from rules.core.dice import Dice, LoadedDice, key_from_seed
from rules.freeform.formulas import FormulaError, parse

VALUES = {
    "gold": 10,
    "armies": 2,
    "provinces": 3,
    "none": 0,
    "hit_points": 7,
    "target.defence": 4,
    "Größe": 5,
    "round": 9,
}
KEY = key_from_seed(1)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("gold + 2 * provinces - armies", 14),
        ("=GOLD-armies", 8),
        ("gold − 2 × armies", 6),
        ("2 x armies", 4),
        ("-gold + +3", -7),
        ("gold / 3 * 3", 10),
        ("gold / 3", 3),
        ("-gold / 3", -4),
        ("gold // 3 * 3", 9),
        ("gold % 3", 1),
        ("10%3", 1),
        ("gold * 1.1", 11),
        ("gold * 150% + 1", 16),
        ("Hit Points + hit_points", 14),
        ("target.defense + größe", 9),
        ("min(gold, 4, 7) + max(1; 2)", 6),
        ("round(5 / 2) + ceil(0.1) + floor(1.9) + abs(-1) + round", 15),
        ("1 < armies <= 2", 1),
        ("5 > gold > 1", 0),
        ("gold = 10 and not armies != 2", 1),
        ("none or gold", 1),
        ("if(gold > 5, 2, 1)", 2),
        ("if (gold > 50) or none then 2 else if armies == 2 then 3 else 4", 3),
        ("1 + (gold / none if none else 5)", 6),
        ("none and gold / none", 0),
        ("+".join(["1"] * 200), 200),
    ],
)
def test_a_formula_is_worth_what_a_person_would_work_out(text, value):
    assert parse(text, VALUES).evaluate(VALUES) == value


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "is empty"),
        ("glod + 1", "Did you mean “gold”?"),
        ("gold +", "stops short"),
        ("gold + * 2", "missing before “* 2”"),
        ("2 gold", "+ or * is missing before “gold”"),
        ("(gold + 1", "never closed"),
        ("gold + 1)", "never opened"),
        ("gold * 1,5", "takes a point"),
        ("min(gold, 1,000)", "Write 1,000 as 1000"),
        ("min(gold)", "two numbers or more"),
        ("if gold then 1", "no “else”"),
        ("sqrt(gold)", "no function “sqrt”"),
        ("999999**999999", "no powers"),
        ("9" * 13, "at most 1,000,000,000,000"),
        ("60d6 + 60d6", "at most 100 dice"),
        ("1d1", "at least two sides"),
        ("(" * 21 + "1" + ")" * 21, "at most 20 brackets"),
        ("1+" * 200 + "1", "at most 400 characters"),
        ("gold $ 2", "“$” means nothing"),
    ],
)
def test_a_mistake_is_named_when_the_formula_is_read(text, said):
    with pytest.raises(FormulaError, match=re.escape(said)):
        parse(text, VALUES)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("gold / (armies - 2)", "divides by zero, because (armies - 2) is 0"),
        ("gold % none", "because none is 0"),
        ("gold * 999999 * 999999", "passes 1,000,000,000,000"),
        ("1d6", "none can be rolled here"),
        ("absent", "needs absent"),
    ],
)
def test_a_failure_in_play_says_why(text, said):
    formula = parse(text, [*VALUES, "absent"])
    with pytest.raises(FormulaError, match=re.escape(said)):
        formula.evaluate(VALUES)


def test_dice_are_the_games_own_and_the_working_shows_them():
    formula, dice = parse("gold + 2d6 + (d20 if none else 3d4kh1)", VALUES), LoadedDice(KEY, "", [3, 4, 1, 4, 2])
    assert formula.work(VALUES, dice)[:2] == (
        21,
        "gold (10) + 2d6 [3, 4] + (d20 if none (0) else 3d4kh1 [(1), 4, (2)]) = 21",
    )
    assert (formula.names, formula.has_dice) == ({"gold", "none"}, True)
    dice = Dice(KEY)
    assert formula.evaluate(VALUES, dice, "Ada") == formula.evaluate(VALUES, Dice(KEY), "Ada")
    assert [roll.label for roll in dice.rolls] == [f"Ada/{number}" for number in range(1, 6)]


def test_a_comparison_after_dice_is_with_their_sum():
    assert parse("2d6>=7", ()).evaluate({}, LoadedDice(KEY, "", [3, 4])) == 1


def test_any_jumble_gives_a_whole_number_or_a_formula_error():
    signs = "+ - * / // % ( ) ( ) , < = if then else and not min abs 0 7 .5 2d6 d6! 4dF ² ٣"
    words = [*VALUES, *signs.split()]
    chance, worked = random.Random(1), 0
    for _ in range(3000):
        try:
            formula = parse(" ".join(chance.choices(words, k=chance.randint(1, 6))), VALUES)
            assert type(formula.evaluate(VALUES, Dice(KEY))) is int
            worked += 1
        except FormulaError:
            pass
    assert worked > 100
