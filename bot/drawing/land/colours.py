"""A land's palette: the usual one, with fewer tones for the sides and the sea, and the rest spent on terrain."""

from collections.abc import Sequence
from functools import cache

from PIL import Image

from bot.drawing.base.palette import (
    CLIMATES,
    INK,
    Colour,
    Palette,
    holder,
    mix,
    nearest,
    plain_colours,
    ramp,
    sea_colour,
)
from rules.core.scene import Season

PLAIN, FARM, STEPPE, SAND = (200, 212, 144), (224, 216, 152), (212, 204, 168), (244, 220, 164)
GLADE, HILL, CRAG, MIRE = (144, 176, 108), (200, 188, 128), (188, 172, 144), (152, 184, 156)
MOSS, SNOW, STREET, ASH, LILAC = (204, 212, 196), (232, 240, 248), (204, 196, 184), (188, 160, 140), (196, 180, 212)
BEDROCK, ETHER = (60, 48, 48), (40, 28, 76)
GROUNDS = (PLAIN, FARM, STEPPE, SAND, GLADE, HILL, CRAG, MIRE, MOSS, SNOW, STREET, ASH, LILAC, BEDROCK, ETHER)

FIRS = ((28, 60, 44), (44, 92, 60), (64, 120, 76))
LEAVES = ((68, 116, 52), (96, 148, 64), (140, 180, 84))
STONES = ((72, 60, 56), (108, 96, 92), (140, 128, 120), (216, 204, 184))
EARTHS = ((104, 84, 52), (152, 132, 80), (220, 208, 144), (184, 96, 60))
POOL = (84, 156, 196)

_FOG = ((36, 36, 56), (44, 44, 68), (56, 56, 84), (72, 76, 104), (96, 100, 128), (128, 132, 160))

_SIDES_ROOM = 96
_FIRST_SEA = ramp(0)[0] + _SIDES_ROOM
_SEA_TONES = (0, 24, 44, 60, 68, 76, 84, 92, 100, 108, 116, 124, 132, 141, 150, 160, 172, 186, 202, 220, 238)
_FIRST_GROUND = _FIRST_SEA + len(_SEA_TONES)
_FOLIAGE: dict[Season, tuple[Colour, float]] = {
    "spring": ((176, 220, 120), 0.2),
    "summer": (INK, 0),
    "autumn": ((224, 164, 72), 0.42),
    "winter": ((208, 216, 216), 0.4),
}

WATER = nearest(_SEA_TONES, _FIRST_SEA)
"""From tones to indices."""


def _terrain(season: Season) -> list[Colour]:
    tint, share = _FOLIAGE[season]
    grounds = [mix(ground, tint, share * 0.55) if ground in (PLAIN, GLADE) else ground for ground in GROUNDS]
    return [
        *(shade for ground in grounds for shade in (ground, mix(ground, (56, 48, 8), 0.055))),
        *(mix(leaf, tint, share) for leaf in LEAVES),
        *FIRS,
        *STONES,
        *EARTHS,
        POOL,
        *_FOG,
    ]


MISTS = range(_FIRST_GROUND, _FIRST_GROUND + len(_terrain("summer")))[-len(_FOG) :]
"""Indices, from the darkest."""
STREAM = _FIRST_GROUND + _terrain("summer").index(POOL)


def ground_index(ground: Colour) -> int:
    """The palette index of a look's ground. The next index is a little darker."""
    return _FIRST_GROUND + 2 * GROUNDS.index(ground)


class LandPalette(Palette):
    def __init__(self, season: Season, colours: Sequence[str]) -> None:
        super().__init__(season, colours, _SIDES_ROOM)
        sea = [sea_colour(CLIMATES[season], tone) for tone in _SEA_TONES]
        self.colours[_FIRST_SEA:] = [*sea, *_terrain(season)]


@cache
def _fixed_colours() -> tuple[Image.Image, list[int]]:
    """The colours that belong to no side and no sea, and their indices."""
    indices = [*range(len(plain_colours(None))), *range(_FIRST_GROUND, _FIRST_GROUND + len(_terrain("summer")))]
    colours = LandPalette("summer", ()).colours
    return holder([colours[index] for index in indices]), indices + [0] * (256 - len(indices))


def terrain_indices(picture: Image.Image) -> Image.Image:
    """The picture, which is in summer's colours, as palette indices."""
    colours, indices = _fixed_colours()
    reduced = picture.quantize(palette=colours, dither=Image.Dither.NONE)
    return Image.frombytes("L", picture.size, reduced.tobytes()).point(indices)


@cache
def tinted(share: float) -> bytes:
    """For each index, the one that it becomes when the water is made so much lighter, or darker if below 0.

    Open ground turns white with lighter water. All else keeps its colour, so that it can still be told.
    """
    table = list(range(256))
    for index, tone in enumerate(_SEA_TONES, _FIRST_SEA):
        table[index] = WATER[round(tone + share * (255 - tone if share > 0 else tone))] if tone else index
    for ground in GROUNDS if share > 0 else ():
        table[ground_index(ground)] = table[ground_index(ground) + 1] = ground_index(SNOW) + (ground in (CRAG, GLADE))
    return bytes(table)
