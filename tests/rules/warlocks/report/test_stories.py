"""What a report says of particular turns."""

import pytest

from rules.core.dice import LoadedDice
from rules.core.report import Quote
from rules.core.sheet import Sheet
from rules.core.trade import Goods, Trade
from rules.warlocks.events import Edited
from rules.warlocks.orders import Answer, Build, Cast, Move, Say
from rules.warlocks.report import report
from rules.warlocks.setup import setup
from rules.warlocks.turn import resolve
from rules.warlocks.view import View
from tests.rules.warlocks.kit import CALM, default_rules, dice, state_from

RULES = default_rules(
    chances=CALM,
    spells={
        "second_sun": {"cost": 12, "effects": [{"kind": "ritual"}]},
        "kindle": {"cost": 1, "effects": [{"kind": "modify", "stat": "attack", "amount": 2}]},
    },
    topics={"magic_3": {"cost": 100}},
)
ARMY = (("army", 1),)


def position(more="", ada="", rules=RULES):
    warlocks = f"warlocks: {{Ada: {{tower: EH, school: fire, {ada}}}, Bo: {{tower: LF}}, Cy: {{tower: J}}}}"
    return state_from(f"{warlocks}\n{more}", rules)


def close(state, orders, seat=None, faces=(), trades=(), rules=RULES):
    outcome = resolve(rules, state, orders, trades, LoadedDice(b"key", "duel", faces))
    return report(View(rules, outcome.state, seat), outcome.events)


def texts(headlines):
    return "\n".join(headline.text for headline in headlines)


def section(sections, title):
    return next(each.lines for each in sections if each.title.startswith(title))


def test_the_opening_names_the_nodes_and_the_roads_to_victory():
    opening = setup(RULES, [Sheet("Ada"), Sheet("Bo")], dice())
    told = report(View(RULES, opening.state), opening.events)
    assert told.title == "Spring, Year 1"
    assert "28 provinces" in texts(told.headlines)
    for code, province in opening.state.provinces.items():
        assert not province.node or RULES.place(code) in texts(told.headlines)


def test_quiet_turns_have_three_headlines_that_change():
    quiet = [close(position(f"turn: {turn}"), {}) for turn in (1, 2, 3)]
    assert [len(told.headlines) for told in quiet] == [3, 3, 3]
    assert len({told.headlines[0].text for told in quiet}) == 3
    assert section(quiet[0].log, "Orders") == ["No orders for Spring, Year 1 from Ada, Bo or Cy."]


def test_a_fallen_tower_comes_before_a_trade_and_a_trade_before_new_land():
    state = position("provinces: {WF: {owner: Ada, pieces: {army: 1}}, EH: {pieces: {army: 1}}}", "mana: 5")
    orders = {"Ada": [Move(("EH", "H"), ARMY), Move(("WF", "LF"), ARMY)]}
    told = close(state, orders, "Bo", trades=[Trade("Ada", "Cy", Goods({"mana": 2}), Goods())])
    fall, gift, land = told.headlines[:3]
    assert all(word in fall.text for word in ("Ada", "Bo", "Lower Fenn"))
    assert "Ada makes Cy a present of 2 Mana" in gift.text
    assert "Heor" in land.text
    assert section(told.private, "Where you stand") == [
        "You are out of the game: your Tower in Lower Fenn fell in Spring, Year 1."
    ]


def test_a_lost_attack_can_be_followed_and_its_failed_build_is_explained():
    land = "provinces: {EH: {pieces: {army: 1}}, H: {owner: Bo, pieces: {army: 1}, improvements: [keep]}}"
    orders = {"Ada": [Cast("kindle", "H"), Move(("EH", "H"), ARMY), Build("temple", "H"), Say("*Mine!*")]}
    told = close(position(land, "mana: 1, knows: [magic_1]"), orders, "Ada", faces=[3, 4])
    assert section(told.log, "Battles") == [
        "Battle of Heor (d8): Ada (1 Army) against Bo (1 Army).",
        "  1. Ada's Army rolls 3 +2 (Kindle) = 5; Bo's Army rolls 4 +2 (Keep) = 6 → Ada's Army dies.",
        "  The defence holds. Losses: 1 Army (Ada).",
    ]
    assert [each.title.split()[0] for each in told.log] == ["Orders", "Spells", "Movement", "Battles", "Research,"]
    assert section(told.private, "Your orders for Spring, Year 1") == [
        "✗ move 1 army from East Heor to Heor",
        "  It was beaten off.",
        "✗ build temple in Heor",
        "  Heor was not taken.",
        "✓ cast Kindle on Heor",
        "✓ your proclamation",
    ]
    assert section(told.private, "Battles") == [
        "💥 Your attack on Bo at Heor failed.",
        "  You lost 1 Army. They lost nothing.",
    ]
    assert told.quotes == [Quote("Ada", "*Mine!*")]


