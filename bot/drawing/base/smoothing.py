"""Enlarging and blurring, which are most of the cost of a ground when they are done plainly on a whole page."""

from collections.abc import Iterator
from itertools import groupby

from PIL import Image, ImageFilter

from bot.drawing.base.geometry import Box

_TILE = 48


def enlarged(
    image: Image.Image, size: tuple[int, int], box: Box | None = None, how: int = Image.Resampling.BILINEAR
) -> Image.Image:
    """A grey image, or that box of it, at a larger size.

    Pillow stretches four channels almost as quickly as one, so on the way down four pixels pass as one.
    """
    if size[0] % 4:
        return image.resize(size, how, box)
    left, top, right, bottom = box or (0, 0, *image.size)
    first, last = max(0, top - 1), min(image.height, bottom + 1)
    wide = image.resize((size[0], last - first), how, (left, first, right, last))
    packed = Image.frombuffer("CMYK", (size[0] // 4, wide.height), wide.tobytes())
    tall = packed.resize((packed.width, size[1]), how, (0, top - first, packed.width, bottom - first))
    return Image.frombuffer("L", size, tall.tobytes())


def blurred_edges(mask: Image.Image, blur: ImageFilter.Filter, reach: int) -> Iterator[tuple[Box, Image.Image]]:
    """The blurred mask, in strips, wherever it is not all black or all white. The blur spreads by `reach` pixels."""

    def around(left: int, top: int, right: int) -> Box:
        bottom = min(mask.height, top + _TILE + reach)
        return max(0, left - reach), max(0, top - reach), min(mask.width, right + reach), bottom

    for top in range(0, mask.height, _TILE):
        band = mask.crop(around(0, top, mask.width))
        columns = band.reduce((1, band.height)).tobytes()
        plain = {
            x: set(columns[max(0, x - reach) : x + _TILE + reach]) in ({0}, {255}) for x in range(0, mask.width, _TILE)
        }
        for skipped, run in groupby(plain, plain.get):
            if not skipped:
                lefts = list(run)
                box = lefts[0], top, min(mask.width, lefts[-1] + _TILE), min(mask.height, top + _TILE)
                x, y, _, _ = wider = around(*box[:3])
                yield box, mask.crop(wider).filter(blur).crop((box[0] - x, top - y, box[2] - x, box[3] - y))
