"""What the map says, before anything paints it."""

import pytest
from msgspec.structs import replace

from rules.core.errors import Refusal
from rules.core.scene import ALT_LIMIT, Arrow, Gauge, Token
from rules.core.sheet import Sheet
from rules.warlocks import events as told
from rules.warlocks import orders as ordered
from rules.warlocks.scene import chart, places, scene, signup_scene
from rules.warlocks.view import View
from tests.bot.drawing.positions import AWKWARD_NAMES, late_game
from tests.rules.warlocks.kit import default_rules, state_from

ARMY = (("army", 1),)
POSITION = """
turn: 7
warlocks:
  Puella: {tower: EH, school: fire, deity: mahnya, mana: 9, knows: [magic_1], project: magic_2, research: 15}
  Ilse: {tower: LF, school: water, knows: [magic_1, magic_2, magic_3], ritual: {spell: last_tide, done: 1, sites: [F]}}
fallen:
  Karsk: {turn: 5, tower: UC}
provinces:
  H: {owner: Puella, pieces: {hellhound: 2, army: 1}, improvements: [keep, generator], node: true}
  F: {owner: Ilse}
  WH: {pieces: {army: 1}}
heroes:
  Maya: {at: H, employer: Puella}
unknowns: [{at: T, attack: 4, defense: 2, heading: D}]
"""
ILSE, KARSK, PUELLA = range(3)


@pytest.fixture
def view():
    return View(default_rules(topics={"magic_3": {"cost": 260}}), state_from(POSITION))


def lines(drawn):
    return [line for section in drawn.text for line in section.lines]


def test_the_whole_position_is_drawn(view):
    drawn = scene(view)
    assert (drawn.subtitle, drawn.season) == ("Autumn, Year 2", "autumn")
    assert drawn.holdings["H"].pieces == (
        Token("shield", "", PUELLA, 1),
        Token("medal", "hound", PUELLA, 2),
        Token("banner", "helm", PUELLA),
        Token("gem"),
    )
    assert [work.emblem for work in drawn.holdings["H"].works] == ["bolt", "fort"]
    assert drawn.holdings["F"].pieces == (Token("medal", "pentacle", ILSE),)
    assert drawn.arrows == (Arrow("T", "D", "threat"),)
    assert "Heor (H): 1 Army, 2 Hellhounds, Hero Maya, Mana Node, Mana Generator, Keep" in lines(drawn)
    assert "Tarsk (T): an Unknown (+4/+2, heading for Daos)" in lines(drawn)


def test_each_warlock_has_a_gauge_for_every_victory_and_the_fallen_keep_their_place(view):
    sides = scene(view).sides
    assert sides[PUELLA].gauges == (
        Gauge("pennant", "Provinces", 2, 28),
        Gauge("spark", "Spell", 35, 340),
        Gauge("skull", "Rivals", 1, 2),
    )
    assert sides[ILSE].gauges[1].label == "Ritual"
    assert (sides[KARSK].name, sides[KARSK].out, sides[KARSK].gauges) == ("Karsk", True, ())
    assert len({side.colour for side in sides}) == 3


def test_without_a_conquest_victory_provinces_are_only_counted(view):
    side = scene(replace(view, rules=default_rules(victory={"provinces": None}))).sides[PUELLA]
    assert [gauge.label for gauge in side.gauges] == ["Spell", "Rivals"]
    assert side.note.startswith("2 provinces")


def test_what_just_happened_is_drawn(view):
    drawn = scene(
        view,
        [
            told.SpellCast("Puella", "kindle", "WH"),
            told.Marched("Puella", ("EH", "H", "WH"), ARMY),
            told.Battle("WH", (told.Side("Puella", ARMY),), told.Side(None, ARMY), ()),
            told.Retreated("Puella", "WH", "H", ARMY),
            told.Retreated("Karsk", "WH", None, ARMY),
        ],
    )
    assert drawn.arrows[1:] == (
        Arrow("EH", "H", "march", PUELLA),
        Arrow("H", "WH", "attack", PUELLA),
        Arrow("WH", "H", "retreat", PUELLA),
    )
    assert drawn.holdings["WH"].marks == (Token("rune", "spark", PUELLA), Token("burst", "swords"))
    assert "West Heor: battle between Puella and the Independents" in lines(drawn)
    assert "Fighting in West Heor." in drawn.alt


