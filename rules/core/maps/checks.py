"""What keeps a map of provinces from being played, and which provinces are the trouble."""

import re
from collections.abc import Iterator, Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.core.errors import DataError, KeyPath
from rules.core.maps.form import MOST_POINTS, Province, ProvinceMap, picture_bytes, polygons
from rules.core.names import fold
from rules.core.paths import breadth_first
from rules.core.prose import many, some
from rules.core.spelling import advice, bare, shown

ProvinceT = TypeVar("ProvinceT", bound=Province)

CODE = re.compile(r"[^\W\d_][^\W_]{0,5}")
PROVINCES: KeyPath = ("map", "provinces")
_MOST_SPREAD = 40
"""How many times the boxes around the provinces may cover the map, which bounds the painter's memory. Few pass 3."""


class Trouble(Struct, frozen=True):
    """One reason why a map cannot be played."""

    problem: str
    codes: tuple[str, ...] = ()
    """The provinces to mark on the preview."""


def checked(land: ProvinceMap) -> ProvinceMap:
    """As `well_formed`, for a map that must be playable too."""
    land = well_formed(land)
    for trouble in troubles(land):
        raise DataError((*PROVINCES, *trouble.codes[:1]), trouble.problem)
    return land


def well_formed(land: ProvinceMap) -> ProvinceMap:
    """A map with shapes, as a file gave it, with each border and link listed at both ends. Raises DataError."""
    for code in land.provinces:
        if not CODE.fullmatch(code):
            raise DataError((*PROVINCES, code), "A code is up to 6 letters and digits, and begins with a letter.")
    land = replace(land, provinces=two_way(land.provinces))
    _check_shapes(land)
    _check_picture(land)
    return land


def two_way(provinces: Mapping[str, ProvinceT]) -> dict[str, ProvinceT]:
    """The provinces with each border and link, typed as a code or a name, as a code at both ends. Raises DataError."""
    spellings = {bare(place.name): code for code, place in provinces.items()} | {bare(code): code for code in provinces}
    ways: dict[str, dict[str, set[str]]] = {key: {code: set() for code in provinces} for key in ("borders", "links")}
    for code, place in provinces.items():
        for key, found in ways.items():
            for index, word in enumerate(getattr(place, key)):
                path = (*PROVINCES, code, key, index)
                if (other := word if word in provinces else spellings.get(bare(word))) is None:
                    known = [each.name or its_code for its_code, each in provinces.items()]
                    raise DataError(path, f"There is no province {shown(word)}. {advice(word, known)}")
                if other == code:
                    raise DataError(path, f"{place.name or code} cannot be its own neighbour.")
                found[code].add(other)
                found[other].add(code)
    borders, links = ways.values()
    return {
        code: replace(place, borders=tuple(sorted(borders[code])), links=tuple(sorted(links[code] - borders[code])))
        for code, place in provinces.items()
    }


def landmasses(provinces: Mapping[str, Province]) -> list[list[str]]:
    """The groups of provinces that borders and links join, the largest first."""
    groups: list[list[str]] = []
    seen: set[str] = set()
    for code in provinces:
        if code not in seen:
            groups.append(list(breadth_first(code, lambda each: provinces[each].neighbours)))
            seen.update(groups[-1])
    return sorted(groups, key=len, reverse=True)


def troubles(land: ProvinceMap) -> list[Trouble]:
    """Every reason why the map cannot be played. None, if it can."""
    places = land.provinces
    if len(places) < 3:
        return [Trouble(f"The map has {many(len(places), 'province')}, and a game needs at least 3.", tuple(places))]
    found = list(_shared_names(places))
    mainland, *islands = landmasses(places)
    for island in islands:
        problem = f"No path leads from {_names(places, island)} to {places[mainland[0]].name} and the rest of the map."
        found.append(Trouble(f"{problem} Add a link.", tuple(island)))
    if all(len(place.neighbours) == len(places) - 1 for place in places.values()):
        found.append(Trouble("Every province is next to every other, so two players could not start apart."))
    for code, place in places.items():
        for other in place.neighbours if place.start else ():
            if code < other and places[other].start:
                problem = f"{place.name} is next to {places[other].name}, and no start may be next to another."
                found.append(Trouble(problem, (code, other)))
    return found


def _names(places: Mapping[str, Province], codes: list[str]) -> str:
    return some([places[code].name for code in codes], 5)


def _shared_names(places: Mapping[str, Province]) -> Iterator[Trouble]:
    meanings = {fold(code): code for code in places}
    for code, place in places.items():
        if not place.name:
            yield Trouble(f"{code} has no name.", (code,))
        elif (other := meanings.setdefault(fold(place.name), code)) != code:
            yield Trouble(
                f"{shown(place.name)} already stands for {other}. Each needs a name of its own.", (code, other)
            )


def _check_shapes(land: ProvinceMap) -> None:
    width, height = land.size
    if not width or not height:
        raise DataError(("map", "size"), "A map with shapes needs its width and height, such as size: [1200, 800].")
    count = spread = 0
    for code, place in land.provinces.items():
        path = (*PROVINCES, code, "shape")
        if not place.shape:
            raise DataError(path, f"{place.name or code} has no shape. Give one to every province, or to none.")
        try:
            points = [point for piece in polygons(place.shape) for ring in piece for point in ring]
        except ValueError as error:
            raise DataError(path, str(error)) from None
        if stray := next(((x, y) for x, y in points if x > width or y > height), None):
            raise DataError(path, f"The point {stray[0]},{stray[1]} is outside the map, which is {width} by {height}.")
        count += len(points)
        xs, ys = zip(*points, strict=True)
        spread += (max(xs) - min(xs)) * (max(ys) - min(ys))
    if spread > _MOST_SPREAD * width * height:
        raise DataError(PROVINCES, "The provinces are scattered in too many far-flung pieces to draw.")
    if count > MOST_POINTS:
        raise DataError(PROVINCES, f"The shapes have {count:,} points, and the limit is {MOST_POINTS:,}.")


def _check_picture(land: ProvinceMap) -> None:
    way_out = "Make the map again from its picture."
    if land.art and not land.picture:
        raise DataError(("map", "art"), f"This map holds no picture to keep as its art. {way_out}")
    try:
        whole = not land.picture or picture_bytes(land.picture)[8:12] == b"WEBP"
    except ValueError:
        whole = False
    if not whole:
        raise DataError(("map", "picture"), f"The picture is damaged. {way_out}")
