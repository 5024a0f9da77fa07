"""What holds in every game, on every map and in every battle."""

from collections import Counter

import pytest

from rules.core.dice import Whim
from rules.core.ruleset import CARETAKER
from rules.core.work import Budget
from rules.romans import forces, realm
from rules.romans.events import Battle, Note, Taken
from rules.romans.geography import geography_of
from rules.romans.orders import Move, War
from rules.romans.state import Unit
from rules.romans.turn.combat import MOST_DICE, Side, Stream
from tests.rules.romans.kit import GAME, dice, history, opening

RULES, BOARD = GAME.rules, geography_of(GAME.rules)


def assert_sound(state):
    for unit in state.units():
        nation = state.nations[unit.nation]
        assert unit.troops
        assert min(unit.troops.values()) > 0
        assert 1 <= unit.morale <= 100
        if unit.aboard:
            assert unit.at == nation.units[unit.aboard].at
            assert forces.free_room(RULES, nation, nation.units[unit.aboard]) >= 0
        else:
            assert BOARD.admits(unit.at, forces.navigation(RULES, unit))
    assert all(nation.treasury >= 0 and nation.manpower >= 0 for nation in state.nations.values())


def test_computer_games_keep_every_unit_where_it_can_be():
    for _, state, _ in history(3, 12):
        assert_sound(state)


def test_wild_orders_keep_every_unit_where_it_can_be():
    state, whim, battles = history(3, 12)[5][1].copy(), Whim(2), 0
    state.wars = [(one, other) for one in RULES.powers for other in RULES.powers if one < other]
    for number in range(15):
        orders = {
            nation.seat: [
                Move(name, whim.pick(["", "", "F", "D"]) + keys + whim.pick(["", "", "B"]), whim.pick(range(1, 6)))
                for name in nation.units
                for length in (9, 0, 3)
                for keys in ["".join(whim.pick("123456789") for _ in range(length))]
            ]
            for nation in state.nations.values()
            if nation.seat
        }
        outcome = GAME.resolve(state, orders, (), dice(number))
        state, battles = outcome.state, battles + sum(isinstance(event, Battle) for event in outcome.events)
        assert_sound(state)
    assert battles


@pytest.mark.parametrize("level", GAME.levels)
def test_every_level_lands_armies_and_takes_towns(level):
    events = [event for _, _, events in history(1 if level == "easy" else 3, 12, level) for event in events]
    assert any(isinstance(event, Note) and event.kind == "landed" for event in events)
    assert sum(isinstance(event, Taken) for event in events) > 10


def test_a_caretaker_starts_no_war_and_takes_no_town():
    played = history(3, 6, CARETAKER)
    assert not any(isinstance(order, War) for orders, _, _ in played for each in orders.values() for order in each)
    assert not any(isinstance(event, Taken) and event.by in RULES.powers for _, _, events in played for event in events)


def test_coastal_water_links_every_port_and_every_town_can_be_reached():
    by_sea = BOARD.distances(BOARD.sites["Rome"], 1)
    by_land = BOARD.distances(BOARD.sites["Rome"], 0)
    assert BOARD.ports <= by_sea.keys()
    assert {town for town, cell in BOARD.sites.items() if cell not in by_land} == {
        "Aleria", "Caralis", "Palma", "Gortyn", "Salamis",
    }  # fmt: skip


def test_revenue_counts_towns_and_two_thirds_of_a_province():
    nobody = dict.fromkeys(opening().towns, "gauls")

    def revenue(*towns):
        return realm.revenues(RULES, nobody | dict.fromkeys(towns, "rome"))["rome"]

    assert [revenue(town) for town in ("Tolosa", "Capua", "Athens", "Rome")] == [25, 40, 90, 200]
    assert revenue("Rome", "Capua") == 200 + 40 + 20
    assert revenue("Tolosa", "Burdigala") == 25 + 25 + 10
    assert RULES.victory == 1500


@pytest.mark.parametrize(
    ("troop", "hit", "survive"),
    [("quinquereme", 45, 50), ("trireme", 33, 25), ("transport", 6, 0), ("infantry", 62, 85)],
)
def test_the_chances_to_hit_and_to_survive(troop, hit, survive):
    unit = Unit("rome", "1" if troop == "infantry" else "A", (0, 0), {troop: 40_000}, 62)
    side = Side(unit, 3, 0, dict(unit.troops), 62)
    assert side.hits(RULES, Stream(1, Budget(MOST_DICE))) / 400 == pytest.approx(hit, abs=0.7)
    assert side.suffer(RULES, 40_000, Stream(2, Budget(MOST_DICE))) / 400 == pytest.approx(100 - survive, abs=0.7)


@pytest.mark.soak
def test_most_games_are_won_and_by_many_powers():
    ends = [history(seed, 999)[-1][1] for seed in range(1, 25)]
    assert sum(state.ending == "revenue" for state in ends) > len(ends) / 2
    assert len(Counter(state.winners for state in ends)) >= 4
