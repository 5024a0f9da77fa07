"""Lays out a Scene's provinces between its title and its legend, then paints them."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import chain, product

import numpy as np

from bot.drawing.base.geometry import WIDTH, moved, overlap
from bot.drawing.base.palette import Palette
from bot.drawing.base.raster import Pixels, image_of, mapped, pixels_of, put, shared, within
from bot.drawing.base.sprite import Placement, centred, draw_all
from bot.drawing.frame import panel
from bot.drawing.frame.narrow import framed
from bot.drawing.provinces.arrow_routing import ArrowRouter
from bot.drawing.provinces.art import ArtPalette
from bot.drawing.provinces.features import FEATURE_SIZES
from bot.drawing.provinces.fitting import fit_labels
from bot.drawing.provinces.fog import draw_fog
from bot.drawing.provinces.frontiers import Frontier
from bot.drawing.provinces.highlight import highlight
from bot.drawing.provinces.labels import label
from bot.drawing.provinces.place_geometry import scenery_scale
from bot.drawing.provinces.scenery import drift_sprite, feature_sprite
from bot.drawing.provinces.static_layer import StaticLayer, static_layer
from bot.drawing.provinces.tags import Tag, draw_leaders, draw_tags
from bot.drawing.symbols.patterns import pattern
from rules.core.scene import Holding, Scene, Season

_NOTHING = Holding()
_ATTEMPTS = 8
_SQUEEZE = 0.9


@dataclass(frozen=True)
class Layout:
    layer: StaticLayer
    palette: Palette
    owners: dict[str, int | None]
    scenery: list[Placement]
    arrows: list[Placement]
    labels: dict[str, list[Placement]]
    """By place."""
    tags: dict[str, Tag]
    words: list[Placement]
    """The title, the legend and the sides' cards. A narrow picture gets them later."""
    legend_end: int
    height: int


def _scenery(
    layer: StaticLayer, season: Season, router: ArrowRouter, owners: dict[str, int | None], fogged: set[str]
) -> list[Placement]:
    """The trees, hills and things adrift, wherever no label, arrow or fog lies."""
    placements = [centred(drift_sprite(season, k % 5), x, y, "drift") for k, (x, y) in enumerate(layer.drift)]
    sizes = {
        kind: max(4, round(size * scenery_scale(layer.ground_scale, layer.shaped)))
        for kind, size in FEATURE_SIZES.items()
    }
    for code, geometry in layer.geometries.items():
        taken, owner = router.taken[code], owners.get(code)
        for feature in () if code in fogged else geometry.features:
            left, top, right, bottom = feature.box
            for box in taken:
                if left < box[2] and box[0] < right and top < box[3] and box[1] < bottom:
                    break
            else:
                sprite = feature_sprite(feature.kind, feature.variant, season, sizes[feature.kind], owner is None)
                placements.append(centred(sprite, *feature.at, feature.kind, None, owner))
    return placements


def _fill(
    scene: Scene, layer: StaticLayer, palette: Palette, owners: dict[str, int | None]
) -> tuple[dict[str, list[Placement]], list[Placement], ArrowRouter]:
    """Labels, then arrows between them. An arrow that finds no room goes first next time, and its labels give way."""
    crossings = Counter(frozenset((arrow.start, arrow.end)) for arrow in scene.arrows)
    labels: dict[str, list[Placement]] = {}
    queue, cramped, squeezes = list(scene.arrows), set(layer.geometries), Counter[str]()
    for attempt in range(_ATTEMPTS):
        for code in sorted(cramped):
            scale = layer.scale * _SQUEEZE ** min(3, squeezes[code])
            labels[code] = label(layer.geometries[code], scene.holdings.get(code, _NOTHING), palette, scale)
        router = ArrowRouter(
            layer, {code: [each.box for each in placements] for code, placements in labels.items()}, owners
        )
        laid = {}
        for arrow in queue:
            rivals = crossings[frozenset((arrow.start, arrow.end))] - 1
            pressure = max(rivals, squeezes[arrow.start], squeezes[arrow.end])
            laid[arrow] = router.lay(arrow, rivals > 0, pressure + (attempt > 1))
        cramped = {
            code for arrow, placements in laid.items() if placements is None for code in (arrow.start, arrow.end)
        }
        if not cramped:
            break
        squeezes.update(cramped)
        queue = [arrow for arrow in queue if laid[arrow] is None] + [
            arrow for arrow in queue if laid[arrow] is not None
        ]
    return labels, [each for arrow in scene.arrows for each in laid[arrow] or ()], router


