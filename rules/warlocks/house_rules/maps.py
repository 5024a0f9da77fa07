"""A map is a connected patch of hexagons on which at least two Warlocks can start."""

import re
from collections.abc import Iterable
from itertools import combinations
from typing import cast

from msgspec.structs import replace

from rules.core.errors import DataError, KeyPath
from rules.core.house_rules import check_distinct
from rules.core.maps.checks import checked, troubles, two_way
from rules.core.maps.starts import fair_starts
from rules.core.prose import listed
from rules.core.spelling import advice, bare, check_once, shown
from rules.warlocks.house_rules.naming import as_ordered, check_name
from rules.warlocks.rulebook import Map, ProvinceSpec, Rules
from rules.warlocks.signup.starts import FEWEST_SEATS, MOST_SEATS

WIDEST = 40
"""Steps across, beyond which a picture of the map could not be read."""

_PROVINCES: KeyPath = ("map", "provinces")
_TERRAINS = ("plains", "forest", "hills", "mountains", "marsh", "desert")
_AROUND = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))


def checked_map(typed: Map) -> Map:
    """The map with its codes in capitals, and its borders and fair starts filled in. Raises DataError."""
    places = _by_code(typed.provinces)
    spellings = {bare(word): code for code, place in places.items() for word in (place.name, code)}
    shaped = any(place.shape for place in places.values())
    land = _with_shapes(replace(typed, provinces=places)) if shaped else _with_hexes(typed, places, spellings)
    starts = {
        seats: _codes(row, spellings, ("map", "fair_starts", str(seats))) for seats, row in typed.fair_starts.items()
    }
    _check_starts(land, starts)
    if shaped or any(place.start for place in places.values()):
        starts |= fair_starts(land.provinces, [n for n in range(FEWEST_SEATS, MOST_SEATS + 1) if n not in starts])
    return replace(land, fair_starts=dict(sorted(starts.items())))


def check_terrains(rules: Rules) -> None:
    """Raises DataError if a bonus is for a terrain that is neither on the map nor one of the usual ones."""
    known = sorted({*_TERRAINS, *(place.terrain for place in rules.map.provinces.values() if place.terrain)})
    for key in rules.terrains:
        if key not in known:
            raise DataError(("terrains", key), f"No province has the terrain {shown(key)}. {advice(key, known)}")


def _with_shapes(land: Map) -> Map:
    for code, place in land.provinces.items():
        if place.at:
            raise DataError((*_PROVINCES, code, "at"), "This map has shapes, so “at” has no use. Leave it out.")
    return cast(Map, checked(land))


def _with_hexes(typed: Map, places: dict[str, ProvinceSpec], spellings: dict[str, str]) -> Map:
    if typed.art:
        raise DataError(("map", "art"), "Only a map that was read from a picture can keep it as its art.")
    cells: dict[tuple[int, int], str] = {}
    for code, place in places.items():
        if place.at is None:
            raise DataError((*_PROVINCES, code), "This lacks “at”.")
        if (other := cells.setdefault(place.at, code)) != code:
            raise DataError((*_PROVINCES, code, "at"), f"{other} is already at {list(place.at)}.")
    for (q, r), code in cells.items():
        touching = tuple(cells[cell] for right, down in _AROUND if (cell := (q + right, r + down)) in cells)
        given = _codes(places[code].borders, spellings, (*_PROVINCES, code, "borders"))
        if given:
            _check_borders(code, given, touching)
        places[code] = replace(places[code], borders=touching)
    # Borders keep their order round the cell, on which the replay of a game depends.
    linked = {code: replace(place, borders=places[code].borders) for code, place in two_way(places).items()}
    land = replace(typed, provinces=linked)
    _check_shape(land, cells)
    for trouble in troubles(land):
        raise DataError((*_PROVINCES, *trouble.codes[:1]), trouble.problem)
    return land


