"""Pacts as they are typed in an offer, and the order that breaks one."""

import pytest

from rules.core.errors import Refusal
from rules.core.trade import Goods, Pact
from rules.warlocks.language import dry_run
from rules.warlocks.language.trades import read_trade
from rules.warlocks.orders import Betray, Move
from rules.warlocks.preview import preview
from rules.warlocks.state import Treaty
from rules.warlocks.view import View
from tests.rules.warlocks.kit import default_rules, menu, read, state_from

RULES = default_rules()


def view_with(partner="Bo", kind="peace"):
    state = state_from("""
        warlocks: {Ada: {tower: EH, mana: 9}, Bo: {tower: LF, mana: 9}, Cy: {tower: UK}}
        provinces: {EH: {pieces: {army: 2}}}
    """)
    state.warlocks[partner] = state.warlocks.pop("Bo")
    state.provinces["LF"].owner = state.provinces["H"].owner = partner
    state.pacts = [Treaty(("Ada", partner), kind, 5)]
    return View(RULES, state, "Ada")


@pytest.mark.parametrize(
    ("gives", "gets", "pact", "mana"),
    [
        ("peace for 4 turns", "nothing", Pact("peace", 4), 0),
        ("nothing", "Passage for three seasons", Pact("passage", 3), 0),
        ("5 turns of peace", "5 turns of peace", Pact("peace", 5), 0),
        ("a 6-turn truce and 2 mana", "nothing", Pact("peace", 6), 2),
        ("2 mana and peace 3", "", Pact("peace", 3), 2),
        ("peace (4 turns), 2 mana", "nothing", Pact("peace", 4), 2),
        ("peace and passage for a year", "nothing", Pact("passage", 4), 0),
    ],
)
def test_a_pact_may_be_written_on_either_side(gives, gets, pact, mana):
    trade = read_trade(view_with(), "Cy", gives, gets)
    assert (trade.pact, trade.gives, trade.gets) == (pact, Goods({"mana": mana} if mana else {}), Goods())


@pytest.mark.parametrize(
    ("gives", "why"),
    [
        ("peace", "how long"),
        ("peace, 3 mana", "how long"),
        ("peace for 3 mana", "how long"),
        ("peace for 13 turns", "from 1 to 12 turns"),
        ("peace for 0 turns", "from 1 to 12 turns"),
        ("peace for 3 turns, passage for 2 turns", "one pact"),
        ("no peace for 3 turns", "plain goods|cannot be traded"),
    ],
)
def test_a_doubtful_pact_is_refused(gives, why):
    with pytest.raises(Refusal, match=why):
        read_trade(view_with(), "Cy", gives, "nothing")


@pytest.mark.parametrize(
    "name", ["Bo", "Nyx the Patient", "Heor", "Army", "If Not", "🔥", "Rock and Roll", "O'Neil, Jr."]
)
def test_the_menu_betrays_a_partner_of_any_name(name):
    view = view_with(name)
    (choice,) = menu(view, [], ["betray"]).choices
    assert read(view, [], choice.order).orders == [Betray(name)]


@pytest.mark.parametrize("text", ["declare war on Bo and attack Heor", "attack Heor. Break the pact with Bo."])
def test_a_betrayal_and_its_attack_go_together_with_a_warning(text):
    view = view_with()
    orders = read(view, [], text).orders
    assert set(orders) == {Betray("Bo"), Move(("EH", "H"), (("army", 2),))}
    assert "breaking your pact with Bo" in preview(view, orders).warnings[0]


@pytest.mark.parametrize(
    "text",
    ["I will never betray Bo", "don't betray Bo", "Cy will betray Bo", "should I betray Bo?", "break pact", "betray Cy",
     "I might betray Bo later", "say I betray Bo", "Ada would sooner die than betray Bo."],
)  # fmt: skip
def test_talk_of_betrayal_breaks_no_pact(text):
    view = view_with()
    assert dry_run(view, read(view, [], text).orders).state.pacts == view.state.pacts


def test_the_menu_offers_marches_through_a_friends_land_and_none_into_it():
    def ends(kind):
        return {choice.value for choice in menu(view_with(kind=kind), [], ["move", "EH"]).choices}

    assert "WH" in ends("passage") - ends("peace")
    assert "H" not in ends("passage") | ends("peace")
