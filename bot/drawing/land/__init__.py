"""Paints tiled lands. The terrain is drawn once and kept; owners, weather and pieces go over a copy of it."""
