import pytest

from rules.core.errors import Refusal
from rules.core.sheet import NAME_LIMIT, Sheet
from rules.core.signup import colour_question, short_name, stated, unused_names


def test_only_stated_preferences_are_kept():
    answers = {"race": " High \n Elves\u202e ", "city": "Don't care", "colour": "🐉", "start": " "}
    assert stated(answers, ("race", "city", "colour")) == {"race": "High Elves", "colour": "🐉"}
    with pytest.raises(Refusal, match=r'does not ask for "colour"\. It takes race and city'):
        stated(answers, ("race", "city"))


def test_a_made_up_name_has_a_limit():
    assert short_name("x" * NAME_LIMIT, "city") == "x" * NAME_LIMIT
    with pytest.raises(Refusal, match="A city's name can have 32 characters, and that one has 33"):
        short_name("x" * 33, "city")


def test_a_colour_that_is_taken_is_not_offered():
    first, *_ = colour_question([]).options
    assert first not in colour_question([Sheet("Ada", {"colour": first.value})]).options


def test_there_is_always_an_unused_name():
    others = [Sheet("ZOE"), Sheet("general 1")]
    assert unused_names(["Zoë", "Bo"], others) == ["Bo"]
    assert unused_names(["Zoë"], others, "General") == ["General 2"]
