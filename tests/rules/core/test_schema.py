from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct

from rules.core.errors import DataError
from rules.core.schema import Code, Id, convert, merge


class Bite(Struct, tag_field="kind", tag="bite"):
    chance: Annotated[int, Meta(ge=0, le=100)]


class Howl(Struct, tag_field="kind", tag="long_howl"):
    pass


class Beast(Struct):
    defense: int
    name: str = ""
    lair: Code | None = None
    eats: tuple[Id, ...] = ()
    tame: bool = False
    mood: Literal["calm", "very_cross"] = "calm"
    tricks: list[Bite | Howl] = []


class Zoo(Struct):
    beasts: dict[Id, Beast] = {}
    closing_turn: int | None = 9


def test_data_is_read_however_it_was_typed():
    wolf = {
        "Defence": "−2",
        "NAME": " Old McGrey ",
        "lair": "wh",
        "eats": "Red Deer, hare",
        "tame": "Yes",
        "mood": "Very cross",
        "tricks": [{"Kind": "Bite", "chance": "50%"}, {"kind": "long howl"}],
    }
    assert convert({"Beasts": {"Sea-Wolf": wolf}, "Closing Turn": "1,000"}, Zoo) == Zoo(
        {"sea_wolf": Beast(-2, "Old McGrey", "WH", ("red_deer", "hare"), True, "very_cross", [Bite(50), Howl()])}, 1000
    )


@pytest.mark.parametrize(
    ("wolf", "path", "problem"),
    [
        ({"defnse": 1}, ("defnse",), "Did you mean “defense”?"),
        ({}, (), "lacks “defense”"),
        ({"defense": None}, ("defense",), "needs a value"),
        ({"defense": 1, "Defense": 2}, ("Defense",), "given twice"),
        ({"defense": 1.5}, ("defense",), "whole number"),
        ({"defense": "1,5"}, ("defense",), "whole number"),
        ({"defense": "1.000"}, ("defense",), "whole number"),
        ({"defense": True}, ("defense",), "whole number"),
        ({"defense": 10**20}, ("defense",), "at most 1,000,000,000"),
        ({"defense": 1, "tame": "maybe"}, ("tame",), "true or false"),
        ({"defense": 1, "name": ["a"]}, ("name",), "not a list"),
        ({"defense": 1, "mood": "clam"}, ("mood",), "Did you mean “calm”?"),
        ({"defense": 1, "tricks": [{"chance": 1}]}, ("tricks", 0), "one of bite, long_howl"),
        ({"defense": 1, "tricks": ["bite"]}, ("tricks", 0), "set of keys"),
        ({"defense": 1, "tricks": [{"kind": "bite", "chance": 101}]}, ("tricks", 0, "chance"), "at most 100"),
    ],
)
def test_a_mistake_has_its_path_and_its_cause(wolf, path, problem):
    with pytest.raises(DataError) as caught:
        convert({"beasts": {"wolf": wolf}}, Zoo, ("zoo",))
    assert caught.value.path == ("zoo", "beasts", "wolf", *path)
    assert problem in caught.value.problem


def test_mappings_merge_lists_replace_and_null_removes():
    base = {"beasts": {"sea_wolf": {"defense": 1, "eats": ["hare"]}, "bear": {"defense": 3}}}
    layers = [base, {"Beasts": {"SeaWolf": {"Eats": ["deer"]}, "Bear": None}, "closing turn": None}, {"beasts": None}]
    assert convert(merge(layers, Zoo), Zoo) == Zoo({"sea_wolf": Beast(1, eats=("deer",))}, None)
    assert base == {"beasts": {"sea_wolf": {"defense": 1, "eats": ["hare"]}, "bear": {"defense": 3}}}


def test_removing_what_is_not_there_is_a_mistake():
    with pytest.raises(DataError, match="Did you mean “bear”"):
        merge([{"beasts": {"bear": {"defense": 3}}}, {"beasts": {"baer": None}}], Zoo)
