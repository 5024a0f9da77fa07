"""What must hold at every close of random legal games."""

from collections import Counter
from typing import get_args

import msgspec
import pytest

from rules.core.dice import Whim
from rules.warlocks import events, stats
from rules.warlocks.language import dry_run
from rules.warlocks.orders import Build, Demolish, Move, Order, Raise
from rules.warlocks.relations import friends
from rules.warlocks.rulebook import ARMY, UNKNOWN, season
from rules.warlocks.scenario import position, read_scenario
from rules.warlocks.state import State
from rules.warlocks.turn import resolve
from rules.warlocks.view import View
from tests.rules.warlocks.kit import LIVELY, check, default_rules, dice, random_game, random_order

RITUAL = {"cost": 5, "needs": "magic_2", "effects": [{"kind": "ritual", "turns": 6, "sites": 2}]}
RITUALS = dict.fromkeys(["second_sun", "last_tide", "waking_mountain", "stolen_sky", "unending_thunder"], RITUAL)
ODD_HOUSE = {
    "chances": LIVELY,
    "base": {"income": 12, "mana_limit": 30, "raises": 2},
    "start": {"armies": 3, "knows": ["magic_1", "magic_2"]},
    "army": {"move": 2},
    "combat": {"die": 3},
    "heroes": {"names": ["Maya"]},
    "spells": RITUALS,
}
"""Fast Armies, many draws, long rituals and too few names."""


def games(seeds):
    for seed in seeds:
        rules = default_rules(**ODD_HOUSE, teams=3 * (seed % 4 == 1)) if seed % 2 else None
        yield from random_game(seed, seats=(6, 8, 3, 2)[seed % 4], turns=30, rules=rules, pacts=seed % 4 < 2)


@pytest.fixture(
    scope="module", params=[range(4), pytest.param(range(4, 80), marks=pytest.mark.soak)], ids=["quick", "long"]
)
def closes(request):
    return list(games(request.param))


def of(played, kind):
    return [event for event in played.events if isinstance(event, kind)]


def test_the_games_reach_nearly_every_kind_of_event(closes):
    seen = {type(event) for played in closes for event in played.events}
    rare = {events.Began, events.Edited, events.Ended, events.Razed, events.Carried, events.RitualBroken}
    rare |= {events.BoonsLost, events.Joined, events.StoodAside, events.Freed, events.Rumour}
    assert set(get_args(events.Event)) - rare <= seen


def test_the_order_of_seats_orders_and_trades_never_matters(closes):
    whim = Whim("shuffle")
    for played in closes:
        before = played.before.copy()
        before.warlocks = dict(whim.shuffled(before.warlocks.items()))
        drafts = {seat: whim.shuffled(draft) for seat, draft in whim.shuffled(played.orders.items())}
        thrown = dice(played.seed)
        assert resolve(played.rules, before, drafts, whim.shuffled(played.trades), thrown).state == played.after
        assert set(thrown.rolls) == set(played.rolls)


def test_a_close_leaves_its_input_alone_and_can_be_repeated(closes):
    for played in closes:
        stored = msgspec.json.encode([played.before, played.orders, played.trades])
        outcome = resolve(played.rules, played.before, played.orders, played.trades, dice(played.seed))
        assert (outcome.state, outcome.events) == (played.after, played.events)
        assert msgspec.json.encode([played.before, played.orders, played.trades]) == stored


def test_everything_survives_saving_and_loading(closes):
    record = tuple[State, dict[str, list[Order]], list[events.Event]]
    for played in closes:
        saved = (played.after, played.orders, played.events)
        assert msgspec.json.decode(msgspec.json.encode(saved), type=record) == saved


def test_a_position_can_be_fed_back_in(closes):
    # Reading one also checks that every Hero is in the right land, and every name and slot.
    for played in closes:
        state = read_scenario(played.rules, position(played.after), None, None).state
        assert state == played.after
        assert list(state.heroes) == list(played.after.heroes)


def test_friends_never_harm_each_other(closes):
    for played in closes:
        state = played.before.copy()
        broken = {each.pact.between for each in of(played, events.PactBroken)}
        state.pacts = [
            pact
            for pact in (*state.pacts, *(e.pact for e in of(played, events.PactMade)))
            if pact.between not in broken
        ]
        pairs = [
            (duel.attacker.seat, duel.defender.seat) for battle in of(played, events.Battle) for duel in battle.duels
        ]
        pairs += [(each.seat, each.former) for each in of(played, events.Captured)]
        pairs += [(each.seat, each.victim) for each in (*of(played, events.Struck), *of(played, events.Razed))]
        assert not [pair for pair in pairs if friends(state, *pair)]


