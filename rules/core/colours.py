"""Players' colours: from any name or hex code to one that shows on parchment and differs clearly from the others.

Distances are in Oklab, where 0.02 can just be seen and black to white is 1.
"""

import colorsys
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.core.colour_names import COLOUR_NAMES
from rules.core.sheet import Seat

Triple = tuple[float, float, float]

PARCHMENT = "#e9dcbc"
PALETTE = {
    "Red": "#d13b2a",
    "Blue": "#1f5fd0",
    "Gold": "#e0a800",
    "Green": "#2f9e77",
    "Purple": "#5a1f8a",
    "Sky Blue": "#62c0f5",
    "Pink": "#e070b8",
    "Charcoal": "#33383a",
}
"""For those who do not choose. Any two are `COLOUR_BLIND_GAP` apart for red-blind and green-blind eyes too."""

CLEAR_GAP = 0.13
COLOUR_BLIND_GAP = 0.07
PARCHMENT_GAP = 0.16
_LEEWAY = 0.015
_DARKEST = 0.3
"""Anything darker would swallow the map's ink."""

# How protanopes and deuteranopes see linear RGB (Machado, Oliveira and Fernandes, 2009).
_DICHROMATS = (
    ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.011820, 0.042940, 0.968881)),
)
_TO_CONES = ((0.412221, 0.536333, 0.051446), (0.211903, 0.680700, 0.107397), (0.088302, 0.281719, 0.629979))
_TO_OKLAB = ((0.210454, 0.793618, -0.004072), (1.977998, -2.428592, 0.450594), (0.025904, 0.782772, -0.808676))

# What a word does to the colour beside it: a change of lightness, and a factor of saturation.
_SHADES = {
    **dict.fromkeys(("dark", "deep", "royal", "shadow"), (-0.15, 1.0)),
    **dict.fromkeys(("light", "pale", "pastel", "baby", "soft"), (0.15, 0.9)),
    **dict.fromkeys(("neon", "electric", "bright", "vivid", "hot", "shocking"), (0.0, 2.0)),
    **dict.fromkeys(("dull", "dusty", "muted", "faded"), (0.0, 0.5)),
}


def named(text: str) -> str | None:
    """The colour that the text means, as `#rrggbb`, or None if it holds no colour word or code."""
    text = text.casefold().replace("grey", "gray").strip()
    code = re.search(r"(?:#|\b0x)([0-9a-f]{6}|[0-9a-f]{3})\b", text) or re.fullmatch(r"([0-9a-f]{6})", text)
    if code:
        return "#" + (code[1] if len(code[1]) == 6 else "".join(digit * 2 for digit in code[1]))
    words = re.findall(r"[a-z]+", text)
    if chosen := next((code for name, code in PALETTE.items() if name.lower().split() == words), None):
        return chosen
    # English puts the colour last: "blood orange" is an orange.
    for end in range(len(words), 0, -1):
        for start in range(max(0, end - 3), end):
            if found := COLOUR_NAMES.get("".join(words[start:end])):
                return _shaded(found, words[:start] + words[end:])
    for word in reversed(words):
        slip = process.extractOne(word.removesuffix("ish"), list(COLOUR_NAMES), scorer=OSA.distance, score_cutoff=1)
        if slip and len(word) > 4 and word not in _SHADES:
            return _shaded(COLOUR_NAMES[slip[0]], words)
    return None


def assign(wishes: Mapping[Seat, str]) -> dict[Seat, tuple[str, str]]:
    """Each seat's colour as (name, `#rrggbb`), whatever the order of the seats.

    A wish keeps its name, and gets the nearest colour that is clear of the others. A seat with no wish, or with one
    that names no colour, gets the best of what the palette has left.
    """
    wanted = {seat: code for seat in sorted(wishes) if (code := named(wishes[seat]))}
    given: dict[Seat, tuple[str, str]] = {}
    # The palette's colours never clash with each other, so those who chose one are served first.
    for seat in sorted(wanted, key=lambda seat: wanted[seat] not in PALETTE.values()):
        given[seat] = wishes[seat], _nearest_clear(wanted[seat], tuple(code for _, code in given.values()))
    for seat in sorted(wishes.keys() - wanted.keys()):
        given[seat] = another(wishes[seat], tuple(code for _, code in given.values()))
    return given


