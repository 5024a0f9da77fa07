"""A Freeform turn in words: the update's lines, each player's own story, and the GM's."""

from collections import defaultdict
from collections.abc import Sequence

from rules.core.prose import clipped, some
from rules.core.report import PROCLAMATION_LIMIT, Accounts, Headline, Quote, Report, Section
from rules.core.sheet import REFEREE, Seat
from rules.freeform.events import Attempt, Changed, Ended, Event, Fault, Joined, Out, Owned, Placed, Told
from rules.freeform.report.lines import describe, lines_of, netted, rolled, sheet_lines
from rules.freeform.report.story import introduction, story_of
from rules.freeform.rulebook import Rules
from rules.freeform.rulebook.common import label
from rules.freeform.sheets import as_number
from rules.freeform.targets import province_name
from rules.freeform.view import View

__all__ = ["describe", "introduction", "report", "sheet_lines"]

_MOST_HEADLINES = 6
_MOST_FAULTS = 12


def report(rules: Rules, view: View, events: Sequence[Event]) -> Report:
    net = netted(events)
    public = [event for event in net if event.to is None]
    attempts = [event for event in public if isinstance(event, Attempt)]
    quotes = [
        Quote(each.seat, clipped(each.text, PROCLAMATION_LIMIT - 400) + rolled(each), "attempt") for each in attempts
    ]
    log = [
        Section("What happened", [text for event in net for text in lines_of(rules, event)]),
        Section("Sheets", [f"{seat}: {' · '.join(sheet_lines(rules, view, seat))}" for seat in view.scores]),
    ]
    if view.seat == REFEREE:
        private = _for_the_gm(rules, view, events)
    else:
        private = story_of(rules, view, view.seat, events) if view.seat in view.characters and view.seat else []
    headlines = _headlines(rules, view, public)[:_MOST_HEADLINES]
    return Report(
        view.title,
        headlines,
        quotes=quotes,
        log=[each for each in log if each.lines],
        private=private,
        byline=rules.title,
    )


def _headlines(rules: Rules, view: View, events: Sequence[Event]) -> list[Headline]:
    if view.locked:
        return [Headline("Orders are locked. The update comes when the GM has ruled.", "🔒")]
    endings = [event for event in events if isinstance(event, Ended)][-1:]
    found = [Headline(next(lines_of(rules, event)), "🏆") for event in endings]
    fall = next((at for at, event in enumerate(events) if isinstance(event, Out)), len(events))
    found += [Headline(event.text, event.icon) for event in events[:fall] if isinstance(event, Told)]
    if out := [event.seat for event in events if isinstance(event, Out) and event.seat not in view.scores]:
        found.append(Headline(f"{some(out, 8)} {'are' if len(out) > 1 else 'is'} out of the game.", "💀"))
    found += [Headline(event.text, event.icon) for event in events[fall:] if isinstance(event, Told)]
    found += [Headline(next(lines_of(rules, event)), "👋") for event in events if isinstance(event, Joined)]
    gains: dict[tuple[Seat, Seat | None], list[str]] = defaultdict(list)
    for event in events:
        if isinstance(event, Owned) and event.after:
            gains[event.after, event.before].append(province_name(rules, event.province))
    for (seat, loser), places in sorted(gains.items(), key=lambda each: (not each[0][1], -len(each[1]), each[0][0])):
        taken = f"{seat} takes {some(places, 4)}"
        found.append(Headline(f"{taken} from {loser}.", "⚔️") if loser else Headline(f"{taken}.", "🚩"))
    found += _works(rules, events)
    if (view.turn, view.phase, view.ending) == (1, 0, None):
        opening = [Headline(f"{rules.title or 'The game'} begins.", "📜")]
        return opening + [Headline(clipped(rules.about, 400))] * bool(rules.about) + found
    return found or [Headline(f"{view.title} begins.")]


def _works(rules: Rules, events: Sequence[Event]) -> list[Headline]:
    """What is new on the map besides its owners. A stat that has a formula changes every turn, and is no news."""
    places: dict[str, list[str]] = defaultdict(list)
    for event in events:
        if isinstance(event, Placed) and event.after > event.before:
            whose = f"{event.seat}'s {label(event.kind).lower()}" if event.seat else label(event.kind)
            places[f"{whose} comes to"].append(province_name(rules, event.province))
        elif isinstance(event, Changed) and event.province:
            stat = rules.province_stats.get(event.stat)
            if stat and not stat.each_turn and stat.kind in ("number", "ladder"):
                rises = as_number(stat, event.after) > as_number(stat, event.before)
                verb = f"turns {event.after}" if stat.ladder else "rises" if rises else "falls"
                places[f"{label(event.stat)} {verb} in"].append(province_name(rules, event.subject))
    return [Headline(f"{what} {some(where, 4)}.", "🗺️") for what, where in places.items()]


def _for_the_gm(rules: Rules, view: View, events: Sequence[Event]) -> list[Section]:
    faults = list(dict.fromkeys(f"⚠️ {event.text}" for event in events if isinstance(event, Fault)))
    if len(faults) > _MOST_FAULTS:
        faults[_MOST_FAULTS:] = [f"And {len(faults) - _MOST_FAULTS:,} more, which the full log has."]
    sections = [
        Section("Formulas that failed", faults),
        *(Accounts(seat, sheet_lines(rules, view, seat) or ["An empty sheet."]) for seat in view.scores),
    ]
    return [section for section in sections if section.lines]
