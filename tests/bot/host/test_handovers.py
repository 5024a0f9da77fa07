"""Typed words that hand work to the stewards, and words that must not."""

import pytest

from bot.host.engine import handovers
from rules.core.stewards import EVERY, Delegation, Department


class Realm:
    departments = (
        Department("food", "Food and tax", words=("food", "tax")),
        Department("production", "Production"),
        Department("armies", "Armies", routine=False),
    )

    def department_parts(self, view):
        return [
            Department("army 3", "Army 3", within="armies"),
            Department("army 4", "Army 4", within="armies"),
            Department("shire 12,5", "Shire 12,5", within=EVERY),
        ]


ROUTINE = {"food": True, "production": True}
ALL = ROUTINE | {"armies": True}


def read(text, choices=None):
    return handovers.read(Realm(), None, Delegation(choices or {}), text)


@pytest.mark.parametrize(
    ("before", "text", "after"),
    [
        ({}, "steward production", {"production": True}),
        ({}, "- **Steward: prodution.**", {"production": True}),
        ({}, "let the steward handle food", {"food": True}),
        ({}, "Please let my stewards take care of food and tax, and production", ROUTINE),
        ({}, "Stewards can handle food", {"food": True}),
        ({}, "hand army 3 over to the computer", {"army 3": True}),
        ({}, "steward all", ROUTINE),
        ({}, "steward everything but tax", {"production": True}),
        ({}, "steward all except shire 12,5", ROUTINE | {"shire 12,5": False}),
        ({}, "steward armies but not army 4", {"armies": True, "army 4": False}),
        (ALL, "take back army 3", ALL | {"army 3": False}),
        (ALL | {"army 3": False}, "steward army 3", ALL),
        (ALL | {"army 3": False}, "take armies back from the steward", ROUTINE),
        ({"army 3": True}, "take back army 3", {}),
        (ROUTINE, "I’ll handle tax myself", {"production": True}),
        (ROUTINE, "don't let the steward handle food", {"production": True}),
        (ROUTINE, "steward production off", {"food": True}),
        (ALL | {"army 9": False}, "no stewards", {}),
        (ROUTINE, "stewards?", ROUTINE),
    ],
)
def test_what_is_handed_over_and_taken_back(before, text, after):
    handed = read(text, before)
    assert (handed.delegation.choices, handed.rest, handed.refused) == (after, "", [])
    assert handed.notes


@pytest.mark.parametrize(
    "text",
    [
        "The steward bowed, and left the hall.",
        "Steward Aldric bows low.",
        "Hand over everything!",
        "take back Kor",
        "take that back",
        "> steward armies",
        "; steward armies",
        "say farewell; steward armies",
        "if they attack, steward armies",
        "should I let the steward handle armies?",
        'Bo wrote "steward armies"',
    ],
)
def test_story_questions_and_the_games_own_orders_are_left_alone(text):
    assert read(text, ROUTINE) == handovers.Handed(Delegation(ROUTINE), text)


def test_the_rest_of_a_message_keeps_its_lines():
    handed = read("move 3 to Kor; steward food\nsteward production and ready")
    assert (handed.delegation.choices, handed.rest) == (ROUTINE, "move 3 to Kor\nready")


def test_a_list_with_an_unknown_name_is_refused_whole():
    handed = read("move 3 to Kor\nsteward food and army 7")
    (refused,) = handed.refused
    assert (handed.delegation, refused.number) == (Delegation(), 2)
    assert '"army 7"' in refused.why
    assert "Production" in refused.why
