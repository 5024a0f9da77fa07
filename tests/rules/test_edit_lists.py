import pytest

from bot.host.engine.rulebooks import load_ruleset
from rules.core.errors import Refusal
from tests.rules.warlocks.kit import dice


def opening(game):
    ruleset = load_ruleset(game)
    return ruleset, ruleset.setup(ruleset.trial_sheets(ruleset.usual_seats, 0), dice()).state


@pytest.mark.parametrize(
    ("game", "form", "places"),
    [
        ("warlocks", "pieces {} 2 golems, 1 army", ["West Heor", "NB"]),
        ("romans", "give {} to Rome", ["Gades", "Babylon"]),
        ("romans", "weather snow in {}", ["Baetica", "Italia"]),
        ("wargame", "give {} to Estravia", ["L1", "L2"]),
        ("warlords", "set defence of {} to 9", ["Marthos", "Desertion"]),
    ],
)
def test_an_edit_for_several_places_is_that_edit_for_each(game, form, places):
    ruleset, state = opening(game)
    one_by_one = ruleset.edit(state, "; ".join(map(form.format, places)))
    for joint in (", ", ",", " and "):
        assert ruleset.edit(state, form.format(joint.join(places))) == one_by_one
    with pytest.raises(Refusal, match="Atlantis"):
        ruleset.edit(state, form.format(f"{places[0]}, Atlantis"))


@pytest.mark.parametrize(
    ("game", "text", "story"),
    [
        ("romans", "give Gades to Rome", "Gades goes from Carthage to Rome."),
        ("romans", "war between Rome and Carthage", "Rome and Carthage are at war."),
        ("warlords", "gold of Sirians to 320", "Sirians' gold goes from 260 to 320."),
        ("wizards", "gold of 1 +500", "Azimar sees gold raised by 500."),
    ],
)
def test_an_edit_is_told_in_sentences(game, text, story):
    ruleset, state = opening(game)
    assert ruleset.tell_edit(ruleset.edit(state, text).events) == [story]