def fit_to_map(rules: Rules, land: Map, conquest_out_of: int | None) -> Rules:
    """The rules with this map. A conquest that was set for another map becomes the same share of this one."""
    size, needed = len(land.provinces), rules.victory.provinces
    if needed is not None and conquest_out_of:
        needed = max(2, -(-needed * size // conquest_out_of))
    if needed is not None and needed > size:
        raise DataError(("victory", "provinces"), f"Nobody could own {needed} provinces, since the map has {size}.")
    return replace(rules, map=land, victory=replace(rules.victory, provinces=needed))


def _by_code(typed: dict[str, ProvinceSpec]) -> dict[str, ProvinceSpec]:
    places: dict[str, ProvinceSpec] = {}
    for key, place in typed.items():
        code = key.upper()
        if not re.fullmatch(r"[^\W\d_][^\W_]{0,5}", code):
            raise DataError((*_PROVINCES, key), "A code is up to 6 letters and digits, and begins with a letter.")
        check_once(code, places, (*_PROVINCES, key))
        if not place.name:
            raise DataError((*_PROVINCES, key), "This lacks “name”.")
        places[code] = replace(place, name=" ".join(place.name.split()))
        check_name(places[code].name, (*_PROVINCES, key, "name"))
    codes = [(code, (*_PROVINCES, code), code) for code in places]
    names = [(place.name, (*_PROVINCES, code, "name"), code) for code, place in places.items()]
    check_distinct([*codes, *names], as_ordered)
    return places


def _codes(typed: Iterable[str], spellings: dict[str, str], path: KeyPath) -> tuple[str, ...]:
    codes: list[str] = []
    for place, word in enumerate(typed):
        if (code := spellings.get(bare(word))) is None:
            known = dict.fromkeys(spellings.values())
            raise DataError((*path, place), f"There is no province {shown(word)}. {advice(word, known)}")
        if code in codes:
            raise DataError((*path, place), f"{code} is listed twice.")
        codes.append(code)
    return tuple(codes)


def _check_borders(code: str, given: tuple[str, ...], touching: tuple[str, ...]) -> None:
    path = (*_PROVINCES, code, "borders")
    way_out = "Correct it, or leave “borders” out and it is worked out from “at”."
    if extra := [other for other in given if other not in touching]:
        raise DataError(path, f"The cell of {code} does not touch {listed(extra[:6])}. {way_out}")
    if missing := [other for other in touching if other not in given]:
        raise DataError(path, f"The cell of {code} also touches {listed(missing, 'and')}. {way_out}")


def _check_shape(land: Map, cells: Iterable[tuple[int, int]]) -> None:
    mainland = land.distances(next(iter(land.provinces)))
    if len(mainland) < len(land.provinces):
        mainland = max((land.distances(code) for code in land.provinces), key=len)
        island = next(code for code in land.provinces if code not in mainland)
        problem = f"No path leads from {island} to {next(iter(mainland))}. The map must be connected."
        raise DataError((*_PROVINCES, island), problem)
    cubes = [(q, r, q + r) for q, r in cells]
    if (width := max(max(axis) - min(axis) for axis in zip(*cubes, strict=True))) > WIDEST:
        raise DataError(_PROVINCES, f"The map is {width} steps across, and the limit is {WIDEST}.")
    if width < 2:
        raise DataError(_PROVINCES, "Every province borders every other, so two Warlocks could not start apart.")


def _check_starts(land: Map, starts: dict[int, tuple[str, ...]]) -> None:
    for seats, codes in starts.items():
        path = ("map", "fair_starts", str(seats))
        if not 2 <= seats <= MOST_SEATS:
            raise DataError(path, f"A game has from 2 to {MOST_SEATS} players.")
        if len(codes) != seats:
            raise DataError(path, f"{seats} players need {seats} starts, and this has {len(codes)}.")
        for one, other in combinations(codes, 2):
            if other in land.provinces[one].neighbours:
                raise DataError(path, f"{one} borders {other}, and no start may border another.")
