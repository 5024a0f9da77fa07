import pytest

from rules.core.errors import Refusal
from rules.core.report import check_proclamation


@pytest.mark.parametrize(("text", "why"), [(" ", "needs some words"), ("x" * 1001, "this one has 1,001")])
def test_a_proclamation_has_from_one_character_to_the_limit(text, why):
    check_proclamation("x" * 1000)
    with pytest.raises(Refusal, match=why):
        check_proclamation(text)
