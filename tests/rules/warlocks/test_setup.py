from rules.core.sheet import Sheet
from rules.warlocks.setup import setup
from rules.warlocks.view import standing
from tests.rules.warlocks.kit import default_rules, dice

SHEETS = [
    Sheet("Puella", {"start": "EH", "school": "fire", "deity": "mahnya"}),
    Sheet("Bo", {"start": "LF"}),
    Sheet("Cy"),
]


def test_a_game_starts_in_spring_with_bare_towers_and_four_independent_nodes():
    rules = default_rules(start={"mana": 10})
    for seed in range(30):
        state = setup(rules, SHEETS, dice(seed)).state
        assert [province.owner for province in state.provinces.values() if province.node] == [None] * 4
        assert not any(province.pieces or province.improvements for province in state.provinces.values())
    puella = state.warlocks["Puella"]
    assert (puella.tower, puella.school, puella.deity, puella.mana) == ("EH", "fire", "mahnya", 10)
    assert standing(rules, state).title == "Spring, Year 1"
    assert standing(rules, state).scores == {"Bo": 1, "Cy": 1, "Puella": 1}


def test_the_order_of_sign_up_does_not_matter():
    assert setup(default_rules(), SHEETS, dice()).state == setup(default_rules(), SHEETS[::-1], dice()).state


def test_house_rules_can_make_a_richer_start():
    rules = default_rules(start={"armies": 2, "improvements": ["keep"], "knows": ["magic_1"], "nodes": 100})
    state = setup(rules, SHEETS, dice()).state
    home = state.provinces["EH"]
    assert (home.pieces, home.improvements, state.warlocks["Bo"].knows) == ({"army": 2}, ["keep"], ["magic_1"])
    assert sum(province.node for province in state.provinces.values()) == 52
