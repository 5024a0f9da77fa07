"""A locked Freeform turn as its GM rules on it."""

from collections.abc import Sequence

from rules.core.dossier import Case, Dossier, ProseOrder
from rules.core.sheet import Seat
from rules.freeform import report
from rules.freeform.events import Acted, Changed, Ended, Event, Fault, Out, Owned, Placed, Told
from rules.freeform.rulebook import Rules
from rules.freeform.view import View

_EXAMPLES = {"number": "+1", "ladder": "+1", "list": "+ Rope", "timed": "+ Siege 2"}


def dossier(rules: Rules, view: View, events: Sequence[Event]) -> Dossier:
    kinds = {stat.kind: key.replace("_", " ") for key, stat in reversed(rules.stats.items())}
    examples = [f"{kinds[kind]} {value}" for kind, value in _EXAMPLES.items() if kind in kinds]
    cases = []
    for seat, character in view.characters.items():
        attempts = [attempt for attempt in view.attempts if attempt.seat == seat]
        own = [event for event in events if _concerns(event, seat)]
        if attempts or own or not character.out:
            orders = [ProseOrder(attempt.text, attempt.roll) for attempt in attempts]
            played = [_own(line, seat) for line in report.describe(rules, own)]
            sheet = report.sheet_lines(rules, view, seat)
            cases.append(Case(seat, orders, rules.prose.public, played, sheet, examples))
    faults = report.describe(rules, [event for event in events if isinstance(event, Fault)])
    news = report.describe(rules, [event for event in events if isinstance(event, Told | Ended)])
    return Dossier(view.title, cases, list(dict.fromkeys(faults)), news)


def _concerns(event: Event, seat: Seat) -> bool:
    match event:
        case Acted() | Out() | Placed():
            return event.seat == seat
        case Owned():
            return seat in (event.before, event.after)
        case Changed():
            return not event.province and event.subject == seat
    return False


def _own(line: str, seat: Seat) -> str:
    """Without the seat's name at its start, since it stands under that name."""
    return line.removeprefix(f"{seat}: ").removeprefix(f"{seat}, ")
