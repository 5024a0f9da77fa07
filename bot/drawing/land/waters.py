"""Seas, rivers and their shores, and the roads, ferries and bridges that cross them."""

import math

import numpy as np
from PIL import ImageDraw

from bot.drawing.base.palette import LAND_TONE, ramp
from bot.drawing.base.raster import Pixels, blank, image_of, less, mapped, more, put, strips, table, within
from bot.drawing.base.smoothing import blurred, blurred_edges, enlarged
from bot.drawing.base.traces import Trace, joined, segments_of, stroked
from bot.drawing.frame.sea import sea
from bot.drawing.land import roads
from bot.drawing.land.canvas import GRAIN, GRIT, STANDING, UNOWNABLE, Canvas
from bot.drawing.land.colours import STREAM, WATER
from bot.drawing.land.features import bridge_sprite
from bot.drawing.land.looks import WATERS
from bot.drawing.land.shapes import EDGE, NOWHERE, fields
from bot.drawing.land.viewport import COARSE
from rules.core.land import Cell

_SHOALING = table(lambda tone: min(51, 2 * (tone - 116)))
_DEEPER = table(lambda tone: 28 + tone * 0.52)
_COASTLINE = table(lambda tone: (120 - abs(tone - 128)) * 3.2)
_BEACH = table(lambda tone: min(44, (255 - tone) * 0.4))
_TRODDEN = [ramp(None)[max(0, 214 - round(0.62 * cover))] for cover in range(256)]


def _wetness(canvas: Canvas, cell: Cell) -> int:
    """Whether the cell is water. Under the edge of the fog, land and sea go on as they are beside it."""
    if canvas.look[cell] != "fog":
        return canvas.look[cell] in WATERS
    x, y = cell
    beside = (canvas.look.get(other, "fog") for other in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)))
    return next((look in WATERS for look in beside if look != "fog"), NOWHERE)


def _wet_cells(canvas: Canvas) -> Pixels:
    """Coarse labels, in which rivers also join across corners."""
    viewport = canvas.viewport
    labels = canvas.tiles.labelled([_wetness(canvas, cell) for cell in canvas.tiles.cells])
    pen, wet, width = ImageDraw.Draw(image_of(labels)), canvas.cells(*WATERS), round(0.8 * viewport.unit / COARSE)
    for cell in sorted(canvas.cells("river", "bridge")):
        for other in roads.links(cell, wet):
            ends = [roads.middle(viewport, end) for end in (cell, other)]
            pen.line([(x / COARSE, y / COARSE) for x, y in ends], 1, width)
    return labels


def _dryness(depth: Pixels, grit: Pixels) -> Pixels:
    rough = depth.clip(EDGE - GRIT - 8, EDGE + GRIT + 8) - GRIT + grit
    dryness: Pixels = (EDGE + 8 - rough.clip(EDGE - 7, EDGE + 8)) * 17
    return dryness


def flood(canvas: Canvas) -> None:
    _streams(canvas)
    _seas(canvas)


def _streams(canvas: Canvas) -> None:
    viewport = canvas.viewport
    if streams := [roads.through(viewport, cells) for cells in viewport.terrain.rivers]:
        water = stroked(canvas.size, segments_of(streams), 4.6 * canvas.pen)
        canvas.cover_at(water.at[water.cover > 90], WATER[116], STANDING)
        canvas.cover_at(water.at[water.cover >= 230], STREAM, STANDING)


