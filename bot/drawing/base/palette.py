"""The picture's 256 colours.

Everything is drawn once, in tones from 0 (ink) to 255 (paper), and pasted as palette indices. Each side has a ramp of
indices for its tones, so the same drawings serve every game: only the palette knows colours and seasons.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, pairwise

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

FULL_TONE = 116
"""An owner's own colour."""
PATTERN_TONE = 170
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
        (28, 36, 60), (68, 104, 120), (232, 220, 188), (240, 220, 184), ((200, 84, 36), (232, 160, 48)), (244, 148, 60)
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

MOST_SIDES = 40
CLEAR = 255
"""An index that no palette reaches, for what is left as it is."""

_SEA_TONES = (
    0,
    16,
    30,
    42,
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
    141,
    150,
    160,
    172,
    186,
    202,
    220,
    238,
    255,
)
LAND_TONES = (0, 22, 44, 68, 92, 116, 132, 146, 158, 170, 181, 192, 204, 220, 238, 255)
_STEPS = {
    16: LAND_TONES,
    12: (30, 68, 92, 116, 132, 146, 158, 170, 181, 192, 208, 230),
    8: (50, 92, 116, 138, 154, 170, 192, 218),
    5: (76, 116, 146, 170, 192),
    4: (116, 146, 170, 192),
    3: (116, 170, 192),
    2: (150, 192),
}
"""The more sides there are, the fewer tones each has. The shorter ramps share their ink and paper."""
_SIDES_ROOM = 128
_SNAPPED = bytes(channel & 252 for channel in range(256))


def mix(a: Colour, b: Colour, share: float) -> Colour:
    return (
        round(a[0] + (b[0] - a[0]) * share),
        round(a[1] + (b[1] - a[1]) * share),
        round(a[2] + (b[2] - a[2]) * share),
    )


@lru_cache(maxsize=256)
def luma(colour: Colour) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def _snap(colour: Colour) -> Colour:
    """The nearest colour that Pillow, which looks colours up by their top six bits, gives back unchanged."""
    return colour[0] & 252, colour[1] & 252, colour[2] & 252


def livery(code: str) -> Colour:
    """A side's colour, moved just enough to show against both ink and paper."""
    red, green, blue = ImageColor.getrgb(code)[:3]
    colour = red, green, blue
    light = luma(colour)
    if light > 176:
        colour = mix(colour, INK, (light - 176) / (light - luma(INK)))
    elif light < 64:
        colour = mix(colour, PAPER, (64 - light) / (luma(PAPER) - light))
    return _snap(colour)


def bright_tone(colour: Colour) -> int:
    """The tone of a side's colour that stands out against the night."""
    return FULL_TONE + max(0, round((130 - luma(colour)) * 0.7))


def _shade(stops: tuple[tuple[int, Colour], ...], tone: int) -> Colour:
    (low, dark), (high, light) = next(pair for pair in pairwise(stops) if tone <= pair[1][0])
    return mix(dark, light, (tone - low) / (high - low))


def nearest(tones: tuple[int, ...], first: int) -> bytes:
    halfway = [(low + high) / 2 for low, high in pairwise(tones)]
    return bytes(first + bisect_left(halfway, tone) for tone in range(256))


def _tints(*accents: Colour) -> list[Colour]:
    shades = ((INK, 0), (INK, 0.2), (INK, 0.4), (INK, 0.6), (INK, 0.8), (PAPER, 0.35), (PAPER, 0.68))
    return [mix(accent, other, share) for accent in accents for other, share in shades]


_CONSTANT = [
    *(NIGHT, DUSK, SLATE, MIST, INK),
    *(mix(NIGHT, PAPER, step / 10) for step in range(1, 11)),
    *_tints(GOLD, RED, CYAN, VIOLET, GREEN),
]


@cache
def plain_colours(season: Season | None) -> tuple[Colour, ...]:
    """The colours that are on no ramp."""
    return (*_CONSTANT, *(_tints(CLIMATES[season].accent, *CLIMATES[season].leaves) if season else ()))


