"""One seat's own report: its orders with their dice, and each gain and loss with its causes."""

from collections import Counter
from collections.abc import Sequence

from rules.core.prose import clipped, listed, some
from rules.core.report import Section
from rules.core.sheet import Seat
from rules.core.story import Story, introduce
from rules.freeform import roles
from rules.freeform.events import Acted, Attempt, Changed, Event, Owned, Placed, Told, Working
from rules.freeform.report.lines import difference, lines_of, netted, provinces_of, rolled, sheet_lines
from rules.freeform.rulebook import Rules
from rules.freeform.rulebook.common import label
from rules.freeform.sheets import shown
from rules.freeform.targets import province_name
from rules.freeform.view import View

_CAUSES = {
    "costs": "in costs",
    "order": "by your orders",
    "ballot": "by the vote",
    "gm": "by the GM",
    "books": "as the turn ended",
}
_MOST_DETAILS = 6


def introduction(rules: Rules, view: View) -> list[str]:
    sheet = view.characters.get(view.seat or "")
    if view.seat is None or sheet is None or sheet.joined != view.turn or view.phase or view.locked or view.ending:
        return []
    home = provinces_of(rules, view, view.seat)
    who = introduce(view.seat, sheet.colour, f"in {some(home, 3)}", "")[0] if home else f"You are {view.seat}."
    ways = ["Write what you do in your own words, for the GM to rule on."] * bool(rules.prose.most)
    if any(not action.roles for action in rules.actions.values()):
        ways.append("Listed actions are played by the bot: tap one, or type it on a line of its own.")
    return [who, *roles.card(rules, view, view.seat), *[" ".join(ways)] * bool(ways)]


def story_of(rules: Rules, view: View, seat: Seat, events: Sequence[Event]) -> list[Section]:
    story = Story(introduction(rules, view) or roles.card(rules, view, seat))
    if view.characters[seat].out or seat in view.winners:
        story.opening.append("You have won." if seat in view.winners else "You are out of the game.")
    for event in netted(events):
        match event:
            case Acted() if event.seat == seat:
                details = _details(rules, seat, [each for each in events if each.cause and each.cause == event.cause])
                said = event.order + f": {' · '.join(details)}" * bool(details)
                story.failed(said, event.failed) if event.failed else story.done(said, routine=not details)
            case Attempt() if event.seat == seat:
                story.tried(f"You tried: {clipped(event.text, 200)}{rolled(event)}")
            case Owned() if event.after == seat:
                story.land_won(province_name(rules, event.province), f"from {event.before}" if event.before else "")
            case Owned() if event.before == seat:
                story.land_lost(province_name(rules, event.province), f"to {event.after}" if event.after else "")
            case Told() if event.to is not None:
                story.news += [f"{event.icon} {event.text}".strip(), *(f"  {detail}" for detail in event.details)]
            case Changed() if event.province and view.lands[event.subject].owner == seat:
                story.news += lines_of(rules, event)
            case Placed() if event.seat == seat:
                more, kind = event.after - event.before, label(event.kind).lower()
                where = province_name(rules, event.province)
                story.news.append(f"You {'gained' if more > 0 else 'lost'} {abs(more):,} {kind} in {where}.")
    story.news += [line for key in view.characters[seat].stats for line in _account(seat, key, events)]
    lands = [
        f"{province_name(rules, code)}: {listed(figures, 'and')}"
        for code, land in view.lands.items()
        if land.owner == seat and (figures := [f"{label(k).lower()} {shown(v)}" for k, v in land.stats.items() if v])
    ]
    return story.sections([Section("Your sheet", sheet_lines(rules, view, seat)), Section("Your provinces", lands)])


def _details(rules: Rules, seat: Seat, caused: Sequence[Event]) -> list[str]:
    """An order's dice, what it did to others and to provinces, and the limits that it met."""
    found = []
    for event in caused:
        if isinstance(event, Working):
            found.append(event.text.rstrip("."))
        elif isinstance(event, Changed) and (event.province or event.subject != seat):
            name = province_name(rules, event.subject) if event.province else event.subject
            step = _step(event)
            change = difference(event.before, event.after) if step is None else f"{step:+,}"
            found.append(f"{name}'s {label(event.stat).lower()} {change}")
    return found[:_MOST_DETAILS] + ["more in the full log"] * (len(found) > _MOST_DETAILS)


def _step(event: Changed) -> int | None:
    return event.after - event.before if isinstance(event.before, int) and isinstance(event.after, int) else None


def _account(seat: Seat, key: str, events: Sequence[Event]) -> list[str]:
    """A stat from first to last, and under it what each cause added and the working of its formula."""
    own = [each for each in events if isinstance(each, Changed | Working) and (each.subject, each.stat) == (seat, key)]
    changes = [each for each in own if isinstance(each, Changed)]
    steps = Counter[str]()
    for change in changes:
        steps[_CAUSES[change.cause.kind] if change.cause else "by others"] += _step(change) or 0
    causes = [f"{step:+,} {cause}" for cause, step in steps.items() if step]
    workings = [each.text for each in own if isinstance(each, Working) and each.cause and not each.cause.seat]
    if not changes or not (causes or changes[0].before != changes[-1].after):
        return [f"{label(key)}: {' · '.join(workings)}"] * bool(workings)
    details = [", ".join(causes)] * bool(causes) + workings
    return [f"{label(key)}: {difference(changes[0].before, changes[-1].after)}", *(f"  {each}" for each in details)]
