"""A bar for each side, for a Chart of one moment."""

from PIL import Image, ImageDraw

from bot.drawing.base.encoding import png
from bot.drawing.base.palette import DUSK, MIST, NIGHT, PAPER, Palette, bright_tone, plain_index
from bot.drawing.base.raster import pixels_of
from bot.drawing.base.sprite import centred, draw_all
from bot.drawing.frame.panel import line, shown_name
from bot.drawing.symbols.tokens import crest, token_sprite
from rules.core.scene import Chart, Token

_WIDTH, _TOP, _ROW = 1500, 170, 92
_LEFT, _RIGHT = 560, 1180


def paint_bars(chart: Chart) -> bytes:
    palette = Palette("autumn", tuple(series.colour for series in chart.series))
    drawn = [(index, series) for index, series in enumerate(chart.series) if series.values]
    page = Image.new("L", (_WIDTH, _TOP + _ROW * len(drawn) + 100), plain_index(NIGHT))
    pen, longest = ImageDraw.Draw(page), max([1, chart.goal or 0, *(series.values[-1] for _, series in drawn)])
    placements = [
        line(chart.title, "display", 76, _WIDTH - 120, 60, 116, PAPER),
        line(chart.step_label, "medium", 38, _WIDTH - 120, 60, page.height - 40, MIST),
    ]
    for row, (index, series) in enumerate(sorted(drawn, key=lambda entry: -entry[1].values[-1])):
        y, value = _TOP + _ROW * row + _ROW // 2, series.values[-1]
        pen.rectangle((_LEFT, y - 26, _RIGHT, y + 26), plain_index(DUSK))
        if value > 0:
            colour = palette.ramp(index)[bright_tone(palette.liveries[index])]
            pen.rectangle((_LEFT, y - 26, _LEFT + (_RIGHT - _LEFT) * value // longest, y + 26), colour)
        flag = token_sprite(Token("flag", crest(index), index), 60, palette.liveries, NIGHT)
        placements += [
            centred(flag, 92, y, "crest", index),
            line(shown_name(series.name, series.alias, index), "bold", 46, _LEFT - 170, 144, y + 15, PAPER),
            line(series.figure or f"{value:,}", "black", 46, _WIDTH - _RIGHT - 60, _RIGHT + 28, y + 15, PAPER),
        ]
    draw_all(page, placements, palette)
    return png(pixels_of(page), palette.channels)
