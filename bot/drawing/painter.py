"""A Scene as a picture of any width."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image

from bot.drawing.base.encoding import SIZE_TARGET, png
from bot.drawing.base.geometry import WIDTH
from bot.drawing.base.palette import Palette
from bot.drawing.base.raster import Pixels, image_of, pixels_of
from bot.drawing.frame import standings
from bot.drawing.land.colours import LandPalette
from bot.drawing.land.page import paint_lands
from bot.drawing.provinces.page import paint_provinces, province_palette
from rules.core.scene import Scene, Season

LAND_SIZE_TARGET = 900_000
_ROWS = 128


def palette_of(scene: Scene, season: Season) -> Palette:
    if scene.lands:
        return LandPalette(season, [side.colour for side in scene.sides])
    return province_palette(scene, season)


def _indices(scene: Scene, palette: Palette, season: Season) -> Pixels:
    if scene.rows:
        return pixels_of(standings.paint_standings(scene, palette))
    return (paint_lands if scene.lands else paint_provinces)(scene, palette, season)


def page_of(scene: Scene, season: Season) -> Image.Image:
    """The scene at its full width and in its own palette, with its land and sea as in `season`."""
    palette = palette_of(scene, season)
    return palette.colourise(image_of(_indices(scene, palette, season)))


def tallest(scenes: Sequence[Scene]) -> Scene:
    """The scene whose picture is tallest, legends apart. A map grows only with its sides' cards."""
    return max(
        scenes,
        key=lambda each: standings.lay_out(each, palette_of(each, each.season))[2] if each.rows else len(each.sides),
    )


def narrowed(page: Image.Image, width: int) -> Image.Image:
    """A page as an RGB image of that width. It goes by bands, since a whole page in RGB takes 16 MB."""
    if not 16 <= width <= WIDTH:
        raise ValueError(f"A map is from 16 to {WIDTH} pixels wide, not {width}.")
    times, ratio = page.width // width, page.width / width
    image = Image.new("RGB", (width, math.ceil(page.height / ratio)))
    for top in range(0, image.height, _ROWS):
        bottom = min(image.height, top + _ROWS)
        first, last = max(0, int((top - 1) * ratio) - 1), min(page.height, int((bottom + 1) * ratio) + 2)
        band = page.crop((0, first, page.width, last)).convert("RGB")
        high, low = top * ratio - first, min(page.height, bottom * ratio) - first
        if times == ratio:
            image.paste(band.reduce(times, (0, int(high), page.width, int(low))), (0, top))
        else:
            size = width, bottom - top
            image.paste(band.resize(size, Image.Resampling.HAMMING, (0, high, page.width, low)), (0, top))
    return image


def picture(scene: Scene, width: int = WIDTH, season: Season | None = None) -> Image.Image:
    """The Scene as an RGB image, for callers that encode it themselves."""
    return narrowed(page_of(scene, season or scene.season), width)


def paint(scene: Scene, width: int = WIDTH) -> bytes:
    """The Scene as a PNG, at most that wide. A zoom on provinces may be narrower than the whole map."""
    palette = palette_of(scene, scene.season)
    page = _indices(scene, palette, scene.season)
    if not page.shape[1] <= width <= WIDTH:
        page = np.asarray(palette.reduce(narrowed(palette.colourise(image_of(page)), width)))
    return png(page, palette.channels, LAND_SIZE_TARGET if scene.lands else SIZE_TARGET)
