"""Draws the land and sea of a map of provinces, with its borders and its coast."""

from collections import defaultdict

import numpy as np
from PIL import ImageDraw

from bot.drawing.base.geometry import TITLE_BOX, WIDTH, Point
from bot.drawing.base.noise import clouds
from bot.drawing.base.palette import LAND_TONE, SEA_RAMP, ramp
from bot.drawing.base.raster import (
    STRIP,
    Pixels,
    blank,
    image_of,
    less,
    mapped,
    put,
    scaled,
    shared,
    size_of,
    strips,
    table,
    used,
    within,
)
from bot.drawing.base.smoothing import blurred, blurred_edges, enlarged, reduced
from bot.drawing.base.traces import Trace, joined, segments_of, stroked
from bot.drawing.frame.sea import sea
from bot.drawing.provinces.outlines import Border, Outline
from bot.drawing.provinces.shapes import dotted
from bot.drawing.provinces.viewport import Viewport
from rules.core.scene import Place

_COAST = table(lambda tone: (118 - abs(tone - 128)) * 3.6)
_MOTTLE = table(lambda tone: LAND_TONE + (tone - 128) * 0.13)


def borders_once(shapes: list[Outline]) -> list[tuple[Place, Border]]:
    codes = {shape.place.code for shape in shapes}
    return [
        (shape.place, border)
        for shape in shapes
        for border in shape.borders
        if border.neighbour is None or border.neighbour not in codes or border.neighbour > shape.place.code
    ]


def inked(shapes: list[Outline], land: Pixels, tiny: Pixels, scale: float) -> Trace:
    """Borders and coast. A border that cannot be crossed is a wall, with battlements."""
    regions = {shape.place.code: shape.place.region for shape in shapes}
    lines: dict[tuple[float, int], list[tuple[Point, ...]]] = defaultdict(list)
    wall = 5.5 * scale**0.5, 255
    for place, border in borders_once(shapes):
        if place.shape and border.neighbour is None:  # shapes that were typed may touch at no common point
            lines[1, 165].append(border.line)
        elif place.shape and border.neighbour not in (*place.borders, *place.links):
            lines[wall].append(border.line)
        elif border.neighbour:
            inner = regions.get(border.neighbour) == place.region and bool(place.region or not place.shape)
            lines[max(1, (2.5 if inner else 3.3) * scale**0.6), 165 if inner else 205].append(border.line)
    traces = [stroked(size_of(land), segments_of(each), *pen) for pen, each in lines.items()]
    if wall in lines:
        towers, half = blank(size_of(land)), wall[0]
        pen = ImageDraw.Draw(image_of(towers))
        for x, y in (spot for line in lines[wall] for spot in dotted(line, 3 * half)[1:-1]):
            pen.rectangle((x - half + 0.5, y - half + 0.5, x + half - 0.5, y + half - 0.5), 255)
        traces.append(Trace(at := np.flatnonzero(towers), towers.take(at)))
    shore = blurred_edges(land, tiny, 1.7 * scale**0.6)
    return joined([*traces, Trace(shore.at, mapped(shore.cover, _COAST))])


def _parchment(land: Pixels, tiny: Pixels, scale: float) -> tuple[Pixels, int]:
    """The tones of land that nobody owns, and how many times they are to be enlarged."""
    step, small = (4, tiny) if scale > 0.5 else (2, reduced(land, 2))
    mottle = clouds("paper", size_of(small), 140 * scale / step, 3, _MOTTLE)
    return less(mottle, scaled(~blurred(small, 18 * scale / step), 92)), step


def drawn_ground(land: Pixels, tiny: Pixels, ink: Trace, viewport: Viewport) -> tuple[Pixels, tuple[Point, ...]]:
    """Our own land and sea, as palette indices, and spots of open water. `tiny` is the land reduced 4 times."""
    if land[within(viewport.page)].min():
        tones, drift = np.zeros_like(land), tuple[Point, ...]()
    else:
        title = (0, 0, viewport.width, viewport.page[1]) if viewport.banded else TITLE_BOX
        tones, drift = sea(land, tiny, viewport.scale, [title], viewport.width / WIDTH)
    parchment = _parchment(land, tiny, viewport.scale)
    for box in strips(tiny > 0, 4):
        here, there = shared(tones, box)
        put(tones[here], enlarged(*parchment, box)[there], land[here] > 0)
    ink.darken(tones, 0)
    for top in range(0, len(land), STRIP):
        strip, dry = tones[top : top + STRIP], land[top : top + STRIP] > 0
        shore = within(used(dry) or (0, 0, 1, 1))
        indices = mapped(strip[shore], ramp(None))
        if not dry.all():
            strip[:] = mapped(strip, SEA_RAMP)
        put(strip[shore], indices, dry[shore])
    return tones, drift
