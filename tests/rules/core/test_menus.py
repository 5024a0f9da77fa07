import pytest

from rules.core.draft import Choice, Menu
from rules.core.errors import Refusal
from rules.core.menus import Branch, Step, legal, walk


def judge(branch):
    if branch.order.startswith("bad"):
        raise Refusal(f"No {branch.order}.")
    return f"{branch.hint}!"


def leaves(*orders):
    return [Branch(order, order, "cheap", order=order) for order in orders]


def fork(value, *branches, **step):
    return Branch(value, value, more=lambda: Step(f"{value}?", branches, **step))


TOP = Step(
    "Top",
    [
        fork("mixed", *leaves("bad1", "a", "b", "c"), most=2),
        fork("barred", fork("deep", *leaves("bad1", "bad2", "bad2"))),
        fork("bare", empty="None left."),
        fork("say", typed="say {}"),
        fork("pay", typed="pay {}", example="bad sum"),
        Branch("sure", "sure", order="bad but sure", sure=True),
    ],
)


def test_only_branches_that_lead_to_a_legal_order_are_shown():
    assert [choice.value for choice in walk(TOP, [], str, judge).choices] == ["mixed", "say", "sure"]
    assert [branch.value for branch in legal(TOP.branches, judge)] == ["mixed", "say", "sure"]
    assert len(walk(TOP, [], str).choices) == 6


@pytest.mark.parametrize(
    ("path", "menu"),
    [
        (["mixed"], Menu("mixed?", [Choice("a", "a", "cheap!", order="A"), Choice("b", "b", "cheap!", order="B")])),
        (["say"], Menu("say?", typed="say {}")),
        (["pay"], Menu("No bad sum.")),
        (["barred"], Menu("No bad2.")),
        (["bare"], Menu("None left.")),
        (["mixed", "a"], Menu("That order is complete.")),
        (["gone"], Menu('"gone" is not one of the choices now. Go back and choose again.')),
    ],
)
def test_a_path_gives_its_choices_or_says_why_there_are_none(path, menu):
    assert walk(TOP, path, str.upper, judge) == menu