_FIRST_RAMP = len(plain_colours("spring"))
SIDES_START = _FIRST_RAMP + len(LAND_TONES)
SEA_RAMP = nearest(_SEA_TONES, SIDES_START + _SIDES_ROOM)


@cache
def ramp(side: int | None, steps: int = len(LAND_TONES)) -> bytes:
    """The table from tones to palette indices, for that side or for nobody."""
    if side is None:
        return nearest(LAND_TONES, _FIRST_RAMP)
    first = SIDES_START + side * steps
    if steps == len(LAND_TONES):
        return nearest(LAND_TONES, first)
    indices = [plain_index(INK), *range(first, first + steps), plain_index(PAPER)]
    return bytes(indices[step] for step in nearest((0, *_STEPS[steps], 255), 0))


def plain_index(colour: Colour) -> int:
    return _CONSTANT.index(colour)


def holder(colours: Sequence[Colour]) -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(bytes(channel for colour in colours for channel in _snap(colour)))
    return image


@cache
def _plain_holder(season: Season | None) -> Image.Image:
    return holder(plain_colours(season))


def plain_indices(picture: Image.Image, season: Season | None) -> Image.Image:
    """The picture as palette indices. It must have no side's colour in it, nor a season's unless one is named."""
    reduced = picture.quantize(palette=_plain_holder(season), dither=Image.Dither.NONE)
    return Image.frombytes("L", picture.size, reduced.tobytes())


def _land(colour: Colour, land: Colour, step: int, tones: tuple[int, ...] = LAND_TONES) -> list[Colour]:
    """The tones of a side's land. Whatever the colour, a pattern is the same step darker than its land."""
    worn = mix(land, colour, step / (luma(land) - luma(colour)))
    stops = ((0, INK), (FULL_TONE, colour), (PATTERN_TONE, worn), (LAND_TONE, land), (255, PAPER))
    return [_shade(stops, tone) for tone in tones]


def _wash(colour: Colour, climate: Climate) -> Colour:
    """A side's colour as land: light enough to read ink on, and far enough from the colour to show a pattern."""
    paper = mix(climate.land, PAPER, 0.7)
    light = 156 + 0.34 * luma(colour)
    return mix(colour, paper, (light - luma(colour)) / (luma(paper) - luma(colour)))


@lru_cache(maxsize=256)
def sea_colour(climate: Climate, tone: int) -> Colour:
    stops = ((0, mix(climate.deep, (0, 0, 8), 0.6)), (60, climate.deep), (150, climate.shallow), (255, climate.foam))
    return _shade(stops, tone)


class Palette:
    def __init__(self, season: Season, colours: Sequence[str], room: int = _SIDES_ROOM) -> None:
        """The sides share `room` indices."""
        if len(colours) > MOST_SIDES:
            raise ValueError(f"A picture has room for {MOST_SIDES} sides, not {len(colours)}.")
        climate = CLIMATES[season]
        self.steps = max(steps for steps in _STEPS if steps * len(colours) <= room)
        self.liveries = [livery(colour) for colour in colours]
        self.colours = [*plain_colours(season), *_land(mix(climate.land, (92, 76, 64), 0.66), climate.land, 9)]
        for colour in self.liveries:
            self.colours += _land(colour, _wash(colour, climate), 25, _STEPS[self.steps])
        self.colours += [INK] * (SEA_RAMP[0] - len(self.colours))
        self.colours += [sea_colour(climate, tone) for tone in _SEA_TONES]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Palette) and (self.colours, self.liveries) == (other.colours, other.liveries)

    def __hash__(self) -> int:
        return hash(tuple(self.liveries))

    def ramp(self, side: int | None) -> bytes:
        return ramp(side, self.steps)

    @property
    def channels(self) -> bytes:
        """The red, green and blue of each index."""
        return bytes(chain.from_iterable(self.colours)).translate(_SNAPPED)

    def colourise(self, indices: Image.Image) -> Image.Image:
        indices.putpalette(self.channels)
        return indices

    def reduce(self, picture: Image.Image) -> Image.Image:
        return picture.quantize(palette=holder(self.colours), dither=Image.Dither.NONE)
