"""What one reader is shown of a position and its events. No report, map or answer is made anywhere else."""

from collections.abc import Sequence

from bot.host.engine.opaque import Event, HostedRuleset, Order, State
from rules.core.framing import means_whole
from rules.core.report import Answer, Report
from rules.core.scene import Scene
from rules.core.sheet import Seat
from rules.core.trade import Trade


class Perspective:
    """A seat's, or with None the public's. It keeps the view and the visible events, and never the state."""

    def __init__(
        self,
        ruleset: HostedRuleset,
        state: State,
        seat: Seat | None,
        events: Sequence[Event],
        trades: Sequence[Trade] = (),
    ) -> None:
        self.ruleset, self.seat = ruleset, seat
        self.view = ruleset.view(state, seat, trades)
        self.events = ruleset.visible_events(state, seat, events)

    def report(self) -> Report:
        return self.ruleset.report(self.view, self.events)

    def scene(self, focus: str | None = None, draft: Sequence[Order] = (), marked: Sequence[str] = ()) -> Scene:
        """With no `focus`, a seat's close-up or the public's whole map. WHOLE_MAP gives a seat the whole map too."""
        if focus is None and self.seat is not None:
            return self.ruleset.close_up(self.view, self.events, marked=marked, draft=draft)
        return self.ruleset.scene(self.view, self.events, focus=None if means_whole(focus) else focus, draft=draft)

    def card(self) -> Scene | None:
        return self.ruleset.card(self.view, self.events)

    def answer(self) -> Answer:
        return self.ruleset.answer(self.view, self.events)