def _seas(canvas: Canvas) -> None:
    viewport = canvas.viewport
    if not (field := fields(_wet_cells(canvas), viewport.rounding, but=0).get(1)):
        return
    grit, step = canvas.grit(1.15 if viewport.tiling.inked else 0.7, GRIT)
    depth = blank(canvas.tiles.size)
    depth[within(field.box)] = field.values
    land, tiny = blank(canvas.size, 255), _dryness(depth, grit[:: COARSE // step, :: COARSE // step])
    boxes = list(strips((depth > EDGE - GRIT - 8) & canvas.shown, COARSE))
    for box in boxes:
        land[within(box)] = _dryness(enlarged(depth, COARSE, box), enlarged(grit, step, box))
    water = _depths(canvas, land, tiny)
    _beach(canvas, tiny)
    shore = blurred_edges(land, tiny, canvas.pen**0.62 * 1.04, canvas.shown)
    ink = Trace(shore.at, mapped(shore.cover, _COASTLINE))
    canvas.sketch(ink, LAND_TONE)
    ink.darken(water, 0)
    for box in boxes:
        canvas.cover(box, mapped(water[within(box)], WATER), land[within(box)] < EDGE, UNOWNABLE)


def _beach(canvas: Canvas, tiny: Pixels) -> None:
    near = mapped(blurred(tiny, 1.3 * canvas.pen), _BEACH)
    for box in strips((near > 3) & (tiny > 0) & canvas.shown, COARSE):
        beach, relief = enlarged(near, COARSE, box), canvas.relief[within(box)]
        np.maximum(relief, (beach + GRAIN // 2) // GRAIN, out=relief)
        put(canvas.wild[within(box)], ramp(None)[181], beach > 20)


def _depths(canvas: Canvas, land: Pixels, tiny: Pixels) -> Pixels:
    """The water's tones."""
    viewport = canvas.viewport
    spots = [map(round, viewport.at(words.at)) for words in (*viewport.terrain.inscriptions, *viewport.terrain.labels)]
    taken = [(x - 150, y - 30, x + 150, y + 30) for x, y in spots]
    water, _ = sea(land, tiny, 0.42 * canvas.pen, taken, shown=canvas.shown)
    if "shallows" in canvas.looks:
        shoals = canvas.tiles.labelled([255 * (look != "sea") for look in canvas.looks])
        shoals = blurred(shoals, viewport.rounding / COARSE)
        for box in strips((tiny < 255) & canvas.shown, COARSE):
            part = water[within(box)]
            part[:] = more(mapped(part, _DEEPER), mapped(enlarged(shoals, COARSE, box), _SHOALING))
    if viewport.terrain.lattice == "quincunx":
        wet = canvas.seams.between([look in WATERS for look in canvas.looks])
        lanes = stroked(canvas.size, canvas.seams.segments[wet], 2, 40)
        Trace(lanes.at, more(water.take(lanes.at), lanes.cover)).lighten(water)
    return water


def pave(canvas: Canvas) -> None:
    viewport, bridges = canvas.viewport, canvas.cells("bridge")
    lines = [roads.through(viewport, cells) for cells in roads.chains(canvas.cells("road") | bridges)]
    crossings = (roads.dots([viewport.at(cell) for cell in ends], 7 * canvas.pen) for ends in viewport.terrain.ferries)
    dots = [[dot, dot] for crossing in crossings for dot in crossing if _is_wet(canvas, *dot)]
    if lines or dots:
        ways = (segments_of(lines), max(4, 0.17 * viewport.room)), (segments_of(dots), 3.4 * canvas.pen)
        verge, paved = (
            joined(stroked(canvas.size, segments, width + wider) for segments, width in ways)
            for wider in (2.4 * canvas.pen**0.6, 0)
        )
        at, (outer, inner) = verge.at[verge.cover > 90], (each.mask(canvas.size) for each in (verge, paved))
        canvas.cover_at(at, mapped(less(outer.take(at), inner.take(at)), _TRODDEN), UNOWNABLE)
    for cell in sorted(bridges):
        sprite, (x, y) = bridge_sprite(round(viewport.unit * 1.7), _bearing(canvas, cell)), roads.middle(viewport, cell)
        canvas.stand(sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2)), UNOWNABLE)


def _is_wet(canvas: Canvas, x: float, y: float) -> bool:
    inside = 0 <= x < canvas.size[0] and 0 <= y < canvas.size[1]
    return inside and canvas.relief.item(int(y), int(x)) == UNOWNABLE


def _bearing(canvas: Canvas, bridge: Cell) -> float:
    """A bridge's heading: along its road, or else from bank to bank."""
    x, y = bridge
    banks = roads.links(bridge, canvas.cells("road", "bridge"))
    if len(banks) < 2:
        banks = [(x, y - 1), (x, y + 1)] if canvas.look.get((x + 1, y)) in WATERS else [(x - 1, y), (x + 1, y)]
    return math.atan2(banks[1][1] - banks[0][1], banks[1][0] - banks[0][0])
