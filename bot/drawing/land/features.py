"""Trees, hills, peaks and the rest, scattered over their terrain."""

from collections.abc import Iterator
from hashlib import shake_128

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from bot.drawing.base.cache import SPRITES, sized_cache
from bot.drawing.base.disk_cache import DISK
from bot.drawing.base.noise import chance
from bot.drawing.base.palette import Colour
from bot.drawing.base.paths import figure, lay
from bot.drawing.base.raster import Mask, Pixels
from bot.drawing.base.sprite import Sprite, above
from bot.drawing.land.colours import STONES, terrain_indices
from bot.drawing.land.looks import STYLES, Drawing
from bot.drawing.land.shapes import Mosaic
from bot.drawing.land.viewport import COARSE, Viewport
from rules.core.land import Look

Planted = tuple[float, float, Drawing, Colour, int]
"""Down, across, what, on which ground, and how large."""

LOOKS = tuple(STYLES)

_BRIDGE = (
    ("M12 32 Q50 42 88 32 L88 68 Q50 58 12 68", STONES[3]),
    (";".join(f"S1.6 M{x} 37 L{x} 63" for x in range(22, 80, 8)), STONES[2]),
    ("S6 M12 32 Q50 42 88 32;S6 M12 68 Q50 58 88 68", STONES[0]),
)
_FLANKS = ((-0.3, 0.06), (0.31, 0.06), (-0.2, 0.38), (0.2, 0.39))
"""Around the token, and under the reference, of a lettered cell."""


@sized_cache(SPRITES, Sprite.weight)
@DISK.keep
def drawn(drawing: Drawing, ground: Colour, size: int) -> Sprite:
    """A Drawing as a sprite. A sketch has its strength in place of indices, and no mask."""
    if not drawing.coats:
        return Sprite(figure(drawing.outline, size), None)
    sheet = Image.new("RGBA", (size, size))
    lay(sheet, figure(drawing.outline, size, grow=2 + 50 / size), drawing.ink)
    for parts, colour in drawing.coats:
        lay(sheet, figure(parts, size), colour)
    flat = Image.new("RGB", sheet.size, ground)
    flat.paste(sheet, mask=sheet)
    return Sprite(terrain_indices(flat), sheet.getchannel("A").point(above(90), "1"))


@sized_cache(SPRITES, Sprite.weight)
def bridge_sprite(size: int, turn: float) -> Sprite:
    sheet = Image.new("RGBA", (size, size))
    for parts, colour in _BRIDGE:
        lay(sheet, figure(parts, size, turn=turn), colour)
    return Sprite(terrain_indices(sheet.convert("RGB")), sheet.getchannel("A").point(above(110), "1"))


def tree_height(viewport: Viewport) -> float:
    if viewport.lettered:
        return min(58, 0.46 * viewport.room)
    if viewport.tiling.inked:
        return min(44, max(16, 10 + 0.27 * viewport.room))
    return min(52, 14 + 0.38 * viewport.unit * viewport.tiling.pitch**0.5)


def flanking(viewport: Viewport, tiles: Mosaic, looks: list[Look]) -> Iterator[Planted]:
    """Trees and hills at the sides of cells that all have something written in them."""
    height = tree_height(viewport)
    for cell, look in zip(tiles.cells, looks, strict=True):
        if style := STYLES.get(look):
            x, y = viewport.at(cell)
            broad = style.drawings[0].size > 1.2
            for number, (across, down) in enumerate(_FLANKS[: 2 if broad or style.spacing[0] > 1.5 else 4]):
                luck = chance(cell, number)
                drawing = style.drawings[int(luck * len(style.drawings)) if number > 1 or broad else 0]
                lower = 0.1 * broad + 0.08 * (luck - 0.5)
                size = round(height * drawing.size**0.75)
                yield (
                    y + (down + lower) * viewport.unit,
                    x + across * viewport.unit * (1 - 0.2 * broad),
                    drawing,
                    style.ground,
                    size,
                )


def _sown(seed: int, across: float, down: float, size: tuple[int, int]) -> NDArray[np.intp]:
    """Spots in ragged rows: their x, their y, and a random byte for each."""
    rows, columns = np.arange(int(size[1] / down) + 1)[:, None], np.arange(-1, int(size[0] / across) + 1)
    luck = np.frombuffer(shake_128(bytes([seed])).digest(3 * rows.size * columns.size), np.uint8)
    east, south, kinds = luck.reshape(3, rows.size, -1)
    xs, ys = (columns + rows % 2 / 2 + east * (0.55 / 256)) * across, (rows + south * (0.6 / 256)) * down
    inside = (xs >= 0) & (xs < size[0]) & (ys < size[1])
    return np.array([xs[inside], ys[inside], kinds[inside]], np.intp)


def scattered(viewport: Viewport, labels: Pixels, clear: Mask) -> Iterator[Planted]:
    """Trees and hills strewn by `labels`, which are coarse indexes into LOOKS. None stands where `clear` is set."""
    height, (width, depth) = tree_height(viewport), viewport.size
    present, taken, row_length = labels.tobytes(), clear.tobytes(), width // COARSE
    for label, style in enumerate(STYLES.values()):
        if label not in present:
            continue
        across, down = (gap * height for gap in style.spacing)
        if viewport.tiling.inked:
            # Keeping off the borders thins them out, and each cell needs some to show what it is.
            across, down = min(across, 1.7 * height), min(down, 1.1 * height)
        spots = _sown(label, across, down, viewport.size)
        for x, y, luck in spots.T[labels[spots[1] // COARSE, spots[0] // COARSE] == label].tolist():
            drawing = style.drawings[luck % len(style.drawings)]
            size = round(height * drawing.size)
            left, right = max(0, x - size // 3 + 2) // COARSE, min(width, x + size // 3 + 2) // COARSE
            head, foot = (
                max(0, y - size // 4 + 2) // COARSE * row_length,
                min(depth - 1, y + size // 4) // COARSE * row_length,
            )
            if 1 not in taken[foot + left : foot + right] and 1 not in taken[head + x // COARSE : foot : row_length]:
                yield y, x, drawing, style.ground, size
