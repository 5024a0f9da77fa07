"""The end of a close under fog: what each Warlock watched is written down, and older memories grow a turn older."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.core.sheet import Seat
from rules.warlocks import events as e
from rules.warlocks.effects import Scry
from rules.warlocks.fog.news import rumours
from rules.warlocks.fog.sight import confidants, landmarks, overlooked
from rules.warlocks.rulebook import Magic, Rules
from rules.warlocks.state import Fog, Sighting, State


def remember(rules: Rules, before: State, after: State, events: Sequence[e.Event]) -> Fog:
    """What is known of the position `after` those events."""
    old, fog = before.fog or Fog(), Fog()
    for seat in (*after.warlocks, *after.fallen):
        ours = confidants(after, seat)
        scried = {target: radius for scryer, target, radius in scryings(rules, events) if scryer in ours}
        watched = overlooked(rules, before, seat) | overlooked(rules, after, seat)
        watched.update(
            code for each in events if isinstance(each, e.Marched) and each.seat in ours for code in each.path
        )
        for target, radius in scried.items():
            watched.update(code for code, steps in rules.map.distances(target).items() if steps <= radius)
        seen = _aged(old.seen.get(seat, {}), after, events) | {code: _sighting(after, code) for code in watched}
        fog.seen[seat] = dict(sorted(seen.items()))
        if read := [name for name, warlock in after.warlocks.items() if warlock.tower in scried and name not in ours]:
            fog.scried[seat] = read
    heard = _aged(old.heard, after, events)
    for code in landmarks(rules, after) | set(_changes_of_hands(events)):
        heard[code] = Sighting(owner=after.provinces[code].owner, node=code in heard and heard[code].node)
    for code, node in _node_news(events):
        heard.setdefault(code, Sighting(age=after.turn - 1))
        for sightings in (heard, *fog.seen.values()):
            if code in sightings:
                sightings[code] = replace(sightings[code], node=node)
    fog.heard = dict(sorted(heard.items()))
    return fog


def scryings(rules: Rules, events: Sequence[e.Event]) -> Iterator[tuple[Seat, str, int]]:
    """Who scried which province, and how many steps around it."""
    for event in events:
        magic: Magic | None
        if isinstance(event, e.SpellCast) and not event.warded:
            magic = rules.spells[event.spell]
        elif isinstance(event, e.Prayed) and event.granted:
            magic = rules.deities[event.deity].prayer
        else:
            continue
        if magic and event.target and (scry := magic.effect(Scry)):
            yield event.seat, event.target, scry.radius


def _sighting(state: State, code: str) -> Sighting:
    province = state.provinces[code]
    return Sighting(0, province.owner, dict(province.pieces), list(province.improvements), province.node)


def _aged(sightings: dict[str, Sighting], after: State, events: Sequence[e.Event]) -> dict[str, Sighting]:
    """Each a turn older. Everyone knows what becomes of the land of a Warlock who has just fallen."""
    fallen = {event.seat for event in events if isinstance(event, e.Eliminated)}
    aged = {code: replace(sighting, age=sighting.age + 1) for code, sighting in sightings.items()}
    for code, sighting in aged.items():
        if sighting.owner in fallen:
            aged[code] = replace(sighting, owner=after.provinces[code].owner, pieces={})
    return aged


def _changes_of_hands(events: Sequence[e.Event]) -> Iterator[str]:
    """The provinces that everyone hears of: fought over by Warlocks, traded, or laid waste."""
    yield from (rumour.at for rumour in rumours(events))
    for event in events:
        if isinstance(event, e.Traded) and event.why is None:
            yield from (*event.trade.gives.places, *event.trade.gets.places)
        elif isinstance(event, e.Devastated):
            yield event.at


def _node_news(events: Sequence[e.Event]) -> Iterator[tuple[str, bool]]:
    """Where everyone sees a Node erupt, or an Unknown eat one."""
    for event in events:
        if isinstance(event, e.NodeAppeared) and not event.source:
            yield event.at, True
        elif isinstance(event, e.NodeSpent) and event.seat is None:
            yield event.at, False
