"""Arrows from cell to cell."""

import math
from itertools import groupby, pairwise

from PIL import Image, ImageDraw

from bot.drawing.base.geometry import between
from bot.drawing.base.palette import FULL_TONE, INK, PAPER, Palette, plain_index
from bot.drawing.base.paths import stroke_line
from bot.drawing.base.sprite import Placement, centred
from bot.drawing.land.roads import Line, dots, rounded
from bot.drawing.land.viewport import Viewport
from bot.drawing.symbols.arrows import arrow_sprite, heading_of
from bot.drawing.symbols.tokens import token_sprite
from rules.core.scene import Route, Token


def _trail(picture: Image.Image, line: Line, route: Route, width: float, palette: Palette) -> None:
    """Draws a route's line: unbroken for a march or an attack, and beaded for the rest."""
    pen = ImageDraw.Draw(picture)
    parts = [line] if route.stroke in ("march", "attack") else [[dot, dot] for dot in dots(line, width * 2.4)]
    for index, wider in ((plain_index(PAPER), 6), (plain_index(INK), 3), (palette.ramp(route.side)[FULL_TONE], 0)):
        for part in parts:
            stroke_line(pen, part, width + wider, index)


def trace(picture: Image.Image, viewport: Viewport, route: Route, palette: Palette) -> list[Placement]:
    """Draws the route's line, if it needs one, and returns its arrows."""
    points = [viewport.at(cell) for cell, _ in groupby(route.cells)]
    length = round(min(76, max(34, viewport.room * 0.72)))
    steps, placements = list(pairwise(points)), []
    if (route.star and viewport.roomy) or (all(math.dist(*step) < 2.4 * length for step in steps) and viewport.roomy):
        for start, end in steps:
            sprite = arrow_sprite(route.stroke, length, heading_of(start, end))
            placements.append(centred(sprite, *between(start, end, 0.5), route.stroke, route.side))
    elif steps:
        start, end = steps[-1]
        head = between(end, start, min(0.5, length * 0.6 / math.dist(start, end)))
        _trail(picture, rounded([*points[:-1], head]), route, length / 8, palette)
        placements.append(
            centred(arrow_sprite(route.stroke, length, heading_of(start, end)), *head, route.stroke, route.side)
        )
    if route.star and points:
        star = token_sprite(Token("beacon", "star"), round(length * 0.95), palette.liveries)
        placements.append(centred(star, *points[-1], "star"))
    return placements
