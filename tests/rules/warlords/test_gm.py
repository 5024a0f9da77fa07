"""Sign-up, house rules, scenario files and the GM's edits."""

import pytest

from rules.core.dice import Dice
from rules.core.errors import DataError, Refusal
from rules.core.sheet import Sheet
from rules.warlords.edits import describe_edit, edit, edit_examples
from rules.warlords.setup import setup
from rules.warlords.signup import read_sheet, trial_sheets
from rules.warlords.view import View, difficulty
from tests.rules.warlords.kit import SMALL, illuria, rules_with, small_rules, state_of

TWO = "players: {Ada: {empire: elvallie, stacks: {1: {at: '2,3', armies: [hero]}}}, Bo: {empire: sirians}}"


def test_illuria_has_all_that_the_rulebook_lists():
    rules = illuria()
    kinds = [site.kind for site in rules.map.sites.values()]
    assert (len(rules.cities), len(rules.armies), len(rules.artifacts), len(rules.empires)) == (80, 16, 14, 8)
    assert [kinds.count(kind) for kind in ("temple", "library", "sage")] == [4, 2, 2]
    assert kinds.count("ruin") >= len(rules.artifacts)


def test_players_start_in_the_empires_order_with_a_capital_and_a_hero():
    rules = small_rules()
    ada = read_sheet(rules, "Ada", {"start": "the ELVES", "hero": " Roger  Orcfinger "}, [])
    state = setup(rules, [ada, Sheet("Bo", {"start": "sirians"}), Sheet("Cy")], Dice(b"")).state
    assert state.acting == "Bo"
    assert state.cities_of("Ada") == ["elvallie"]
    assert [army.name for army in state.players["Ada"].stacks[1].armies] == ["Roger Orcfinger"]
    assert state.players["Cy"].empire not in ("elvallie", "sirians")
    with pytest.raises(Refusal, match="taken"):
        read_sheet(rules, "Di", {"start": "Elvallie"}, [ada])


@pytest.mark.parametrize(("level", "rating"), [("warlord", 100), ("hard", 100), ("baron", 50), ("knight", 25)])
def test_the_difficulty_rating_follows_the_computers(level, rating):
    person, *others = trial_sheets(illuria(), 8, 0)
    sheets = [person, *(sheet.played_at(level) for sheet in others)]
    assert difficulty(setup(illuria(), sheets, Dice(b"")).state) == rating


@pytest.mark.parametrize(
    ("layer", "problem"),
    [
        ({"combat": {"cap": 10}}, "for ever"),
        ({"armies": {"hero": None}}, "cannot be removed"),
        ({"armies": {"cavalry": None}}, "no army type"),
        ({"armies": {"cavalry": {"name": "Giants"}}}, "already stands for"),
        ({"cities": {"troy": {"name": "Road to Troy"}}}, "means something in orders"),
        ({"cities": {"atlantis": {"name": "Atlantis", "defence": 1, "income": 1}}}, "not on the map"),
        ({"map": {"cities": {"tal": [5, 6]}}}, "must touch water"),
        ({"map": {"cities": {"troy": [23, 0]}}}, "off the map"),
        ({"map": {"cities": {"troy": [1, 3]}}}, "has the square"),
        ({"map": {"rows": ["...", ".."], "cities": {}}}, "This row is 2 wide"),
        ({"map": {"rows": ["..", ".x"], "cities": {}}}, "no terrain"),
        ({"empires": {"sirians": {"capital": "kor"}}}, "Two empires"),
    ],
)
def test_house_rules_that_could_not_be_played_are_refused(layer, problem):
    with pytest.raises(DataError, match=problem):
        rules_with(SMALL, layer)


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("2,3", "15,5", "cannot stand on water"),
        ("2,3", "marthos", "not this player's"),
        ("2,3", "99,3", "off the map"),
        ("[hero]", "[9 cavalry]", "no room"),
        ("[hero]", "[{kind: cavalry, items: [firesword]}]", "Only a hero"),
        ("sirians", "sirens", "Did you mean"),
    ],
)
def test_a_position_that_could_not_be_is_refused(old, new, problem):
    with pytest.raises(DataError, match=problem):
        state_of(TWO.replace(old, new))


def test_an_edit_names_a_player_whatever_words_the_name_holds():
    state = state_of(TWO.replace("Ada", "Game Over"))
    assert edit(small_rules(), state, "set gold of Game Over to 1234567").state.players["Game Over"].gold == 1234567


def test_every_kind_of_edit_is_made_and_told():
    rules, state = small_rules(), state_of(TWO)
    outcome = edit(rules, state, "\n".join(edit_examples(View(rules, state, None))))
    assert describe_edit(outcome.events) == [
        "Ada's gold: from 0 to 100.",
        "The defence of Elvallie: from 6 to 9.",
        "Ada has a new stack 2 at Elvallie: 1 Light Infantry.",
        "Tal: from nobody to Ada.",
        "Ada's stack 1: from 2,3 to Elvallie.",
        "Ada's stack 1 is gone from Elvallie: Aldric.",
        "The Firesword: from hiding to Elvallie.",
    ]
    assert outcome.state.cities_of("Ada") == ["tal", "elvallie"]
    assert list(outcome.state.players["Ada"].stacks) == [2]


@pytest.mark.parametrize("text", ["give Marthos to Ada", "add 9 giants at 2,2 for Ada", "move stack 1 of Ada to 15,5"])
def test_an_edit_cannot_break_the_position(text):
    with pytest.raises(Refusal):
        edit(small_rules(), state_of(TWO), text)
