"""Battles, odds and menus have bounded cost, and house rules that would pass a bound are refused."""

import json
import re
from itertools import combinations
from statistics import fmean, stdev

import pytest
from msgspec.structs import replace

from bot.host.engine.frozen import Frozen, dump
from bot.host.engine.rulebooks import load_ruleset
from rules.core.dice import Dice, Whim
from rules.core.errors import Refusal
from rules.core.orders.validator import Validator
from rules.core.suggesting import search
from rules.core.work import Budget
from rules.romans import odds
from rules.romans.turn.combat import SAMPLE, Stream
from rules.warlocks import events as warlocks_events
from rules.warlocks.odds import duels
from rules.warlocks.orders import Move
from rules.warlocks.rulebook import Map
from rules.warlocks.signup.starts import free_starts
from rules.warlocks.turn import context as warlocks_turn
from rules.wizards import plan as wizards_plan
from rules.wizards.events import Battle
from rules.wizards.turn import context as wizards_turn
from rules.wizards.turn import information
from tests.rules.wizards import kit as wizards


def given(game, rules):
    text = rules if isinstance(rules, str) else json.dumps(rules)
    return load_ruleset(game, house=("house.yaml", text.encode()))


def opening(game):
    state = game.setup(game.trial_sheets(2, 1), Dice(b"bounds")).state
    return state, game.view(state, game.standing(state).acting[0])


def counted(monkeypatch, module, name):
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *args, **keys: calls.append(args) or real(*args, **keys))
    return calls


