"""Lays out a Scene's lands between its title and its legend, then paints them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from PIL import Image, ImageDraw

from bot.drawing.base.geometry import HEADER, WIDTH
from bot.drawing.base.palette import GOLD, MIST, NIGHT, PAPER, SLATE, Palette, plain_index
from bot.drawing.base.raster import Pixels, blank, image_of
from bot.drawing.base.sprite import Placement, centred, draw_all
from bot.drawing.frame import panel
from bot.drawing.land.lattice import centre
from bot.drawing.land.placing import Placer
from bot.drawing.land.realms import owners, wash
from bot.drawing.land.routes import trace
from bot.drawing.land.static_layer import static_layer
from bot.drawing.land.swatches import swatch_sprite
from bot.drawing.land.veils import drape, glowing_references
from bot.drawing.land.viewport import Viewport, fit_viewport
from rules.core.scene import Land, Scene, Season

_RULER = 44
_CAPTION = 64
_GUTTER = 8
_TALLEST, _TALLEST_ZOOM, _TALLEST_INSET = 2400, 1900, 800
_ABREAST = 3


@dataclass(frozen=True)
class Pane:
    land: Land
    viewport: Viewport
    corner: tuple[int, int]
    margin: int
    """For the rulers, on every side."""


def panes(scene: Scene) -> tuple[list[Pane], int]:
    """A pane for each of the scene's lands, and the y at which the last ends."""
    first, others = scene.lands[:1], scene.lands[1:]
    laid, top = [], HEADER
    for row in (first, *(others[at : at + _ABREAST] for at in range(0, len(others), _ABREAST))):
        top += _CAPTION * bool(others)
        share, deepest = WIDTH // len(row), 0
        for column, land in enumerate(row):
            margin = _RULER if land.terrain.references == "numbers" else _GUTTER * (len(row) > 1)
            tallest = _TALLEST_INSET if row is not first else _TALLEST_ZOOM if land.window or others else _TALLEST
            viewport = fit_viewport(land.terrain, land.window, share - 2 * margin, tallest)
            laid.append(Pane(land, viewport, (column * share + (share - viewport.size[0]) // 2, top + margin), margin))
            deepest = max(deepest, viewport.size[1] + 2 * margin)
        top += deepest
    return laid, top


def _rulers(pane: Pane) -> Iterator[Placement]:
    """The numbers along a pane's edges: of every cell if there is room, or else every second, fifth or tenth."""
    viewport, (x, y), first = pane.viewport, pane.corner, pane.land.terrain.first
    left, top, columns, rows = viewport.window
    for axis, (start, count, pitch) in enumerate(((left, columns, 1), (top, rows, viewport.tiling.pitch))):
        every = next((step for step in (1, 2, 5, 10, 20) if step * pitch * viewport.unit >= 50), 50)
        for index in range(start, start + count):
            if (index + first) % every == 0:
                text = str(index + first)
                sprite = panel.line(text, "bold", 30, _RULER - 4, 0, 0, MIST if every > 1 else PAPER).sprite
                along = viewport.project(centre("tall" if viewport.tiling.pitch == 2 else "square", (index, index)))[
                    axis
                ]
                for across in (-_RULER / 2, viewport.size[1 - axis] + _RULER / 2):
                    yield centred(sprite, x + (across if axis else along), y + (along if axis else across), text)


def paint_pane(pane: Pane, palette: Palette) -> tuple[Image.Image, Placer]:
    """A land's picture, and what was put on it."""
    land, viewport = pane.land, pane.viewport
    layer, held = static_layer(viewport), owners(land)
    ground, placer = layer.wild.copy(), Placer(viewport, layer, held, palette)
    wash(ground, viewport, layer, land, held, palette)
    drape(ground, viewport, layer, land.veils)
    picture = image_of(ground)
    arrows = [each for route in land.routes for each in trace(picture, viewport, route, palette)]
    placer.place(land)
    stars = [each for each in arrows if each.what == "star"]
    draw_all(
        picture,
        (*arrows, *glowing_references(viewport, layer, land.veils), *placer.figures, *stars, *placer.names),
        palette,
    )
    return picture, placer


def paint_lands(scene: Scene, palette: Palette, season: Season) -> Pixels:
    laid, foot = panes(scene)
    swatch = partial(swatch_sprite, lettered=scene.lands[0].terrain.references == "letters")
    words, legend_end, height = panel.surround(scene, palette, season, HEADER, foot, swatch)
    page = image_of(indices := blank((WIDTH, height), plain_index(NIGHT)))
    for pane in laid:
        (x, y), (width, depth) = pane.corner, pane.viewport.size
        ImageDraw.Draw(page).rectangle((x - 3, y - 3, x + width + 2, y + depth + 2), None, plain_index(SLATE), 3)
        page.paste(paint_pane(pane, palette)[0], pane.corner)
        if pane.margin == _RULER:
            words += _rulers(pane)
        if len(laid) > 1:
            words.append(
                panel.line(pane.land.title, "display", 40, max(width, 400) - 32, x + 16, y - pane.margin - 16, GOLD)
            )
    panel.bands(page, HEADER, foot, legend_end)
    draw_all(page, words, palette)
    return indices
