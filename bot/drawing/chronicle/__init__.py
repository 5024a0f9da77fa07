"""A whole game as a web page that needs no network, or as several."""

from bot.drawing.chronicle.page import SIZE_LIMIT, chronicle, in_parts

__all__ = ["SIZE_LIMIT", "chronicle", "in_parts"]
