"""Paints a map of provinces. The land is drawn once and cached; owners, labels and arrows go over a copy of it."""
