"""Paints tiled lands. The terrain is drawn once and cached; owners, weather and pieces go over a copy of it."""
