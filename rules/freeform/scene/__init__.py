"""Freeform's pictures: the map, the standings card and the chart of scores."""

from rules.freeform.scene.board import close_up, scene, signup_scene
from rules.freeform.scene.focus import places
from rules.freeform.scene.standings import card, chart

__all__ = ["card", "chart", "close_up", "places", "scene", "signup_scene"]
