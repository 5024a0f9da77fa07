"""Two positions that differ only in what a reader may not know look the same to that reader, in every way."""

import msgspec
import pytest

from rules.core.dice import Whim
from rules.core.ruleset import CARETAKER, LEVELS
from rules.wizards.ruleset import Wizards
from rules.wizards.state import Band, CombatSpell, Deal, Hero, Place
from tests.rules.wizards.kit import RULES, view_of
from tests.rules.wizards.midgame import after, midgame, paper, told

GAME = Wizards(RULES)
PROBES = """\
TRADE 10 WOD 2 2,1
TRADE 10 WOD 2 2,4
TRADE 10 WOD 3 2,1
ALLY 2 YES
CAST SCR 3,5
CAST SCR 77,1
CAST CWO 2,1
SHIRE 1,2
ATTACK 5 HDMIL 2,1
MOVE 1 SCOUT 2,1 2,2 3,1
MOVE 5 HDMIL 1,1
GIVE 1 HDMIL 2
INFO 30 HERO
INFO 31 HERO
INFO Knights UNIT
INFO Worms UNIT
SHIRE 1,3
DUEL 2 30
TRANSFER ARTIFACT 1 1 MSW 30
EXPLORE 1
SHIRE 2,1
CONTROL YES
SHIRE 3,5
FEED 2
"""
PATHS = [(), ("attack", "1,2", "HDMIL.gg"), ("cast", "SCR"), ("hero", "1"), ("more", "wizard", "2")]


def spy(number, at, owner=2):
    return Hero(number, owner, "Whisper", "spy", at, {"stealth": 100})


def change_coffers(state):
    bo = state.wizards[2]
    bo.stock, bo.magic, bo.points, bo.artifacts = {"gold": 1, "mithril": 77}, {"dark": 3}, 999, {"TRY": 2}
    bo.combat_spell, bo.offers.selling = CombatSpell("FEA"), {"gems": Deal(5, 5)}


def change_far_lands(state):
    state.shires["3,5"].buildings.append("LIB")
    state.shires["3,2"].place = Place("graveyard")
    state.shires["2,4"].owner = 2
    state.regions[4].name = "Elsewhere"
    state.bands += [Band(2, "2,4", {"KNIGH": 40}), Band(0, "4,1", {"TROLL": 9})]
    state.heroes[31] = Hero(31, 2, "Far", "knight", "3,5")
    state.next_hero = 32


def change_the_scouted_shire(state):
    """Scouts count heads and see whose side holds it. They learn neither kinds nor names."""
    next(band for band in state.bands if band.at == "2,1").units = {"KNIGH": 10}
    state.shires["2,1"].peasants, state.shires["2,1"].resources = 7, {"mithril": 5}
    state.bands.append(Band(2, "2,1", {"BIRDS": 30}, "air"))


def plant_spies(state):
    state.heroes |= {30: spy(30, "1,3"), 31: spy(31, "1,2")}


def send_tunnellers(state):
    state.bands.append(Band(2, "1,2", {"WORM": 12}, "tunnel"))


def fill_a_lair(state):
    state.shires["1,3"].place.monsters = 40


def declare_in_vain(state):
    state.wizards[2].allies, state.wizards[3].allies = [1, 3], [2]


def everything_shown(state, seat, events=()):
    view = GAME.view(state, seat)
    shown = [view.known, sorted(view.sight), GAME.report(view, events), GAME.scene(view, events), GAME.places(view)]
    shown += [GAME.standing(state), GAME.edit_examples(view)]
    if seat:
        reading = GAME.read(view, [], PROBES)
        shown += [reading, GAME.preview(view, reading.orders), GAME.scene(view, events, draft=reading.orders)]
        shown += [GAME.menu(view, [], path) for path in PATHS]
        shown += [GAME.computer(view, level, Whim(1)) for level in (*LEVELS, CARETAKER)]
    return [repr(each) for each in shown]


@pytest.fixture(scope="module")
def known():
    state = after(midgame(), Ada="CLIENTINFO yes\nTEMPLATE yes yes\nHEROSUMMARY yes").state
    assert "2,1" in state.wizards[1].scouted
    return state, {seat: everything_shown(state, seat) for seat in ("Ada", None)}


@pytest.mark.parametrize(
    "change",
    [
        change_coffers, change_far_lands, change_the_scouted_shire, plant_spies, send_tunnellers, fill_a_lair,
        declare_in_vain,
    ],
)  # fmt: skip
def test_a_secret_changes_nothing_that_is_shown(known, change):
    state, shown = known
    other = state.copy()
    change(other)
    assert msgspec.json.encode(other) != msgspec.json.encode(state)
    for seat, expected in shown.items():
        assert everything_shown(other, seat) == expected


def test_the_same_comparison_notices_a_spy_who_brings_an_army(known):
    state, shown = known
    other = state.copy()
    plant_spies(other)
    other.heroes[30].army = {"MIL": 1}
    assert "Whisper" in "".join(set(everything_shown(other, "Ada")) - set(shown["Ada"]))


def test_a_rival_turn_out_of_sight_changes_nothing_but_the_rankings():
    def seen(text):
        outcome = after(midgame(), Ada="CLIENTINFO yes", Cy=text)
        for wizard in outcome.state.wizards.values():
            wizard.ratings = wizard.ranks = type(wizard.ranks)()
        return [everything_shown(outcome.state, seat, outcome.events) for seat in ("Ada", None)]

    assert seen("ALLY 1 YES\nSHIRE 4,5\nRECRUIT 20 MIL\nMOVE 5 MIL 4,1\nTAX H\nINFO MIL UNIT") == seen("")


def test_scouts_count_what_is_on_the_ground_but_no_spy():
    def counted(*, units=10, spied=False):
        state = midgame()
        next(band for band in state.bands if band.at == "2,1").units = {"MIL": units}
        next(band for band in state.bands if band.at == "1,2").units["SCOUT"] = 6
        state.heroes |= {30: spy(30, "2,1", owner=3)} if spied else {}
        return next(line for line in paper(after(state), "Ada").splitlines() if line.startswith("At 2,1"))

    assert "10 units (100% accurate)" in counted()
    assert "33 units" in counted(units=33)
    assert counted(spied=True) == counted()


def test_a_spy_sees_a_city_but_not_its_books_and_is_not_seen():
    state = midgame()
    state.heroes[30] = spy(30, "3,5", owner=1)
    state.shires["3,5"].works = {"LIB": {"wood": 123}}
    state.shires["3,5"].morale, state.shires["3,5"].tax = 4.37, "high"
    view = view_of(state, "Ada")
    text = GAME.report(view, []).files[0].content
    city = text[text.index("[3,5]") :].split("\n\n")[0]
    assert "Bo (2): 50 Militia" in city
    assert not any(secret in city for secret in ("Library", "4.37", "high"))
    assert "Whisper" not in repr(GAME.report(view_of(state, "Bo"), []))


def test_the_public_is_told_of_no_place():
    outcome = after(midgame(), Ada="SHIRE 1,2\nATTACK 24 HDMIL 2,1\nSHIRE 1,3\nEXPLORE 1")
    public = repr(told(outcome, None)) + repr(GAME.scene(GAME.view(outcome.state, None), outcome.events))
    assert not any(secret in public for secret in ("Demons Pass", "Farhold", "1,5", "2,1", "Orla", "Militia"))
