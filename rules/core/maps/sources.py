"""The sources that house rules can hold under `map:` in place of shapes: a number to generate, or a list of borders."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from rules.core.errors import DataError, blamed_on
from rules.core.house_rules import part
from rules.core.maps.checks import PROVINCES, troubles, two_way
from rules.core.maps.form import MOST_PROVINCES, Name, Province, ProvinceMap
from rules.core.maps.naming import checked_name, codes_for
from rules.core.names import fold
from rules.core.schema import Code, convert, to_plain
from rules.core.spelling import find

_FEWEST_TO_AN_ISLAND = 2


class _Recipe(Struct, frozen=True):
    generate: Annotated[int, Meta(ge=6, le=MOST_PROVINCES)]
    islands: Annotated[int, Meta(ge=1, le=50)] = 1
    seed: Annotated[int, Meta(ge=0, le=2**32)] = 0


class _Lists(Struct, frozen=True):
    borders: dict[str, tuple[str, ...]] | tuple[tuple[str, str], ...]
    links: dict[str, tuple[str, ...]] | tuple[tuple[str, str], ...] = ()


class _Shapeless(Struct, frozen=True):
    provinces: Annotated[dict[Code, Province], Meta(max_length=MOST_PROVINCES)]


def expanded(typed: Any) -> Any:
    """A file's value for `map`, with such a source made into the plain data of a ProvinceMap. Raises DataError.

    Its other keys are kept, and any other value is returned as it is.
    """
    if part(typed, "generate") is not None:
        keys, land = _Recipe.__struct_fields__, _generated(convert(_only(typed, _Recipe), _Recipe, ("map",)))
    elif part(typed, "borders") is not None:
        keys, land = _Lists.__struct_fields__, _from_lists(convert(_only(typed, _Lists), _Lists, ("map",)))
    elif _is_shapeless(part(typed, "provinces")):
        places = convert(_only(typed, _Shapeless), _Shapeless, ("map",)).provinces
        keys, land = _Shapeless.__struct_fields__, _laid_out(places, "provinces")
    else:
        return typed
    others = {key: value for key, value in typed.items() if not find(key, keys)}
    if key := find("provinces", others):
        raise DataError(("map", key), f"“{keys[0]}” makes the provinces. Keep one of the two.")
    return {key: value for key, value in to_plain(land).items() if not find(key, others)} | others


def seeded(layer: Mapping[str, Any], seed: int) -> Mapping[str, Any]:
    """A layer of house rules with that seed, if it asks for a new land and leaves it to the game which."""
    if part(layer, "map", "generate") is None or part(layer, "map", "seed") is not None:
        return layer
    key = find("map", layer) or "map"
    return {**layer, key: {each: value for each, value in layer[key].items() if value is not None} | {"seed": seed}}


def _only(typed: Mapping[str, Any], kind: type[Struct]) -> dict[str, Any]:
    return {key: value for key, value in typed.items() if find(key, kind.__struct_fields__)}


def _is_shapeless(places: Any) -> bool:
    """Whether provinces are given with neighbours but no positions. Without either, they are a mistake."""
    if not isinstance(places, Mapping):
        return False
    given = {key for key in ("at", "shape", "borders", "links") if any(part(each, key) for each in places.values())}
    return bool(given) and given <= {"borders", "links"}


def _generated(recipe: _Recipe) -> ProvinceMap:
    if recipe.islands > (most := recipe.generate // _FEWEST_TO_AN_ISLAND):
        raise DataError(("map", "islands"), f"{recipe.generate} provinces make at most {most} islands.")
    from rules.core.maps.generation import generated

    return generated(recipe.generate, recipe.seed, recipe.islands)


def _from_lists(lists: _Lists) -> ProvinceMap:
    """The map of `Gaul: [Kent, Rome]` lines, or of pairs. Every name in them is a province."""
    names: dict[str, Name] = {}
    pairs: dict[str, list[tuple[str, str]]] = {"borders": [], "links": []}
    for key, found in pairs.items():
        given = getattr(lists, key)
        rows = given.items() if isinstance(given, dict) else [(one, (other,)) for one, other in given]
        for index, (one, others) in enumerate(rows):
            path = ("map", key, one if isinstance(given, dict) else index)
            with blamed_on(*path):
                for name in (one, *others):
                    names.setdefault(fold(name), checked_name(name))
            if fold(one) in map(fold, others):
                raise DataError(path, f"{one} cannot be its own neighbour.")
            if len(names) > MOST_PROVINCES:
                raise DataError(path, f"This passes the limit of {MOST_PROVINCES:,} provinces.")
            found += [(fold(one), fold(other)) for other in others]
    codes = dict(zip(names, codes_for(list(names.values())), strict=True))
    near: dict[str, dict[str, list[str]]] = {name: {key: [] for key in pairs} for name in names}
    for key, found in pairs.items():
        for one, other in found:
            near[one][key].append(codes[other])
    places = {
        codes[key]: Province(name, borders=tuple(near[key]["borders"]), links=tuple(near[key]["links"]))
        for key, name in names.items()
    }
    return _laid_out(places, "borders")


def _laid_out(typed: Mapping[str, Province], key: str) -> ProvinceMap:
    places = two_way({code: replace(place, name=place.name or code.title()) for code, place in typed.items()})
    for trouble in troubles(ProvinceMap(places)):
        path = (*PROVINCES, *trouble.codes[:1]) if key == "provinces" else ("map", key)
        raise DataError(path, trouble.problem)
    from rules.core.maps.layout import laid_out

    return laid_out(places)
