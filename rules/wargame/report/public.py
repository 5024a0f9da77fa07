"""The story that anyone could tell from the map."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.core.prose import listed, many, some
from rules.core.report import Headline, Section
from rules.core.ruleset import TURN_LIMIT
from rules.wargame import strength
from rules.wargame.events import Captured, Eliminated, Ended, Event, Started
from rules.wargame.view import View

_MOST_HEADLINES = 6
_LAST_STAND = 3


def headlines(view: View, events: Sequence[Event]) -> list[Headline]:
    """The update's headlines: eliminations first, and then each go in the order played."""
    lines = list(ending(view))
    for event in events:
        if isinstance(event, Eliminated):
            lines.append(Headline(f"{event.victim} is eliminated by {event.seat}.", "💀"))
        elif isinstance(event, Started):
            starts = [f"{seat} in {view.rules.place(area)}" for seat, area in event.starts.items()]
            lines.append(Headline(f"War is declared. In order of play: {listed(starts, 'and')}.", "🎺"))
    movers = dict.fromkeys(event.seat for event in events if isinstance(event, Captured | Ended))
    taken = {seat: [each for each in events if isinstance(each, Captured) and each.seat == seat] for seat in movers}
    lines += [_conquests(view, captures) for captures in taken.values() if captures]
    if idle := [seat for seat, captures in taken.items() if not captures]:
        lines.append(Headline(f"{listed(idle, 'and')} {'gains' if len(idle) == 1 else 'gain'} no ground.", "⏸️"))
    if len(lines) > _MOST_HEADLINES:
        kept = _MOST_HEADLINES - 1
        lines[kept:] = [Headline(" ".join(line.text for line in lines[kept:]), lines[kept].icon)]
    return lines


def ending(view: View) -> Iterator[Headline]:
    state = view.known
    winners = listed(state.winners, "and")
    if state.ending == TURN_LIMIT:
        has = "has" if len(state.winners) == 1 else "have"
        yield Headline(f"The last year is over, and {winners} {has} the highest income.", "🏆")
    elif state.ending:
        yield Headline(f"{winners} is the last power standing, in {view.rules.year(state.turn)}.", "🏆")


def _conquests(view: View, captures: Sequence[Captured]) -> Headline:
    seat, names = captures[0].seat, view.rules.map.names
    losers = Counter(each.owner for each in captures if each.owner)
    if len(captures) == 1:
        what = view.rules.place(captures[0].area) + (f" from {captures[0].owner}" if losers else "")
    else:
        cities = list(dict.fromkeys(names[each.area] for each in captures if each.area in names))
        shares = [f"{count} from {loser}" for loser, count in losers.most_common()]
        what = many(len(captures), "area")
        if losers.total() == len(captures) and len(losers) == 1:
            what += f" from {captures[0].owner}"
        elif losers:
            what += f" ({', '.join(shares)})"
        what += f", including {some(cities, 4)}" if cities else ""
    return Headline(f"{seat} takes {what}.", "⚔️" if losers else "🚩")


def alerts(view: View) -> list[Headline]:
    rules, state = view.rules, view.known
    if state.ending:
        return []
    found = []
    if rules.turn_limit and rules.turn_limit - state.turn < 2:
        found.append(Headline(f"{rules.year(rules.turn_limit)} is the last year. The highest income wins.", "⏳"))
    lands, sizes = strength.production(rules, state), Counter(state.owners.values())
    for seat, land in lands.items():
        if 2 * land > sum(terrain.production for terrain in rules.ground.values()):
            found.append(Headline(f"{seat} holds over half of the map's production.", "👑"))
        if sizes[seat] <= _LAST_STAND and 2 * len(state.owners) > len(rules.ground):
            found.append(Headline(f"{seat} is down to {many(sizes[seat], 'area')}.", "⚠️"))
    return found


def log(view: View, events: Sequence[Event]) -> list[Section]:
    lines = []
    for event in events:
        if isinstance(event, Captured):
            place = view.rules.place(event.area)
            lines.append(f"{event.seat} takes {place} from {event.owner or 'the neutrals'}, out of {event.start}.")
        elif isinstance(event, Eliminated):
            lines.append(f"{event.victim} is eliminated by {event.seat}.")
        elif isinstance(event, Ended):
            lines.append(f"{event.seat}'s go in {view.rules.year(event.turn)} ends.")
        elif isinstance(event, Started):
            lines += [f"{seat} starts in {view.rules.place(area)}." for seat, area in event.starts.items()]
    return [Section("On the map", lines)] if lines else []