def _fill_shapes(
    scene: Scene, layer: StaticLayer, palette: Palette, owners: dict[str, int | None], numbered: bool
) -> tuple[dict[str, list[Placement]], dict[str, Tag], list[Placement], ArrowRouter]:
    """Labels, then tags for the places that are too small for one, then arrows."""
    labels, tags = fit_labels(layer, scene.holdings, palette, numbered)
    taken = {code: [each.box for each in placements] for code, placements in labels.items()}
    for tag, (code, geometry) in product(tags.values(), layer.geometries.items()):
        if overlap(tag.box, geometry.box):
            taken[code].append(tag.box)
    router = ArrowRouter(layer, taken, owners)
    crossings = Counter(frozenset((arrow.start, arrow.end)) for arrow in scene.arrows)
    laid = [router.lay(arrow, crossings[frozenset((arrow.start, arrow.end))] > 1, 0) for arrow in scene.arrows]
    return labels, tags, [each for placements in laid for each in placements or ()], router


def province_palette(scene: Scene, season: Season) -> Palette:
    colours = [side.colour for side in scene.sides]
    return (
        ArtPalette(season, colours, scene.ground.art) if scene.ground and scene.ground.art else Palette(season, colours)
    )


def lay_out(scene: Scene, palette: Palette, season: Season, numbered: bool = False) -> Layout:
    layer = static_layer(scene.places, scene.focus, scene.ground)
    owners = {code: holding.side for code, holding in scene.holdings.items()}
    if layer.shaped:
        labels, tags, arrows, router = _fill_shapes(scene, layer, palette, owners, numbered)
    else:
        tags, (labels, arrows, router) = {}, _fill(scene, layer, palette, owners)
    _, head, width, foot = layer.page
    words, legend_end, height = (
        panel.surround(scene, palette, season, head, foot) if width == WIDTH else ([], foot, foot)
    )
    scenery = _scenery(layer, season, router, owners, {code for code, each in scene.holdings.items() if each.fogged})
    if tags:
        scenery = [e for e in scenery if e.what != "drift" or not any(overlap(e.box, t.box) for t in tags.values())]
    return Layout(layer, palette, owners, scenery, arrows, labels, tags, words, legend_end, height)


def _realms(layout: Layout, patterned: bool) -> Pixels:
    """The land in its owners' colours and patterns."""
    layer, owners = layout.layer, layout.owners
    frontiers: dict[str | None, list[Frontier]] = defaultdict(list)
    for frontier in layer.frontiers:
        one, other = frontier.codes
        if owners.get(one) != (owners.get(other) if other else None):
            frontiers[one].append(frontier)
            frontiers[other].append(frontier)
    page = np.empty((layout.height, layer.tones.shape[1]), np.uint8)
    page[: len(layer.tones)] = layer.unowned
    period = round(16 * max(0.6, layer.scale) ** 0.5) * 4
    for code, geometry in layer.geometries.items():
        if (side := owners.get(code)) is None:
            continue
        for box, mask in geometry.patches:
            tones = layer.tones[within(box)].copy()
            for frontier in frontiers[code]:
                here, there = shared(tones, moved(frontier.box, -box[0], -box[1]))
                np.minimum(part := tones[here], frontier.tones[there], out=part)
            if patterned or side == 0:
                tones -= pattern(side, box, period)
            put(page[within(box)], mapped(tones, layout.palette.ramp(side)), mask)
    return page


def paint_provinces(scene: Scene, palette: Palette, season: Season, numbered: bool = False) -> Pixels:
    """The picture, in palette indices. A `numbered` preview has larger codes, and a pattern only on its first side."""
    layout = lay_out(scene, palette, season, numbered)
    ground = _realms(layout, not numbered)
    draw_fog(ground, layout.layer, scene.holdings)
    for code, geometry in layout.layer.geometries.items():
        if scene.holdings.get(code, _NOTHING).marked:
            highlight(ground, geometry)
    page = image_of(ground)
    draw_all(page, chain(layout.scenery, layout.layer.dots), palette)
    draw_leaders(page, layout.tags.values(), palette)
    draw_all(page, chain(layout.arrows, *layout.labels.values()), palette)
    draw_tags(page, layout.tags.values(), palette)
    _, head, width, foot = layout.layer.page
    if width < WIDTH:
        return pixels_of(framed(page, scene, palette, season))
    panel.bands(page, head, foot, layout.legend_end)
    draw_all(page, layout.words, layout.palette)
    return ground