def test_the_legend_explains_all_that_is_drawn():
    drawn = scene(*late_game(1, AWKWARD_NAMES, crowded=True))
    samples = {(key.sample.shape, key.sample.emblem) for key in drawn.legend if isinstance(key.sample, Token)}
    tokens = {(t.shape, t.emblem) for held in drawn.holdings.values() for t in (*held.pieces, *held.works, *held.marks)}
    assert tokens == {sample for sample in samples if sample[0] != "sign"}
    assert {arrow.stroke for arrow in drawn.arrows} == {k.sample for k in drawn.legend if isinstance(k.sample, str)}
    assert 500 < len(drawn.alt) <= ALT_LIMIT


def test_a_draft_is_drawn_for_its_seat_alone(view):
    draft = [ordered.Move(("H", "WH"), ARMY), ordered.Build("temple", "EH"), ordered.Raise("EH")]
    own = scene(replace(view, seat="Puella"), [told.Marched("Ilse", ("LF", "F"), ARMY)], None, draft)
    assert own.arrows[1:] == (Arrow("H", "WH", "attack", PUELLA),)
    assert own.holdings["EH"].works == (Token("badge", "temple", faded=True),)
    assert own.holdings["EH"].pieces[-1] == Token("shield", "", PUELLA, 1, faded=True, large=True)
    assert "secret" in own.caption
    assert scene(view, (), None, draft) == scene(view)


@pytest.mark.parametrize(
    ("typed", "focus"),
    [
        ("w. heor", ("WH",)),
        ("wh", ("WH",)),
        ("Heor", ("H",)),
        ("land of heor", ("EH", "H", "LH", "NH", "WH")),
        (" ", ()),
    ],
)
def test_zooming(view, typed, focus):
    assert scene(view, (), typed).focus == focus


def test_every_listed_place_can_be_zoomed_on_and_no_other(view):
    named = [place for place in places(view) if place not in view.state.heroes]
    assert [scene(view, (), place).title for place in named] == named
    assert all(scene(view, (), name).focus == (hero.at,) for name, hero in view.state.heroes.items())
    assert len(places(view)) == 55 + 12 + len(view.state.warlocks) + len(view.state.heroes)
    with pytest.raises(Refusal, match="East Daos"):
        scene(view, (), "East Daos")


def test_a_hero_whose_name_is_a_word_of_orders_can_be_zoomed_on():
    view, _ = late_game(crowded=True)
    assert scene(view, (), "Captive").focus == (view.state.heroes["Captive"].at,)


def test_a_gms_unit_is_drawn_by_its_name():
    rules = default_rules(units={"frost_giant": {"upkeep": 5}})
    state = state_from("{warlocks: {A: {tower: H}}, provinces: {H: {pieces: {frost_giant: 1}}}}", rules)
    assert scene(View(rules, state)).holdings["H"].pieces[1] == Token("medal", "Frost Giant", 0)


def test_a_finished_game_shows_its_last_turn_and_crowns_the_winner(view):
    view.state.ending, view.state.winners = "spell", ["Ilse"]
    drawn = scene(view)
    assert (drawn.subtitle, [side.crowned for side in drawn.sides]) == ("Summer, Year 2", [True, False, False])


def test_the_sign_up_map_shows_starts_taken_fair_and_barred():
    rules = default_rules()
    drawn = signup_scene(rules, [Sheet("Puella", {"start": "EH", "colour": "neon pink"}), Sheet("Ilse")])
    shapes = {code: held.pieces[0].shape for code, held in drawn.holdings.items() if held.pieces}
    fair = dict.fromkeys(("EM", "WG", "LF", "J", "UC"), "beacon")
    assert shapes == {"EH": "tower"} | fair | dict.fromkeys(rules.borders("EH"), "flag")
    assert [side.note for side in drawn.sides] == ["Anywhere", "East Heor"]


def test_the_chart_counts_provinces_by_turn(view):
    later = view.state.copy()
    later.turn, later.provinces["WH"].owner = 8, "Puella"
    drawn = chart([view, replace(view, state=later)])
    assert (drawn.steps, drawn.goal) == ((7, 8), 28)
    assert {each.name: each.values for each in drawn.series} == {"Ilse": (2, 2), "Karsk": (0, 0), "Puella": (2, 3)}
