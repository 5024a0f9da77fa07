"""A turn in words: its story, what to watch for, the full log and each Warlock's own accounts."""

from collections.abc import Sequence

from rules.core.report import Quote, Report
from rules.warlocks.events import Event, Ordered
from rules.warlocks.orders import Say
from rules.warlocks.report.alerts import alerts
from rules.warlocks.report.headlines import headlines
from rules.warlocks.report.log import log
from rules.warlocks.report.private import private
from rules.warlocks.report.telling import Telling
from rules.warlocks.rulebook import turn_title
from rules.warlocks.view import View


def report(view: View, events: Sequence[Event]) -> Report:
    """A turn's report. Like the map beside it, it is titled with the season that is now open."""
    telling = Telling(view.rules, view.state, events)
    return Report(
        title=turn_title(view.state.turn),
        headlines=headlines(telling),
        alerts=alerts(telling),
        quotes=[
            Quote(given.seat, given.order.text)
            for given in telling.all(Ordered)
            if isinstance(given.order, Say) and given.why is None
        ],
        log=log(telling),
        private=[] if view.seat is None else private(telling, view.seat),
    )
