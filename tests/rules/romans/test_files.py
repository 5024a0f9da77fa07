"""House rules, scenarios, sign-up and edits."""

import pytest

from bot.host.engine.rulebooks import load_ruleset
from rules.core.errors import DataError, Refusal
from rules.core.sheet import Sheet
from tests.rules.romans.kit import GAME, dice, opening, read, state_of


def house(text):
    return load_ruleset("romans", house=("house.yaml", text.encode()))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("victory: 300", "victory must be above"),
        ("last_year: 230", "count down"),
        ("troops: {infantry: null}", "no kind of troop"),
        ("troops: {infantry: {rang: 3}}", "Did you mean “range”"),
        ("map: {towns: {Rome: {at: '20,10'}}}", "stands on land"),
        ("map: {towns: {Babylon: {port: true}}}", "touch water"),
        ("map: {towns: {Rome: {owner: atlantis}}}", "no nation"),
        ("map: {forces: {rome: {A: {at: Babylon}}}}", "in a port"),
        ("nations: {rome: {colour: red}}", "form"),
        ("economy: {skills: [8, 3]}", "lowest skill first"),
    ],
)
def test_bad_house_rules_are_refused_with_their_line(text, why):
    with pytest.raises(Refusal, match=why) as refusal:
        house(text)
    assert "house.yaml" in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "cautions"),
    [
        ("victory: 600", ["Persia begins with a revenue of 655, enough to win at once. Raise “victory”."]),
        ("map: {towns: {Ancyra: null}}", []),
    ],
)
def test_house_rules_that_fitted_the_map_of_version_1_0_still_open(text, cautions):
    assert house(text).cautions() == cautions


def test_a_new_kind_of_troop_can_be_bought_and_is_in_the_manual():
    game = house("troops: {Camel Riders: {range: 500, price: 9, upkeep: 1, survive: 80}}")
    state = game.setup(game.trial_sheets(6, 0), dice()).state
    orders = game.read(game.view(state, "Rome"), [], "buy 4 camel riders at Capua").orders
    assert game.resolve(state, {"Rome": orders}, (), dice()).state.nations["rome"].units["3"].troops == {
        "camel_riders": 4
    }
    assert "camel riders" in str(game.topics())


@pytest.mark.parametrize(
    ("units", "why"),
    [
        ("{K: {at: Rome, troops: {trireme: 1}}}", "lettered from A to J"),
        ("{A: {at: Rome, troops: {infantry: 1}}}", "only ships"),
        ("{'1': {at: '20,10', troops: {infantry: 1}}}", "in land"),
        ("{'1': {aboard: A, troops: {infantry: 3}}, A: {at: Rome, troops: {transport: 1}}}", "no room"),
    ],
)
def test_an_impossible_position_is_refused(units, why):
    with pytest.raises(DataError, match=why):
        state_of(f"nations: {{rome: {{seat: Ada, units: {units}}}}}")


def test_a_power_is_chosen_once_and_the_rest_are_drawn_by_lot():
    ada = GAME.read_sheet("Ada", {"start": "carthag"}, [])
    with pytest.raises(Refusal, match="Carthage is taken"):
        GAME.read_sheet("Bo", {"start": "Carthage"}, [ada])
    nations = GAME.setup([Sheet("Bo"), ada, Sheet("Cy")], dice()).state.nations
    assert nations["carthage"].seat == "Ada"
    assert sorted(nation.seat for nation in nations.values() if nation.seat) == ["Ada", "Bo", "Cy"]


def test_edits_change_the_position():
    text = "give capua to Egypt; take 9999 talents from Rome\nplace 5 triremes at Rome\nwar between Rome and Egypt"
    outcome = GAME.edit(opening(), text + "\nweather snow in Italia")
    state, rome = outcome.state, outcome.state.nations["rome"]
    assert (state.towns["Capua"], rome.treasury, rome.units["A"].troops["trireme"]) == ("egypt", 0, 5)
    assert (state.wars, state.weather) == ([("egypt", "rome")], {"Italia": "snow"})
    assert GAME.describe_edit(outcome.events)[:2] == ["Capua: from Rome to Egypt.", "Rome loses up to 9999 talents."]
    with pytest.raises(Refusal, match="Babylon is no port"):
        GAME.edit(opening(), "add 5 talents to Rome; place 5 triremes at Babylon")


def test_a_power_that_loses_its_last_town_is_out():
    towns = [town for town, owner in opening().towns.items() if owner == "rome"]
    state = GAME.edit(opening(), "\n".join(f"give {town} to Gauls" for town in towns)).state
    assert "Rome" not in GAME.standing(state).scores
    assert not state.nations["rome"].units
    assert "no power" in read("say Ave", state).refused[0].why


def test_a_position_may_be_typed_loosely():
    state = state_of("nations: {Rome: {seat: Ada, units: {a: {at: rome, troops: {Triremes: 4}}}}}")
    assert state.nations["rome"].units["A"].troops == {"trireme": 4}
