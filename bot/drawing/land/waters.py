"""Seas, rivers and their shores, and the roads, ferries and bridges that cross them."""

import math

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.drawing.base.palette import LAND_TONE, ramp
from bot.drawing.base.smoothing import blurred_edges, enlarged
from bot.drawing.base.sprite import above
from bot.drawing.frame.sea import sea
from bot.drawing.land import roads
from bot.drawing.land.canvas import CLOSED, FAINT, STANDS, Canvas
from bot.drawing.land.colours import STREAM, WATER
from bot.drawing.land.features import bridge_sprite
from bot.drawing.land.looks import WATERS
from bot.drawing.land.shapes import EDGE, NOWHERE, fields
from bot.drawing.land.viewport import COARSE
from rules.core.land import Cell

_DRYNESS = [min(255, max(0, 16 * (EDGE + 8 - value))) for value in range(256)]
_SHOALING = [min(51, max(0, 2 * (tone - 116))) for tone in range(256)]
_COASTLINE = [min(255, max(0, round((120 - abs(tone - 128)) * 3.2))) for tone in range(256)]
_TRODDEN = [ramp(None)[max(0, 214 - depth)] for depth in range(256)]


def _wetness(canvas: Canvas, cell: Cell) -> int:
    """Whether the cell is water. Under the edge of the fog, land and sea go on as they are beside it."""
    if canvas.look[cell] != "fog":
        return canvas.look[cell] in WATERS
    x, y = cell
    beside = (canvas.look.get(other, "fog") for other in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)))
    return next((look in WATERS for look in beside if look != "fog"), NOWHERE)


def _wet_cells(canvas: Canvas) -> Image.Image:
    """Coarse labels, in which rivers also join across corners."""
    viewport = canvas.viewport
    labels = canvas.tiles.labelled([_wetness(canvas, cell) for cell in canvas.tiles.cells])
    pen, wet, width = ImageDraw.Draw(labels), canvas.cells(*WATERS), round(0.8 * viewport.unit / COARSE)
    for cell in sorted(canvas.cells("river", "bridge")):
        for other in roads.links(cell, wet):
            ends = [roads.middle(viewport, end) for end in (cell, other)]
            pen.line([(x / COARSE, y / COARSE) for x, y in ends], 1, width)
    return labels


def flood(canvas: Canvas) -> None:
    viewport = canvas.viewport
    if streams := [(roads.through(viewport, cells), 4.6 * canvas.pen, 255) for cells in viewport.terrain.rivers]:
        mask = roads.stroked(canvas.size, streams)
        canvas.cover(mask.point([WATER[116]] * 230 + [STREAM] * 26), mask.point(above(90), "1"), STANDS)
    if not (field := fields(_wet_cells(canvas), viewport.rounding, but=0).get(1)):
        return
    land = canvas.roughened(field, 1.15 if viewport.tiling.inked else 0.7).point(_DRYNESS)
    water = _depths(canvas, land)
    _beach(canvas, land)
    spread = 1.5 * canvas.pen**0.7
    for box, shore in blurred_edges(land, ImageFilter.BoxBlur(spread), math.ceil(spread) + 1):
        ink = shore.point(_COASTLINE)
        canvas.sketch(ink, LAND_TONE, box[:2])
        water.paste(0, box, ink)
    canvas.cover(water.point(WATER), land.point(lambda tone: 255 * (tone < EDGE), "1"), CLOSED)


def _beach(canvas: Canvas, land: Image.Image) -> None:
    near = land.reduce(COARSE).filter(ImageFilter.GaussianBlur(1.3 * canvas.pen))
    beach = enlarged(near.point(lambda tone: min(FAINT * 2, (255 - tone) * 0.4)), canvas.size)
    canvas.relief = ImageChops.lighter(canvas.relief, beach)
    canvas.wild.paste(ramp(None)[181], mask=beach.point(above(20), "1"))


def _depths(canvas: Canvas, land: Image.Image) -> Image.Image:
    """The water's tones."""
    viewport = canvas.viewport
    spots = [map(round, viewport.at(words.at)) for words in (*viewport.terrain.inscriptions, *viewport.terrain.labels)]
    water, _ = sea(land, 0.42 * canvas.pen, [(x - 150, y - 30, x + 150, y + 30) for x, y in spots])
    if "shallows" in canvas.looks:
        shoals = canvas.tiles.labelled([255 * (look != "sea") for look in canvas.looks])
        shoals = shoals.filter(ImageFilter.GaussianBlur(viewport.rounding / COARSE))
        shoals = enlarged(shoals, canvas.size).point(_SHOALING)
        water = ImageChops.add(water.point(lambda tone: 28 + tone * 0.52), shoals)
    if viewport.terrain.lattice == "quincunx":
        lanes = [(seam.line, 2, 40) for seam in canvas.seams if all(canvas.look[at] in WATERS for at in seam.cells)]
        water = ImageChops.add(water, roads.stroked(canvas.size, lanes))
    return water


def pave(canvas: Canvas) -> None:
    viewport, bridges = canvas.viewport, canvas.cells("bridge")
    lines = [roads.through(viewport, cells) for cells in roads.chains(canvas.cells("road") | bridges)]
    width = max(4, 0.17 * viewport.room)
    strokes = [(line, width) for line in lines]
    for ends in viewport.terrain.ferries:
        line = [viewport.at(cell) for cell in ends]
        wet = [(x, y) for x, y in roads.dots(line, 7 * canvas.pen) if _is_wet(canvas, x, y)]
        strokes += [([dot, dot], 3.4 * canvas.pen) for dot in wet]
    if strokes:
        verge = roads.stroked(canvas.size, ((line, wide + 2.4 * canvas.pen**0.6, 255) for line, wide in strokes))
        paved = roads.stroked(canvas.size, ((line, wide, 255) for line, wide in strokes))
        depths = ImageChops.subtract(verge, paved).point(lambda cover: cover * 0.62)
        canvas.cover(depths.point(_TRODDEN), verge.point(above(90), "1"), CLOSED)
    for cell in sorted(bridges):
        sprite, (x, y) = bridge_sprite(round(viewport.unit * 1.7), _bearing(canvas, cell)), roads.middle(viewport, cell)
        canvas.stand(sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2)), CLOSED)


def _is_wet(canvas: Canvas, x: float, y: float) -> bool:
    inside = 0 <= x < canvas.size[0] and 0 <= y < canvas.size[1]
    return inside and canvas.relief.getpixel((int(x), int(y))) == CLOSED


def _bearing(canvas: Canvas, bridge: Cell) -> float:
    """A bridge's heading: along its road, or else from bank to bank."""
    x, y = bridge
    banks = roads.links(bridge, canvas.cells("road", "bridge"))
    if len(banks) < 2:
        banks = [(x, y - 1), (x, y + 1)] if canvas.look.get((x + 1, y)) in WATERS else [(x - 1, y), (x + 1, y)]
    return math.atan2(banks[1][1] - banks[0][1], banks[1][0] - banks[0][0])
