"""The chart, as lines that stretch to any screen with labels that do not."""

import math
import re

from bot.drawing.base.geometry import round_step
from bot.drawing.chronicle.markup import escaped
from rules.core.scene import Chart, Series

_DASHES = ("none", "9 4", "2 3", "12 4 2 4")
"""So that lines differ by more than colour."""
_DARKEST = 115
_MOST_TICKS = 7


def chart_html(chart: Chart, pages: int) -> str:
    """The chart as HTML, or nothing if there is no line to draw yet. With no `pages`, it marks no turn."""
    last = len(chart.steps) - 1
    if last < 1 or not chart.series:
        return ""
    highest = max(1, chart.goal or 0, *(value for series in chart.series for value in series.values))
    rise = round_step(highest, _MOST_TICKS)
    top = math.ceil(highest / rise) * rise

    def y(value: int) -> str:
        return f"{100 - 100 * value / top:.2f}"

    def x(index: int) -> str:
        return f"{100 * index / last:.2f}"

    lines = [f'<path class="grid" d="M0 {y(value)}h100"/>' for value in range(0, top + 1, rise)]
    labels = [f'<span class="y" style="top:{y(value)}%">{value}</span>' for value in range(0, top + 1, rise)]
    run = round_step(last, _MOST_TICKS)
    labels += [
        f'<span class="x" style="left:{x(index)}%">{step}</span>'
        for index, step in enumerate(chart.steps)
        if step % run == 0
    ]
    if chart.goal:
        lines.append(f'<path class="goal" d="M0 {y(chart.goal)}h100"/>')
        labels.append(f'<span class="goal-name" style="top:{y(chart.goal)}%">{escaped(chart.goal_label)}</span>')
    legend, cursor = [], '<path id="cursor"/>' * bool(pages)
    for number, series in enumerate(chart.series):
        pen = f'class="series" stroke="{_visible(series.colour)}" stroke-dasharray="{_DASHES[number % len(_DASHES)]}"'
        points = " ".join(f"{x(index)},{y(value)}" for index, value in enumerate(series.values))
        lines.append(f'<polyline {pen} points="{points}"/>')
        legend.append(
            f'<li><svg width="30" height="6" aria-hidden="true"><path {pen} d="M0 3h30"/></svg>'
            f'<bdi>{escaped(series.name)}</bdi><b data-values="{_by_page(series, pages)}"></b></li>'
        )
    return (
        f'<section class="chart"><h2>{escaped(chart.title)}</h2>'
        f'<div class="plot" role="img" aria-label="{escaped(chart.alt or chart.title)}">'
        f'<svg viewBox="0 0 100 100" preserveAspectRatio="none">{"".join(lines)}{cursor}</svg>'
        f'{"".join(labels)}</div><ul class="legend">{"".join(legend)}</ul></section>'
    )


def _by_page(series: Series, pages: int) -> str:
    """The figure to show beside each page. There is none unless pages and steps go one for one."""
    return ",".join(map(str, series.values)) if len(series.values) == pages else ""


def _visible(colour: str) -> str:
    """The colour, made paler if it would be lost on the dark page."""
    if not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        return "#cccccc"
    red, green, blue = channels = bytes.fromhex(colour[1:])
    lift = max(0, _DARKEST - (30 * red + 59 * green + 11 * blue) // 100)
    return "#" + bytes(min(255, channel + lift) for channel in channels).hex()
