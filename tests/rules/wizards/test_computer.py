from functools import cache

import pytest

from rules.core.dice import Whim
from rules.core.ruleset import CARETAKER, LEVELS
from rules.wizards.computer import computer, propose
from rules.wizards.events import Notice, Vanquished
from rules.wizards.orders import Ally, Buy, Cast, Explore, Move, Produce, Recruit, Sell, Tax, Trade
from rules.wizards.state import Band, Deal, Place, Scouting
from rules.wizards.view import glimpse
from tests.rules.wizards.chaos import crowded
from tests.rules.wizards.kit import RULES, check, play, rules_with, start, state_of, view_of
from tests.rules.wizards.midgame import midgame


def run(levels, turns, seed=1, rules=RULES):
    state, events, given = start(len(levels), seed, rules), [], []
    while state.turn <= turns and not state.ending:
        orders = {
            each.seat: propose(
                view_of(state, each.seat, rules), levels[each.number - 1], Whim(f"{state.turn}{each.seat}")
            )
            for each in state.living()
        }
        outcome = play(state, orders, seed, rules)
        state = outcome.state
        events += outcome.events
        given.append(orders)
    return state, events, given


@cache
def opening():
    return run((*LEVELS, CARETAKER), 16)


def orders_of(state, seat, level, kind):
    return [order for order in computer(view_of(state, seat), level, Whim(1)) if isinstance(order, kind)]


@pytest.mark.parametrize("player", [1, 2, 3, 4], ids=[*LEVELS, CARETAKER])
def test_every_level_settles_feeds_builds_and_researches(player):
    state, events, _ = opening()
    wizard = state.wizards[player]
    notices = [event for event in events if isinstance(event, Notice) and player in event.to]
    assert len({each.at for each in notices if each.text.startswith("You took control")}) >= 10
    assert len(state.shires[wizard.city].buildings) >= 6
    assert sum(wizard.magic.values()) >= 2
    assert [each.text for each in notices if each.topic == "upkeep"] == []


def test_a_higher_level_grows_faster():
    easy, normal, hard, _ = (wizard.ratings.empire for wizard in opening()[0].wizards.values())
    assert easy < normal < hard


def test_the_caretaker_never_orders_an_attack():
    state, _, given = opening()
    moves = [order for orders in given for order in orders[state.wizards[4].seat] if isinstance(order, Move)]
    assert moves
    assert not any(move.attack for move in moves)


def test_its_plans_are_legal_before_they_are_checked():
    state = opening()[0]
    for wizard, level in zip(state.living(), (*LEVELS, CARETAKER), strict=True):
        view = view_of(state, wizard.seat)
        assert check(view, propose(view, level, Whim(1))).refused == []


@pytest.mark.parametrize("seed", range(3))
def test_it_can_take_over_an_empire_with_ships_flyers_and_allies(seed):
    for state in crowded(seed), midgame():
        for wizard in state.living():
            for level in ("hard", CARETAKER):
                view = view_of(state, wizard.seat)
                assert check(view, computer(view, level, Whim(seed))).refused == []


def siege(attackers, defenders):
    state = state_of(f"""
turn: 40
wizards: {{Ada: {{city: "1,5"}}, Bo: {{city: "3,5"}}}}
shires:
  "1,5": {{units: {{Ada: {{MIL: 50}}}}}}
  "3,1": {{owner: Ada, units: {{Ada: {{SWORD: {attackers}}}}}}}
  "3,5": {{units: {{Bo: {{SWORD: {defenders}}}}}}}
""")
    state.wizards[1].memory["3,5"] = glimpse(state.shires["3,5"], 39)
    state.wizards[1].scouted["3,5"] = Scouting(100, "enemy", defenders)
    return state


@pytest.mark.parametrize("level", LEVELS)
def test_it_storms_a_weak_city_and_waits_before_a_strong_one(level):
    weak, strong = siege(400, 60), siege(400, 900)
    assert play(weak, {"Ada": computer(view_of(weak, "Ada"), level, Whim(1))}).state.winners == ["Ada"]
    assert not any("3,5" in move.route for move in orders_of(strong, "Ada", level, Move))


def test_the_caretaker_leaves_even_a_weak_city_alone():
    assert not any("3,5" in move.route for move in orders_of(siege(400, 1), "Ada", CARETAKER, Move))


def test_a_threatened_city_keeps_its_troops_and_calls_up_all_it_can():
    state = start(2)
    me = state.wizards[1]
    me.scouted[me.city[:-1] + "1"] = Scouting(100, "enemy", 300)
    assert orders_of(state, me.seat, "normal", Move) == []
    assert sum(order.count for order in orders_of(state, me.seat, "normal", Recruit)) == 60


def test_a_hero_explores_a_place_that_it_can_conquer():
    state = midgame()
    state.shires["1,3"].place.kind = "ruins"
    assert orders_of(state, "Ada", "normal", Explore) == [Explore("1,3", 1)]


