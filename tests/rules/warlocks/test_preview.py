import pytest

from rules.core.dice import Dice, key_from_seed
from rules.warlocks.edits import edit
from rules.warlocks.preview import preview
from rules.warlocks.turn import resolve
from rules.warlocks.view import View
from tests.rules.warlocks.kit import CALM, default_rules, read, state_from

RULES = default_rules(
    chances=CALM,
    units={"selkie": {"move": 2}},
    spells={"rally": {"cost": 3, "effects": [{"kind": "modify", "stat": "attack", "amount": 2}]}},
    topics={"thrift": {"cost": 9, "effects": [{"kind": "modify", "stat": "income", "amount": 1}]}},
)
STATE = state_from(
    """
warlocks:
  Ada: {tower: EH, school: water, mana: 8, project: thrift, research: 3}
  Bo: {tower: LF}
provinces:
  EH: {improvements: [laboratory]}
  H: {owner: Ada, pieces: {army: 1}, node: true}
  NH: {owner: Ada, pieces: {army: 1}}
  WH: {pieces: {army: 1}, improvements: [keep]}
""",
    RULES,
)
BUSY = "raise army; build vault in NH; build temple in NH"


def shown(text, edits=""):
    view = View(RULES, edit(RULES, STATE, edits).state if edits else STATE, "Ada")
    reading = read(view, [], text)
    assert not reading.refused
    return preview(view, reading.orders)


def test_the_facts_follow_the_draft():
    assert {fact.label: fact.value for fact in shown("summon selkie; raise army; build generator in H").facts} == {
        "Mana left": "4",
        "Next turn": "7 of 15 Mana (+3 a turn)",
        "Builds left": "1",
        "Armies": "3 of 4",
        "Research": "Thrift 3/9, 3 turns at +2",
    }


@pytest.mark.parametrize("text", ["", "donate 4", "summon 2 selkies", "harvest H; donate all", "build generator in H"])
@pytest.mark.parametrize("edits", ["", "mana Ada 15; pieces H 5 selkies", "hero Tam joins Ada as alchemist pay 9"])
def test_the_forecast_is_what_the_close_gives(text, edits):
    state = edit(RULES, STATE, edits).state if edits else STATE
    orders = read(View(RULES, state, "Ada"), [], text).orders
    after = resolve(RULES, state, {"Ada": orders}, (), Dice(key_from_seed(1))).state
    assert shown(text, edits).facts[1].value.startswith(f"{after.warlocks['Ada'].mana} of")


def test_odds_count_converging_forces_and_own_spells():
    assert shown("H -> WH").remarks == ["23% against 1 Army, Keep"]
    assert shown("H -> WH; NH -> WH; cast rally on WH; build vault in WH").remarks == [
        "68% together against 1 Army, Keep",
        "68% together against 1 Army, Keep",
        "3 Mana",
        "if you take it",
    ]


def test_a_fast_force_is_told_where_it_will_be_stopped():
    assert shown("move 1 selkie from H to WH to D", "pieces H 1 selkie").remarks[0].startswith("stops in West Heor")


def test_a_sound_draft_draws_no_warning():
    assert shown(f"{BUSY}; cast rally on WH; H -> WH").warnings == []


@pytest.mark.parametrize(
    ("text", "edits", "warning"),
    [
        ("", "", "2 free builds unused"),
        ("", "", "still raise an Army"),
        ("", "owner UR Bo; pieces UR 1 army", "Tower will be empty, and Bo can reach it"),
        ("", "owner R Bo; pieces R 1 selkie", "Tower will be empty"),
        ("EH -> H", "pieces EH 3 armies; owner UR Bo; pieces UR 1 army", "Tower will be empty"),
        (BUSY, "owner UR Bo; pieces UR 3 armies", "attack by Bo would take your Tower 70%"),
        (BUSY, "project Ada none", "no research project, so 2 research will be lost"),
        ("", "mana Ada 14", "4 Mana will be lost over your limit of 15"),
        ("summon 2 selkies", "", "3 Mana short of upkeep, and a Selkie will die"),
        ("donate all", "hero Tam joins Ada as general pay 9", "9 Mana to pay Tam"),
        ("cast rally on WH", "", "Rally will do nothing in West Heor"),
        ("harvest H", "", "wastes 33 of its 40 Mana"),
        (BUSY, "hero Tam joins Ada as builder pay 1", "Hero in East Heor can still build"),
    ],
)
def test_each_warning(text, edits, warning):
    warnings = shown(text, edits).warnings
    assert any(warning in each for each in warnings), warnings
    assert max(map(len, warnings)) <= 100


def test_a_slow_enemy_two_steps_away_is_no_threat():
    assert not any("Tower" in each for each in shown("", "owner R Bo; pieces R 5 armies").warnings)


def test_a_hero_and_an_unknown_are_warned_of():
    state = state_from("""
    warlocks: {Ada: {tower: EH}, Bo: {tower: LF}}
    heroes: {Maya: {at: EH, traits: [general], pay: 3}}
    unknowns: [{at: H, heading: EH}]
    """)
    assert preview(View(RULES, state, "Ada"), []).warnings[:2] == [
        "Your Tower will be empty, and an Unknown can reach it. Lose it and you are out.",
        "Maya awaits your answer: hire or decline (the default).",
    ]
