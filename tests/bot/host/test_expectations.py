import pytest

from bot.host.offline.expectations import differences

ADA = {"mana": 5, "knows": ["magic_1", "library"], "school": "fire", "node": True}
POSITION = {"warlocks": {"Ada": ADA}, "unknowns": [{"at": "H", "attack": 2}, {"at": "WH", "attack": 2}]}


def differing(expected, found, part="position"):
    return [difference.path[1:] for difference in differences(expected, found, (part,))]


@pytest.mark.parametrize(
    "expected",
    [
        {"warlocks": {"ada": {"Mana": "+5", "school": "Fire", "node": "yes"}}},
        {"warlocks": {"Ada": {"knows": ["Library", "magic 1"]}}},
        {"warlocks": {"Bo": None, "Ada": {"research": 0, "deity": None, "out": False, "traits": [], "pieces": {}}}},
        {"provinces": {"H": {"pieces": {"army": 0}}}},
        {"unknowns": [{"attack": 2}, {"at": "H"}]},
    ],
)
def test_a_part_of_the_result_matches(expected):
    assert differing(expected, POSITION) == []


@pytest.mark.parametrize(
    "ada",
    [{"mana": 4}, {"mana": 0}, {"mana": "-5"}, {"research": 1}, {"knows": ["library"]}, {"knows": []}, {"node": "no"}],
    ids=str,
)
def test_a_difference_is_found_at_its_key(ada):
    assert differing({"warlocks": {"Ada": ada}}, POSITION) == [("warlocks", "Ada", *ada)]


def test_one_item_cannot_match_twice():
    assert differing({"unknowns": [{"at": "H"}, {"at": "H"}]}, POSITION) == [("unknowns",)]


def test_a_refusal_matches_by_its_line_or_by_part_of_its_reason():
    refused = {"Ada": [{"line": "fly", "why": "That is not an order."}]}
    assert differing({"Ada": ["fly"]}, refused, "refused") == []
    assert differing({"Ada": [{"why": "not an order"}]}, refused, "refused") == []
    assert differing({"Ada": [{"why": "Winter"}]}, refused, "refused") == [("Ada", 0, "why")]
    assert differing({}, refused, "refused") == [()]


def test_an_event_need_only_be_among_the_events():
    events = [{"type": "built", "at": "H"}, {"type": "closed"}]
    assert differing([{"type": "closed"}, {"type": "built", "at": "WH"}], events, "events") == [(1,)]
