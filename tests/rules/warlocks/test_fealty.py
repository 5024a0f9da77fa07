"""How an oath is typed, offered and told. Its rules are in tests/cases/warlocks/fealty/."""

import pytest

from rules.core.trade import Goods, Trade
from rules.warlocks.orders import Raise, Swear
from rules.warlocks.phrases import describe_pacts
from rules.warlocks.preview import preview
from rules.warlocks.report import report
from rules.warlocks.ruleset import Warlocks
from rules.warlocks.scene import scene
from rules.warlocks.turn import resolve
from rules.warlocks.view import View
from tests.rules.warlocks.kit import CALM, default_rules, dice, menu, read, state_from, write

RULES = default_rules(chances=CALM)
BO = "Bo the Bold"
POSITION = """
turn: 9
warlocks: {Ada: {tower: EH}, Bo the Bold: {tower: LF}, Heor: {tower: J}, Di: {tower: WG}}
provinces: {F: {owner: Bo the Bold}, SF: {owner: Bo the Bold}, WJ: {owner: Heor}}
"""
VIEW = View(RULES, state_from(POSITION, RULES), "Ada")


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        (write(RULES, Swear(BO)), [Swear(BO)]),
        ("I pledge my allegiance to bo.", [Swear(BO)]),
        ("Ada bends the knee to Bo", [Swear(BO)]),
        ("become a vassal of Heor", [Swear("Heor")]),
        ("raise army, and swear fealty to Heor", [Raise("EH"), Swear("Heor")]),
        ("swear fealty to Bo\nswear fealty to Heor", [Swear("Heor")]),
    ],
)
def test_an_oath_is_read_in_plain_english(text, orders):
    reading = read(VIEW, [], text)
    assert (reading.orders, reading.refused) == (orders, [])


@pytest.mark.parametrize(
    "text",
    [
        "I swear to Bo that he will burn",
        "I will never swear fealty to Bo",
        "swear fealty to Bo if he spares me",
        "Should I swear fealty to Bo?",
        "Di swears fealty to Bo",
        "swear fealty to Bo's cat",
        "swear fealty to Di",
        "swear fealty",
    ],
)
def test_nothing_less_is_an_oath(text):
    assert read(VIEW, [], text).orders == []


def test_the_menu_offers_only_those_who_can_take_the_oath():
    assert [choice.label for choice in menu(VIEW, [], ("fealty",)).choices] == [BO, "Heor"]
    assert "fealty" not in [choice.value for choice in menu(View(RULES, VIEW.state, BO), [], ()).choices]


def test_of_two_oaths_in_a_chain_the_smaller_realms_binds():
    state = state_from(POSITION.replace("WJ:", "NF: {owner: Bo the Bold}, WJ:"), RULES)
    after = resolve(RULES, state, {"Ada": [Swear("Heor")], "Heor": [Swear(BO)]}, [], dice()).state
    assert after.lieges == {"Ada": "Heor"}


def test_an_oath_is_offered_explained_and_told():
    assert f"You could swear fealty to {BO} or Heor" in str(report(VIEW, []).private)
    assert "for good" in preview(VIEW, [Swear(BO)]).remarks[0]
    outcome = resolve(RULES, VIEW.state, {"Ada": [Swear(BO)]}, [], dice())
    after = View(RULES, outcome.state, BO)
    told = report(after, outcome.events)
    assert {"Ada", "Bold"} <= set(told.headlines[0].text.replace(",", "").replace(".", "").split())
    assert "Ada is now your vassal" in str(told.private)
    assert next(side.note for side in scene(after).sides if side.name == "Ada") == f"Vassal of {BO}"
    assert "Ada serves you. Together you hold 4 provinces." in str(report(after, []).private)
    assert describe_pacts(outcome.state) == [f"⚜️ Ada is {BO}'s vassal"]


def test_a_concession_to_a_liege_or_a_vassal_is_a_win_for_their_whole_side():
    state = VIEW.state.copy()
    state.lieges = {"Ada": BO}
    assert [Warlocks(RULES).fellow_victors(state, seat) for seat in (BO, "Ada", "Di")] == [("Ada",), (BO,), ()]


def test_the_log_tells_a_payment_that_goes_one_way_from_its_giver():
    state = state_from(POSITION.replace("tower: WG", "tower: WG, mana: 5"), RULES)
    outcome = resolve(RULES, state, {}, [Trade("Ada", "Di", Goods(), Goods({"mana": 2}))], dice())
    assert "Di gives Ada 2 Mana." in str(report(View(RULES, outcome.state, None), outcome.events).log)
