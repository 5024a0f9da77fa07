"""The static layer: all of a land that stays the same from turn to turn."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from bot.drawing.base.cache import A_GROUND, GROUNDS, sized_cache
from bot.drawing.base.disk_cache import DISK
from bot.drawing.base.geometry import Box
from bot.drawing.base.noise import clouds
from bot.drawing.base.raster import Pixels, more, pixels_of, put, size_of, strips, table, within
from bot.drawing.base.smoothing import blurred, enlarged
from bot.drawing.base.traces import joined
from bot.drawing.land import markings, waters
from bot.drawing.land.canvas import STANDING, UNOWNABLE, Canvas
from bot.drawing.land.colours import MISTS, ground_index
from bot.drawing.land.features import LOOKS, drawn, flanking, scattered
from bot.drawing.land.looks import STYLES
from bot.drawing.land.shapes import EDGE, NOWHERE, Field, Mosaic, fields
from bot.drawing.land.viewport import COARSE, Viewport
from rules.core.land import Cell, Look

_SKETCHED = 84
_BROAD = 12
"""With corners rounded by this much, the fog is thick only well away from its edge."""
_PUFFS, _BILLOWS = table(lambda tone: tone * 0.3), table(lambda tone: tone * 0.6)


@dataclass(frozen=True, eq=False)
class StaticLayer:
    tiles: Mosaic
    looks: dict[Cell, Look]
    wild: Pixels
    """As palette indices, with nobody owning anything."""
    relief: Pixels
    """How much darker than its owner's land each pixel is."""
    lettered: dict[Cell, Box]
    """Where the cells' references are."""

    def weight(self) -> int:
        return 2 * self.wild.size + 12 * len(self.tiles.runs) + 200 * len(self.looks)


def _grounds(canvas: Canvas) -> Pixels:
    """Paints each look's ground, and returns the coarse labels of the looks."""
    labels = canvas.tiles.labelled([LOOKS.index(look) if look in STYLES else NOWHERE for look in canvas.looks])
    # Where cells have borders, those hide the edge, so it needs no roughening.
    grit = None if canvas.viewport.tiling.inked else enlarged(*canvas.grit(-0.6, EDGE - 12))
    for label, field in fields(labels, canvas.viewport.rounding, but=LOOKS.index("plain")).items():
        for box, strip in field.strips():
            edge = EDGE - 12 if grit is None else grit[within(box)]
            put(canvas.wild[within(box)], ground_index(STYLES[LOOKS[label]].ground), strip > edge)
    mottle = clouds("mottle", size_of(labels), 90 / COARSE, 3)
    for box in strips((mottle > 133) & canvas.shown & (labels != NOWHERE), COARSE):
        canvas.wild[within(box)] += (enlarged(mottle, COARSE, box) > 133).view(np.uint8)
    return labels


def _plant(canvas: Canvas, labels: Pixels) -> None:
    planted = (
        flanking(canvas.viewport, canvas.tiles, canvas.looks)
        if canvas.viewport.lettered
        else scattered(canvas.viewport, labels, canvas.clear)
    )
    sketches = defaultdict(list)
    for y, x, drawing, ground, size in sorted(planted, key=lambda each: each[:2]):
        sprite, corner = drawn(drawing, ground, size), (round(x - size / 2), round(y - size * 0.56))
        if sprite.mask is None:
            sketches[sprite].append(corner)
        else:
            canvas.stand(sprite, corner, STANDING)
    canvas.sketch(joined(canvas.traced(pixels_of(each.indices), at) for each, at in sketches.items()), _SKETCHED)


def _fog(canvas: Canvas) -> Field | None:
    """The fog's shape. What it will hide is noted on the canvas, and need not be drawn."""
    labels, rounding = canvas.tiles.labelled([look == "fog" for look in canvas.looks]), canvas.viewport.rounding
    if not (field := fields(labels, rounding * 1.8, but=0).get(1)):
        return None
    if rounding >= _BROAD:
        canvas.shown[within(field.box)] = field.values < 252
    puffs = clouds("puffs", size_of(field.values), (2.4 * rounding + 16) / COARSE, 1, _PUFFS)
    return Field(field.box, more(field.values.clip(42, 255) - 42, puffs))


def _befog(canvas: Canvas, field: Field) -> None:
    labels = canvas.tiles.labelled([255 * (look != "fog") for look in canvas.looks])
    near = blurred(labels, 11).clip(0, 100)
    billows = more(clouds("fog", size_of(labels), 52, 3, _BILLOWS), near + near // 10)
    for box, depth in field.strips():
        mist = (enlarged(billows, COARSE, box).clip(48, 48 + 22 * (len(MISTS) - 1)) - 48) // 22 + MISTS[0]
        put(mist, MISTS[-1], depth < EDGE + 34)
        canvas.cover(box, mist, depth > EDGE, UNOWNABLE)


@sized_cache(GROUNDS, StaticLayer.weight, A_GROUND)
@DISK.keep
def static_layer(viewport: Viewport) -> StaticLayer:

    canvas = Canvas(viewport)
    fog = _fog(canvas)
    labels = _grounds(canvas)
    markings.borders(canvas)
    waters.flood(canvas)
    markings.grid(canvas)
    waters.pave(canvas)
    markings.name_parts(canvas)
    _plant(canvas, labels)
    markings.letter(canvas)
    if fog:
        _befog(canvas, fog)
    return StaticLayer(canvas.tiles, canvas.look, canvas.wild, canvas.relief, canvas.lettered)
