"""Paints Charts, as lines or as bars."""