def test_the_winning_spell_leads_and_ends_the_warnings():
    told = close(position("turn: 3", "mana: 12, knows: [magic_3]"), {"Ada": [Cast("second_sun")]})
    assert "Ada wins!" in told.headlines[0].text
    assert "The Second Sun" in told.headlines[0].text
    assert told.alerts == []


def test_a_long_ritual_is_announced_and_so_is_its_breaking():
    rules = default_rules(
        chances=CALM, spells={"second_sun": {"cost": 1, "effects": [{"kind": "ritual", "turns": 3, "sites": 1}]}}
    )
    state = position("provinces: {H: {owner: Ada}, WH: {owner: Bo, pieces: {army: 1}}}", "mana: 1, knows: [magic_3]")
    begin = {"Ada": [Cast("second_sun", sites=("H",))]}
    assert "Ada is 2 castings from winning" in texts(close(state, begin, rules=rules).alerts)
    broken = close(state, begin | {"Bo": [Move(("WH", "H"), ARMY)]}, rules=rules)
    assert broken.headlines[0].text.startswith("The Second Sun gutters out: Ada has lost Heor")


def land_of_ada(count):
    codes = [code for code in RULES.map.provinces if code not in ("EH", "LF", "J")][: count - 1]
    return f"provinces: {{{', '.join(f'{code}: {{owner: Ada}}' for code in codes)}}}"


@pytest.mark.parametrize(
    ("more", "ada", "alert"),
    [
        ("", "", ""),
        (land_of_ada(22), "", ""),
        (land_of_ada(23), "", "Ada holds 23 provinces, 5 short of victory by conquest."),
        ("", "mana: 12, knows: [magic_3]", "has the Mana to cast it this turn and win"),
        ("provinces: {EH: {node: true}}", "knows: [magic_3]", "by harvesting could cast it this turn and win"),
        ("", "mana: 3, knows: [magic_3]", "has 3 of the 12 Mana"),
        ("", "knows: [magic_2], project: magic_3, research: 50", ""),
        ("", "knows: [magic_2], project: magic_3, research: 97", "could finish in 3 turns"),
        ("", "knows: [magic_2, sanctum], deity: seios, project: magic_3, research: 65, mana: 14", "finish this turn"),
        ("", "knows: [magic_2], research: 100", "could finish this turn"),
        (
            "provinces: {WF: {owner: Ada, pieces: {army: 1}}, WJ: {owner: Ada, pieces: {army: 1}}}",
            "",
            "Ada can strike at every rival Tower",
        ),
        ("unknowns: [{at: H, attack: 4, defense: 2, newborn: true}]", "", "(Attack +4, Defense +2) will attack Heor"),
        ("unknowns: [{at: H, heading: EH}]", "", "will leave Heor to attack Ada's Tower in East Heor"),
        ("turn: 3", "", "Winter is next"),
        ("turn: 4", "", "no Armies can be raised this turn"),
    ],
)
def test_alerts(more, ada, alert):
    alerts = texts(report(View(RULES, position(more, ada)), []).alerts)
    assert alert in alerts if alert else alerts == ""


def test_the_last_turn_is_announced():
    rules = default_rules(turn_limit=6)
    assert "This is the last turn" in texts(report(View(rules, position("turn: 6")), []).alerts)


def test_questions_name_the_orders_and_the_default():
    heroes = """heroes:
      Maya: {at: EH, traits: [general], pay: 4}
      Pike: {at: EH, employer: Bo, captor: Ada, traits: [loyal, builder], pay: 5}
      Crowe: {at: EH, employer: Ada, traits: [scholar], pay: 6, unpaid: 1}"""
    lines = section(report(View(RULES, position(heroes), "Ada"), []).private, "Awaiting")
    assert [line for line in lines if line.startswith("  Order")] == [
        '  Order "hire Maya". If you say nothing: decline.',
        '  Order "murder Pike". If you say nothing: release.',
        '  Order "dismiss Crowe". If you say nothing: retain.',
    ]
    murder = close(position(heroes), {"Ada": [Answer("murder", "Pike")]})
    assert murder.headlines[0].text.startswith("Ada has the captive Pike put to death")


def test_an_edit_is_told():
    told = report(View(RULES, position()), [Edited("Ada's Mana", "0", "9")])
    assert told.log[0].lines == ["The GM changes Ada's Mana from 0 to 9."]


def test_the_ledger_still_adds_up_after_an_edit():
    outcome = resolve(RULES, position(), {}, [], dice())
    outcome.state.warlocks["Ada"].mana = 9
    assert section(report(View(RULES, outcome.state, "Ada"), outcome.events).private, "Mana") == [
        "You have 9, and can hold 15.",
        "  You had 0.",
        "  +2 income (Warlock +2)",
        "  +7 by the GM, after the close",
    ]
