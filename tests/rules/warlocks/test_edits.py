import pytest
from hypothesis import strategies as st

from rules.core.errors import Refusal
from rules.warlocks.edits import describe_edit, edit, edit_examples, tell_edit
from rules.warlocks.scenario import position, read_scenario
from rules.warlocks.view import View
from tests.fuzzing import examples
from tests.rules.warlocks.kit import default_rules, state_from

RULES = default_rules()
STATE = state_from("""
warlocks:
  Ada: {tower: EH, school: fire, mana: 10, project: attunement_2, research: 5, knows: [attunement_1]}
  Bo the Bold: {tower: LF, school: water}
provinces:
  H: {owner: Ada, pieces: {army: 2, hellhound: 1}, improvements: [generator, keep], node: true}
heroes:
  Maya Silverhawke: {employer: Ada, at: H, traits: [scholar], pay: 4}
unknowns:
  - {at: SB, attack: 4, defense: 2}
""")


def told(text):
    return describe_edit(RULES, edit(RULES, STATE, text).events)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("mana Ada 12", ["Ada's Mana: 10 → 12"]),
        ("Set Mana of ada to +3.", ["Ada's Mana: 10 → 13"]),
        ("mana: Ada − 4", ["Ada's Mana: 10 → 6"]),
        ("mana bo 2;\n research Ada 0;", ["Ada's research points: 5 → 0", "Bo the Bold's Mana: 0 → 2"]),
        ("owner W. Heor bo the bold", ["Owner of West Heor: the Independents → Bo the Bold"]),
        ("pieces H +2 armies, 0 hellhounds", ["Pieces in Heor: 2 Armies, 1 Hellhound → 4 Armies"]),
        ("pieces in west heor army", ["Pieces in West Heor: none → 1 Army"]),
        ("improvements H -keep, +lab", ["Improvements in Heor: Keep, Mana Generator → Laboratory, Mana Generator"]),
        ("improvements Heor temple", ["Improvements in Heor: Keep, Mana Generator → Temple"]),
        ("mana Ada += 3", ["Ada's Mana: 10 → 13"]),
        ("node H no", ["Node in Heor: yes → no"]),
        ("project Ada magic 1", ["Ada's project: Attunement II → Magic I"]),
        ("learn Bo Magic II", ["Bo the Bold's known topics: none → Magic I, Magic II"]),
        (
            "forget Ada attunement I",
            ["Ada's known topics: Attunement I → none", "Ada's project: Attunement II → none"],
        ),
        ("unknown SB none", ["Unknown in South Brann: Attack +4, Defense +2 → none"]),
        ("hero maya leaves", ["The Hero Maya Silverhawke: serving Ada in Heor (Scholar; pay 4) → none"]),
        (
            "hero Tam Lin joins Bo as general, loyal pay 3",
            ["The Hero Tam Lin: none → serving Bo the Bold in Lower Fenn (General, Loyal; pay 3)"],
        ),
    ],
)
def test_an_edit_does_and_tells_just_what_was_typed(text, lines):
    assert told(text) == lines


SWORD = "Maya Silverhawke now bears Sword of Ash: +1 Attack for pieces with the Hero."
WORM = "The Worm appears in West Heor (Attack +3, Defense +4; on guard)."


@pytest.mark.parametrize(
    ("text", "story"),
    [
        ('give Maya "Sword of Ash": +1 attack', SWORD),
        ("Give maya “Sword of Ash” attack +1.", SWORD),
        ("give Maya Sword of Ash: +1 attack", SWORD),
        ('give "Sword of Ash" to Maya: +1 attack', SWORD),
        ('give Ada "Sword of Ash": +1 attack; give Maya "sword of ash"', SWORD),
        ('give Ada "X": ward; take X from Ada; give Maya "Sword of Ash": +1 attack', SWORD),
        (
            'give Bo "{0}: *Rain*": +2 mana a turn, −1 move for enemy units',
            "Bo the Bold is granted {0}: *Rain*: +2 Mana a turn; −1 move for enemy Units.",
        ),
        ('monster "The Worm" in West Heor: attack 3, defense 4', WORM),
        ("Monster The Worm at WH 3/4", WORM),
        ('monster "The Worm" in NB: 1/4; monster "the worm" to WH: attack 3', WORM),
        ('monster "X" in WH: 1/1; monster X leaves; monster "The Worm" in WH with 3 attack and 4 defence', WORM),
        ("owner NB, West Heor Bo", "North Brann and West Heor pass from the Independents to Bo the Bold."),
        ("pieces WH 2 golems", "West Heor is now held by 2 Golems."),
        ("tower Ada Heor", "Ada's Tower rises in Heor, and stands no more in East Heor."),
        ("set turn to 9", "It is now Spring, Year 3 (turn 9)."),
        ("mana Ada 3", "Ada now has 3 Mana, where there was 10."),
    ],
)
def test_an_edit_is_told_as_story(text, story):
    assert tell_edit(RULES, edit(RULES, STATE, text).events) == [story]


