"""The chronicle's maps, as large as the room that is left for them allows."""

import base64
import io
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.drawing import picture as painted
from rules.core.scene import Scene

WIDEST = 1400
NARROWEST = 600
"""Below this a map's names cannot be read, so turns share a map instead."""
_PAINTED = 1800
"""The painter's own size, from which each map is scaled just once."""
_QUALITY = 62
_SHRINK = 0.9


class Picture(NamedTuple):
    address: str
    width: int
    height: int


def fit_maps(scenes: Sequence[Scene], room: int) -> dict[int, Picture]:
    """Pictures by the index of their scene, in at most `room` characters if there is room for two at all."""
    if not scenes:
        return {}
    last = len(scenes) - 1
    # Maps fill up as a game goes on, so the last is a safe measure of the rest.
    sample = painted(scenes[last], _PAINTED)
    width = WIDEST
    while (size := len(_encoded(sample, width).address)) * len(scenes) > room and width > NARROWEST:
        width = max(NARROWEST, int(width * _SHRINK))
    shown = _spread(range(len(scenes)), room // size)

    pictures: dict[int, Picture] = {}
    for done, index in enumerate(shown):
        image = sample if index == last else painted(scenes[index], _PAINTED)
        share = room // (len(shown) - done)
        picture = _encoded(image, width)
        while len(picture.address) > share and picture.width > NARROWEST // 2:
            picture = _encoded(image, int(picture.width * _SHRINK))
        pictures[index] = picture
        room -= len(picture.address)
    return pictures


def _spread(indexes: range, most: int) -> list[int]:
    """At most that many, evenly spaced, and always the first and the last."""
    if len(indexes) <= max(most, 2):
        return list(indexes)
    gaps = max(most - 1, 1)
    return [indexes[-1] * step // gaps for step in range(gaps + 1)]


def _encoded(image: Image.Image, width: int) -> Picture:
    if width != image.width:
        image = image.resize((width, round(image.height * width / image.width)), Image.Resampling.HAMMING)
    file = io.BytesIO()
    image.save(file, "WEBP", quality=_QUALITY, method=2)
    return Picture(f"data:image/webp;base64,{base64.b64encode(file.getvalue()).decode()}", *image.size)
