import pytest

from rules.core.errors import Refusal
from rules.wizards.edits import describe_edit, edit, edit_examples
from tests.rules.wizards.kit import RULES, view_of
from tests.rules.wizards.midgame import midgame


def told(state, text):
    return describe_edit(RULES, edit(RULES, state, text).events)


def test_each_figure_can_be_changed():
    text = "set GOLD of ada +1,000; GEM for 1 -5000\nresearch points of Ada 7; sorcery of Ada -1; morale of Ada = 4"
    state = edit(RULES, midgame(), f"{text}; peasants of Ada +50; spellcraft of Ada to 10").state
    ada, city = state.wizards[1], state.shires["1,5"]
    assert (ada.stock["gold"], ada.stock["gems"], ada.points, ada.spellcraft) == (10_000, 0, 7, 10)
    assert (ada.magic["sorcery"], city.morale, city.peasants) == (1, 4, 450)


def test_gifts_arrive_in_the_city_and_count_in_the_rating():
    before = midgame()
    state = edit(RULES, before, 'give 20 swordsmen to Bo; give 2 "Magic Sword" to 2; give 5 iron to Bo').state
    bo = state.wizards[2]
    assert (view_of(state, "Bo").units("3,5"), bo.artifacts, bo.stock["iron"]) == (
        {"MIL": 50, "SWORD": 20},
        {"MSW": 2},
        5,
    )
    assert bo.ratings.empire > before.wizards[2].ratings.empire


def test_what_is_posted_does_not_depend_on_any_secret():
    text = "gold of Bo -500; fire of Bo +1; peasants of Bo +1400; morale of Bo 2; give 3 MIL to Bo"
    poor = midgame()
    poor.wizards[2].stock, poor.wizards[2].magic, poor.shires["3,5"].peasants = {}, {"dark": 1}, 5
    assert told(poor, text) == told(midgame(), text)
    assert "3,5" not in " ".join(told(poor, text))
    assert edit(RULES, poor, text).state.wizards[2].magic == {"dark": 1}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "Say what"), ("gold of Zed 5", "Zed"), ("cheese of Ada 5", "cheese"), ("morale of Ada 9", "5 at most"),
        ("give 0 MIL to Ada", "1 to"), ("give 3 unicorns to Ada", "unicorns"), ("gold of Ada 5; dance", "dance"),
        ("give 1 Magic Sword to 0", "no wizard called"),
    ],
)  # fmt: skip
def test_a_bad_edit_names_its_cause_and_changes_nothing(text, why):
    state = midgame()
    with pytest.raises(Refusal, match=why):
        edit(RULES, state, text)
    assert state == midgame()


def test_every_example_changes_the_position():
    state = midgame()
    assert all(edit(RULES, state, text).state != state for text in edit_examples(view_of(state, "Bo"))[:5])
    assert all(told(state, text) for text in edit_examples(view_of(state, None)))
