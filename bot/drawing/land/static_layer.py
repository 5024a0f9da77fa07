"""The static layer: all of a land that stays the same from turn to turn."""

from dataclasses import dataclass

from PIL import Image, ImageChops, ImageFilter

from bot.drawing.base.cache import GROUNDS, sized_cache
from bot.drawing.base.disk_cache import DISK
from bot.drawing.base.geometry import Box
from bot.drawing.base.noise import clouds
from bot.drawing.base.smoothing import enlarged
from bot.drawing.base.sprite import above, area
from bot.drawing.land import markings, waters
from bot.drawing.land.canvas import CLOSED, STANDS, Canvas
from bot.drawing.land.colours import MISTS, ground_index
from bot.drawing.land.features import LOOKS, drawn, flanking, scattered
from bot.drawing.land.looks import STYLES
from bot.drawing.land.shapes import EDGE, NOWHERE, Mosaic, fields, only
from bot.drawing.land.viewport import Viewport
from rules.core.land import Cell, Look

GRAIN = 8
"""The finished relief counts in so many tones."""
STANDING = 32
"""In the relief: a tree or the like, which keeps its colours and is hidden only by a frontier."""
UNOWNABLE = 44

_FINISHED = [*(min(20, round(depth / GRAIN)) for depth in range(STANDS)), STANDING, UNOWNABLE]
_SKETCHED = 84


@dataclass(frozen=True, eq=False)
class StaticLayer:
    tiles: Mosaic
    looks: dict[Cell, Look]
    wild: Image.Image
    """As palette indices, with nobody owning anything."""
    relief: Image.Image
    """How much darker than its owner's land each pixel is."""
    lettered: dict[Cell, Box]
    """Where the cells' references are."""

    def weight(self) -> int:
        return 2 * area(self.wild) + area(self.wild) // 4 + 200 * len(self.looks)


def _grounds(canvas: Canvas) -> Image.Image:
    """Paints each look's ground, and returns the coarse labels of the looks."""
    labels = canvas.tiles.labelled([LOOKS.index(look) if look in STYLES else NOWHERE for look in canvas.looks])
    grit = canvas.grit.point(lambda tone: 64 + (tone - 128) * (0.15 if canvas.viewport.tiling.inked else 0.6))
    grit = enlarged(grit, canvas.size)
    for label, field in fields(labels, canvas.viewport.rounding).items():
        for box, strip in field.strips():
            inside = ImageChops.add(strip, grit.crop(box), 1, -64).point(above(EDGE - 12), "1")
            canvas.wild.paste(ground_index(STYLES[LOOKS[label]].ground), box, inside)
    mottle = enlarged(canvas.noise("mottle", 90, 3), canvas.size)
    canvas.wild = ImageChops.add_modulo(canvas.wild, mottle.point([0] * 134 + [1] * 122))
    return labels


def _plant(canvas: Canvas, labels: Image.Image) -> None:
    planted = (
        flanking(canvas.viewport, canvas.tiles, canvas.looks)
        if canvas.viewport.lettered
        else scattered(canvas.viewport, labels, canvas.clear)
    )
    for y, x, drawing, ground, size in sorted(planted, key=lambda each: each[:2]):
        sprite, corner = drawn(drawing, ground, size), (round(x - size / 2), round(y - size * 0.56))
        if sprite.mask is None:
            canvas.sketch(sprite.indices, _SKETCHED, corner)
        else:
            canvas.stand(sprite, corner, STANDS)


def _fog(canvas: Canvas) -> None:
    if "fog" not in canvas.looks:
        return
    labels = canvas.tiles.labelled([look == "fog" for look in canvas.looks])
    if not (field := fields(labels, canvas.viewport.rounding * 1.8, but=0).get(1)):
        return
    puffs = canvas.noise("puffs", 2.4 * canvas.viewport.rounding + 16, 1).point(lambda tone: tone * 0.3)
    depth = ImageChops.add(field.enlarged(canvas.size), enlarged(puffs, canvas.size), 1, -42)
    near = labels.point(only(0)).filter(ImageFilter.GaussianBlur(11)).point(lambda tone: min(110, tone * 1.1))
    billows = ImageChops.add(clouds("fog", labels.size, 52, 3).point(lambda tone: tone * 0.6), near)
    table = [MISTS[max(0, min(len(MISTS) - 1, (tone - 48) // 22))] for tone in range(256)]
    billows = enlarged(billows, canvas.size).point(table)
    billows.paste(MISTS[-1], mask=depth.point(lambda value: 255 * (value < EDGE + 34), "1"))
    canvas.cover(billows, depth.point(above(EDGE), "1"), CLOSED)


@sized_cache(GROUNDS, StaticLayer.weight)
@DISK.keep
def static_layer(viewport: Viewport) -> StaticLayer:
    canvas = Canvas(viewport)
    labels = _grounds(canvas)
    markings.borders(canvas)
    waters.flood(canvas)
    markings.grid(canvas)
    waters.pave(canvas)
    markings.name_parts(canvas)
    _plant(canvas, labels)
    markings.letter(canvas)
    _fog(canvas)
    return StaticLayer(canvas.tiles, canvas.look, canvas.wild, canvas.relief.point(_FINISHED), canvas.lettered)
