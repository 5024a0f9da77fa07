"""A locked Freeform turn as its GM rules on it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from rules.core.dossier import Case, Dossier, ProseOrder
from rules.core.sheet import Seat
from rules.freeform import report
from rules.freeform.events import Acted, Cause, Changed, Ended, Event, Fault, Out, Owned, Placed, Told, Working
from rules.freeform.report.lines import lines_of
from rules.freeform.rulebook import Rules
from rules.freeform.view import View

_EXAMPLES = {"number": "+1", "ladder": "+1", "list": "+ Rope", "timed": "+ Siege 2"}
_HEADS = {"costs": "Costs", "ballot": "The vote", "gm": "Your changes"}


def dossier(rules: Rules, view: View, events: Sequence[Event]) -> Dossier:
    kinds = {stat.kind: key.replace("_", " ") for key, stat in reversed(rules.stats.items())}
    examples = [f"{kinds[kind]} {value}" for kind, value in _EXAMPLES.items() if kind in kinds]
    caused: dict[Cause | None, list[Event]] = defaultdict(list)
    for event in events:
        caused[event.cause].append(event)
    cases = []
    for seat, character in view.characters.items():
        attempts = [attempt for attempt in view.attempts if attempt.seat == seat]
        played = _played(rules, seat, caused)
        if attempts or played or not character.out:
            orders = [ProseOrder(attempt.text, attempt.roll) for attempt in attempts]
            sheet = report.sheet_lines(rules, view, seat)
            cases.append(Case(seat, orders, rules.prose.public, played, sheet, examples))
    faults = report.describe(rules, [event for event in events if isinstance(event, Fault)])
    news = report.describe(rules, [event for event in events if isinstance(event, Told | Ended)])
    return Dossier(view.title, cases, list(dict.fromkeys(faults)), news)


def _played(rules: Rules, seat: Seat, caused: Mapping[Cause | None, list[Event]]) -> list[str]:
    """A line for each cause: the seat's own orders with all that they did, and whatever else touched it."""
    lines = []
    for cause, events in caused.items():
        acted = next((event for event in events if isinstance(event, Acted)), None)
        if acted and acted.seat == seat:
            head = f"{'✗' if acted.failed else '✓'} {acted.order}"
            done = [event for event in events if isinstance(event, Working | Changed | Owned | Placed | Out)]
            said = [_own(line, seat).rstrip(".") for event in done for line in lines_of(rules, event)] + [acted.failed]
            lines.append(f"{head}: {'; '.join(filter(None, said))}".removesuffix(": "))
        elif said := report.describe(rules, [event for event in events if _concerns(event, seat)]):
            head = f"{acted.seat}'s {acted.order}" if acted else _HEADS.get(cause.kind if cause else "", "Also")
            lines.append(f"{head}: {'; '.join(_own(line, seat) for line in said)}")
    return lines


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
    """The line without the seat's name at its start, since it stands under that name."""
    return line.removeprefix(f"{seat}: ").removeprefix(f"{seat}, ").replace(": ", " ", 1)
