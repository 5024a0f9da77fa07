"""Warlocks on maps with shapes, links and terrains."""

from itertools import combinations

import msgspec
import pytest

from bot.host.engine.rulebooks import load_ruleset
from rules.core.errors import Refusal
from rules.core.maps.form import Province
from rules.core.maps.graph import Graph
from rules.core.maps.spacing import spread
from rules.core.maps.starts import fair_starts
from rules.warlocks import stats
from rules.warlocks.rulebook import Rules
from rules.warlocks.signup import usual_seats
from tests.bot.drawing.positions import NAMES, late_game

STRAIT = """
map:
  size: [400, 100]
  provinces:
    A: {name: Ash, shape: "0,0 100,0 100,100 0,100", borders: [Birch]}
    B: {name: Birch, shape: "100,0 200,0 200,100 100,100", terrain: Salt Flats}
    C: {name: Cedar, shape: "300,0 400,0 400,100 300,100", links: [B]}
"""
TERRAINS = """
terrains: {mountains: {defense: 2, income: 1, research: 3}}
map: {provinces: {EH: {terrain: Mountains}}}
"""


def game(text):
    return load_ruleset("warlocks", house=("house.yaml", text.encode()))


def ring(size, marked=()):
    return {
        f"P{n}": Province(borders=(f"P{(n - 1) % size}", f"P{(n + 1) % size}"), start=n in marked) for n in range(size)
    }


def test_a_link_is_a_step_both_ways_and_is_frozen_with_the_rules():
    rules = game(STRAIT).rules
    assert (rules.borders("B"), rules.borders("C"), rules.map.distances("A")["C"]) == (("A", "C"), ("B",), 2)
    assert (rules.map.fair_starts, rules.victory.provinces) == ({2: ("A", "C")}, 2)
    assert msgspec.json.decode(msgspec.json.encode(rules), type=Rules) == rules


def test_a_link_joins_an_island_of_hexes():
    hexes = "provinces: {A: {name: Ash, at: [0, 0]}, B: {name: Birch, at: [1, 0]}, C: {name: Cedar, at: [3, 0]%s}}"
    assert game(hexes % ", links: [Birch]").rules.borders("B") == ("A", "C")
    with pytest.raises(Refusal, match="No path leads from C"):
        game(hexes % "")


def test_a_list_of_borders_and_a_generated_land_are_maps():
    listed = game("map: {borders: {Gaul: [Kent, Rome], Rome: [Sicily]}}").rules
    near = {listed.place(code): {*map(listed.place, listed.borders(code))} for code in listed.map.provinces}
    assert near == {"Gaul": {"Kent", "Rome"}, "Kent": {"Gaul"}, "Rome": {"Gaul", "Sicily"}, "Sicily": {"Rome"}}
    assert len(game("map: {generate: 12}").rules.map.provinces) == 12


def test_a_terrain_gives_its_bonuses_and_the_manual_says_where():
    hilly = game(TERRAINS)
    state, owner = late_game()[0].state, NAMES[0]
    assert ("Mountains", 2) in [
        (bonus.name, bonus.amount) for bonus in stats.bonuses(hilly.rules, state, owner, "army", "EH", "defense")
    ]
    attack = stats.bonuses(hilly.rules, state, NAMES[1], "army", "EH", "attack")
    assert "Mountains" not in [bonus.name for bonus in attack]
    plain, rich = (stats.realm(each.rules, state, owner) for each in (load_ruleset("warlocks"), hilly))
    assert (rich.net_income - plain.net_income, stats.total(rich.research) - stats.total(plain.research)) == (1, 3)
    assert "Mountains: +2 Defense, +1 Mana a turn and +3 research a turn, in each of EH." in repr(hilly.topics())


def test_a_bonus_is_for_a_terrain_that_exists():
    assert game(STRAIT + "terrains: {salt flats: {income: 1}}").rules.grounds["B"][0] == "Salt Flats"
    with pytest.raises(Refusal, match=r"montains.*mountains"):
        game("terrains: {montains: {defense: 1}}")


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_fair_starts_on_a_ring_are_evenly_spaced(players):
    at = sorted(int(code[1:]) for code in fair_starts(ring(24), [players])[players])
    assert {(b - a) % 24 for a, b in zip(at, [*at[1:], at[0]], strict=True)} == {24 // players}


def test_marked_starts_come_first_and_a_crowd_gets_none():
    found = fair_starts(ring(12, marked=(1, 3, 7)), [2, 3, 4, 7])
    assert (found[2], found[3]) == (("P1", "P7"), ("P1", "P3", "P7"))
    assert set(found[4]) - {"P9", "P10"} == {"P1", "P3", "P7"}
    assert 7 not in found


def test_starts_are_spread_round_a_chosen_one_on_the_largest_map():
    graph = Graph.of(ring(1000))
    starts = ("P5", *spread(graph, ("P5",), 7))
    assert len(starts) == 8
    assert min(graph.distances(one)[other] for one, other in combinations(starts, 2)) > 20


@pytest.mark.parametrize(("preset", "usual", "counts"), [("isles", 6, (2, 3, 6)), ("skarn", 3, (2, 3))])
def test_every_start_of_our_lands_has_the_same_surroundings(preset, usual, counts):
    rules = load_ruleset("warlocks", preset=preset).rules
    assert usual_seats(rules) == usual
    for count in counts:
        assert len({tuple(rules.map.distances(code).values()) for code in rules.map.fair_starts[count]}) == 1
