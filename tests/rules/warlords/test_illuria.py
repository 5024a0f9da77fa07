"""The laws of the land of Illuria."""

from collections import Counter
from itertools import combinations

from rules.warlords.armies import gait, new_army
from rules.warlords.geography import FAR
from rules.warlords.paths import route
from tests.rules.warlords.kit import illuria

ISLAND = {"tal", "minbourne"}


def reach(kind, squares):
    rules = illuria()
    return rules.geography.distances(gait(rules, [new_army(rules, kind)]), tuple(squares))


def test_it_has_eighty_cities_every_terrain_and_the_rulebooks_sites():
    rules = illuria()
    kinds = Counter(site.kind for site in rules.map.sites.values())
    assert (rules.geography.width, rules.geography.height, len(rules.cities)) == (80, 112, 80)
    assert set("".join(rules.map.rows)) == set("rb~sfh^.m")
    assert (kinds["temple"], kinds["library"], kinds["sage"]) == (4, 2, 2)
    assert kinds["ruin"] >= 2 * len(rules.artifacts)


def test_a_hero_can_walk_everywhere_but_to_the_islands():
    land = illuria().geography
    field = reach("hero", land.squares["elvallie"])
    cut_off = {key for key, squares in land.squares.items() if field[squares[0]] == FAR}
    assert cut_off == ISLAND | {"gull_tower", "hithil_library"}


def test_a_navy_from_any_port_can_sail_to_every_other_and_into_the_lake():
    rules = illuria()
    land = rules.geography
    field = reach("navy", [0])
    for key, town in rules.cities.items():
        wet = [field[at] for at in land.ring(key) if land.terrain(at) in rules.armies["navy"].costs]
        assert "navy" not in town.armies or (wet and max(wet) < FAR), key
    assert any(field[at] < FAR for at in range(land.size) if land.apart(at, land.squares["hithil_library"][0]) == 2)


def test_only_bridges_join_the_north_to_the_south():
    rules = illuria()
    land = rules.geography
    bridges = {at for at in range(land.size) if land.terrain(at) == "bridge"}
    hero = [new_army(rules, "hero")]
    assert route(rules, land.squares["khamar"][0], hero, "elvallie", set())
    assert route(rules, land.squares["khamar"][0], hero, "elvallie", bridges) is None


def test_a_far_city_can_be_reached_by_its_last_open_square_and_no_longer():
    rules = illuria()
    land, hero = rules.geography, [new_army(rules, "hero")]
    start, ring = land.squares["elvallie"][0], land.ring("bane_citadel")
    assert ring[0] in route(rules, start, hero, "bane_citadel", set(ring[1:])).squares
    assert route(rules, start, hero, "bane_citadel", set(ring)) is None


def test_the_cities_run_from_north_to_south_in_the_order_of_the_table():
    rules = illuria()
    rows = [rules.map.cities[key][1] for key in rules.cities]
    assert all(earlier <= later + 8 for earlier, later in combinations(rows, 2))


def test_the_capitals_lie_where_the_rulebook_puts_them():
    at = illuria().map.cities
    assert at["enmouth"][0] < at["khamar"][0] < at["dunethel"][0] < at["kor"][0]
    assert at["stormheim"][0] < at["elvallie"][0] < at["marthos"][0]
    assert at["bane_citadel"][1] < at["kor"][1] < at["marthos"][1]


def test_every_empire_has_two_neutral_cities_within_two_turns_of_its_first_hero():
    rules = illuria()
    capitals = {empire.capital for empire in rules.empires.values()}
    for capital in capitals:
        field = reach("hero", rules.geography.squares[capital])
        away = {key: min(field[at] for at in rules.geography.squares[key]) for key in rules.cities}
        assert sum(away[key] <= 24 for key in rules.cities.keys() - capitals) >= 2, capital
        assert all(away[key] > 12 for key in capitals - {capital}), capital


def test_the_tutorials_hero_and_archers_reach_charling_in_one_turn():
    rules = illuria()
    armies = [new_army(rules, "hero"), new_army(rules, "elven_archers")]
    way = route(rules, rules.geography.squares["elvallie"][1], armies, "charling", set(), last=rules.movement.attack)
    assert sum(way.costs) <= 12