def test_boons_and_monsters_survive_a_position_file():
    text = 'give Maya "Sword": +1 attack, ward; give Bo "Rain": +2 income; monster "Worm" in WH, H: 3/4'
    state = edit(RULES, STATE, text).state
    assert read_scenario(RULES, position(state), [], []).state == state


def test_land_turned_independent_sends_heroes_home_and_loses_its_units():
    state = edit(RULES, STATE, "owner H nobody").state
    assert (state.heroes["Maya Silverhawke"].at, state.provinces["H"].pieces) == ("EH", {"army": 2})
    assert len(told("owner H nobody")) == 3


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "like this:\n• mana WARLOCK"),
        ("smite Bo", "is not an edit"),
        ("mana Ada", "The form is: mana WARLOCK 12"),
        ("mana Ada lots", "not a whole number"),
        ("mana Ada -11", "would make -1"),
        ("mana Cy 3", 'no living Warlock called "Cy"'),
        ("mana Ada 10", "changes nothing"),
        ("mana Ada 1; owner EH Bo", "Ada's Tower Province"),
        ("owner East Daos Bo", 'no province called "East Daos"'),
        ("owner SB Bo", "An Unknown holds"),
        ('give Maya "X": +1 luck', "not an effect. The effects are .* income"),
        ('give Maya "X": attack', "needs one number"),
        ('give Maya "X": +21 attack', "by 20 at most"),
        ('give Maya "X": -1 attack for enemies', "Only a Warlock's boon can curse"),
        ('give Ada "X": +1 income for armies', "Only attack, defense and move"),
        (f'give Ada "{"x" * 33}": ward', "32 characters"),
        ('give Ada "X: ward', "pair of quotation marks"),
        ('give Ada "X"', "Say what"),
        (";".join(f'give Ada "X{n}": ward' for n in range(6)), "already has 5"),
        ('take "X"', "Nobody has"),
        ('give Ada, Bo "X": ward; take "X"', "Say from whom"),
        ('monster "X" in WH', "needs a province, an attack and a defense"),
        ('monster "X" in WH: 3/4, flies', '"flies" is nothing'),
        ('monster "X" in EH: 3/4', "never set on one"),
        ('monster "X" in SB: 3/4', "already has an Unknown"),
        ("tower Bo EH", "Ada's Tower Province"),
        ("turn 5; turn 4", "only be put forward"),
        ("turn 10001", "last is 10,000"),
        ("improvements H +vault, +temple", "room for 3"),
        ("project Ada magic 3", "must learn Magic II"),
        ("hero Maya at WH", "must stay in Ada's land"),
        ("hero Maya as loyal, greedy", "both"),
        ("hero Tam joins Ada", "no Hero called"),
        ("unknown LF 3/3", "never born on a Tower"),
        ("x" * 1001, "1,001 characters"),
    ],
)
def test_a_bad_edit_is_refused_whole(text, why):
    before = STATE.copy()
    with pytest.raises(Refusal, match=why):
        edit(RULES, STATE, text)
    assert before == STATE


def test_every_example_works():
    examples = edit_examples(View(RULES, STATE))
    assert len({example.split()[0] for example in examples}) == 15
    assert all(told(example) for example in examples)


EDITS = st.tuples(
    st.sampled_from(["owner", "pieces", "improvements", "unknown", "hero", "mana", "learn", "forget", "project"]),
    st.sampled_from(["H", "EH", "WH", "SB", "Ada", "Bo", "Maya"]),
    st.sampled_from(
        ["Ada", "Bo", "none", "-1 army", "2 golems", "+vault, +lab", "3/3", "joins Bo", "at WH", "-9", "Magic II"]
    )
    | st.text(max_size=8),
).map(" ".join)


@examples(st.lists(EDITS, min_size=30, max_size=40), quick=3, long=40)
def test_no_run_of_edits_breaks_a_law(texts):
    state = STATE
    for text in texts:
        try:
            state = edit(RULES, state, text).state
        except Refusal:
            continue
        for seat, warlock in state.warlocks.items():
            assert state.provinces[warlock.tower].owner == seat
            assert warlock.mana >= 0
            assert warlock.project not in warlock.knows
        for province in state.provinces.values():
            assert len(set(province.improvements)) == len(province.improvements) <= 3
            assert all(count > 0 for count in province.pieces.values())
        assert all(state.provinces[hero.at].owner == hero.employer for hero in state.heroes.values())
        assert not any(state.provinces[each.at].owner for each in state.unknowns if not each.newborn)
