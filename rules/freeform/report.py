"""A Freeform turn in words: the update's lines, each player's own story, and the GM's."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.core.prose import clipped, listed, many, some
from rules.core.report import PROCLAMATION_LIMIT, Accounts, Headline, Quote, Report, Section
from rules.core.sheet import REFEREE, Seat
from rules.core.story import Story, introduce
from rules.freeform import roles
from rules.freeform.events import Acted, Attempt, Changed, Ended, Event, Fault, Joined, Out, Owned, Placed, Told, Value
from rules.freeform.rulebook import Rules
from rules.freeform.rulebook.common import label
from rules.freeform.sheets import shown
from rules.freeform.targets import province_name
from rules.freeform.view import View

_MOST_HEADLINES = 6
_MOST_FAULTS = 12


def report(rules: Rules, view: View, events: Sequence[Event]) -> Report:
    events = _netted(events)
    public = [event for event in events if event.to is None]
    attempts = [event for event in public if isinstance(event, Attempt)]
    quotes = [Quote(each.seat, clipped(each.text, PROCLAMATION_LIMIT - 400) + _rolled(each)) for each in attempts]
    log = [
        Section("What happened", [text for event in events for text in _lines(rules, event)]),
        Section("Sheets", [f"{seat}: {' · '.join(sheet_lines(rules, view, seat))}" for seat in view.scores]),
    ]
    if view.seat == REFEREE:
        private = _for_the_gm(rules, view, events)
    else:
        private = _story(rules, view, view.seat, events) if view.seat in view.characters and view.seat else []
    headlines = _headlines(rules, view, public)[:_MOST_HEADLINES]
    return Report(view.title, headlines, quotes=quotes, log=[each for each in log if each.lines], private=private)


def introduction(rules: Rules, view: View) -> list[str]:
    sheet = view.characters.get(view.seat or "")
    if view.seat is None or sheet is None or sheet.joined != view.turn or view.phase or view.locked or view.ending:
        return []
    home = _provinces(rules, view, view.seat)
    who = introduce(view.seat, sheet.colour, f"in {some(home, 3)}", "")[0] if home else f"You are {view.seat}."
    ways = ["Write what you do in your own words, for the GM to rule on."] * bool(rules.prose.most)
    if any(not action.roles for action in rules.actions.values()):
        ways.append("Listed actions are played by the bot: tap one, or type it on a line of its own.")
    return [who, *roles.card(rules, view, view.seat), *[" ".join(ways)] * bool(ways)]


def sheet_lines(rules: Rules, view: View, seat: Seat) -> list[str]:
    """All that the view's reader may know of a seat, without what is empty."""
    sheet = view.characters[seat]
    lines = [f"Role: {label(sheet.role)}"] * bool(sheet.role)
    counted_first = sorted(sheet.stats.items(), key=lambda each: isinstance(each[1], list | dict))
    lines += [f"{label(key)}: {shown(value)}" for key, value in counted_first if shown(value)]
    if own := _provinces(rules, view, seat):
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
    return [text for event in _netted(events) for text in _lines(rules, event)]


def _provinces(rules: Rules, view: View, seat: Seat) -> list[str]:
    return sorted(province_name(rules, code) for code, land in view.lands.items() if land.owner == seat)


def _netted(events: Sequence[Event]) -> list[Event]:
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


def _rolled(attempt: Attempt) -> str:
    return f" 🎲 {attempt.roll}" if attempt.roll else ""


def _difference(before: Value, after: Value) -> str:
    if not (isinstance(before, list | dict) and isinstance(after, list | dict)):
        return f"{clipped(shown(before), 200) or 'nothing'} → {clipped(shown(after), 200) or 'nothing'}"
    gone, new = list(before), []
    for thing in after:
        gone.remove(thing) if thing in gone else new.append(thing)
    if isinstance(after, dict):
        now = [f"{thing}, {many(turns, 'turn')} left" for thing, turns in after.items()]
        return "; ".join([*now, *(f"{thing} is over" for thing in gone)])
    return ", ".join([*(f"gains {thing}" for thing in new), *(f"loses {thing}" for thing in gone)]) or "in a new order"


def _lines(rules: Rules, event: Event) -> Iterator[str]:
    match event:
        case Changed():
            who = province_name(rules, event.subject) if event.province else event.subject
            yield f"{who}, {label(event.stat).lower()}: {_difference(event.before, event.after)}"
        case Owned():
            yield f"{province_name(rules, event.province)}: {event.before or 'nobody'} → {event.after or 'nobody'}"
        case Placed():
            whose = f"{event.seat}'s " if event.seat else ""
            where = province_name(rules, event.province)
            yield f"{where}, {whose}{label(event.kind).lower()}: {event.before} → {event.after}"
        case Acted():
            yield f"{event.seat}: {event.order}" + f". Failed: {event.failed}" * bool(event.failed)
        case Attempt():
            yield f"{event.seat}: {event.text}{_rolled(event)}"
        case Told():
            yield event.text
            yield from (f"  {detail}" for detail in event.details)
        case Fault():
            yield f"A formula failed. {event.text}"
        case Out():
            yield f"{event.seat} is {'back in' if event.back else 'out of'} the game."
        case Joined():
            yield f"{event.seat} joins the game."
        case Ended():
            verb = "win" if len(event.winners) > 1 else "wins"
            yield f"{some(event.winners, 8)} {verb}." if event.winners else "The game ends with no winner."


