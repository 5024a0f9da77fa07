"""The part of a private report that only fog calls for: what a Warlock saw others do, and what scrying showed."""

from collections.abc import Iterator

from rules.core.prose import listed
from rules.core.report import Section
from rules.core.sheet import Seat
from rules.warlocks import events as e
from rules.warlocks import fog, hints
from rules.warlocks.relations import side
from rules.warlocks.report.lines import tell
from rules.warlocks.report.telling import Telling


def scouting(t: Telling, seat: Seat) -> list[Section]:
    if not t.foggy:
        return []
    return [Section("Your scrying", list(_visions(t, seat))), Section("Your scouts saw", list(_sights(t, seat)))]


def _visions(t: Telling, seat: Seat) -> Iterator[str]:
    rules, state, ours = t.rules, t.state, side(t.state, seat)
    for scryer, target, radius in fog.scryings(rules, t.events):
        if scryer not in ours:
            continue
        yield f"{'You' if scryer == seat else scryer} scried {t.place(target)}."
        for code, steps in rules.map.distances(target).items():
            if steps <= radius and state.provinces[code].owner not in ours:
                yield f"  {t.place(code)} · {hints.province(rules, state, code, seat)}"
        for name, rival in state.warlocks.items():
            if rival.tower == target and name not in ours and not fog.hidden(state, name):
                project = f"for {rules.topics[rival.project].name}" if rival.project else "with no project"
                topics = listed([rules.topics[key].name for key in rival.knows], "and") or "no topic"
                yield f"{name} has {rival.mana} Mana and {rival.research} research {project}, and knows {topics}."


def _sights(t: Telling, seat: Seat) -> Iterator[str]:
    """Rivals' doings in sight. What they did to the reader is in the story already."""
    ours = side(t.state, seat)
    for event in t.events:
        match event:
            case e.Captured() if event.seat not in ours and event.former != seat:
                yield from tell(event, t)
            case e.Mustered() | e.NodeSpent() | e.SpellCast() if event.seat not in (None, *ours):
                yield from tell(event, t)