def plain_of(width, sites):
    cities = {"marthos": [0, 0], "stormheim": [4, 0]}
    ruins = {f"r{n}": {"name": f"Ruin {n}", "kind": "ruin", "at": [n % 20, 5 + n // 20]} for n in range(sites)}
    return {"map": {"rows": ["." * width] * width, "cities": cities, "sites": ruins}}


@pytest.mark.parametrize(
    ("game", "rules", "told"),
    [
        (
            "wizards",
            "start: {militia: 10000}\nunits:\n  ORMIL: {defence: 100, hits: 100}\n",
            r"line 3, units\.ORMIL: .* 10,000 would take about 101,040,000 blows, and the limit is 2,000,000\. Lower",
        ),
        (
            "wizards",
            "start: {militia: 10000}\nunits:\n  MIL: {offence: 0, defence: 100, hits: 100}\n",
            r"line 3, units\.MIL: .* the limit is 2,000,000",
        ),
        ("wizards", "classes:\n  mage:\n    army: {PIKE: 1000000}\n", r"line 3, classes\.mage\.army: .* fewer units"),
        ("wizards", {"units": {f"U{n}": {"name": f"Unit {n}"} for n in range(200)}}, r"units: .* the limit is 200\."),
        (
            "romans",
            {
                "troops": {"infantry": {"blows": 20}},
                "map": {
                    "forces": {
                        nation: {str(n): {"at": "Rome", "troops": {"infantry": 50_000}} for n in range(1, 10)}
                        for nation in ("rome", "gauls")
                    }
                },
            },
            r"map\.forces\.rome\.\d: .* dice, and the limit is 500,000,000\. Give them fewer",
        ),
        ("warlords", plain_of(200, 124), r"map\.cities: .* the limit is 5,000,000\. .* keep to 125 of them"),
        ("warlords", plain_of(40, 249), r"map\.cities: The map has 251 cities and sites, and the limit is 250"),
    ],
    ids=["tough militia", "harmless militia", "hero's army", "table", "legions", "wide land", "crowded land"],
)
def test_house_rules_past_a_bound_are_refused_with_the_line_the_limit_and_the_way_out(game, rules, told):
    with pytest.raises(Refusal, match=told):
        given(game, rules)


@pytest.mark.parametrize("rules", ["start: {militia: 10000}", "units: {MIL: {defence: 100, hits: 100}}"])
def test_large_or_tough_armies_alone_are_allowed(rules):
    assert given("wizards", rules).rules != wizards.RULES


def war_of_wizards(count, **militia):
    """Two battles, under rules that were frozen without being checked."""
    units = wizards.RULES.units | {"MIL": replace(wizards.RULES.units["MIL"], **militia)}
    game = Frozen("wizards", dump(replace(wizards.RULES, units=units))).open()
    armies = f"{{units: {{Ada: {{MIL: {count}}}, Bo: {{MIL: {count}}}}}}}"
    small = "{units: {Ada: {SWORD: 30}, Bo: {SWORD: 30}}}"
    stock = "stock: {gold: 1000000, food: 1000000}"
    state = wizards.state_of(
        f"wizards: {{Ada: {{city: '1,5', {stock}}}, Bo: {{city: '4,5', {stock}}}}}\n"
        f"shires: {{'1,1': {armies}, '1,2': {small}}}",
        game.rules,
    )
    outcome = game.resolve(state, {}, [], Dice(b"bounds"))
    return outcome.state, [event for event in outcome.events if isinstance(event, Battle)]


@pytest.fixture
def few_blows(monkeypatch):
    monkeypatch.setattr(wizards_turn, "MOST_BLOWS", 30_000)
    monkeypatch.setattr(wizards_turn, "LEAST_BLOWS", 3000)


def test_an_endless_battle_of_wizards_stops_undecided_and_the_next_is_still_fought_out(few_blows):
    _, (endless, ordinary, *_) = war_of_wizards(500, defence=100, hits=100)
    assert endless.rounds == 28
    assert [side.stands for side in endless.sides] == [True, True]
    assert sorted(side.stands for side in ordinary.sides) == [False, True]


def test_units_too_many_for_one_round_stay_out_unharmed(few_blows):
    state, (vast, *_) = war_of_wizards(100_000)
    assert vast.rounds == 1
    assert [side.units for side in vast.sides] == [{"MIL": 5000}] * 2
    assert all(95_000 < band.units["MIL"] < 100_000 for band in state.bands if band.at == "1,1")


def test_a_full_draft_of_wizards_is_rehearsed_within_the_bound_and_each_question_is_looked_up_once(monkeypatch):
    game = load_ruleset("wizards")
    _, view = opening(game)
    (kind,) = view.bands[0].units
    lookups = counted(monkeypatch, information, "_own")
    draft = game.read(view, [], f"INFO {kind} UNIT\n" * 1000).orders
    assert (len(draft), len(lookups)) == (1000, 1)
    rehearsals = counted(monkeypatch, wizards_plan, "dry_run")
    assert game.menu(view, draft, ["build"]).choices
    assert 0 < 1000 * (len(rehearsals) - 1) <= wizards_plan.MENU_WORK


@pytest.mark.parametrize(
    ("name", "module", "dear"),
    [("wizards", wizards_plan, "dry_run"), ("warlords", Validator, "validate")],
)
def test_menus_on_one_view_share_their_rehearsals_and_show_what_a_fresh_view_would(monkeypatch, name, module, dear):
    game = load_ruleset(name)
    state, view = opening(game)
    draft = game.check(view, game.computer(view, "normal", Whim(1))).orders[:1]
    rehearsals = counted(monkeypatch, module, dear)
    for orders in (draft, []):
        fresh = search(lambda path, orders=orders: game.menu(game.view(state, view.seat), orders, path), "m")
        rehearsals.clear()
        assert search(lambda path, orders=orders: game.menu(view, orders, path), "m") == fresh
        assert sum(len(args) == 2 and args[1] == orders for args in rehearsals) == 1


def test_a_sampled_throw_has_the_mean_and_spread_of_the_whole():
    throws = [Stream(seed, Budget(0)).successes(1_000_000, 30) for seed in range(1000)]
    spread = (1_000_000 * 0.3 * 0.7) ** 0.5
    assert fmean(throws) == pytest.approx(300_000, abs=spread / 10)
    assert stdev(throws) == pytest.approx(spread, rel=0.1)


def test_dice_are_thrown_whole_until_the_turn_has_no_more(monkeypatch):
    thrown = counted(monkeypatch, Stream, "_thrown")
    stream = Stream(1, Budget(25_000))
    for _ in range(3):
        stream.successes(10_000, 50)
    assert [trials for _, trials, _ in thrown] == [10_000, 10_000, SAMPLE]


def test_the_odds_of_a_vast_battle_of_romans_come_from_fewer_trials_and_say_so(monkeypatch):
    side = "1500 cataphracts, 100 infantry, 100 cavalry, 100 chariots, 100 elephants, 100 engines morale 95"
    thrown = counted(monkeypatch, Stream, "_thrown")
    told = load_ruleset("romans").odds(f"{side} v {side}")
    trials, margin = map(int, re.search(r"from (\d+) battles, good to about (\d+) points", told.lines[0]).groups())
    assert 100 < trials < odds.TRIALS
    assert told.attacker_wins == pytest.approx(0.243, abs=margin / 100)  # from 1,000 battles with every die thrown
    assert len(thrown) <= odds.MOST_THROWS
    assert max(dice for _, dice, _ in thrown) == SAMPLE


def test_the_odds_of_antitheses_among_many_bonuses_are_refused_within_the_bound(monkeypatch):
    bonuses = " ".join(map(str, range(199)))
    weighed = counted(monkeypatch, duels, "_less")
    with pytest.raises(Refusal, match="at most 20,000"):
        load_ruleset("warlocks").odds(f"hellhound, {bonuses} v selkie, {bonuses}")
    assert len(weighed) < duels.DUEL_LIMIT


@pytest.mark.parametrize("die", [2, 6, 100])
def test_a_duels_chances_are_those_of_every_pair_of_faces(die):
    faces = range(1, die + 1)
    for edge in (-101, -6, -5, -1, 0, 1, 2, 5, 6, 99, 101):
        leads = [ours + edge - theirs for ours in faces for theirs in faces]
        counts = sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads)
        assert duels.duel_chances(die, edge) == tuple(count / die**2 for count in counts)


@pytest.mark.parametrize("rivals", [False, True])
def test_invaders_retreat_when_the_duels_run_out_and_no_piece_goes_missing(monkeypatch, rivals):
    monkeypatch.setattr(warlocks_turn, "MOST_DUELS", 300)
    game = given("warlocks", {"chances": dict.fromkeys(("unknown", "independent_army"), 0)})
    state, _ = opening(game)
    towers = {warlock.tower for warlock in state.warlocks.values()}
    at = next(code for code in state.provinces if towers.isdisjoint([code, *game.rules.borders(code)]))
    camps = dict(zip(list(state.warlocks)[: 1 + rivals], game.rules.borders(at), strict=False))
    state.provinces[at].pieces = {"army": 1000}
    for seat, camp in camps.items():
        state.provinces[camp].owner, state.provinces[camp].pieces = seat, {"army": 1000}
    orders = {seat: [Move((camp, at), (("army", 1000),))] for seat, camp in camps.items()}
    outcome = game.resolve(state, orders, [], Dice(b"bounds"))
    (battle,) = (event for event in outcome.events if isinstance(event, warlocks_events.Battle))
    assert len(battle.duels) == 300
    assert outcome.state.provinces[at].owner is None
    left = sum(outcome.state.provinces[code].pieces["army"] for code in (at, *camps.values()))
    assert left == 1000 * (1 + len(camps)) - sum(duel.result.endswith("wins") for duel in battle.duels)


def test_a_computer_warlock_commands_no_more_of_a_horde_than_it_can_weigh():
    game = load_ruleset("warlocks")
    state, view = opening(game)
    state.provinces[state.warlocks[view.seat].tower].pieces = {"army": 1_000_000}
    orders = game.computer(game.view(state, view.seat), "hard", Whim(1))
    marching = sum(count for order in orders if isinstance(order, Move) for _, count in order.pieces)
    assert 0 < marching <= duels.SIDE_LIMIT


def test_the_form_for_a_large_map_of_warlocks_offers_far_starts_without_measuring_it_all(monkeypatch):
    letters = "BCDFGHJKLMPQ"
    cells = {a + b: [q, r] for q, a in enumerate(letters) for r, b in enumerate(letters)}
    provinces = {code: {"name": f"Land {code}", "at": at} for code, at in cells.items()}
    game = given("warlocks", {"map": {"provinces": provinces}})
    measured = counted(monkeypatch, Map, "distances")
    assert game.seats[-1] == 8
    first = list(free_starts(game.rules, {}))[:4]
    assert len({origin for _, origin in measured}) <= 5
    assert min(game.rules.map.distances(one)[other] for one, other in combinations(first, 2)) == 11
