"""Generated lands, lists of borders, and corrections in words."""

from functools import cache
from itertools import combinations

import pytest
from msgspec.structs import replace

from rules.core.errors import DataError, Refusal
from rules.core.maps.checks import checked, landmasses, troubles
from rules.core.maps.corrections import corrected
from rules.core.maps.form import ProvinceMap, polygons
from rules.core.maps.geometry import touching
from rules.core.maps.sources import expanded, seeded
from rules.core.schema import convert


def made(**typed):
    return checked(convert(expanded(typed), ProvinceMap))


def pairs(land, way):
    places = land.provinces
    return {frozenset((place.name, places[near].name)) for place in places.values() for near in getattr(place, way)}


def drawn_borders(land):
    places = list(land.provinces.values())
    return {frozenset((places[a].name, places[b].name)) for a, b in touching([place.shape for place in places])}


@pytest.mark.parametrize(("count", "islands"), [(6, 1), (6, 3), (40, 1), (36, 6), (60, 30)])
def test_a_generated_land_has_what_was_asked_for(count, islands):
    land = made(generate=count, islands=islands, seed=count)
    assert len(land.provinces) == count
    assert len(landmasses({code: replace(place, links=()) for code, place in land.provinces.items()})) == islands
    assert pairs(land, "borders") == drawn_borders(land)


def test_the_seed_alone_picks_the_land():
    assert made(generate=9, seed=1) == made(generate=9, seed=1) != made(generate=9, seed=2**32 - 1)
    assert seeded({"Map": {"generate": 9}}, 5) == {"Map": {"generate": 9, "seed": 5}}
    assert seeded({"map": {"generate": 9, "seed": 1}}, 5) == {"map": {"generate": 9, "seed": 1}}


def test_a_border_that_cannot_be_drawn_is_a_link():
    typed = [*combinations(["Ayr", "Bute", "Coll", "Dee", "Eigg"], 2), ("Eigg", "Fife")]
    land = made(borders=[list(pair) for pair in typed])
    assert pairs(land, "neighbours") == set(map(frozenset, typed))
    assert pairs(land, "links")
    assert pairs(land, "borders") == drawn_borders(land)


def test_provinces_may_list_their_own_borders():
    land = made(
        provinces={"G": {"name": "Gaul", "borders": ["Kent", "R"]}, "K": {"name": "Kent"}, "R": {"name": "Rome"}}
    )
    assert land.provinces["K"].borders == ("G",)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ({"generate": 1001}, "1,000"),
        ({"generate": 8, "islands": 5}, "at most 4 islands"),
        ({"borders": {"Gaul": "Kent, Rome", "Tyre": "Sidon"}}, "No path leads from Tyre and Sidon"),
        ({"borders": {"Gaul": "gaul"}}, "its own neighbour"),
        ({"borders": {"Gaul": "Kent, Rome", "Kent": "Rome"}}, "could not start apart"),
    ],
)
def test_a_faulty_source_is_refused(typed, reason):
    with pytest.raises(DataError, match=reason):
        made(**typed)


@cache
def chain():
    """Numbered 1 to 5, each next to the last."""
    return made(borders=[["Ayr", "Bute"], ["Bute", "Coll"], ["Coll", "Dee"], ["Dee", "Eigg"]])


def test_corrections_keep_the_numbers_and_may_use_new_names():
    text = (
        'rename 1 to "Isle of Man"; merge 2 and 3; name 3 Gaul; link isle of man with Eigg; start 5; terrain 4, 5 hills'
    )
    land, done = corrected(chain(), text)
    assert {code: place.number for code, place in land.provinces.items()} == {"IOM": 1, "GAU": 2, "DEE": 4, "EIG": 5}
    assert pairs(land, "links") == {frozenset(("Isle of Man", "Eigg"))}
    assert pairs(land, "borders") == drawn_borders(land)
    assert len(polygons(land.provinces["GAU"].shape)) == 1
    assert (land.provinces["EIG"].start, land.provinces["DEE"].terrain) == (True, "hills")
    assert done[1] == "3 Coll joined 2 Bute."
    assert checked(land) == land


def test_new_sea_cuts_nobody_off():
    land, done = corrected(chain(), "3 is sea")
    assert pairs(land, "links") == {frozenset(("Bute", "Dee"))}
    assert done == ["3 Coll became sea.", "2 Bute and 4 Dee are linked, so that neither is cut off."]


def test_a_comma_before_a_verb_begins_another_correction():
    assert corrected(chain(), "name 1 Gaul, name 2 Rome; make 5 sea") == corrected(
        chain(), "name 1 Gaul; name 2 Rome; sea 5"
    )


def test_unlinking_may_make_trouble_that_linking_mends():
    land, _ = corrected(chain(), "unlink 4 5; start 1 2")
    assert [trouble.codes for trouble in troubles(land)] == [("EIG",), ("AYR", "BUE")]
    assert corrected(land, "link 5 4; unstart 1 2")[0] == chain()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("name 1 Gaul; sea 9", '"sea 9": No province has the number 9. Nothing was changed'),
        ("name 1 Bute", "Province 2 is already called Bute"),
        ("merge 2", "two or more"),
        ("link 1 2 3", "two different provinces"),
        ("unlink 1 5", "It is next to 2 Bute"),
        ("sea 1 2 3 4 5", "but not all"),
        ("art on", "holds no picture"),
        ("prettier", "name PROVINCE NAME"),
    ],
)
def test_a_faulty_correction_is_refused(text, reason):
    with pytest.raises(Refusal, match=reason):
        corrected(chain(), text)
