"""Reads a picture of a map."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from bot.maps.limits import WHAT_WE_NEED
from bot.maps.names_file import NamedPoint
from bot.maps.picture.edges import find_edges, is_photograph
from bot.maps.picture.opening import Picture, as_art, opened
from bot.maps.picture.patches import Patches
from bot.maps.picture.provinces import SEA, owners, parted
from bot.maps.picture.segmenting import TooBusy, segmented
from bot.maps.picture.tracing import traced
from rules.core.errors import Refusal
from rules.core.maps.assembly import Area, assembled, check_count
from rules.core.maps.form import MOST_PROVINCES, ProvinceMap

_MOST_SHADING = 9
"""How far, of 255, a typical pixel may be from its patch's colour. Photographs are further."""
_CORNER = 1 / 350
"""Of the longer side. Provinces that touch for no longer only meet at a corner."""


def read_picture(name: str, raw: bytes, names: Sequence[NamedPoint] = ()) -> ProvinceMap:
    """The map in a picture, which it holds for use as art. With `names`, only they are land. Raises Refusal."""
    picture = opened(name, raw)
    points = [_scaled(point, picture) for point in names]
    pixels = np.asarray(picture.image)
    edges = find_edges(pixels, picture.lossy)
    try:
        if is_photograph(pixels, edges):
            raise TooBusy
        patches = segmented(pixels, edges)
        if _shading(patches) > _MOST_SHADING:
            raise TooBusy
    except TooBusy:
        raise Refusal(f"{name} does not look like a map: it has few plain areas. {WHAT_WE_NEED}") from None
    _check_enough(name, len(patches.boxes))
    if not names and (count := int((patches.sizes > 200).sum())) > 3 * MOST_PROVINCES:
        check_count(count)  # so many that each would be taken for a speck
    patches = parted(patches, edges, points)
    numbers = {each: number for number, each in enumerate(dict.fromkeys(point.name for point in points), 1)}
    named = {int(patches.labels[point.y, point.x]): numbers[point.name] for point in points}
    owner = owners(patches, picture.clear, edges.noisy, named)
    check_count(count := len(set(owner.tolist()) - {SEA}))
    _check_enough(name, 3 if names else count)
    called = {number: each for each, number in numbers.items()}
    areas = [Area(outline, called.get(number, "")) for number, outline in traced(owner[patches.labels]).items()]
    corner = max(4, _CORNER * max(picture.image.size))
    land = assembled(areas, picture.image.size, shortest_border=corner, seed=len(raw))
    return replace(land, picture=as_art(picture))


def _scaled(point: NamedPoint, picture: Picture) -> NamedPoint:
    width, height = picture.original_size
    if not (0 <= point.x < width and 0 <= point.y < height):
        place = f"{point.name} is at {point.x}, {point.y}"
        raise Refusal(f"{point.where}: {place}, which is outside the picture of {width:,} by {height:,} px.")
    x, y = (point.x + 0.5) * picture.image.width / width, (point.y + 0.5) * picture.image.height / height
    return replace(point, x=int(x), y=int(y))


def _shading(patches: Patches) -> float:
    sample = np.s_[::5, ::5]
    return float(np.median(np.abs(patches.pixels[sample] - patches.colours[patches.labels[sample]]).max(axis=2)))


def _check_enough(name: str, count: int) -> None:
    if count < 3:
        raise Refusal(f"{name} does not look like a map: it has fewer than 3 provinces. {WHAT_WE_NEED}")
