"""Orders as people type them."""

import pytest
from hypothesis import strategies as st

from rules.wargame.orders import Strike
from tests.fuzzing import examples
from tests.rules.wargame.kit import FRONT, GAME, state_of

VIEW = GAME.view(state_of("stage: build" + FRONT), "Ada")
FRESH = GAME.view(state_of(), "Ada")


def read(text, view=VIEW, draft=()):
    reading = GAME.read(view, draft, text)
    return "; ".join(map(GAME.write, reading.orders)), reading


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Build five Calvary", "build 5 cavalry"),
        ("buy cav x3 and 2 inf", "build 3 cavalry, 2 infantry"),
        ("build 2x subs, 1 anti-air", "build 2 submarines, 1 air defence"),
        ("build 2 merchants, rest dragoons", "build 2 merchants, 10 cavalry"),
        ("build 2 horses and 3 soldiers", "build 2 cavalry, 3 infantry"),
        ("build all infantyr", "build 12 infantry"),
        ("build 3 cavalry in j8", "build 3 cavalry; reinforce J8"),
        ("build 2 navy, navy attack Bo", "build 2 navy; blockade Bo"),
        ("attack bo with bombers", "bomb Bo"),
        ("subs Cy. fighters attack Bo", "torpedo Cy; dogfight Bo"),
        ("attack berlin", "attack K8 L8"),
        ("attack L8 from K8", "attack K8 L8"),
        ("attack k8 -> l8 -> m8, then end turn", "attack K8 L8 M8; end"),
        ("attack K8-L8-M8", "attack K8 L8 M8"),
        ("swap K8 with J8", "move K8 to J8"),
        ("move to J8 from K8", "move K8 to J8"),
        ("**Orders for turn 4:**\r\n1. `bomb Bo`\r\n2. ~~blockade Bo~~\r\n3. done", "bomb Bo; end"),
        ("\ufeffａｔｔａｃｋ\u00a0K8 L8 (wish me luck)", "attack K8 L8"),
        ("build 1 navy; save the rest; end", "build 1 navy; end"),
    ],
)
def test_what_people_type_is_understood(typed, meant):
    written, reading = read(typed)
    assert (written, reading.refused) == (meant, [])


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("if Bo is weak attack L8", "conditional"),
        ("if that works:\nattack L8", "conditional"),
        ("don't attack L8", "leave undone"),
        ("attack L8?", "question"),
        ("attack L8 or K9", "choice open"),
        ("attack K8 L8 with 5 cavalry", "whole force"),
        ("attack Bo", "dogfight or bomb Bo"),
        ("attack K8", "each area to attack"),
        ("attack P8", "none of your areas borders it"),
        ("attack K8 Z9", "off the map"),
        ("move 3 cavalry from K8 to J8", "whole force"),
        ("move K8 to L8", "attack it"),
        ("build cavalry", "Give each type a number"),
        ("build 0 cavalry", "at least one"),
        ("build -3 cavalry", "is not understood"),
        ("build 2.5 cavalry", "is not understood"),
        ("build 3 dragons and wizards", "is not understood"),
        ("build all cavalry, all navy", "One type"),
        ("bomb Berlin", "at a player"),
        ("bomb Ada", "yourself"),
        ("bomb Zed", "Bo or Cy"),
        ("bomb Bo and Cy", "no player"),
        ("say hello", "no proclamations"),
        ("end Bo", "by itself"),
    ],
)
def test_a_bad_order_gets_its_reason_and_adds_nothing(typed, why):
    written, reading = read(typed)
    assert written == ""
    assert why in reading.refused[-1].why


def test_a_refusal_keeps_the_go_open_and_the_mend_falls_into_place():
    written, first = read("tech cavalry; build 50 cavalry; bomb Bo; end", FRESH)
    assert written == "tech cavalry; bomb Bo"
    assert read("build 5 navy", FRESH, first.orders)[0] == "tech cavalry; build 5 navy; bomb Bo"
    written, again = read("tech infantry; build 5 cavalry; bomb Bo; end", FRESH, first.orders)
    assert (written, again.refused) == ("tech infantry; build 5 cavalry; bomb Bo; end", [])


def test_areas_whose_names_look_like_counts_and_dates_are_areas():
    view = GAME.view(state_of("stage: build" + FRONT.replace("K8:", "W7:").replace("J8:", "T7:")), "Ada")
    assert read("attack W7 X7 X8; attack T7 T8", view)[0] == "attack W7 X7 X8; attack T7 T8"


@pytest.mark.parametrize(
    "name",
    ["Navy", "End", "K8", "No", "If Only", "Zoë; end", "*Bo*", "Paris", "7", "The Rest", "Bo (2)", "Иван", "Say"],
)
def test_any_name_can_be_a_target(name):
    view = GAME.view(state_of("stage: build" + FRONT.replace("Bo", f'"{name}"')), "Ada")
    reading = GAME.read(view, [], f"{GAME.write(Strike('bombers', name))}\nbuild 1 navy; attack K8 L8; end")
    assert (reading.refused, len(reading.orders), reading.orders[1]) == ([], 4, Strike("bombers", name))


WORDS = "tech build attack move bomb reinforce end all rest 3 x2 K8 J8 L8 X2 Bo navy cav from to in with , ; : ( ) \n"


@examples(st.lists(st.sampled_from(WORDS.split(" ")), max_size=9).map(" ".join), quick=40, long=400)
def test_any_jumble_is_accounted_for_and_what_is_kept_is_legal(text):
    reading = GAME.read(VIEW, [], text)
    assert reading.orders or reading.refused or reading.notes or not text.strip()
    assert GAME.check(VIEW, reading.orders).refused == []
