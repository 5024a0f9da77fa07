"""Bo, a person, makes offers to Ada, a computer."""

import pytest
from msgspec.structs import replace

from rules.core.dice import Whim
from rules.core.errors import Refusal
from rules.core.ruleset import CARETAKER, LEVELS
from rules.core.trade import Goods, Pact, Reply, Trade
from rules.warlocks.computer import computer, offers, reply
from rules.warlocks.language import dry_run
from rules.warlocks.orders import Betray
from rules.warlocks.trading import check_trade
from rules.warlocks.view import View
from tests.rules.warlocks.kit import default_rules, state_from

RULES = default_rules()
POSITION = """
warlocks:
  Ada: {tower: EH, school: fire, mana: 8, project: library, research: 12}
  Bo: {tower: LF, school: water, mana: 15, project: magic_1, research: 150}
provinces:
  H: {owner: Ada}
  D: {owner: Ada}
  NR: {owner: Bo}
  F: {owner: Bo}
  B: {owner: Bo, pieces: {thunderwyrm: 4}}
"""


def goods(mana=0, research=0, *places):
    return Goods({"mana": mana, "research": research}, places)


def answer(gives, gets, level="hard", position=POSITION, trades=()):
    return reply(View(RULES, state_from(position), "Ada", trades), Trade("Bo", "Ada", gives, gets), level).accepts


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("gives", "gets", "taken"),
    [
        pytest.param(goods(5), goods(), True, id="a gift"),
        pytest.param(goods(), goods(1), False, id="begging"),
        pytest.param(goods(5), goods(5), False, id="like for like"),
        pytest.param(goods(6), goods(5), True, id="more of the same"),
        pytest.param(goods(0, 40), goods(4), True, id="a high price for Mana"),
        pytest.param(goods(0, 5), goods(5), False, id="what a donation would give anyway"),
        pytest.param(goods(15), goods(0, 8), False, id="Mana that would overflow"),
        pytest.param(goods(0, 150), goods(0, 0, "D"), True, id="a fortune for an outpost"),
        pytest.param(goods(0, 150), goods(0, 0, "H"), False, id="a fortune for the Tower's doorstep"),
        pytest.param(goods(0, 0, "NR"), goods(2), True, id="safe land going cheap"),
        pytest.param(goods(0, 0, "F"), goods(2), False, id="land that the seller can take back"),
        pytest.param(goods(0, 0, "B"), goods(), False, id="a gift of ruinous Units"),
    ],
)
def test_a_trade_is_taken_only_if_it_pays(gives, gets, taken, level):
    assert answer(gives, gets, level) == taken


def test_the_caretaker_takes_not_even_a_gift():
    assert not answer(goods(5), goods(), CARETAKER)


def test_nothing_is_sold_to_a_rival_who_is_about_to_win():
    near = "mana: 55, knows: [magic_3, mysticism_3], ritual: {spell: last_tide, done: 2}"
    assert not answer(goods(0, 150), goods(5), position=POSITION.replace("mana: 15, project: magic_1", near))


def test_trades_already_accepted_are_counted():
    assert answer(goods(7), goods(0, 2))
    assert not answer(goods(7), goods(0, 2), trades=[Trade("Bo", "Ada", goods(7), goods())])


def test_no_run_of_offers_leaves_it_poorer():
    whim, state, taken = Whim(1), state_from(POSITION), 0

    def some(seat):
        places = [whim.pick(state.owned(seat))] if whim.fraction() < 0.2 else []
        return goods(whim.pick([0, 0, 1, 3, 8]), whim.pick([0, 0, 2, 6, 20]), *places)

    for _ in range(300):
        view, trade = View(RULES, state, "Ada"), Trade("Bo", "Ada", some("Bo"), some("Ada"))
        try:
            check_trade(view, trade)
        except Refusal:
            continue
        if reply(view, trade, "easy").accepts:
            after = dry_run(View(RULES, state, "Ada", [trade]), []).state
            was, now = state.warlocks["Ada"], after.warlocks["Ada"]
            land = len(after.owned("Ada")) - len(state.owned("Ada"))
            assert now.mana + now.research + 25 * land >= was.mana + was.research
            state, taken = after, taken + 1
    assert taken > 5


