"""Lays a Scene out, then paints it."""

import io
from dataclasses import dataclass

from PIL import Image, ImageChops

from bot.drawing import panel
from bot.drawing.arrows import Traffic
from bot.drawing.ground import HEADER, WIDTH, Ground, ground
from bot.drawing.labels import label
from bot.drawing.palette import DUSK, GOLD, INK, NIGHT, Palette, mix
from bot.drawing.patterns import pattern
from bot.drawing.scenery import SIZES, drift_sprite, feature_sprite
from bot.drawing.stamp import Stamp, centred
from rules.core.scene import Holding, Scene, Season

_NOTHING = Holding()


@dataclass(frozen=True)
class Layout:
    ground: Ground
    palette: Palette
    scenery: list[Stamp]
    arrows: list[Stamp]
    labels: dict[str, list[Stamp]]
    """By place."""
    words: list[Stamp]
    """The title, the legend and the sides' cards."""
    legend_end: int
    height: int


def _scenery(land: Ground, season: Season, traffic: Traffic) -> list[Stamp]:
    stamps = [centred(drift_sprite(season, k % 5), x, y, "drift") for k, (x, y) in enumerate(land.drift)]
    sizes = {kind: max(4, round(size * land.scale)) for kind, size in SIZES.items()}
    for code, plot in land.plots.items():
        taken = traffic.taken[code]
        for feature in plot.features:
            (x, y), size = feature.at, sizes[feature.kind]
            wide, tall = size * 0.46, size * (0.3 if feature.kind == "peak" else 0.5)
            if not any(x - wide < b[2] and b[0] < x + wide and y - tall < b[3] and b[1] < y + tall for b in taken):
                stamps.append(centred(feature_sprite(feature.kind, feature.variant, season, size), x, y, feature.kind))
    return stamps


def lay_out(scene: Scene, season: Season | None = None) -> Layout:
    """`season` dresses the land and sea, if not the Scene's own."""
    season = season or scene.season
    land = ground(scene.places, scene.focus)
    palette = Palette(season, tuple(side.colour for side in scene.sides))
    labels = {
        code: label(plot, scene.holdings.get(code, _NOTHING), palette, land.scale) for code, plot in land.plots.items()
    }
    page = (0, HEADER * land.banded, WIDTH, land.tones.height)
    traffic = Traffic(land, page, {code: [each.box for each in stamps] for code, stamps in labels.items()})
    arrows = [each for arrow in scene.arrows for each in traffic.lay(arrow, palette)]
    legend, legend_end = panel.legend(scene.legend, palette, page[3] + 4)
    cards, height = panel.roster(scene.sides, palette, legend_end)
    words = [*panel.title(scene, land.banded), *legend, *cards]
    return Layout(land, palette, _scenery(land, season, traffic), arrows, labels, words, legend_end, height)


def _realms(scene: Scene, layout: Layout) -> Image.Image:
    """The land in its owners' colours and patterns, as palette indices."""
    land = layout.ground
    owners: dict[str | None, int | None] = {code: holding.side for code, holding in scene.holdings.items()}
    tones = land.tones.copy()
    for frontier in land.frontiers:
        one, other = frontier.codes
        if owners.get(one) != owners.get(other):
            tones.paste(ImageChops.darker(tones.crop(frontier.box), frontier.tones), frontier.box)
    indexed = Image.new("L", (WIDTH, layout.height))
    indexed.paste(land.unowned)
    period = round(44 * max(0.6, land.scale) ** 0.5 / 4) * 4
    for code, plot in land.plots.items():
        if (side := owners.get(code)) is not None:
            tile = ImageChops.subtract(tones.crop(plot.box), pattern(side, plot.box, period))
            indexed.paste(tile.point(layout.palette.indices[side]), plot.box, plot.mask)
    return indexed


def _paint(scene: Scene, layout: Layout) -> Image.Image:
    page = layout.palette.colourise(_realms(scene, layout))
    for each in (*layout.scenery, *layout.arrows, *(each for stamps in layout.labels.values() for each in stamps)):
        each.press(page)
    foot, rule = layout.ground.tones.height, mix(GOLD, INK, 0.3)
    page.paste(rule, (0, foot, WIDTH, foot + 4))
    page.paste(DUSK, (0, foot + 4, WIDTH, layout.legend_end))
    page.paste(NIGHT, (0, layout.legend_end, WIDTH, layout.height))
    if layout.ground.banded:
        page.paste(NIGHT, (0, 0, WIDTH, HEADER))
        page.paste(rule, (0, HEADER - 4, WIDTH, HEADER))
    for each in layout.words:
        each.press(page)
    return page


def _narrowed(page: Image.Image, width: int) -> Image.Image:
    if not 16 <= width <= WIDTH:
        raise ValueError(f"A map is from 16 to {WIDTH} pixels wide, not {width}.")
    if WIDTH % width == 0:
        return page if width == WIDTH else page.reduce(WIDTH // width)
    return page.resize((width, round(page.height * width / WIDTH)), Image.Resampling.HAMMING)


def picture(scene: Scene, width: int = WIDTH) -> Image.Image:
    """In full colour, for whoever has a format of their own."""
    return _narrowed(_paint(scene, lay_out(scene)), width)


def indexed(scene: Scene, width: int, season: Season | None = None) -> Image.Image:
    layout = lay_out(scene, season)
    return layout.palette.reduce(_narrowed(_paint(scene, layout), width))


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    # Harder compression takes longer than all the painting, and saves little.
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()


def paint(scene: Scene, width: int = WIDTH) -> bytes:
    """The Scene as a PNG."""
    return png(indexed(scene, width))
