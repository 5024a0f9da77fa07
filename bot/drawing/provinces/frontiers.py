"""The deeper colour and heavier line along a border, for when it is the edge of a realm."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from bot.drawing.base.geometry import Box, bounds, clipped, moved, overlap
from bot.drawing.base.packing import pack, unpack
from bot.drawing.base.palette import FULL_TONE, LAND_TONE, PATTERN_TONE
from bot.drawing.base.paths import stroke_line
from bot.drawing.base.raster import Pixels, mapped, pixels_of, table
from bot.drawing.base.smoothing import enlarged
from bot.drawing.base.traces import Segments, segments_of, stroked
from bot.drawing.provinces.outlines import Border
from bot.drawing.provinces.shapes import length
from rules.core.scene import Place

DARKEST = LAND_TONE - PATTERN_TONE
"""In owned land, so that a pattern can be taken from any tone."""

_DEPTH = LAND_TONE + 8 - FULL_TONE
_STEP = 6
"""Between the band's tones: too small for the palette to show, and large enough for the band to pack well."""
_DEEPEN = table(lambda tone: FULL_TONE + _STEP * round(_DEPTH / _STEP * max(0, 1 - tone / 235)) if tone else 255)
_NO_SEGMENTS = np.empty((0, 4), np.float32)


@dataclass(frozen=True, eq=False)
class Frontier:
    codes: tuple[str, str | None]
    box: Box
    segments: Segments
    """Measured from the box's corner."""
    scale: float
    packed: bytes = b""

    def drawn(self) -> "Frontier":
        """The same with its tones packed, for a sheet that many pictures are cut from."""
        return Frontier(self.codes, self.box, _NO_SEGMENTS, self.scale, pack(self._draw()))

    def moved(self, x: int, y: int) -> "Frontier":
        return Frontier(self.codes, moved(self.box, x, y), self.segments, self.scale, self.packed)

    @cached_property
    def tones(self) -> Pixels:
        """Made when first wanted, since only some borders are ever a realm's."""
        tones: Pixels = unpack(self.packed) if self.packed else self._draw()
        return tones

    def _draw(self) -> Pixels:
        (left, top, right, bottom), scale = self.box, self.scale
        size, step = (right - left, bottom - top), 4 if scale >= 1.3 else 2
        margin = round(8 * scale / step) + 1
        band = Image.new("L", (size[0] // step + 1 + 2 * margin, size[1] // step + 1 + 2 * margin))
        line = (np.vstack((self.segments[::3, :2], self.segments[-1, 2:])) / step + margin).tolist()
        stroke_line(ImageDraw.Draw(band), line, (22 if self.codes[1] else 26) * scale / step, 255)
        soft = pixels_of(band.filter(ImageFilter.BoxBlur((8 * scale + 0.5) / step - 0.5)))
        tones = mapped(enlarged(soft[margin:, margin:], step, (0, 0, *size)), _DEEPEN)
        stroked(size, self.segments, 6 * scale**0.6).darken(tones, DARKEST)
        return tones


def frontier_of(place: Place, border: Border, page: Box, scale: float) -> Frontier | None:
    box = bounds(border.line, 22 * scale + 4)
    if not overlap(box, page) or length(border.line) <= 3:
        return None
    box = clipped(box, page)
    segments = segments_of([border.line]) - np.array(box[:2] * 2, np.float32)
    return Frontier((place.code, border.neighbour), box, segments, scale)
