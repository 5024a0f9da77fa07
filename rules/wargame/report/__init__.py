"""The words of an update, a report and the answer to a batch. Each begins by dropping what its reader may not know."""

from collections.abc import Sequence

from rules.core.report import Answer, Report, Section
from rules.wargame.events import Battle, Event, Failed, Moved, known_to
from rules.wargame.report import deeds, private, public
from rules.wargame.view import View, standing

_TOLD_IN_FULL = 5
"""Of a batch with more battles, moves and failures than this, the details are left to the log."""


def report(view: View, events: Sequence[Event]) -> Report:
    known = known_to(view.seat, events)
    log = public.log(view, known)
    if own := deeds.told(view.rules, _own(view, known)):
        log.append(Section("Your orders and dice", own))
    return Report(
        standing(view.rules, view.known).title,
        public.headlines(view, known),
        public.alerts(view),
        log=log,
        private=private.sections(view, _own(view, known)) if view.seat else [],
    )


def answer(view: View, events: Sequence[Event]) -> Answer:
    own = _own(view, known_to(view.seat, events))
    brief = sum(isinstance(event, Battle | Moved | Failed) for event in own) > _TOLD_IN_FULL
    lines = deeds.summed_up(view.rules, own) if brief else deeds.told(view.rules, own)
    if view.known.ending and view.seat in view.known.winners:
        lines.insert(0, "🏆 You have won the war.")
    return Answer(lines, draw=any(isinstance(event, Battle | Moved) for event in own))


def _own(view: View, events: Sequence[Event]) -> list[Event]:
    return [event for event in events if view.seat and getattr(event, "seat", None) == view.seat]