def _headlines(rules: Rules, view: View, events: Sequence[Event]) -> list[Headline]:
    if view.locked:
        return [Headline("Orders are locked. The update comes when the GM has ruled.", "🔒")]
    endings = [event for event in events if isinstance(event, Ended)][-1:]
    found = [Headline(next(_lines(rules, event)), "🏆") for event in endings]
    fall = next((at for at, event in enumerate(events) if isinstance(event, Out)), len(events))
    found += [Headline(event.text, event.icon) for event in events[:fall] if isinstance(event, Told)]
    if out := [event.seat for event in events if isinstance(event, Out) and event.seat not in view.scores]:
        found.append(Headline(f"{some(out, 8)} {'are' if len(out) > 1 else 'is'} out of the game.", "💀"))
    found += [Headline(event.text, event.icon) for event in events[fall:] if isinstance(event, Told)]
    found += [Headline(next(_lines(rules, event)), "👋") for event in events if isinstance(event, Joined)]
    gains: dict[tuple[Seat, Seat | None], list[str]] = defaultdict(list)
    for event in events:
        if isinstance(event, Owned) and event.after:
            gains[event.after, event.before].append(province_name(rules, event.province))
    for (seat, loser), places in sorted(gains.items(), key=lambda each: (not each[0][1], -len(each[1]), each[0][0])):
        taken = f"{seat} takes {some(places, 4)}"
        found.append(Headline(f"{taken} from {loser}.", "⚔️") if loser else Headline(f"{taken}.", "🚩"))
    if (view.turn, view.phase, view.ending) == (1, 0, None):
        opening = [Headline(f"{rules.title or 'The game'} begins.", "📜")]
        return opening + [Headline(clipped(rules.about, 400))] * bool(rules.about) + found
    return found or [Headline(f"{view.title} begins.")]


def _story(rules: Rules, view: View, seat: Seat, events: Sequence[Event]) -> list[Section]:
    story = Story(introduction(rules, view) or roles.card(rules, view, seat))
    if view.characters[seat].out or seat in view.winners:
        story.opening.append("You have won." if seat in view.winners else "You are out of the game.")
    for event in events:
        match event:
            case Acted() if event.seat == seat:
                story.failed(event.order, event.failed) if event.failed else story.done(event.order, routine=True)
            case Attempt() if event.seat == seat:
                story.news.append(f"You tried: {clipped(event.text, 200)}{_rolled(event)}")
            case Owned() if event.after == seat:
                story.land_won(province_name(rules, event.province), f"from {event.before}" if event.before else "")
            case Owned() if event.before == seat:
                story.land_lost(province_name(rules, event.province), f"to {event.after}" if event.after else "")
            case Told() if event.to is not None:
                story.news += [f"{event.icon} {event.text}".strip(), *(f"  {detail}" for detail in event.details)]
            case Changed() if not event.province and event.subject == seat:
                story.news.append(f"{label(event.stat)}: {_difference(event.before, event.after)}")
            case Changed() if event.province and view.lands[event.subject].owner == seat:
                story.news += _lines(rules, event)
            case Placed() if event.seat == seat:
                story.news += _lines(rules, event)
    lands = [
        f"{province_name(rules, code)}: {listed(figures, 'and')}"
        for code, land in view.lands.items()
        if land.owner == seat and (figures := [f"{label(k).lower()} {shown(v)}" for k, v in land.stats.items() if v])
    ]
    return story.sections([Section("Your sheet", sheet_lines(rules, view, seat)), Section("Your provinces", lands)])


def _for_the_gm(rules: Rules, view: View, events: Sequence[Event]) -> list[Section]:
    faults = list(dict.fromkeys(f"⚠️ {event.text}" for event in events if isinstance(event, Fault)))
    if len(faults) > _MOST_FAULTS:
        faults[_MOST_FAULTS:] = [f"And {len(faults) - _MOST_FAULTS:,} more, which the full log has."]
    sections = [
        Section("Formulas that failed", faults),
        *(Accounts(seat, sheet_lines(rules, view, seat) or ["An empty sheet."]) for seat in view.scores),
    ]
    return [section for section in sections if section.lines]