FRONTIER = """
turn: 8
warlocks:
  Ada: {tower: EH, school: fire, mana: 4}
  Bo: {tower: LF, school: water, mana: 15}
  Cy: {tower: UK, school: air}
provinces:
  H: {owner: Ada, pieces: {army: %d}}
  WH: {owner: Bo, pieces: {army: %d}}
"""
PEACE = Trade("Bo", "Ada", Goods(), Goods(), Pact("peace", 4))


def ada(position, rules=RULES):
    return View(rules, state_from(position), "Ada")


def test_the_weaker_side_takes_peace_and_offers_it():
    view = ada(FRONTIER % (1, 7))
    assert reply(view, PEACE, "hard").accepts
    offer = offers(view, "hard")[0]
    assert (offer.trade.partner, offer.trade.pact.kind, bool(offer.why)) == ("Bo", "peace", True)
    assert not offers(view, CARETAKER)
    assert not offers(ada(FRONTIER % (1, 7), default_rules(longest_pact=0)), "hard")


@pytest.mark.parametrize(
    "trade", [PEACE, replace(PEACE, pact=Pact("peace", 12)), Trade("Bo", "Ada", goods(1), goods(0, 4))]
)
def test_a_counter_offer_is_one_that_it_would_take(trade):
    view = ada((FRONTIER % (3, 1)).replace("mana: 4", "mana: 4, research: 9"))
    refused = reply(view, trade, "hard")
    counter = refused.counter
    assert (refused.accepts, bool(refused.why), counter.proposer) == (False, True, "Ada")
    assert reply(view, Trade("Bo", "Ada", counter.gets, counter.gives, counter.pact), "hard").accepts


def test_it_remembers_who_broke_faith():
    position = FRONTIER % (2, 3) + "betrayals: [{by: Bo, of: %s, turn: 3}]"
    assert reply(ada(FRONTIER % (2, 3)), PEACE, "hard").accepts
    assert reply(ada(position % "Ada"), PEACE, "hard") == Reply(
        False, "You betrayed me in turn 3. I have not forgotten."
    )
    assert "broken a pact before" in reply(ada(position % "Cy"), PEACE, "hard").why


def test_it_keeps_a_pact_until_its_partner_is_about_to_win():
    position = FRONTIER % (5, 0) + "pacts: [{between: [Ada, Bo], kind: peace, until: 14}]"
    kept = computer(ada(position), "hard", Whim(1))
    assert not any(isinstance(order, Betray) or "WH" in getattr(order, "path", ()) for order in kept)
    near = "mana: 55, knows: [magic_3, mysticism_3], ritual: {spell: last_tide, done: 2}"
    view = ada(position.replace("mana: 15", near), default_rules(base={"income": 30}))
    orders = computer(view, "hard", Whim(1))
    assert Betray("Bo") in orders
    assert not any(dry_run(view, orders).errors)


def test_a_teammate_has_what_can_be_spared_for_nothing():
    view = ada(POSITION + "teams: {Team Sun: [Ada, Bo]}")
    assert reply(view, Trade("Bo", "Ada", goods(), goods(3)), "easy").accepts
    assert not reply(view, Trade("Bo", "Ada", goods(), goods(0, 0, "D")), "easy").accepts


@pytest.mark.parametrize("fog", [False, True])
def test_it_offers_mana_to_a_poor_rival_unless_fog_keeps_that_poverty_secret(fog):
    position = "turn: 8\n" + POSITION.replace("mana: 8", "mana: 20").replace("mana: 15", "mana: 0")
    dear = {kind: {"upkeep": 100} for kind in RULES.units}  # so that it has no better use for its Mana
    made = offers(ada(position, default_rules(fog=fog, units=dear)), "hard")
    assert any("You could use Mana" in offer.why for offer in made) is not fog
