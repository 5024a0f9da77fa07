"""The one form in which every source of a map ends. It is frozen with a game's rules."""

import base64
import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import Annotated

from msgspec import Meta, Struct

from rules.core.schema import Code, Id

MOST_PROVINCES = 1000
MOST_POINTS = 30_000
"""In all of a map's shapes. With `MOST_ART`, it keeps a map within the size of a house-rules file."""
MOST_ART = 480_000
"""Characters of base64."""
LONGEST_SIDE = 8192
LONGEST_NAME = 32

Point = tuple[int, int]
"""x to the right and y down, from the top left corner of the map."""
Ring = tuple[Point, ...]
"""A closed outline, whose first point is not repeated."""
Polygon = tuple[Ring, ...]
"""An outline, and then its holes."""

Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Length = Annotated[int, Meta(ge=0, le=LONGEST_SIDE)]
HexCoordinate = Annotated[int, Meta(ge=-100, le=100)]

_POINT = re.compile(r"(\d{1,4}),(\d{1,4})", re.ASCII)


class Province(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Name = ""
    number: Annotated[int, Meta(ge=0, le=9999)] = 0
    """What the preview shows and corrections call it. A correction never renumbers the others."""
    borders: tuple[Code, ...] = ()
    """The provinces that it touches."""
    links: tuple[Code, ...] = ()
    """The provinces that are one step away without touching it, drawn as dotted lines."""
    terrain: Id | None = None
    region: Name = ""
    start: bool = False
    """Whether the GM wants a player to start here."""
    shape: str = ""
    """Points as `x,y x,y x,y`, with `/` before a hole and `;` before another piece. The largest piece is first.

    Provinces that touch have the very same points along their common border.
    """

    @property
    def neighbours(self) -> tuple[str, ...]:
        return self.borders + self.links


class ProvinceMap(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    provinces: Annotated[dict[Code, Province], Meta(max_length=MOST_PROVINCES)] = {}
    """By code."""
    name: Name = ""
    size: tuple[Length, Length] = (0, 0)
    """The width and height that the shapes lie within. Whatever no shape covers is sea."""
    art: bool = False
    """Whether `picture` is drawn as the ground."""
    picture: Annotated[str, Meta(max_length=MOST_ART)] = ""
    """The GM's own picture as WebP in base64. Stretched to `size`, it lies under the shapes."""


def polygons(shape: str) -> tuple[Polygon, ...]:
    """The pieces of a `Province.shape`. Raises ValueError."""
    return tuple(tuple(_ring(ring) for ring in piece.split("/")) for piece in shape.split(";"))


def edges(shape: str) -> Iterator[tuple[Point, Point]]:
    """Each side of a `Province.shape`, with its lesser end first, so that two neighbours give the same one."""
    for ring in chain.from_iterable(polygons(shape)):
        yield from ((min(ends), max(ends)) for ends in pairwise((*ring, ring[0])))


def shape_text(pieces: Iterable[Iterable[Iterable[Point]]]) -> str:
    """The reverse of `polygons`."""
    return "; ".join(" / ".join(" ".join(f"{x},{y}" for x, y in ring) for ring in piece) for piece in pieces)


def picture_bytes(picture: str) -> bytes:
    """The file in a `ProvinceMap.picture`. Raises ValueError."""
    return base64.b64decode("".join(picture.split()), validate=True)


def _ring(text: str) -> Ring:
    found = [_POINT.fullmatch(word) for word in text.split()]
    if len(found) < 3 or not all(found):
        raise ValueError("An outline is three or more points, written as x,y with spaces between them.")
    return tuple((int(point[1]), int(point[2])) for point in found if point)