def another(wish: str, taken: tuple[str, ...]) -> tuple[str, str]:
    """One more seat's colour, as `assign` gives it, beside those that are taken."""
    if code := named(wish):
        return wish, _nearest_clear(code, taken)
    name = max(PALETTE, key=lambda name: _clearance(PALETTE[name], taken))
    return wish or name, _nearest_clear(PALETTE[name], taken)


def free_names(wishes: Iterable[str]) -> list[str]:
    """The names of the palette's colours that could not be mistaken for any of those asked for."""
    taken = [code for wish in wishes if (code := named(wish))]
    return [name for name, code in PALETTE.items() if _clearance(code, taken) >= 1]


def gap(one: str, other: str) -> float:
    return math.dist(_seen(one)[0], _seen(other)[0])


def colour_blind_gap(one: str, other: str) -> float:
    """How far apart two colours look to red-blind or green-blind eyes, whichever see less difference."""
    return min(map(math.dist, _seen(one)[1:], _seen(other)[1:]))


def _clearance(code: str, taken: Sequence[str]) -> float:
    """1 if the colour is clear of all that are taken, for every eye; less as it nears one."""
    return min([1.0, *(min(gap(code, t) / CLEAR_GAP, colour_blind_gap(code, t) / COLOUR_BLIND_GAP) for t in taken)])


@lru_cache(maxsize=256)
def _nearest_clear(wish: str, taken: tuple[str, ...]) -> str:
    if _shows(wish) and _clearance(wish, taken) >= 1:
        return wish
    nearest_first = sorted(_candidates(), key=lambda code: _drift(wish, code))
    clear = [code for code in nearest_first if all(gap(code, other) >= CLEAR_GAP for other in taken)]
    if not clear:
        return max(nearest_first, key=lambda code: _clearance(code, taken))
    # Colour-blind eyes are served too, unless that would turn the wish into some other colour.
    furthest = _drift(wish, clear[0]) + _LEEWAY
    return next((c for c in clear if _drift(wish, c) <= furthest and _clearance(c, taken) >= 1), clear[0])


def _drift(wish: str, code: str) -> float:
    """How far a colour strays from the one asked for. Hue counts most: a darker pink is still a pink."""
    (light, a, b), (other_light, other_a, other_b) = _seen(wish)[0], _seen(code)[0]
    chroma = math.hypot(a, b) - math.hypot(other_a, other_b)
    hue_squared = max(0.0, math.dist((a, b), (other_a, other_b)) ** 2 - chroma**2)
    return (light - other_light) ** 2 + 2 * chroma**2 + 6 * hue_squared


def _shows(code: str) -> bool:
    return gap(code, PARCHMENT) >= PARCHMENT_GAP and _DARKEST <= _seen(code)[0][0] <= _seen(PARCHMENT)[0][0]


@cache
def _candidates() -> list[str]:
    levels = [step / 12 for step in range(13)]
    return [code for r in levels for g in levels for b in levels if _shows(code := _code((r, g, b)))]


def _shaded(code: str, words: Iterable[str]) -> str:
    hue, light, saturation = colorsys.rgb_to_hls(*_channels(code))
    for word in sorted(_SHADES.keys() & set(words)):
        lift, factor = _SHADES[word]
        light, saturation = min(0.9, max(0.1, light + lift)), min(1.0, saturation * factor)
        if factor > 1:
            light = (light + 0.5) / 2
    return _code(colorsys.hls_to_rgb(hue, light, saturation))


@lru_cache(maxsize=4096)
def _seen(code: str) -> tuple[Triple, ...]:
    """The colour in Oklab: as most see it, then as each kind of dichromat does."""
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(code)]
    eyes = [linear, *([max(0.0, c) for c in _times(eye, linear)] for eye in _DICHROMATS)]
    return tuple(_times(_TO_OKLAB, [math.cbrt(cone) for cone in _times(_TO_CONES, light)]) for light in eyes)


def _times(matrix: Sequence[Triple], vector: Sequence[float]) -> Triple:
    x, y, z = (row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2] for row in matrix)
    return x, y, z


def _channels(code: str) -> Triple:
    red, green, blue = bytes.fromhex(code[1:])
    return red / 255, green / 255, blue / 255


def _code(channels: Triple) -> str:
    return "#" + bytes(round(channel * 255) for channel in channels).hex()
