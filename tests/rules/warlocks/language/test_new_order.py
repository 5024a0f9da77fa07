"""A new order needs only its class and one declaration: nothing in the reader, the panel or the manual names it."""

import pytest
from msgspec import Struct

from rules.core.errors import Refusal
from rules.core.orders.slots import Slot, Values
from rules.core.report import Table
from rules.warlocks.language import LANGUAGE, language_of, slots
from rules.warlocks.language.declaration import Declaration
from rules.warlocks.ruleset import Warlocks
from tests.rules.warlocks.language.table import view_of


class Consecrate(Struct, frozen=True):
    at: str


def own_land(plan, given):
    return Values("Consecrate where?", (slots.province(plan, code) for code in plan.state.owned(plan.seat)))


def require_temple(plan, order):
    if "temple" not in plan.state.provinces[order.at].improvements:
        raise Refusal(f"{plan.rules.place(order.at)} has no Temple.")


CONSECRATE = Declaration(
    Consecrate,
    "consecrate {at}",
    [Slot("at", slots.PLACE, own_land, infer=True, about="Where the Temple is", option="province")],
    about="Make a Temple holy",
    verbs="sanctify",
    check=require_temple,
    replaces=type,
    command=True,
)


class Larger(Warlocks):
    language = language_of(*LANGUAGE.types, CONSECRATE)
    shortcuts = language.shortcuts


VIEW = view_of()
GAME = Larger(VIEW.rules)


@pytest.mark.parametrize(
    "text",
    ["consecrate East Heor", "In EH, sanctify", "consecrat my tower", "Consecrate:\n- EH"],
)
def test_it_is_read_in_free_english(text):
    reading = GAME.read(VIEW, [], text)
    assert (reading.orders, reading.refused) == ([Consecrate("EH")], [])


def test_it_is_written_and_shares_a_line_with_others():
    orders = GAME.read(VIEW, [], "raise army, sanctify EH and build lab in H").orders
    assert list(map(GAME.write, orders)) == [
        "raise army at East Heor",
        "consecrate East Heor",
        "build laboratory in Heor",
    ]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("consecrate Heor", "Heor has no Temple."),
        ("consecrate 2 armies", '"armies" has no place in this order. The order is written "consecrate PLACE".'),
    ],
)
def test_it_is_refused_with_the_cause(text, why):
    assert [refused.why for refused in GAME.read(VIEW, [], text).refused] == [why]


def test_the_panel_offers_its_legal_values():
    assert GAME.menu(VIEW, [], ()).choices[-1].label == "Consecrate"
    assert [choice.order for choice in GAME.menu(VIEW, [], ("consecrate",)).choices] == ["consecrate East Heor"]


def test_it_has_a_slash_command():
    command = GAME.shortcuts[-1]
    (offered,) = command.blanks[0].suggest(lambda path: GAME.menu(VIEW, [], path), {}, "east")
    assert command.name == "consecrate"
    assert GAME.read(VIEW, [], command.text({"province": offered.label})).orders == [Consecrate("EH")]


def test_it_has_a_row_in_the_manual():
    page = next(topic for topic in GAME.topics() if topic.key == "orders")
    (table,) = (passage.body for passage in page.passages if isinstance(passage.body, Table))
    assert ["consecrate PLACE", "Make a Temple holy"] in table.rows


def test_a_slot_that_is_left_out_takes_its_only_legal_value():
    assert [GAME.write(order) for order in GAME.read(VIEW, [], "consecrate").orders] == ["consecrate East Heor"]
