"""The first position, and what the default rules put in it."""

from collections import Counter

import msgspec
import pytest

from rules.core.dice import Dice, key_from_seed
from rules.core.errors import Refusal
from rules.wizards import signup
from rules.wizards.rulebook import Bonus, Building
from rules.wizards.setup import setup
from rules.wizards.stats import buildable, is_ocean, recruit_limit, recruitable, season
from tests.rules.wizards.kit import RULES, start, state_of


def walkable(state, origin):
    found = {origin: 0}
    queue = [origin]
    for at in queue:
        for to in state.exits(at):
            if to not in found and not is_ocean(RULES, state, to):
                found[to] = found[at] + 1
                queue.append(to)
    return found


def test_a_hill_dwarf_starts_as_in_the_originals_sample_report():
    state = start(4, 1)
    wizard = state.wizards[1]
    city = state.shires[wizard.city]
    assert list(wizard.stock.values()) == [1500, 800, 1500, 500, 300, 100, 0]
    assert msgspec.structs.astuple(wizard.ratings) == (250, 30, 44, 1, 70)
    assert (city.peasants, recruit_limit(RULES, city), city.morale, city.feed, city.tax) == (300, 60, 2.2, 1, "low")
    assert state.bands[0].units == {"HDMIL": 50}
    assert recruitable(RULES, state, wizard.city) == ["HDMIL", "HDSPE"]
    costs = {code: [*RULES.buildings[code].cost.values()] for code in buildable(RULES, state, wizard, wizard.city)}
    assert costs == {
        "BKS": [800, 200, 200], "CHR": [1000, 300, 500], "DOC": [500, 100, 50], "GRA": [300, 300, 200],
        "INF": [500, 200, 200], "INN": [800, 300, 200], "LIB": [1800, 200, 500], "LMI": [600, 600, 50],
        "MAR": [600, 200, 200], "MOA": [1300, 200, 300], "PAT": [500, 50], "TAV": [400, 150, 50],
        "WEL": [600, 200, 200],
    }  # fmt: skip
    assert [season(turn) for turn in (0, 1, 3, 4, 12, 13)] == ["winter", *["spring"] * 2, "summer", "winter", "spring"]


@pytest.mark.parametrize("seats", [2, 3, 5, 7, 24])
def test_every_city_has_the_same_land_around_it_and_a_way_to_every_other(seats):
    state = start(seats, seats)
    cities = [wizard.city for wizard in state.wizards.values()]
    homelands = []
    for city in cities:
        x, y = state.region(city).at
        near = [
            (state.region(at).terrain, shire.peasants, *shire.resources.items(), shire.place and shire.place.kind)
            for at, shire in state.shires.items()
            if (region := state.region(at)).plane == "ground" and max(abs(region.at[0] - x), abs(region.at[1] - y)) < 2
        ]
        homelands.append(Counter(near))
        assert state.region(city).coastal
    assert all(homeland == homelands[0] for homeland in homelands)
    steps = walkable(state, cities[0])
    assert min(steps[city] for city in cities[1:]) >= 7
    assert {state.region(at).plane for at in steps} == {"ground", "underworld"}
    assert all(at in state.exits(to) for at in state.shires for to in state.exits(at))


def test_the_world_does_not_depend_on_who_signed_up_first():
    sheets = [signup.read_sheet(RULES, name, {}) for name in ("Ada", "Bo", "Cy")]
    assert setup(RULES, sheets, Dice(key_from_seed(1))) == setup(RULES, sheets[::-1], Dice(key_from_seed(1)))


def test_a_sheet_takes_a_race_and_a_name_for_the_city():
    sheets = [signup.read_sheet(RULES, "Ada", {"race": "hill dwarfs", "city": " Demons  Pass"})]
    sheets.append(signup.read_sheet(RULES, "Bo", {"race": "any"}))
    state = setup(RULES, sheets, Dice(key_from_seed(1))).state
    region = state.region(state.wizards[1].city)
    assert (region.name, region.race) == ("Demons Pass", "hill_dwarves")
    with pytest.raises(Refusal, match="no start to choose"):
        signup.read_sheet(RULES, "Cy", {"start": "12,5"})


def test_a_concession_is_shared_with_mutual_allies_alone():
    wizards = "Ada: {city: '1,5', allies: [Bo, Cy]}, Bo: {city: '2,5', allies: [Ada]}, Cy: {city: '3,5'}"
    assert state_of(f"wizards: {{{wizards}}}").allies_of("Ada") == ("Bo",)


def test_there_is_enough_of_everything():
    least = {"races": 6, "terrains": 10, "buildings": 24, "units": 30, "ships": 5, "classes": 8, "artifacts": 20}
    least |= {"places": 12, "events": 10, "spells": 40, "disciplines": 10}
    assert [table for table, count in least.items() if len(getattr(RULES, table)) < count] == []


def test_each_entry_can_be_had_and_does_something():
    spells, places = RULES.spells.values(), RULES.places.values()
    needed = {code for table in (RULES.units, RULES.ships, RULES.buildings) for e in table.values() for code in e.needs}
    needed |= {RULES.town_hall, *(spell.building for spell in spells)}
    for code, building in RULES.buildings.items():
        terms = {key: getattr(building, key) for key in ("cost", "needs", "magic", "city_only", "race", "coastal")}
        assert code in needed or building != Building(building.name, **terms), code
    relics = {each.relic for each in (*spells, *RULES.disciplines.values())}
    found = {code for place in places for code in (*place.artifacts, place.relic)} | {each.artifact for each in spells}
    for code, artifact in RULES.artifacts.items():
        assert code in found, code
        assert code in relics or artifact.bonus != Bonus(), code
    called = {spell.unit for spell in spells} | {place.monster for place in places}
    assert all(unit.type in ("ordinary", "hired") or code in called for code, unit in RULES.units.items())
    assert all(spell.bonus != Bonus() for spell in spells if spell.effect == "enchant")
    assert all(event.peasants or event.morale or event.goods for event in RULES.events.values())
