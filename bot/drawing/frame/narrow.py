"""The title, legend and cards of a picture that is narrower than the page: drawn at the page's width, and shrunk."""

from collections.abc import Iterable

from PIL import Image

from bot.drawing.base.cache import SPRITES, sized_cache
from bot.drawing.base.geometry import HEADER, WIDTH
from bot.drawing.base.palette import DUSK, GOLD, NIGHT, Colour, Palette, plain_index, plain_indices
from bot.drawing.base.sprite import Placement, area, draw_all
from bot.drawing.frame import panel
from rules.core.scene import Key, Scene, Season, Side


def _shrunk(words: Iterable[Placement], height: int, backdrop: Colour, palette: Palette, width: int) -> Image.Image:
    band = Image.new("L", (WIDTH, height), plain_index(backdrop))
    draw_all(band, words, palette)
    return palette.colourise(band).convert("RGB").resize((width, height * width // WIDTH), Image.Resampling.HAMMING)


def _indices(band: Image.Image, palette: Palette) -> Image.Image:
    return Image.frombytes("L", band.size, palette.reduce(band).tobytes())


@sized_cache(SPRITES, area)
def _title(texts: tuple[str, str, str, Season], sea: Season, width: int) -> Image.Image:
    words = panel.title(Scene(*texts), True, sea)
    return plain_indices(_shrunk(words, HEADER - panel.RULE, NIGHT, Palette(sea, ()), width), sea)


@sized_cache(SPRITES, area)
def _legend(keys: tuple[Key, ...], palette: Palette, width: int) -> Image.Image:
    return _indices(_shrunk(*panel.legend(keys, palette, 0), DUSK, palette, width), palette)


@sized_cache(SPRITES, area)
def _cards(sides: tuple[Side, ...], palette: Palette, width: int) -> Image.Image:
    return _indices(_shrunk(*panel.side_cards(sides, palette, 0), NIGHT, palette, width), palette)


def framed(page: Image.Image, scene: Scene, palette: Palette, season: Season) -> Image.Image:
    """A map that has left room for its title, with that title, and with its legend and cards under it."""
    width, rule = page.width, panel.RULE * page.width // WIDTH
    feet = [_legend(scene.legend, palette, width)] if scene.legend else []
    feet += [_cards(scene.sides, palette, width)] if scene.cards and scene.sides else []
    top = page.height + rule
    whole = Image.new("L", (width, top + sum(foot.height for foot in feet)), plain_index(GOLD))
    head = HEADER * width // WIDTH
    whole.paste(page.crop((0, head, *page.size)), (0, head))
    whole.paste(_title((scene.title, scene.subtitle, scene.caption, scene.season), season, width))
    for foot in feet:
        whole.paste(foot, (0, top))
        top += foot.height
    return whole
