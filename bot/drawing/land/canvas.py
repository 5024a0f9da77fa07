"""A terrain while it is being drawn: once in its own colours, and once as relief for an owner's colour to show."""

from functools import cache, cached_property

from PIL import Image, ImageChops

from bot.drawing.base.geometry import Box
from bot.drawing.base.noise import clouds
from bot.drawing.base.palette import LAND_TONE, ramp
from bot.drawing.base.smoothing import enlarged
from bot.drawing.base.sprite import Sprite, above
from bot.drawing.land.colours import PLAIN, ground_index
from bot.drawing.land.shapes import Field, by_character, mosaic
from bot.drawing.land.viewport import Viewport
from rules.core.land import Cell, Look

STANDS, CLOSED = 254, 255
"""In the relief, beyond all tones: what stands above an owner's colour, and what never takes one."""
FAINT = 22
"""Relief no deeper than this shows only in owned land."""

_NEUTRAL = [ramp(None)[max(0, LAND_TONE - depth)] for depth in range(256)]


@cache
def _scaled(most: int) -> list[int]:
    return [round(cover * most / 255) for cover in range(256)]


class Canvas:
    def __init__(self, viewport: Viewport) -> None:
        self.viewport, self.size = viewport, viewport.size
        self.tiles, self.seams = mosaic(viewport)
        named = dict(viewport.terrain.looks)
        self.looks = [named[letter] for letter in by_character(viewport, self.tiles, viewport.terrain.rows)]
        self.look = dict(zip(self.tiles.cells, self.looks, strict=True))
        self.wild = Image.new("L", self.size, ground_index(PLAIN))
        self.relief = Image.new("L", self.size)
        self.clear = Image.new("L", self.size)
        """Where nothing may be planted."""
        self.lettered: dict[Cell, Box] = {}
        self.pen = min(2.2, max(1, (viewport.unit / 24) ** 0.5))

    @cached_property
    def grit(self) -> Image.Image:
        """The ground's fine mottle."""
        return self.noise("grit", max(14, self.viewport.rounding * 3), 3)

    def noise(self, seed: str, grain: float, octaves: int) -> Image.Image:
        """A mottle for the whole canvas, as small as its finest grain allows. It is yet to be enlarged."""
        step = 4 if grain > 10 * 2.3 ** (octaves - 1) else 2
        return clouds(seed, (self.size[0] // step, self.size[1] // step), grain / step, octaves)

    def roughened(self, field: Field, share: float) -> Image.Image:
        grit = self.grit.point(lambda tone: 64 + max(-56, min(56, (tone - 128) * share)))
        return ImageChops.add(field.enlarged(self.size), enlarged(grit, self.size), 1, -64)

    def cells(self, *looks: Look) -> set[Cell]:
        return {cell for cell, look in self.look.items() if look in looks}

    def sketch(self, mask: Image.Image, depth: int, corner: tuple[int, int] = (0, 0)) -> None:
        """Lines that take the colour of whoever owns the land."""
        left, top, right, bottom = used = mask.getbbox() or (0, 0, 1, 1)
        mask, box = mask.crop(used), (corner[0] + left, corner[1] + top, corner[0] + right, corner[1] + bottom)
        before, depths = self.relief.crop(box), mask.point(_scaled(depth))
        self.relief.paste(ImageChops.lighter(before, depths), box)
        self.wild.paste(depths.point(_NEUTRAL), box, ImageChops.subtract(depths, before).point(above(FAINT), "1"))

    def cover(self, indices: Image.Image, mask: Image.Image, relief: int) -> None:
        self.wild.paste(indices, mask=mask)
        self.relief.paste(relief, mask=mask)
        self.clear.paste(255, mask=mask)

    def stand(self, sprite: Sprite, corner: tuple[int, int], relief: int) -> None:
        self.wild.paste(sprite.indices, corner, sprite.mask)
        self.relief.paste(relief, corner, sprite.mask)
