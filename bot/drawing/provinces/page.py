"""Lays out a Scene's provinces between its title and its legend, then paints them."""

from collections import Counter
from dataclasses import dataclass

from PIL import Image, ImageChops

from bot.drawing.base.geometry import WIDTH
from bot.drawing.base.palette import Palette
from bot.drawing.base.sprite import Stamp, centred
from bot.drawing.frame import panel
from bot.drawing.provinces.arrow_routing import Traffic
from bot.drawing.provinces.ground import Ground, ground
from bot.drawing.provinces.labels import label
from bot.drawing.provinces.place_geometry import FEATURE_SIZES
from bot.drawing.provinces.scenery import drift_sprite, feature_sprite
from bot.drawing.symbols.patterns import pattern
from rules.core.scene import Holding, Scene, Season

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


def lay_out(scene: Scene, palette: Palette, season: Season) -> Layout:
    land = ground(scene.places, scene.focus)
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


def paint_provinces(scene: Scene, palette: Palette, season: Season) -> Image.Image:
    layout = lay_out(scene, palette, season)
    page = _realms(layout)
    for stamps in (layout.scenery, layout.arrows, *layout.labels.values()):
        for each in stamps:
            each.press(page, layout.palette.steps)
    _, head, _, foot = layout.ground.page
    panel.bands(page, head, foot, layout.legend_end)
    for each in layout.words:
        each.press(page, layout.palette.steps)
    return layout.palette.colourise(page)
