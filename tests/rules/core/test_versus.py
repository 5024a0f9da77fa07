import pytest

from rules.core.errors import Refusal
from rules.core.versus import split_sides


@pytest.mark.parametrize(
    "text", ["12 v 8", "12V8", "12 v8", " “12  vs. 8?” ", "12 against 8", "12 attacks 8", "12 to 8.", "12->8", "12 → 8"]
)
def test_the_usual_ways_to_say_versus_split_alike(text):
    assert split_sides(text, 50) == ["12", "8"]


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("Road to Kor v Vale", ["Road to Kor", "Vale"]),
        ("attack Troy with 3", ["attack Troy with 3"]),
        ("V6 v V7", ["V6", "V7"]),
        ("12 V6", ["12 V6"]),
        ("12v6", ["12", "6"]),
        ("1 v 2 v 3", ["1", "2", "3"]),
    ],
)
def test_a_name_is_not_split(text, sides):
    assert split_sides(text, 50, grid=True) == sides


def test_a_long_text_is_refused_and_never_cut_short():
    with pytest.raises(Refusal, match="at most 5 characters"):
        split_sides("12 v 80", 5)
