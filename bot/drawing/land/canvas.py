"""A terrain while it is being drawn: once in its own colours, and once as relief for an owner's colour to show."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bot.drawing.base.geometry import Box
from bot.drawing.base.noise import clouds
from bot.drawing.base.palette import LAND_TONE, ramp
from bot.drawing.base.raster import Mask, Pixels, blank, box_of, image_of, put, scaled, size_of, table, within
from bot.drawing.base.sprite import Sprite
from bot.drawing.base.traces import Trace, joined
from bot.drawing.land.colours import PLAIN, ground_index
from bot.drawing.land.shapes import by_character, mosaic
from bot.drawing.land.viewport import COARSE, Viewport
from rules.core.land import Cell, Look

GRAIN = 8
"""The relief counts in so many tones."""
STANDING, UNOWNABLE = 32, 44
"""In the relief: a tree or the like, which keeps its colours and is hidden only by a frontier; what no side colours."""
GRIT = 56
"""The most by which grit moves a field."""
FAINT = 2
"""Relief no deeper than this shows only in owned land."""

_DEEPEST = 20
_NEUTRAL = np.array([ramp(None)[max(0, LAND_TONE - GRAIN * depth)] for depth in range(256)], np.uint8)


@cache
def _fainter(share: float, middle: int) -> bytes:
    return table(lambda tone: middle + max(-GRIT, min(GRIT, (tone - 128) * share)))


class Canvas:
    def __init__(self, viewport: Viewport) -> None:
        self.viewport, self.size = viewport, viewport.size
        self.tiles, self.seams = mosaic(viewport)
        named = dict(viewport.terrain.looks)
        self.looks = [named[letter] for letter in by_character(viewport, self.tiles, viewport.terrain.rows)]
        self.look = dict(zip(self.tiles.cells, self.looks, strict=True))
        self.wild = blank(self.size, ground_index(PLAIN))
        self.relief = np.zeros_like(self.wild)
        self.clear = np.zeros(self.tiles.size[::-1], np.bool_)
        """In coarse pixels, where nothing may be planted."""
        self.shown = ~self.clear
        """In coarse pixels, what is not deep under fog."""
        self.lettered: dict[Cell, Box] = {}
        self.pen = min(2.2, max(1, (viewport.unit / 24) ** 0.5))
        self._images = image_of(self.wild), image_of(self.relief)

    def grit(self, share: float, middle: int) -> tuple[Pixels, int]:
        """That share of the ground's fine mottle, around that tone, and how many times it is to be enlarged."""
        grain = max(14, self.viewport.rounding * 3)
        step = 4 if grain > 40 else 2
        size = self.size[0] // step, self.size[1] // step
        return clouds("grit", size, grain / step, 3, _fainter(share, middle)), step

    def cells(self, *looks: Look) -> set[Cell]:
        return {cell for cell, look in self.look.items() if look in looks}

    def sketch(self, lines: Trace, depth: int) -> None:
        """Lines that take the colour of whoever owns the land."""
        relief = self.relief.reshape(-1)
        before = relief[lines.at]
        np.maximum.at(relief, lines.at, (scaled(lines.cover, depth) + GRAIN // 2) // GRAIN)
        after = relief[lines.at]
        deeper = after - before > FAINT
        self.wild.reshape(-1)[lines.at[deeper]] = _NEUTRAL.take(after[deeper])
        relief[lines.at[(after > _DEEPEST) & (after < STANDING)]] = _DEEPEST

    def traced(self, mask: Pixels, corners: Sequence[tuple[int, int]] = ((0, 0),)) -> Trace:
        """The pixels of a mask that is laid at each of the corners."""
        (width, height), (across, down) = self.size, size_of(mask)
        at = np.flatnonzero(mask > 0)
        rows, cover = at // across, mask.take(at)
        columns, offsets, traces = at - rows * across, at + rows * (width - across), []
        for x, y in corners:
            if 0 <= x <= width - across and 0 <= y <= height - down:
                traces.append(Trace(offsets + (y * width + x), cover))
            else:
                inside = (columns >= -x) & (columns < width - x) & (rows >= -y) & (rows < height - y)
                traces.append(Trace(offsets[inside] + (y * width + x), cover[inside]))
        return joined(traces)

    def cover(self, box: Box, indices: Pixels, mask: Mask, relief: int) -> None:
        put(self.wild[within(box)], indices, mask)
        put(self.relief[within(box)], relief, mask)
        coarse = mask[COARSE // 2 :: COARSE, COARSE // 2 :: COARSE]
        self.clear[within(box_of(coarse, box[0] // COARSE, box[1] // COARSE))] |= coarse

    def cover_at(self, at: NDArray[np.intp], indices: Pixels | int, relief: int) -> None:
        """As `cover`, for the pixels of a Trace."""
        self.wild.reshape(-1)[at], self.relief.reshape(-1)[at] = indices, relief
        self.keep_clear(at)

    def keep_clear(self, at: NDArray[np.intp]) -> None:
        rows = at // self.size[0]
        self.clear[rows // COARSE, (at - rows * self.size[0]) // COARSE] = True

    def stand(self, sprite: Sprite, corner: tuple[int, int], relief: int) -> None:
        box = *corner, corner[0] + sprite.width, corner[1] + sprite.height
        for image, source in zip(self._images, (sprite.indices.im, relief), strict=True):
            image.im.paste(source, box, (sprite.mask or sprite.indices).im)
