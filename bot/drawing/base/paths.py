"""Draws figures that are written as text, on a square 100 units wide.

A figure is parts joined by `;`. A part has SVG's absolute M, L, Q and C commands, or `O x y radius`. It is filled,
unless it starts with `S width`, which strokes it. A leading `-` rubs it out instead, and a leading `=` also draws its
mirror image.
"""

import math
import re
from functools import lru_cache, partial

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.drawing.base.geometry import Point, between

_FINE = 4
_POINTS = {"M": 1, "L": 1, "Q": 2, "C": 3}


def _curve(points: list[Point], along: float) -> Point:
    while len(points) > 1:
        points = [between(points[k], points[k + 1], along) for k in range(len(points) - 1)]
    return points[0]


@lru_cache(maxsize=512)
def _trace(part: str) -> tuple[float, list[list[Point]]]:
    stroke = 0.0
    lines: list[list[Point]] = []
    for command, text in re.findall(r"([A-Z])([^A-Z]*)", part):
        numbers = [float(number) for number in text.split()]
        if command == "S":
            stroke = numbers[0]
        elif command == "O":
            x, y, radius = numbers
            turns = [k * math.tau / 48 for k in range(49)]
            lines.append([(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns])
        else:
            if command == "M":
                lines.append([])
            points, step = list(zip(numbers[::2], numbers[1::2], strict=True)), _POINTS[command]
            for at in range(0, len(points), step):
                controls = lines[-1][-1:] + points[at : at + step]
                lines[-1] += [points[at]] if step == 1 else [_curve(controls, k / 10) for k in range(1, 11)]
    return stroke, lines


def stroke_line(pen: ImageDraw.ImageDraw, line: list[Point], width: float, tone: int) -> None:
    """A line with round joints and ends."""
    pen.line(line, tone, max(1, round(width)))
    if width > 3:
        radius = width / 2 - 0.5
        for x, y in line:
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), tone)


def figure(
    parts: str, size: int, *, grow: float = 0, scale: float = 1, shift: Point = (0, 0), turn: float = 0
) -> Image.Image:
    """The figure as a mask. `grow` fattens it, for an outline; the rest move it about the middle of the square."""
    fine = size * _FINE
    mask = Image.new("L", (fine, fine))
    pen = ImageDraw.Draw(mask)
    cos, sin = math.cos(turn) * scale, math.sin(turn) * scale
    for part in filter(None, map(str.strip, parts.split(";"))):
        tone = 0 if "-" in part[:2] else 255
        if grow and not tone:
            continue
        stroke, lines = _trace(part)
        for mirror in (1, -1) if "=" in part[:2] else (1,):
            for line in lines:
                centred = [((x - 50) * mirror, y - 50) for x, y in line]
                points = [
                    ((50 + shift[0] + x * cos - y * sin) * fine / 100, (50 + shift[1] + x * sin + y * cos) * fine / 100)
                    for x, y in centred
                ]
                if not stroke:
                    pen.polygon(points, tone)
                    points.append(points[0])
                if stroke or grow:
                    stroke_line(pen, points, (stroke * scale + 2 * grow) * fine / 100, tone)
    return mask.reduce(_FINE)


def star(points: int, outer: float, inner: float) -> str:
    radii = [outer, inner] * points
    turns = [math.pi * k / points for k in range(2 * points)]
    return "M" + " ".join(
        f"{50 + r * math.sin(t):.1f} {50 - r * math.cos(t):.1f}" for r, t in zip(radii, turns, strict=True)
    )


def ring_of(parts: str, copies: int) -> str:
    """A figure of M, L, Q and C parts, repeated around the middle."""

    def turned(match: re.Match[str], turn: float) -> str:
        numbers = [float(number) - 50 for number in match[2].split()]
        cos, sin = math.cos(turn), math.sin(turn)
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        return match[1] + "".join(f"{50 + x * cos - y * sin:.1f} {50 + x * sin + y * cos:.1f} " for x, y in pairs)

    copied = []
    for k in range(copies):
        copied.append(re.sub(r"([MLQC])([^A-Z;]*)", partial(turned, turn=math.tau * k / copies), parts))
    return ";".join(copied)


def lay(sprite: Image.Image, mask: Image.Image, colour: tuple[int, int, int], opacity: float = 1) -> None:
    """Paints through a mask onto a transparent picture of the same size."""
    coat = Image.new("RGBA", sprite.size, colour)
    coat.putalpha(mask if opacity == 1 else ImageChops.multiply(mask, Image.new("L", mask.size, round(255 * opacity))))
    sprite.alpha_composite(coat)


def glow(mask: Image.Image, radius: float) -> Image.Image:
    """The mask with a soft rim."""
    return mask.filter(ImageFilter.GaussianBlur(radius)).point(lambda tone: min(255, tone * 6))
