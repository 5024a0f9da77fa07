"""The chronicle's maps, as fine as the room that is left for them allows."""

import base64
import io
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.drawing.animation import sampled
from bot.drawing.painter import narrowed, page_of
from rules.core.scene import Scene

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
    sample = painted(scenes[measured])
    grade, picture = _best_within(sample, room // len(scenes), _GRADES)
    grades = (*_GRADES[grade:], *_LAST_RESORTS)
    shown = sampled(len(scenes), max(2, room // len(picture.address)))

    pictures: dict[int, EncodedMap] = {}
    for done, index in enumerate(shown):
        image = sample if index == measured else painted(scenes[index])
        _, pictures[index] = _best_within(image, room // (len(shown) - done), grades)
        room -= len(pictures[index].address)
    return pictures


def painted(scene: Scene) -> Image.Image:
    return page_of(scene, scene.season)


def _best_within(image: Image.Image, room: int, grades: Sequence[tuple[int, int]]) -> tuple[int, EncodedMap]:
    """The first of the grades that fits, or else the last, and the picture that it gives."""
    grade = 0
    while len((picture := _encoded(image, *grades[grade])).address) > room and grade < len(grades) - 1:
        grade += 1
    return grade, picture


def _encoded(image: Image.Image, width: int, quality: int) -> EncodedMap:
    image = narrowed(image, width)
    file = io.BytesIO()
    image.save(file, "WEBP", quality=quality, method=3)
    return EncodedMap(f"data:image/webp;base64,{base64.b64encode(file.getvalue()).decode()}", *image.size)
