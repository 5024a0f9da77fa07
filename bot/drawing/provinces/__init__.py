"""Paints a map of provinces. The land is drawn once and kept; owners, labels and arrows go over a copy of it."""
