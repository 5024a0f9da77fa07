import pytest
import yaml

from rules.core.errors import DataError
from rules.warlocks.scenario import position, read_scenario
from tests.rules.warlocks.kit import default_rules, state_from

RULES = default_rules()
TOWERS = "warlocks: {Ada: {tower: EH}, Bo: {tower: LF}}\n"


def test_a_position_may_be_typed_in_any_case_with_names_for_codes():
    loose = """
    Warlocks: {Bo: {Tower: lf}, Ada: {tower: east heor, school: FIRE, knows: [Mana Well]}}
    provinces: {Heor: {owner: ada, pieces: {Army: 2, golem: 0}, improvements: [Keep]}}
    """
    clean = """
    warlocks: {Ada: {tower: EH, school: fire, knows: [mana_well]}, Bo: {tower: LF}}
    provinces: {H: {owner: Ada, pieces: {army: 2}, improvements: [keep]}}
    """
    assert state_from(loose) == state_from(clean)


def test_a_position_names_every_owner_and_leaves_out_empty_land():
    assert position(state_from(TOWERS)) == {
        "turn": 1,
        "warlocks": {"Ada": {"tower": "EH"}, "Bo": {"tower": "LF"}},
        "provinces": {"EH": {"owner": "Ada"}, "LF": {"owner": "Bo"}},
        "heroes": {},
        "unknowns": [],
    }


@pytest.mark.parametrize(
    ("text", "where", "problem"),
    [
        ("turn: 2", "warlocks", "needs a Warlock"),
        ("warlocks: {Ada: {tower: XX}}", "warlocks.Ada.tower", "no province"),
        ("warlocks: {Ada: {tower: EH}, Bo: {tower: EH}}", "warlocks.Bo.tower", "Ada's"),
        ("warlocks: {Ada: {tower: EH, school: fier}}", "warlocks.Ada.school", "Did you mean “fire”"),
        ("warlocks: {Ada: {tower: EH, mana: -1}}", "warlocks.Ada.mana", "0"),
        ("warlocks: {Ada: {tower: EH, hex: red}}", "warlocks.Ada.hex", "#"),
        ("warlocks: {Ada: {tower: EH, project: magic_1, knows: [magic_1]}}", "warlocks.Ada.project", "already knows"),
        ("warlocks: {Ada: {tower: EH, ritual: {spell: bolt, done: 1}}}", "warlocks.Ada.ritual.spell", "no ritual"),
        (TOWERS + "provinces: {H: {owner: Cy}}", "provinces.H.owner", "no Warlock"),
        (TOWERS + "provinces: {H: {}, Heor: {}}", "provinces.Heor", "twice"),
        (TOWERS + "provinces: {H: {pieces: {dragon: 1}}}", "provinces.H.pieces.dragon", "no kind of piece"),
        (TOWERS + "provinces: {H: {pieces: {army: 1001}}}", "provinces.H.pieces.army", "1,000"),
        (TOWERS + "provinces: {H: {improvements: [keep, keep]}}", "provinces.H.improvements.1", "twice"),
        (TOWERS + "provinces: {H: {improvements: [keep, vault, temple, generator]}}", "provinces.H.improvements", "3"),
        (TOWERS + "heroes: {Maya: {employer: Ada, at: H}}", "heroes.Maya.at", "Ada's land"),
        (TOWERS + "heroes: {Maya: {at: H}}", "heroes.Maya.at", "on offer"),
        (TOWERS + "heroes: {Maya: {at: EH, traits: [bard]}}", "heroes.Maya.traits.0", "no trait"),
        (TOWERS + "unknowns: [{at: D, heading: EH}]", "unknowns.0.heading", "border Daos"),
        (TOWERS + "fallen: {Bo: {turn: 1, tower: LF}}", "fallen.Bo", "living"),
    ],
)
def test_a_mistake_in_a_position_is_named_by_its_path(text, where, problem):
    with pytest.raises(DataError) as caught:
        state_from(text, RULES)
    assert ".".join(map(str, caught.value.path)) == f"position.{where}"
    assert problem in caught.value.problem


@pytest.mark.parametrize(
    ("trades", "rolls", "path"),
    [
        ([{"Ada": {"mana": 1}}], None, ("trades", 0)),
        ([{"Ada": {"provinces": ["XX"]}, "Bo": None}], None, ("trades", 0, "Ada", "provinces", 0)),
        (None, [[1, 9]], ("rolls", 0, 1)),
        (None, [[1]], ("rolls", 0)),
    ],
)
def test_a_mistake_in_trades_or_rolls_is_named_by_its_path(trades, rolls, path):
    with pytest.raises(DataError) as caught:
        read_scenario(RULES, yaml.safe_load(TOWERS), trades, rolls)
    assert caught.value.path == path
