"""A whole game as one web page that needs no network."""

from bot.drawing.chronicle.page import SIZE_LIMIT, chronicle

__all__ = ["SIZE_LIMIT", "chronicle"]