def test_no_label_is_rolled_twice(closes):
    for played in closes:
        assert len({roll.label for roll in played.rolls}) == len(played.rolls)


def test_no_limit_is_broken(closes):
    for played in closes:
        rules, state = played.rules, played.after
        for seat, warlock in state.warlocks.items():
            assert state.provinces[warlock.tower].owner == seat
            assert state.ending or 0 <= warlock.mana <= stats.realm(rules, state, seat).mana_limit
            builders = sum("builder" in hero.traits for hero in played.before.heroes.values())
            built = [event for event in of(played, events.Built) if event.seat == seat]
            assert len(built) <= stats.stat(rules, played.before, seat, "builds") + builders
            raised = [order for order in played.orders[seat] if isinstance(order, Raise)]
            winter = season(played.before.turn) == "Winter"
            assert len(raised) <= (0 if winter else stats.stat(rules, played.before, seat, "raises"))
        for unknown in state.unknowns:
            waste = state.provinces[unknown.at]
            assert unknown.newborn or (waste.owner, waste.pieces, waste.improvements) == (None, {}, [])
        for province in state.provinces.values():
            assert province.owner is not None or province.pieces in ({}, {ARMY: 1})


def test_the_ledgers_add_up(closes):
    for played in closes:
        for seat, warlock in played.after.warlocks.items():
            before = played.before.warlocks[seat]
            mana = [event for event in of(played, events.ManaChanged) if event.seat == seat]
            research = [event for event in of(played, events.ResearchChanged) if event.seat == seat]
            assert before.mana + sum(event.amount for event in mana) == warlock.mana
            assert before.research + sum(event.amount for event in research) == warlock.research
            assert all(event.total >= 0 for event in mana + research)


def census(state):
    return sum((Counter(province.pieces) for province in state.provinces.values()), Counter())


def test_every_piece_is_accounted_for(closes):
    for played in closes:
        if of(played, events.Eliminated):
            continue
        count = census(played.before) + Counter({UNKNOWN: len(played.before.unknowns)})
        for event in played.events:
            match event:
                case events.Mustered():
                    count[event.kind] += event.count
                case events.IndependentsArmed():
                    count[ARMY] += len(event.armies)
                case events.UnknownBorn():
                    count[UNKNOWN] += 1
                case events.Starved() | events.Struck(killed=True):
                    count[event.kind] -= 1
                case events.Ordered(why=None) if hasattr(event.order, "kind"):
                    count[event.order.kind] -= event.order.count
                case events.Retreated(to=None):
                    count.subtract(dict(event.pieces))
                case events.Battle():
                    for side in (*event.attackers, event.defender):
                        count.subtract(dict(side.lost))
        assert count == census(played.after) + Counter({UNKNOWN: len(played.after.unknowns)})


def test_only_a_rival_or_a_battle_makes_a_legal_order_fail(closes):
    for played in closes[::3]:
        for seat, draft in played.orders.items():
            alone = resolve(played.rules, played.before, {seat: draft}, played.trades, dice(played.seed))
            failed = [event for event in alone.events if isinstance(event, events.Ordered) and event.why]
            assert all(isinstance(event.order, Build | Demolish) or "warded" in event.why for event in failed)


def test_a_legal_draft_is_kept_whole_in_any_order_and_beside_an_illegal_order(closes):
    whim = Whim("check")
    for played in closes[::5]:
        for seat, draft in played.orders.items():
            shuffled = whim.shuffled(draft)
            nonsense = Move(("EH", "LF"), ((ARMY, 1),))
            reading = check(View(played.rules, played.before, seat, played.trades), [nonsense, *shuffled])
            assert (reading.orders, len(reading.refused)) == (shuffled, 1)


def test_why_not_agrees_with_a_whole_dry_run(closes):
    whim = Whim("why")
    for played in closes[::5]:
        for seat, draft in played.orders.items():
            plan = dry_run(View(played.rules, played.before, seat, played.trades), draft)
            for order in filter(None, [random_order(plan, whim) for _ in range(6)]):
                assert (plan.why_not(order) is None) == (not any(plan.plus(order).errors)), order
