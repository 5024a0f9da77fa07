"""The game's pictures: each wizard's own map, and a public one that shows no place at all."""

from collections.abc import Sequence

from rules.core.errors import Refusal
from rules.core.scene import Scene
from rules.wizards.events import Event, known_to
from rules.wizards.orders import Order
from rules.wizards.scene.focus import places
from rules.wizards.scene.private import own_land, private_scene
from rules.wizards.scene.public import chart, public_scene, signup_scene
from rules.wizards.view import View

__all__ = ["chart", "close_up", "places", "scene", "signup_scene"]


def scene(view: View, events: Sequence[Event], focus: str | None = None, draft: Sequence[Order] = ()) -> Scene:
    if view.player is not None and view.known.regions:
        return private_scene(view, known_to(view.player, events), focus, draft)
    if focus is not None and focus.casefold() not in map(str.casefold, places(view)):
        raise Refusal("The world is secret, so only a wizard in the game has places to look at.")
    return public_scene(view)


def close_up(view: View, events: Sequence[Event], marked: Sequence[str], draft: Sequence[Order]) -> Scene:
    if view.player is None or not view.known.regions:
        return public_scene(view)
    return own_land(view, known_to(view.player, events), marked, draft)
