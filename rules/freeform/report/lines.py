"""A line for each Freeform event, and for each part of a sheet."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.core.prose import clipped, many, some
from rules.core.sheet import Seat
from rules.freeform.events import (
    Acted,
    Attempt,
    Changed,
    Ended,
    Event,
    Fault,
    Joined,
    Out,
    Owned,
    Placed,
    Told,
    Value,
    Working,
)
from rules.freeform.rulebook import Rules
from rules.freeform.rulebook.common import label
from rules.freeform.sheets import shown
from rules.freeform.targets import province_name
from rules.freeform.view import View


def sheet_lines(rules: Rules, view: View, seat: Seat) -> list[str]:
    """All that the view's reader may know of a seat, without what is empty."""
    sheet = view.characters[seat]
    lines = [f"Role: {label(sheet.role)}"] * bool(sheet.role)
    counted_first = sorted(sheet.stats.items(), key=lambda each: isinstance(each[1], list | dict))
    lines += [f"{label(key)}: {shown(value)}" for key, value in counted_first if shown(value)]
    if own := provinces_of(rules, view, seat):
        lines.append(f"Provinces ({len(own)}): {some(own, 12)}")
    for kind in rules.pieces:
        placed = [
            (code, p) for code, land in view.lands.items() for p in land.pieces if (p.kind, p.seat) == (kind, seat)
        ]
        if placed:
            lines.append(f"{label(kind)}: {some([f'{p.count} in {province_name(rules, c)}' for c, p in placed], 12)}")
    return lines + [f"{asked}: {answer}" for asked, answer in sheet.answers.items()]


def describe(rules: Rules, events: Sequence[Event]) -> list[str]:
    """A line for each change, from and to."""
    limits_last = sorted(netted(events), key=lambda event: isinstance(event, Working))
    return [text for event in limits_last for text in lines_of(rules, event)]


def provinces_of(rules: Rules, view: View, seat: Seat) -> list[str]:
    return sorted(province_name(rules, code) for code, land in view.lands.items() if land.owner == seat)


def netted(events: Sequence[Event]) -> list[Event]:
    """One change for each thing, from first to last, since the steps between could show what was ordered."""
    kept: dict[object, Event] = {}
    for place, event in enumerate(events):
        key: object = place
        if isinstance(event, Changed):
            key = (event.subject, event.stat, event.to)
        elif isinstance(event, Owned | Placed):
            key = (event.province, event.kind, event.seat) if isinstance(event, Placed) else event.province
        first = kept.get(key)
        kept[key] = replace(event, before=first.before) if isinstance(first, Changed | Owned | Placed) else event
    changes = [each for each in kept.values() if isinstance(each, Changed | Owned | Placed)]
    others = [each for each in kept.values() if not isinstance(each, Changed | Owned | Placed)]
    return [*others, *sorted((each for each in changes if each.before != each.after), key=_place)]


def _place(event: Changed | Owned | Placed) -> tuple[int, str, str]:
    if isinstance(event, Changed):
        return 2 + event.province, event.subject, event.stat
    return (0, event.province, "") if isinstance(event, Owned) else (1, event.province, f"{event.kind} {event.seat}")


def rolled(attempt: Attempt) -> str:
    return f" 🎲 {attempt.roll}" if attempt.roll else ""


def difference(before: Value, after: Value) -> str:
    if not (isinstance(before, list | dict) and isinstance(after, list | dict)):
        return f"{clipped(shown(before), 200) or 'nothing'} → {clipped(shown(after), 200) or 'nothing'}"
    gone, new = list(before), []
    for thing in after:
        gone.remove(thing) if thing in gone else new.append(thing)
    if isinstance(after, dict):
        now = [f"{thing}, {many(turns, 'turn')} left" for thing, turns in after.items()]
        return "; ".join([*now, *(f"{thing} is over" for thing in gone)])
    return ", ".join([*(f"gains {thing}" for thing in new), *(f"loses {thing}" for thing in gone)]) or "in a new order"


def lines_of(rules: Rules, event: Event) -> Iterator[str]:
    match event:
        case Changed():
            who = province_name(rules, event.subject) if event.province else event.subject
            yield f"{who}, {label(event.stat).lower()}: {difference(event.before, event.after)}"
        case Owned():
            yield f"{province_name(rules, event.province)}: {event.before or 'nobody'} → {event.after or 'nobody'}"
        case Placed():
            whose = f"{event.seat}'s " if event.seat else ""
            where = province_name(rules, event.province)
            yield f"{where}, {whose}{label(event.kind).lower()}: {event.before} → {event.after}"
        case Acted():
            yield f"{event.seat}: {event.order}" + f". Failed: {event.failed}" * bool(event.failed)
        case Attempt():
            yield f"{event.seat}: {event.text}{rolled(event)}"
        case Told():
            yield event.text
            yield from (f"  {detail}" for detail in event.details)
        case Working():
            formula = event.stat and event.cause and event.cause.kind == "books"
            yield f"{event.subject}, {label(event.stat).lower()}: " * bool(formula) + event.text
        case Fault():
            yield f"A formula failed. {event.text}"
        case Out():
            yield f"{event.seat} is {'back in' if event.back else 'out of'} the game."
        case Joined():
            yield f"{event.seat} joins the game."
        case Ended():
            verb = "win" if len(event.winners) > 1 else "wins"
            yield f"{some(event.winners, 8)} {verb}." if event.winners else "The game ends with no winner."
