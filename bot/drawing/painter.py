"""A Scene as a picture of any width."""

from collections.abc import Sequence

from PIL import Image

from bot.drawing.base.encoding import SIZE_TARGET, png
from bot.drawing.base.geometry import WIDTH
from bot.drawing.base.palette import Palette
from bot.drawing.frame import standings
from bot.drawing.land.colours import LandPalette
from bot.drawing.land.page import paint_lands
from bot.drawing.provinces.page import paint_provinces, province_palette
from rules.core.scene import Scene, Season

LAND_SIZE_TARGET = 900_000


def palette_of(scene: Scene, season: Season) -> Palette:
    if scene.lands:
        return LandPalette(season, [side.colour for side in scene.sides])
    return province_palette(scene, season)


def _page(scene: Scene, season: Season) -> tuple[Image.Image, Palette]:
    """The scene at full width, with its land and sea as in `season`, and its palette."""
    palette = palette_of(scene, season)
    if scene.rows:
        return standings.paint_standings(scene, palette), palette
    return (paint_lands if scene.lands else paint_provinces)(scene, palette, season), palette


def tallest(scenes: Sequence[Scene]) -> Scene:
    """The scene whose picture is tallest, legends apart. A map grows only with its sides' cards."""
    return max(
        scenes,
        key=lambda each: standings.lay_out(each, palette_of(each, each.season))[2] if each.rows else len(each.sides),
    )


def _narrowed(page: Image.Image, width: int) -> Image.Image:
    if not 16 <= width <= WIDTH:
        raise ValueError(f"A map is from 16 to {WIDTH} pixels wide, not {width}.")
    page = page.convert("RGB")
    if page.width % width == 0:
        return page.reduce(page.width // width)
    return page.resize((width, round(page.height * width / page.width)), Image.Resampling.HAMMING)


def picture(scene: Scene, width: int = WIDTH, season: Season | None = None) -> Image.Image:
    """The Scene as an RGB image, for callers that encode it themselves."""
    return _narrowed(_page(scene, season or scene.season)[0], width)


def paint(scene: Scene, width: int = WIDTH) -> bytes:
    """The Scene as a PNG, at most that wide. A close zoom on provinces is narrower than the whole map."""
    page, palette = _page(scene, scene.season)
    target = LAND_SIZE_TARGET if scene.lands else SIZE_TARGET
    return png(page if page.width <= width <= WIDTH else palette.reduce(_narrowed(page, width)), target)
