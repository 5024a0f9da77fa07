"""What a post says of the turns since the last, and what a player is told of their own batch."""

from collections.abc import Sequence
from itertools import takewhile

from rules.core.report import Answer, Quote, Report, Section
from rules.warlords.events import Began, Captured, Done, Event, Fought, Marched
from rules.warlords.orders import Say
from rules.warlords.report.headlines import alerts, headlines
from rules.warlords.report.lines import lines
from rules.warlords.report.realm import empires
from rules.warlords.report.story import private
from rules.warlords.view import View, standing


def report(view: View, events: Sequence[Event]) -> Report:
    done = (event for event in events if isinstance(event, Done))
    quotes = [Quote(event.seat, event.order.text) for event in done if isinstance(event.order, Say)]
    own = private(view, view.seat, events) if view.seat in view.state.players else []
    title = standing(view.rules, view.state).title
    return Report(title, headlines(view, events), alerts(view), quotes, [*_log(view, events), empires(view)], own)


def answer(view: View, events: Sequence[Event]) -> Answer:
    """What a player is told of their batch, up to the next player's turn, with a zoom on its last march or battle."""
    mine = list(takewhile(lambda event: not isinstance(event, Began), events))
    told = [line for event in mine for line in lines(view.rules, event, dice=False)]
    if sum(isinstance(event, Fought) for event in mine) > 1:  # their duels would push the later outcomes out of sight
        told = [line for line in told if not line.startswith("  ")]
    if len(mine) < len(events):
        return Answer([*told, "Your turn is over."])
    squares = [square for event in mine if (square := _scene_of(view, event)) is not None]
    return Answer(told, True, view.rules.geography.label(squares[-1])) if squares else Answer(told)


def _scene_of(view: View, event: Event) -> int | None:
    if isinstance(event, Captured):
        return view.rules.geography.squares[event.city][0]
    return event.path[-1] if isinstance(event, Marched) else event.at if isinstance(event, Fought) else None


def _log(view: View, events: Sequence[Event]) -> list[Section]:
    sections: list[Section] = []
    for event in events:
        if isinstance(event, Began):
            sections.append(Section(f"{event.seat}, turn {event.turn}", []))
        elif not sections:
            sections.append(Section(event.seat, []))
        sections[-1].lines.extend(lines(view.rules, event))
    return sections
