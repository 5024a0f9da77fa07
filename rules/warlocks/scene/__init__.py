"""What the map of a game shows, as data."""

from rules.warlocks.scene.board import close_up, scene
from rules.warlocks.scene.focus import places
from rules.warlocks.scene.history import chart
from rules.warlocks.scene.starts import signup_scene

__all__ = ["chart", "close_up", "places", "scene", "signup_scene"]
