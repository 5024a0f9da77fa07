"""Paints Scenes and Charts, and knows no game."""

from bot.drawing.animation import timelapse
from bot.drawing.charts.lines import paint_chart
from bot.drawing.painter import paint, picture

__all__ = ["paint", "paint_chart", "picture", "timelapse"]
