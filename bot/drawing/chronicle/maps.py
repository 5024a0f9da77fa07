"""The chronicle's maps, as fine as the room that is left for them allows."""

import base64
import io
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.drawing import picture as painted
from rules.core.scene import Scene

_PAINTED = 1800
"""The painter's own width, from which each map is scaled just once."""
_GRADES = ((1400, 55), (1400, 32), (1200, 28), (1100, 22), (1000, 18), (900, 16), (820, 14), (720, 12), (600, 12))
"""Width and WebP quality, best first. Lettering bears low quality far better than a small size.

Below the last, names cannot be read, so turns share a map instead.
"""
_LAST_RESORTS = ((480, 10), (360, 10), (240, 10))
"""For a map that is much busier than the one that was measured."""


class EncodedMap(NamedTuple):
    address: str
    width: int
    height: int


def fit_maps(scenes: Sequence[Scene], room: int) -> dict[int, EncodedMap]:
    """Pictures by the index of their scene, in at most `room` characters if there is room for two at all."""
    if not scenes:
        return {}
    # A game is at its busiest some way before the end, which makes that map a fair measure of the rest.
    measured = len(scenes) * 2 // 3
    sample = painted(scenes[measured], _PAINTED)
    grade, picture = _best_within(sample, room // len(scenes), _GRADES)
    grades = (*_GRADES[grade:], *_LAST_RESORTS)
    shown = _spread(len(scenes), room // len(picture.address))

    pictures: dict[int, EncodedMap] = {}
    for done, index in enumerate(shown):
        image = sample if index == measured else painted(scenes[index], _PAINTED)
        _, pictures[index] = _best_within(image, room // (len(shown) - done), grades)
        room -= len(pictures[index].address)
    return pictures


def _best_within(image: Image.Image, room: int, grades: Sequence[tuple[int, int]]) -> tuple[int, EncodedMap]:
    """The first of the grades that fits, or else the last, and the picture that it gives."""
    grade = 0
    while len((picture := _encoded(image, *grades[grade])).address) > room and grade < len(grades) - 1:
        grade += 1
    return grade, picture


def _spread(count: int, most: int) -> list[int]:
    """At most so many indexes, evenly spaced, and always the first and the last."""
    if count <= max(most, 2):
        return list(range(count))
    gaps = max(most - 1, 1)
    return [(count - 1) * step // gaps for step in range(gaps + 1)]


def _encoded(image: Image.Image, width: int, quality: int) -> EncodedMap:
    image = image.resize((width, round(image.height * width / image.width)), Image.Resampling.HAMMING)
    file = io.BytesIO()
    image.save(file, "WEBP", quality=quality, method=3)
    return EncodedMap(f"data:image/webp;base64,{base64.b64encode(file.getvalue()).decode()}", *image.size)
