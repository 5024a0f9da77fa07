"""Dice expressions: how they are typed, what they give, and why one is refused."""

import random
from collections import Counter

import pytest

from rules.core.dice import Dice, LoadedDice, face, key_from_seed
from rules.core.dice_notation import MOST_DICE, MOST_EXTRA_DICE, parse
from rules.core.errors import Refusal

TYPED = {
    "3d6+2": ["3D6 + 2", "3 d 6 plus 2.", "`3d6+2`", "/roll 3d6+2", "Roll 3d6\u00a0+2", "\u200b3d6+2\n"],
    "1d20-1": ["d20\u20131", "D20 \u2212 1", "1d20 minus 1"],
    "2d20kh1+5": ["2d20k+5", "2d20 kh 1 +5", "d20 adv +5", "d20 with advantage + 5"],
    "2d20kl1": ["d20 dis", "2d20 keep lowest", "2d20dh1"],
    "4d6kh3": ["4d6k3", "4d6dl1", "4d6d1", "4d6 dl", "4d6 drop lowest", "4d6 keep the best 3"],
    "4dF": ["4df", "4dFate"],
    "1d100": ["d%", "1D %"],
    "6d6!>=5": ["6d6! \u2265 5", "6d6 exploding >=5"],
    "2d6x10-1d4": ["2d6 * 10 - d4", "2d6\u00d710-d4"],
}


@pytest.mark.parametrize("canonical", TYPED)
def test_each_way_of_typing_gives_the_same_dice(canonical):
    assert {str(parse(typed)) for typed in [canonical, *TYPED[canonical]]} == {canonical}


@pytest.mark.parametrize(
    ("typed", "faces", "total", "working"),
    [
        ("3d6+2", [6, 1, 4], 13, "[6, 1, 4] + 2 = 13"),
        ("4d6kh3", [2, 5, 2, 6], 13, "[2, 5, (2), 6] = 13"),
        ("4d6kl3", [2, 5, 2, 6], 9, "[2, 5, 2, (6)] = 9"),
        ("4dF+1", [1, 2, 1, 3], 0, "[-, 0, -, +] + 1 = 0"),
        ("2d6!", [6, 6, 2, 3], 17, "[6!, 6!, 2, 3] = 17"),
        ("3d10>8", [8, 9, 1], 1, "[8, 9✓, 1] = 1 success"),
        ("2d6!>=5", [6, 5, 1], 2, "[6!✓, 5✓, 1] = 2 successes"),
        ("10-d4x2+d8", [3, 7], 11, "10 - [3] x 2 + [7] = 11"),
    ],
)
def test_what_the_faces_come_to(typed, faces, total, working):
    assert parse(typed).roll(LoadedDice(b"", "", faces), "x") == (total, working)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("20", "no dice"),
        ("d20+", "ends with a sign"),
        ("2d6 3", "Put + or -"),
        ("4d6 d1", "Put + or -"),
        ("2d6²", "cannot read"),
        ("d20+5 stealth", "goes in its reason"),
        ("d20+5>=15", "straight after its dice"),
        ("2d6>=7", "no d6 can"),
        ("4d6k5", "cannot keep 5"),
        ("4d6dl4", "cannot drop 4"),
        ("2d6!kh1", "not both"),
        ("4dF!", "Fate dice"),
        ("d1!", "at least two sides"),
        ("0d6", "at least one die"),
        ("60d6+41d8", "at most 100 dice"),
        ("d1000001", "at most 1,000,000"),
        ("1" * 5000, "at most 100 characters"),
    ],
)
def test_a_mistake_names_its_cause(typed, cause):
    with pytest.raises(Refusal) as refused:
        parse(typed)
    assert cause in str(refused.value)


def test_explosions_stop_and_say_so():
    result = parse("d6!+d6!").evaluate(lambda sides: sides)
    assert result.total == 6 * (2 + MOST_EXTRA_DICE)
    assert "explosions stop" in result.working


def test_any_text_is_refused_or_rolls_by_its_labels_and_reads_back():
    pieces = [*"d+-!%x 1236", "d6", "2d20", "4dF", "kh", "kl2", "dl", ">=4", "<3", "adv", "00", "d2!", "+d8"]
    chance, rolled = random.Random(1), 0
    for seed in range(6000):
        try:
            expression = parse("".join(chance.choices(pieces, k=chance.randint(1, 5))))
        except Refusal:
            continue
        rolled, dice = rolled + 1, Dice(key := key_from_seed(seed))
        result = expression.roll(dice, "r")
        assert parse(str(expression)) == expression
        assert 0 < len(dice.rolls) <= MOST_DICE + MOST_EXTRA_DICE
        assert all(roll.face == face(key, f"r/{n}", roll.sides) for n, roll in enumerate(dice.rolls, 1))
        assert f"= {result.total}" in result.working
    assert rolled > 500


@pytest.mark.parametrize(
    ("typed", "mean"),
    [("3d6", 10.5), ("2d20kh1", 13.825), ("4d6kh3", 12.245), ("4dF", 0), ("d6!", 4.2), ("5d10>7", 1.5)],
)
def test_the_mean_is_as_theory_gives(typed, mean):
    expression, dice = parse(typed), Dice(key_from_seed(typed))
    totals = Counter(expression.roll(dice, str(n)).total for n in range(3000))
    variance = sum((total - mean) ** 2 for total in totals.elements()) / 3000
    assert abs(sum(totals.elements()) / 3000 - mean) < 4 * (variance / 3000) ** 0.5
