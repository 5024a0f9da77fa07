"""Lays a Scene out, then paints it."""

import io
from collections import Counter
from dataclasses import dataclass

from PIL import Image, ImageChops

from bot.drawing import panel
from bot.drawing.arrows import Traffic
from bot.drawing.ground import WIDTH, Ground, ground
from bot.drawing.labels import label
from bot.drawing.land.colours import LandPalette
from bot.drawing.land.page import paint_lands
from bot.drawing.palette import Palette
from bot.drawing.patterns import pattern
from bot.drawing.plot import FEATURE_SIZES
from bot.drawing.scenery import drift_sprite, feature_sprite
from bot.drawing.sprite import Stamp, centred
from rules.core.scene import Holding, Scene, Season

SIZE_TARGET = 600_000
LAND_SIZE_TARGET = 900_000

_NOTHING = Holding()
_ATTEMPTS = 8
_SQUEEZE = 0.9


@dataclass(frozen=True)
class Layout:
    ground: Ground
    palette: Palette
    owners: dict[str, int | None]
    scenery: list[Stamp]
    arrows: list[Stamp]
    labels: dict[str, list[Stamp]]
    """By place."""
    words: list[Stamp]
    """The title, the legend and the sides' cards."""
    legend_end: int
    height: int


def _scenery(land: Ground, season: Season, traffic: Traffic, owners: dict[str, int | None]) -> list[Stamp]:
    """It gives way to everything else."""
    stamps = [centred(drift_sprite(season, k % 5), x, y, "drift") for k, (x, y) in enumerate(land.drift)]
    sizes = {kind: max(4, round(size * land.scale)) for kind, size in FEATURE_SIZES.items()}
    for code, plot in land.plots.items():
        taken, owner = traffic.taken[code], owners.get(code)
        for feature in plot.features:
            left, top, right, bottom = feature.box
            for box in taken:
                if left < box[2] and box[0] < right and top < box[3] and box[1] < bottom:
                    break
            else:
                sprite = feature_sprite(feature.kind, feature.variant, season, sizes[feature.kind], owner is None)
                stamps.append(centred(sprite, *feature.at, feature.kind, None, owner))
    return stamps


def _fill(
    scene: Scene, land: Ground, palette: Palette, owners: dict[str, int | None]
) -> tuple[dict[str, list[Stamp]], list[Stamp], Traffic]:
    """Labels, then arrows between them. An arrow that finds no room goes first next time, and its labels give way."""
    crossings = Counter(frozenset((arrow.start, arrow.end)) for arrow in scene.arrows)
    labels: dict[str, list[Stamp]] = {}
    queue, cramped, squeezes = list(scene.arrows), set(land.plots), Counter[str]()
    for attempt in range(_ATTEMPTS):
        for code in sorted(cramped):
            scale = land.scale * _SQUEEZE ** min(3, squeezes[code])
            labels[code] = label(land.plots[code], scene.holdings.get(code, _NOTHING), palette, scale)
        traffic = Traffic(land, {code: [each.box for each in stamps] for code, stamps in labels.items()}, owners)
        laid = {}
        for arrow in queue:
            rivals = crossings[frozenset((arrow.start, arrow.end))] - 1
            pressure = max(rivals, squeezes[arrow.start], squeezes[arrow.end])
            laid[arrow] = traffic.lay(arrow, rivals > 0, pressure + (attempt > 1))
        cramped = {code for arrow, stamps in laid.items() if stamps is None for code in (arrow.start, arrow.end)}
        if not cramped:
            break
        squeezes.update(cramped)
        queue = [arrow for arrow in queue if laid[arrow] is None] + [
            arrow for arrow in queue if laid[arrow] is not None
        ]
    return labels, [each for arrow in scene.arrows for each in laid[arrow] or ()], traffic


def palette_of(scene: Scene, season: Season) -> Palette:
    return (LandPalette if scene.lands else Palette)(season, [side.colour for side in scene.sides])


def lay_out(scene: Scene, season: Season | None = None) -> Layout:
    """`season` dresses the land and sea, if not the Scene's own."""
    season = season or scene.season
    land = ground(scene.places, scene.focus)
    palette = palette_of(scene, season)
    owners = {code: holding.side for code, holding in scene.holdings.items()}
    labels, arrows, traffic = _fill(scene, land, palette, owners)
    legend, legend_end = panel.legend(scene.legend, palette, land.page[3] + panel.RULE)
    cards, height = panel.roster(scene.sides, palette, legend_end)
    words = [*panel.title(scene, land.banded, season), *legend, *cards]
    return Layout(
        land, palette, owners, _scenery(land, season, traffic, owners), arrows, labels, words, legend_end, height
    )


def _realms(layout: Layout) -> Image.Image:
    """The land in its owners' colours and patterns."""
    land, owners = layout.ground, layout.owners
    tones = land.tones.copy()
    for frontier in land.frontiers:
        one, other = frontier.codes
        if owners.get(one) != (owners.get(other) if other else None):
            tones.paste(ImageChops.darker(tones.crop(frontier.box), frontier.tones), frontier.box)
    page = land.unowned.crop((0, 0, WIDTH, layout.height))
    period = round(16 * max(0.6, land.scale) ** 0.5) * 4
    for code, plot in land.plots.items():
        if (side := owners.get(code)) is not None:
            tile = ImageChops.subtract_modulo(tones.crop(plot.box), pattern(side, plot.box, period))
            indices = Image.frombytes("L", tile.size, tile.tobytes().translate(bytes(layout.palette.ramp(side))))
            page.paste(indices, plot.box, plot.mask)
    return page


def _paint(layout: Layout) -> Image.Image:
    page = _realms(layout)
    for stamps in (layout.scenery, layout.arrows, *layout.labels.values()):
        for each in stamps:
            each.press(page, layout.palette.steps)
    _, head, _, foot = layout.ground.page
    panel.bands(page, head, foot, layout.legend_end)
    for each in layout.words:
        each.press(page, layout.palette.steps)
    return layout.palette.colourise(page)


def _page(scene: Scene, season: Season) -> tuple[Image.Image, Palette]:
    if scene.lands:
        palette = palette_of(scene, season)
        return paint_lands(scene, palette, season), palette
    layout = lay_out(scene, season)
    return _paint(layout), layout.palette


def _narrowed(page: Image.Image, width: int) -> Image.Image:
    if not 16 <= width <= WIDTH:
        raise ValueError(f"A map is from 16 to {WIDTH} pixels wide, not {width}.")
    page = page.convert("RGB")
    if WIDTH % width == 0:
        return page.reduce(WIDTH // width)
    return page.resize((width, round(page.height * width / WIDTH)), Image.Resampling.HAMMING)


def picture(scene: Scene, width: int = WIDTH, season: Season | None = None) -> Image.Image:
    """In RGB, for whoever has a format of their own."""
    return _narrowed(_page(scene, season or scene.season)[0], width)


def png(image: Image.Image, target: int = SIZE_TARGET) -> bytes:
    """Hard compression takes longer than all the painting, so it is kept for the few pictures that need it."""
    for level in (2, 4, 7):
        file = io.BytesIO()
        image.save(file, "PNG", compress_level=level)
        if file.tell() <= target:
            break
    return file.getvalue()


def paint(scene: Scene, width: int = WIDTH) -> bytes:
    """The Scene as a PNG."""
    page, palette = _page(scene, scene.season)
    target = LAND_SIZE_TARGET if scene.lands else SIZE_TARGET
    return png(page if width == WIDTH else palette.reduce(_narrowed(page, width)), target)
