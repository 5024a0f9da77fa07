"""Lays out a Scene's lands between its title and its legend, then paints them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from PIL import Image

from bot.drawing.base.geometry import HEADER, WIDTH
from bot.drawing.base.palette import GOLD, MIST, NIGHT, PAPER, SLATE, Palette, plain_index
from bot.drawing.base.sprite import Stamp, centred
from bot.drawing.frame import panel
from bot.drawing.land.frame import Frame, framed
from bot.drawing.land.lattice import centre
from bot.drawing.land.placing import Placer
from bot.drawing.land.realms import owners, wash
from bot.drawing.land.routes import trace
from bot.drawing.land.static_layer import still
from bot.drawing.land.swatches import swatch_sprite
from bot.drawing.land.veils import drape, gilt
from rules.core.scene import Land, Scene, Season

_RULER = 44
_CAPTION = 64
_GUTTER = 8
_TALLEST, _TALLEST_ZOOM, _TALLEST_INSET = 2400, 1900, 800
_ABREAST = 3


@dataclass(frozen=True)
class Pane:
    land: Land
    frame: Frame
    corner: tuple[int, int]
    margin: int
    """For the rulers, on every side."""


def panes(scene: Scene) -> tuple[list[Pane], int]:
    """And where the last ends."""
    first, others = scene.lands[:1], scene.lands[1:]
    laid, top = [], HEADER
    for row in (first, *(others[at : at + _ABREAST] for at in range(0, len(others), _ABREAST))):
        top += _CAPTION * bool(others)
        share, deepest = WIDTH // len(row), 0
        for column, land in enumerate(row):
            margin = _RULER if land.terrain.references == "numbers" else _GUTTER * (len(row) > 1)
            tallest = _TALLEST_INSET if row is not first else _TALLEST_ZOOM if land.window or others else _TALLEST
            frame = framed(land.terrain, land.window, share - 2 * margin, tallest)
            laid.append(Pane(land, frame, (column * share + (share - frame.size[0]) // 2, top + margin), margin))
            deepest = max(deepest, frame.size[1] + 2 * margin)
        top += deepest
    return laid, top


def _rulers(pane: Pane) -> Iterator[Stamp]:
    """Every cell is numbered if there is room, and otherwise every second, fifth or tenth."""
    frame, (x, y), first = pane.frame, pane.corner, pane.land.terrain.first
    left, top, columns, rows = frame.window
    for axis, (start, count, pitch) in enumerate(((left, columns, 1), (top, rows, frame.tiling.pitch))):
        every = next((step for step in (1, 2, 5, 10, 20) if step * pitch * frame.unit >= 50), 50)
        for index in range(start, start + count):
            if (index + first) % every == 0:
                text = str(index + first)
                sprite = panel.line(text, "bold", 30, _RULER - 4, 0, 0, MIST if every > 1 else PAPER).sprite
                along = frame.project(centre("tall" if frame.tiling.pitch == 2 else "square", (index, index)))[axis]
                for across in (-_RULER / 2, frame.size[1 - axis] + _RULER / 2):
                    yield centred(sprite, x + (across if axis else along), y + (along if axis else across), text)


def furnished(pane: Pane, palette: Palette) -> tuple[Image.Image, Placer]:
    """A land's picture, and what was put on it."""
    land, frame = pane.land, pane.frame
    ground, held = still(frame), owners(land)
    picture, placer = ground.wild.copy(), Placer(frame, ground, held, palette)
    wash(picture, frame, ground, land, held, palette)
    drape(picture, frame, ground, land.veils)
    arrows = [each for route in land.routes for each in trace(picture, frame, route, palette)]
    placer.place(land)
    stars = [each for each in arrows if each.what == "star"]
    for each in (*arrows, *gilt(frame, ground, land.veils), *placer.figures, *stars, *placer.names):
        each.press(picture, palette.steps)
    return picture, placer


def paint_lands(scene: Scene, palette: Palette, season: Season) -> Image.Image:
    laid, foot = panes(scene)
    swatch = partial(swatch_sprite, lettered=scene.lands[0].terrain.references == "letters")
    legend, legend_end = panel.legend(scene.legend, palette, foot + panel.RULE, swatch)
    cards, height = panel.roster(scene.sides, palette, legend_end)
    page = Image.new("L", (WIDTH, height), plain_index(NIGHT))
    words = [*panel.title(scene, True, season), *legend, *cards]
    for pane in laid:
        (x, y), (width, depth) = pane.corner, pane.frame.size
        page.paste(plain_index(SLATE), (x - 3, y - 3, x + width + 3, y + depth + 3))
        page.paste(furnished(pane, palette)[0], pane.corner)
        if pane.margin == _RULER:
            words += _rulers(pane)
        if len(laid) > 1:
            words.append(
                panel.line(pane.land.title, "display", 40, max(width, 400) - 32, x + 16, y - pane.margin - 16, GOLD)
            )
    panel.bands(page, HEADER, foot, legend_end)
    for each in words:
        each.press(page, palette.steps)
    return palette.colourise(page)
