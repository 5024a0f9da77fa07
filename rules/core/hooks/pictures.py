"""A game's maps, standings card and charts."""

from collections.abc import Sequence
from typing import Generic

from rules.core.errors import Refusal
from rules.core.hooks.types import EventT, OrderT, ViewT
from rules.core.scene import Chart, Scene


class PictureHooks(Generic[ViewT, OrderT, EventT]):
    title: str

    @property
    def has_map(self) -> bool:
        """Whether `scene` may be called under these rules."""
        return type(self).scene is not PictureHooks.scene

    def scene(
        self, view: ViewT, events: Sequence[EventT], *, focus: str | None = None, draft: Sequence[OrderT] = ()
    ) -> Scene:
        """The map, zoomed on the place typed as `focus` (or Refusal), with the seat's own draft drawn on it."""
        raise Refusal(f"{self.title} has no map.")

    def close_up(
        self, view: ViewT, events: Sequence[EventT], *, marked: Sequence[str] = (), draft: Sequence[OrderT] = ()
    ) -> Scene:
        """The map that a seat is shown unasked: its own land with its draft. By default, the whole map.

        `marked` holds a menu's labels. The places and units that they name are shown and marked, and the rest ignored.
        """
        return self.scene(view, events, draft=draft)

    @property
    def has_card(self) -> bool:
        return type(self).card is not PictureHooks.card

    def card(self, view: ViewT, events: Sequence[EventT]) -> Scene | None:
        """A standings card, as a Scene with `rows`. It follows the map in an update, or stands in for one."""
        return None

    def places(self, view: ViewT) -> list[str]:
        """The names that `focus` takes."""
        return [place.name for place in self.scene(view, []).places] if self.has_map else []

    def charts(self, view: ViewT) -> list[Chart]:
        """The charts that go with that reader's report."""
        return []
