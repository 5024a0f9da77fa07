"""Laws that hold for every turn of every computer player, under the shipped rules and a GM's own."""

import random

import pytest

from bot.host.engine.rulebooks import load_ruleset, presets
from rules.core.dice import Dice, Whim, key_from_seed
from rules.core.errors import Refusal
from rules.core.ruleset import CARETAKER, LEVELS
from rules.warlocks import stats
from rules.warlocks.computer.arms import armoury
from rules.warlocks.effects import Ritual
from rules.warlocks.orders import Cast, Demolish, Harvest, Move, Pray, Summon
from tests.rules.warlocks.kit import LIVELY, random_game
from tests.rules.warlocks.test_house_rules_play import house_rules

TABLE = ("hard", "normal", "easy", CARETAKER)


def turns(ruleset, levels, seed, most):
    """Each view, level and draft of a game in which no order may be refused or replaced."""
    sheets = ruleset.trial_sheets(len(levels), seed)
    level_of = {sheet.name: level for sheet, level in zip(sheets, levels, strict=True)}
    state = ruleset.setup(sheets, Dice(key_from_seed(seed))).state
    while not state.ending and state.turn <= most:
        orders = {}
        for seat in state.warlocks:
            view = ruleset.view(state, seat)
            orders[seat] = ruleset.computer(view, level_of[seat], Whim(f"{seed}/{state.turn}/{seat}"))
            reading = ruleset.check(view, orders[seat])
            assert (reading.refused, reading.notes) == ([], []), f"seed {seed}, turn {state.turn}, {seat}"
            yield view, level_of[seat], orders[seat]
        state = ruleset.resolve(state, orders, (), Dice(key_from_seed(f"{seed}/{state.turn}"))).state


def any_rules(seed):
    luck = random.Random(seed)
    while True:
        try:
            return load_ruleset("warlocks", overrides=house_rules(luck))
        except Refusal:
            continue


@pytest.mark.parametrize("preset", presets("warlocks"))
def test_no_order_is_refused_under_any_preset(preset):
    ruleset = load_ruleset("warlocks", preset=preset)
    assert any(orders for _, _, orders in list(turns(ruleset, TABLE, len(preset), most=30)))


@pytest.mark.parametrize("seed", [*range(12), *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(12, 300))])
def test_no_order_is_refused_under_a_gms_strangest_rules(seed):
    ruleset = any_rules(seed)
    assert list(turns(ruleset, ("hard", "easy", CARETAKER)[: ruleset.seats[-1]], seed, most=8))


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(60))
def test_no_order_is_refused_in_whole_games(seed):
    names = list(presets("warlocks"))
    ruleset = load_ruleset(
        "warlocks", preset=names[seed % len(names)], overrides={"chances": LIVELY} if seed % 2 else {}
    )
    assert list(turns(ruleset, (TABLE * 2)[: min(2 + seed % 7, ruleset.seats[-1])], seed, most=80))


@pytest.mark.parametrize("seed", range(2))
def test_any_position_with_any_trades_gets_the_same_legal_orders_and_is_left_untouched(seed):
    ruleset = load_ruleset("warlocks", overrides={"chances": LIVELY})
    for played in random_game(seed, turns=16, rules=ruleset.rules):
        before = played.before.copy()
        for seat, level in zip(before.warlocks, TABLE, strict=False):
            view = ruleset.view(played.before, seat, played.trades)
            orders = ruleset.computer(view, level, Whim(seed))
            assert ruleset.check(view, orders).refused == []
            assert ruleset.computer(view, level, Whim(seed)) == orders
        assert played.before == before


def test_the_caretaker_stays_at_home_and_spoils_nothing():
    ruleset = load_ruleset("warlocks", overrides={"start": {"armies": 2, "mana": 15}})
    minded = 0
    for view, _, _ in turns(ruleset, ["hard"] * 3, 3, most=24):
        land = view.state.owned(view.seat)
        for order in ruleset.computer(view, CARETAKER, Whim(1)):
            minded += 1
            assert not isinstance(order, Demolish | Harvest)
            assert not isinstance(order, Move) or set(order.path) <= set(land)
            assert not isinstance(order, Cast | Pray) or order.target in (None, *land)
            assert not isinstance(order, Cast) or not view.rules.spells[order.spell].effect(Ritual)
    assert minded > 100


@pytest.mark.parametrize("level", LEVELS)
def test_a_gms_own_unit_and_spell_are_used(level):
    house = {
        "units": {"dragon": {"attack": 5, "defense": 5, "upkeep": 2}},
        "spells": {"epiphany": {"cost": 1, "target": "none", "effects": [{"kind": "gain", "research": 20}]}},
    }
    given = [
        order
        for _, _, orders in turns(load_ruleset("warlocks", overrides=house), [level] * 2, 1, 8)
        for order in orders
    ]
    assert Cast("epiphany") in given
    assert "dragon" in {order.unit for order in given if isinstance(order, Summon)}


def test_its_quick_reckoning_of_bonuses_agrees_with_the_rules():
    curse = {"kind": "modify", "stat": "rolls", "amount": -1, "whose": "enemies", "pieces": "units"}
    house = {"topics": {"dread": {"cost": 9, "effects": [curse]}}, "start": {"knows": ["warcraft_1"]}}
    ruleset = load_ruleset("warlocks", overrides=house)
    rules, state = ruleset.rules, ruleset.setup(ruleset.trial_sheets(6, 0), Dice(b"")).state
    next(iter(state.warlocks.values())).knows.append("dread")
    for seat in (None, *state.warlocks):
        for kind, arms in armoury(rules, state, seat).items():
            assert arms.attack == stats.total(stats.bonuses(rules, state, seat, kind, "D", "attack"))
            assert arms.defense == stats.total(stats.bonuses(rules, state, seat, kind, "D", "defense"))
            assert arms.move == stats.speed(rules, state, seat, kind, "D")
