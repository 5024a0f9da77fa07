"""The one matcher of typed names."""

import pytest

from rules.core.errors import Refusal
from rules.core.names import Names

PLACES = ["Heor", "West Heor", "East Heor", "Daos", "West Daos", "Jarn", "Zürich", "Zurich", "Йошкар-Ола", "O'Hare"]
NAMES = Names(
    {name: name for name in [*PLACES, "Selkie", "Army", "Laboratory", "Magic II", "Magic III", "K7"]}, "thing"
)


@pytest.mark.parametrize(
    ("text", "name", "mended"),
    [
        ("  west   HEOR ", "West Heor", False),
        ("westheor", "West Heor", False),
        ("W. Heor", "West Heor", False),
        ("WHeor", "West Heor", False),
        ("Héor", "Heor", False),
        ("zürich", "Zürich", False),
        ("zurich", "Zurich", False),
        ("йошкар ола", "Йошкар-Ола", False),
        ("o’hare", "O'Hare", False),
        ("selkys", "Selkie", False),
        ("armies", "Army", False),
        ("labs", "Laboratory", False),
        ("magic ii", "Magic II", False),
        ("labratory", "Laboratory", True),
        ("West Hoer", "West Heor", True),
    ],
)
def test_forgiven(text, name, mended):
    assert (NAMES.find(text), NAMES.match(text).mended) == (name, mended)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("East Daos", "Did you mean West Daos"),
        ("Wast Daos", "Did you mean West Daos"),
        ("Wast Heor", "could be West Heor or East Heor"),
        ("warn", "Did you mean Jarn"),
        ("Magic I", "no thing called"),
        ("K8", "no thing called"),
        ("la", "no thing called"),
        ("", "Name the thing"),
    ],
)
def test_never_guessed(text, why):
    with pytest.raises(Refusal, match=why):
        NAMES.find(text)


def test_one_word_of_a_name_will_do_only_when_asked_for_and_unique():
    heroes = {name: name for name in ("Maya Silverhawke", "Maya Thorne", "Gideon Pike")}
    assert Names(heroes, parts=True).find("gideon") == "Gideon Pike"
    assert Names(heroes, parts=True).match("Maya").value is None
    assert Names(heroes).match("gideon") is None


def test_a_name_that_is_like_none_of_many_gets_the_advice():
    names = Names({number: f"Hex {number}" for number in range(20)}, "place", advice="See the map.")
    with pytest.raises(Refusal, match=r'^There is no place called "nearest ruin"\. See the map\.$'):
        names.find("nearest ruin")
