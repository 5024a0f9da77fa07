"""The two sides of a trade, as typed and as described."""

import pytest
from msgspec.structs import replace

from rules.core.errors import Refusal
from rules.core.trade import Goods, Trade
from rules.warlocks.language.trades import read_trade, tradable
from rules.warlocks.phrases import describe_goods
from tests.rules.warlocks.language.table import view_of


def rich_view():
    view = view_of()
    state = view.state.copy()
    state.warlocks["Ada"].research = 8
    return replace(view, state=state)


@pytest.mark.parametrize(
    ("text", "described"),
    [
        ("3 mana, 5 research and North Ryn", "3 Mana, 5 research and North Ryn"),
        ("NR + five research points + 3mana", "3 Mana, 5 research and North Ryn"),
        ("mana: 3; research: 5", "3 Mana and 5 research"),
        ("all my mana", "15 Mana"),
        ("the province of n. ryn & Hoer", "Heor and North Ryn"),
        ("Nothing", "nothing"),
        ("", "nothing"),
        ("-", "nothing"),
    ],
)
def test_goods_are_read_and_their_description_reads_back(text, described):
    view = rich_view()
    trade = read_trade(view, "Bo", text, "SF")
    assert describe_goods(view.rules, trade.gives) == described
    assert (
        trade == read_trade(view, "Bo", described, "South Fenn") == Trade("Ada", "Bo", trade.gives, Goods({}, ("SF",)))
    )


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("3", "not an amount"),
        ("mana", "not an amount"),
        ("-3 mana, NR", "Write goods like"),
        ("3 mana, 4 mana", "twice"),
        ("3 mana or NR", "plain goods"),
        ("3 mana next turn", "plain goods"),
        ("2 armies", "not an amount"),
        ("East Daos", "cannot be traded"),
        ("99 mana", "cannot give 99"),
        ("my tower", "Tower Province"),
        ("x" * 1001, "1,000"),
    ],
)
def test_goods_that_are_refused(text, why):
    with pytest.raises(Refusal, match=why):
        read_trade(rich_view(), "Bo", text, "SF")


def test_every_example_can_be_traded_and_none_is_promised_already():
    view = replace(rich_view(), trades=[Trade("Ada", "Bo", Goods({"mana": 12}, ("NR",)), Goods())])
    examples = tradable(view, "Ada")
    assert examples == [
        *("1 mana", "3 mana", "1 research", "5 research", "8 research"),
        *("peace for 4 turns", "peace for 8 turns", "passage for 4 turns", "passage for 8 turns"),
        *("Heor", "Lower Zeth", "nothing"),
    ]
    offers = [read_trade(view, "Bo", text, "1 mana") for text in examples]
    assert [bool(offer.gives or offer.pact) for offer in offers] == [True] * 11 + [False]
