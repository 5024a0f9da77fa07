"""The picture's 256 colours.

The ground is drawn once, in tones from 0 (ink) to 255 (paper). A ramp gives each tone a colour, so the same drawing
serves every owner and season, and no time goes on choosing a palette.
"""

from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageColor

from rules.core.scene import Season

Colour = tuple[int, int, int]

INK = (32, 24, 28)
PAPER = (252, 248, 232)
NIGHT = (20, 20, 32)
DUSK = (44, 44, 64)
SLATE = (56, 56, 76)
MIST = (172, 172, 188)
GOLD = (240, 196, 88)
RED = (208, 44, 36)
CYAN = (88, 228, 244)
VIOLET = (148, 76, 220)
GREEN = (112, 216, 120)
STONE = (148, 140, 128)

FULL_TONE = 116
"""An owner's own colour."""
LAND_TONE = 192


@dataclass(frozen=True)
class Climate:
    deep: Colour
    shallow: Colour
    foam: Colour
    land: Colour
    leaves: tuple[Colour, Colour]
    accent: Colour


CLIMATES: dict[Season, Climate] = {
    "spring": Climate(
        (16, 68, 84),
        (60, 152, 148),
        (212, 244, 224),
        (228, 232, 192),
        ((124, 180, 88), (248, 180, 204)),
        (252, 188, 212),
    ),
    "summer": Climate(
        (12, 52, 104), (40, 144, 192), (204, 244, 248), (244, 228, 176), ((56, 124, 64), (108, 160, 60)), (252, 212, 84)
    ),
    "autumn": Climate(
        (28, 36, 60), (68, 104, 120), (232, 220, 188), (232, 208, 168), ((200, 84, 36), (232, 160, 48)), (244, 148, 60)
    ),
    "winter": Climate(
        (36, 52, 80),
        (124, 160, 188),
        (248, 252, 252),
        (236, 240, 244),
        ((64, 104, 104), (240, 248, 252)),
        (200, 232, 252),
    ),
}

_SEA_TONES = (
    0,
    14,
    26,
    36,
    44,
    52,
    60,
    68,
    76,
    84,
    92,
    100,
    108,
    116,
    124,
    132,
    140,
    150,
    160,
    172,
    186,
    202,
    220,
    238,
    255,
)
_LAND_TONES = (
    192,
    0,
    116,
    168,
    255,
    60,
    144,
    180,
    204,
    88,
    224,
    30,
    156,
    130,
    186,
    174,
    198,
    102,
    162,
    240,
    150,
    45,
    74,
)
"""Most needed first: the more sides there are, the fewer each gets."""


def mix(a: Colour, b: Colour, share: float) -> Colour:
    return (
        round(a[0] + (b[0] - a[0]) * share),
        round(a[1] + (b[1] - a[1]) * share),
        round(a[2] + (b[2] - a[2]) * share),
    )


def luma(colour: Colour) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def _snap(colour: Colour) -> Colour:
    """Pillow looks colours up by their top six bits, so only these come back as themselves."""
    return colour[0] & 252, colour[1] & 252, colour[2] & 252


def livery(code: str) -> Colour:
    """A side's colour, moved just enough to show against both ink and paper."""
    red, green, blue = ImageColor.getrgb(code)[:3]
    colour = red, green, blue
    light = luma(colour)
    if light > 200:
        colour = mix(colour, INK, (light - 200) / (light - luma(INK)))
    elif light < 64:
        colour = mix(colour, PAPER, (64 - light) / (luma(PAPER) - light))
    return _snap(colour)


def _shade(stops: tuple[tuple[int, Colour], ...], tone: int) -> Colour:
    (low, dark), (high, light) = next(pair for pair in pairwise(stops) if tone <= pair[1][0])
    return mix(dark, light, (tone - low) / (high - low))


@lru_cache(maxsize=64)
def _nearest(tones: tuple[int, ...], first: int) -> list[int]:
    halfway = [(low + high) / 2 for low, high in pairwise(tones)]
    return [first + bisect_left(halfway, tone) for tone in range(256)]


SEA_INDICES = _nearest(_SEA_TONES, 0)
FREE_INDICES = _nearest(tuple(sorted(_LAND_TONES)), len(_SEA_TONES))
"""From tones to indices. The sea and nobody's land come first in every palette."""


class Palette:
    def __init__(self, season: Season, colours: tuple[str, ...]) -> None:
        climate = CLIMATES[season]
        self.liveries = [livery(colour) for colour in colours]
        sea = ((0, mix(climate.deep, (0, 0, 8), 0.6)), (60, climate.deep), (150, climate.shallow), (255, climate.foam))
        self._colours = [_shade(sea, tone) for tone in _SEA_TONES]
        self._ramp(mix(climate.land, (104, 80, 60), 0.62), climate.land, tuple(sorted(_LAND_TONES)))
        for accent in (GOLD, RED, CYAN, VIOLET, GREEN, climate.accent, *climate.leaves):
            self._colours += [accent, mix(accent, INK, 0.3), mix(accent, INK, 0.62), mix(accent, PAPER, 0.5)]
        self._colours += [NIGHT, DUSK, SLATE, MIST, STONE, *(mix(NIGHT, PAPER, step / 11) for step in range(1, 12))]
        tones = tuple(sorted(_LAND_TONES[: (256 - len(self._colours)) // max(1, len(colours))]))
        self.indices: list[list[int]] = []
        """From tones to indices, in each side's land."""
        for colour in self.liveries:
            wash = 0.5 - 0.32 * max(0.0, luma(colour) - 100) / 100
            edge = mix(colour, INK, max(0.0, luma(colour) - 140) / 260)
            self.indices.append(self._ramp(edge, mix(colour, mix(climate.land, PAPER, 0.6), wash), tones))
        self.flat = bytes(channel for colour in self._colours for channel in _snap(colour))

    def _ramp(self, edge: Colour, land: Colour, tones: tuple[int, ...]) -> list[int]:
        first = len(self._colours)
        stops = ((0, INK), (FULL_TONE, edge), (LAND_TONE, land), (255, PAPER))
        self._colours += [_shade(stops, tone) for tone in tones]
        return _nearest(tones, first)

    def colour(self, side: int | None) -> Colour:
        return STONE if side is None else self.liveries[side]

    def colourise(self, indexed: Image.Image) -> Image.Image:
        indexed.putpalette(self.flat)
        return indexed.convert("RGB")

    def reduce(self, picture: Image.Image) -> Image.Image:
        holder = Image.new("P", (1, 1))
        holder.putpalette(self.flat)
        return picture.quantize(palette=holder, dither=Image.Dither.NONE)
