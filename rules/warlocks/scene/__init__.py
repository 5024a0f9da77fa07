"""What the map of a game shows, as data."""

from rules.warlocks.scene.atlas import places
from rules.warlocks.scene.board import scene
from rules.warlocks.scene.history import chart
from rules.warlocks.scene.starts import signup_scene

__all__ = ["chart", "places", "scene", "signup_scene"]