def test_the_hungry_go_back_to_the_land_and_the_unhappy_are_not_taxed():
    state = start(2)
    me = state.wizards[1]
    me.stock["food"], state.shires[me.city].default, state.shires[me.city].morale = 0, "stone", 1.5
    state.bands.append(Band(1, me.city, {"SWORD": 250}))
    assert orders_of(state, me.seat, "normal", Produce | Tax) == [Produce(me.city, "food"), Tax(me.city, "none")]


def test_armageddon_is_cast_once_it_can_be():
    state = siege(1, 1)
    me = state.wizards[1]
    me.magic, me.spellcraft, me.stock = dict(RULES.spells["ARM"].needs), 10, {"gems": 9000, "gold": 900}
    state.shires["3,1"].place = Place("graveyard", conquered=True)
    assert orders_of(state, "Ada", "hard", Cast) == [Cast("ARM")]


def play_alone(state, turns, level="hard"):
    for _ in range(turns):
        state = play(state, {"Ada": computer(view_of(state, "Ada"), level, Whim(1))}).state
    return state


def three(ada, bo, cy, allies=""):
    """The figures are their militia, and so their ratings."""
    return state_of(f"""
turn: 40
wizards:
  Ada: {{city: "1,5", stock: {{gold: 50000, food: 9000}}, allies: [{allies}]}}
  Bo: {{city: "2,5", allies: [Ada]}}
  Cy: {{city: "4,5"}}
shires:
  "1,5": {{units: {{Ada: {{MIL: {ada}}}}}}}
  "1,1": {{owner: Bo, units: {{Ada: {{MIL: 1}}, Bo: {{MIL: 1}}}}}}
  "2,5": {{units: {{Bo: {{MIL: {bo}}}}}}}
  "4,5": {{units: {{Cy: {{MIL: {cy}}}}}}}
""")


@pytest.mark.parametrize(
    ("state", "level", "declared"),
    [
        ((100, 100, 900), "normal", [Ally(2, on=True)]),
        ((100, 100, 900), "easy", []),
        ((100, 100, 900), CARETAKER, []),
        ((100, 100, 110), "normal", []),
        ((900, 100, 100), "normal", []),
        ((100, 100, 110, "Bo"), "normal", []),
        ((100, 900, 100, "Bo"), "normal", [Ally(2, on=False), Ally(3, on=True)]),
    ],
)
def test_it_allies_against_a_wizard_who_has_pulled_ahead(state, level, declared):
    assert orders_of(three(*state), "Ada", level, Ally) == declared


def test_it_ends_an_alliance_when_no_other_rival_is_left():
    state = three(100, 100, 100, "Bo")
    state.wizards[3].vanquished = 30
    assert orders_of(state, "Ada", "hard", Ally) == [Ally(2, on=False)]


def test_it_sends_spare_gold_to_a_poorer_ally_and_the_caretaker_does_not():
    state = three(200, 100, 900, "Bo")
    assert play_alone(state, 1).wizards[2].stock["gold"] > 5000
    assert orders_of(state, "Ada", CARETAKER, Trade) == []


def test_it_sells_a_glut_to_a_caravan_and_buys_what_it_lacks():
    state = midgame()
    me = state.wizards[1]
    me.stock["wood"], me.offers.selling["food"] = 9000, Deal(500, 2)
    assert orders_of(state, "Ada", "normal", Buy | Sell) == [Sell(400, "wood"), Buy(100, "iron")]


def test_it_builds_a_boat_and_takes_it_fishing():
    state = play_alone(midgame(), 2)
    (boat, *_) = (ship for ship in state.ships.values() if ship.kind == "FSH")
    assert (state.region(boat.at).terrain, state.shires[boat.at].owner) == ("ocean", 1)


def test_a_flyer_finds_a_city_and_stays_above_it():
    state = start(2)
    me, rival = state.wizards.values()
    me.seat, me.stock["gems"] = "Ada", 1000
    state.bands.append(Band(1, me.city, {"SPRIT": 2}))
    state = play_alone(state, 8, "normal")
    assert rival.city in [band.at for band in state.bands if band.level == "air"]


def test_it_plays_by_house_rules():
    rules = rules_with(units={"YETI": {"name": "Yetis", "offence": 9, "defence": 9, "cost": {"gold": 5}}})
    state, _, _ = run(("hard", "easy"), 3, rules=rules)
    assert any("YETI" in band.units for band in state.bands)


@pytest.mark.soak
def test_most_games_of_four_end_by_conquest():
    games = [run(("normal", "hard", "normal", "easy"), 120, seed) for seed in range(6)]
    falls = [[event.how for event in events if isinstance(event, Vanquished)] for _, events, _ in games]
    assert sum(hows == ["conquest"] * 3 for hows in falls) >= 4
