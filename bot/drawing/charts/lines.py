"""A line for each side, ending in its crest and its name."""

import math

import numpy as np
from PIL import Image, ImageDraw

from bot.drawing.base.encoding import png
from bot.drawing.base.geometry import Point, round_step
from bot.drawing.base.lettering import measure
from bot.drawing.base.palette import DUSK, GOLD, MIST, NIGHT, PAPER, SLATE, Palette, bright_tone, plain_index
from bot.drawing.base.paths import stroke_line
from bot.drawing.base.sprite import Placement, centred, draw_all
from bot.drawing.charts.bars import paint_bars
from bot.drawing.frame.panel import line, nameplate, shown_name
from bot.drawing.symbols.tokens import crest, token_sprite
from rules.core.scene import Chart, Token

_SIZE = (1800, 1100)
_LEFT, _TOP, _RIGHT, _BOTTOM = 120, 190, 1270, 960
_NAME_GAP = 62


def _ticks(low: int, high: int, most: int) -> range:
    step = round_step(high - low, most)
    return range(math.ceil(low / step) * step, high + 1, step)


def _spread(heights: list[float]) -> list[float]:
    """The same heights, moved just enough apart for a name at each."""
    gap = min(_NAME_GAP, (_BOTTOM - _TOP) / max(1, len(heights)))
    order = sorted(range(len(heights)), key=heights.__getitem__)
    spread, edge = list(heights), -math.inf
    for index in order:
        edge = spread[index] = max(spread[index], edge + gap)
    edge = _BOTTOM + gap
    for index in reversed(order):
        edge = spread[index] = min(spread[index], edge - gap)
    return spread


class _Plotter:
    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.first, self.last = min(chart.steps, default=1), max(chart.steps, default=1)
        self.highest = max([1, chart.goal or 0, *(value for series in chart.series for value in series.values)]) + 1
        self.palette = Palette("autumn", tuple(series.colour for series in chart.series))
        self.fine = Image.new("L", (_SIZE[0] * 2, _SIZE[1] * 2), plain_index(NIGHT))
        self.placements: list[Placement] = [line(chart.title, "display", 76, 1680, 60, 116, PAPER)]

    def at(self, step: int, value: float) -> Point:
        across = (step - self.first) / (self.last - self.first) if self.last > self.first else 1
        return _LEFT + (_RIGHT - _LEFT) * across, _BOTTOM - (_BOTTOM - _TOP) * value / self.highest

    def stroke(self, points: list[Point], width: float, index: int) -> None:
        stroke_line(ImageDraw.Draw(self.fine), [(2 * x, 2 * y) for x, y in points], 2 * width, index)

    def smoothed(self) -> Image.Image:
        """The lines, reduced to their real size strip by strip, as the whole would take 32 MB in RGB."""
        fine, strips = self.palette.colourise(self.fine), []
        for top in range(0, fine.height, 200):
            strip = fine.crop((0, top, fine.width, top + 200)).convert("RGB").reduce(2)
            strips.append(self.palette.reduce(strip).tobytes())
        return Image.frombytes("L", _SIZE, b"".join(strips))

    def axes(self) -> None:
        for value in _ticks(0, self.highest, 7):
            y = self.at(self.first, value)[1]
            self.stroke([(_LEFT, y), (_RIGHT, y)], 2, plain_index(DUSK if value else SLATE))
            self.placements.append(line(str(value), "medium", 38, 90, _LEFT - 22, y + 12, MIST, right=True))
        for step in _ticks(self.first, self.last, 10):
            number = line(str(step), "medium", 38, 110, 0, 0, MIST).sprite
            self.placements.append(centred(number, self.at(step, 0)[0], _BOTTOM + 44, str(step)))
        name = line(self.chart.step_label, "medium", 38, 600, 0, 0, MIST).sprite
        self.placements.append(centred(name, (_LEFT + _RIGHT) / 2, _BOTTOM + 96, self.chart.step_label))
        if self.chart.goal:
            y = self.at(self.first, self.chart.goal)[1]
            for x in range(_LEFT, _RIGHT - 14, 28):
                self.stroke([(x, y), (x + 14, y)], 3, plain_index(GOLD))
            self.placements.append(line(self.chart.goal_label, "bold", 36, 800, _LEFT, y - 16, GOLD))

    def lines(self) -> None:
        drawn = [(index, series) for index, series in enumerate(self.chart.series) if series.values]
        paths = [[self.at(*pair) for pair in zip(self.chart.steps, series.values, strict=False)] for _, series in drawn]
        small = min(1.0, (_BOTTOM - _TOP) / max(1, len(drawn)) / _NAME_GAP)
        size = round(42 * small**0.6)
        column = math.ceil(max([54, *(measure(str(series.values[-1]), "black", size) for _, series in drawn)])) + 2
        names = _RIGHT + 122 + column
        room = _SIZE[0] - 22 - names
        for (index, series), path, y in zip(drawn, paths, _spread([path[-1][1] for path in paths]), strict=True):
            colour = self.palette.ramp(index)[bright_tone(self.palette.liveries[index])]
            self.stroke(path, 12, plain_index(NIGHT))
            self.stroke(path, 7, colour)
            self.stroke([path[-1], (_RIGHT + 46, y)], 2, colour)
            token = Token("flag", crest(index), index)
            # Crests along the line tell it from the others without its colour. Each side's are at its own turns.
            for share in (0.3, 0.65):
                x, height = path[int((share + 0.035 * (index % 8)) * (len(path) - 1))]
                self.placements.append(
                    centred(token_sprite(token, 36, self.palette.liveries, NIGHT), x, height, "crest", index)
                )
            self.placements += [
                centred(
                    token_sprite(token, round(54 * small), self.palette.liveries, NIGHT), _RIGHT + 72, y, "crest", index
                ),
                line(str(series.values[-1]), "black", size, column, names - 16, y + 13, PAPER, right=True),
            ]
            name = shown_name(series.name, series.alias, index)
            if small < 1:
                self.placements.append(line(name, "bold", round(46 * small), room, names, y + 13, PAPER))
            else:
                self.placements += nameplate(name, PAPER, names, room, y - 32)


def paint_chart(chart: Chart) -> bytes:
    """The Chart as a PNG."""
    if not chart.steps and any(series.values for series in chart.series):
        return paint_bars(chart)
    plotter = _Plotter(chart)
    plotter.axes()
    plotter.lines()
    page = plotter.smoothed()
    draw_all(page, plotter.placements, plotter.palette)
    return png(np.asarray(page), plotter.palette.channels)
