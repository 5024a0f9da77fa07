"""The story of the turns since the last post, and what everyone should know."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rules.core.prose import listed
from rules.core.report import Headline
from rules.warlords import events as kinds
from rules.warlords.events import Event
from rules.warlords.orders import Refuse
from rules.warlords.report.lines import sentence
from rules.warlords.rulebook import Rules
from rules.warlords.view import View, difficulty, overlord, standing, surrendered

_MOST = 6
_WEIGHTS: dict[type, tuple[int, str]] = {
    kinds.Ended: (100, "👑"),
    kinds.Eliminated: (90, "💀"),
    kinds.Razed: (60, "🔥"),
    kinds.HeroFell: (35, "🪦"),
    kinds.Found: (25, "💎"),
    kinds.Hired: (20, "🦸"),
}


def headlines(view: View, events: Sequence[Event]) -> list[Headline]:
    ranked = sorted([*_conquests(view, events), *_others(view.rules, events)], key=lambda entry: -entry[0])
    if ranked:
        return [headline for _, headline in ranked[:_MOST]]
    state = view.state
    if state.step:
        return [Headline("Armies muster and march, and no city has changed hands.", "🚩")]
    opening = f"{len(state.players)} empires contend for the {len(state.cities)} cities of {view.rules.map.name}."
    return [Headline(opening, "🏰")]


def _conquests(view: View, events: Sequence[Event]) -> Iterator[tuple[int, Headline]]:
    """Headlines of captured cities. Those that concern a person come before those among computers."""
    rules, people = view.rules, {seat for seat, player in view.state.players.items() if not player.level}
    taken: dict[tuple[str, str | None], list[str]] = defaultdict(list)
    for event in events:
        if isinstance(event, kinds.Captured):
            taken[event.seat, event.loser].append(rules.place_name(event.city))
    for (seat, loser), names in taken.items():
        cities = listed(names, "and") if len(names) <= 3 else f"{len(names)} cities"
        text = f"{seat} took {cities} from {loser or 'the neutrals'}."
        yield (50 if loser else 26) + len(names) + 25 * bool(people & {seat, loser}), Headline(text, "🏰")


def _others(rules: Rules, events: Sequence[Event]) -> Iterator[tuple[int, Headline]]:
    for event in events:
        if type(event) in _WEIGHTS:
            weight, icon = _WEIGHTS[type(event)]
            yield weight, Headline(sentence(rules, event), icon)
        elif isinstance(event, kinds.Done) and isinstance(event.order, Refuse):
            yield 95, Headline(f"{event.seat} has refused the surrender.", "⚔️")
        elif isinstance(event, kinds.Fought) and not event.monster:
            place, holder = rules.where(event.at), event.defenders.seat or "The neutrals"
            if not event.won:
                yield 10 + len(event.duels), Headline(f"{holder} held {place} against {event.seat}.", "🛡️")
            elif event.at not in rules.geography.city_at:
                yield 10 + len(event.duels), Headline(f"{event.seat} beat {holder} at {place}.", "⚔️")


def alerts(view: View) -> list[Headline]:
    rules, state, found = view.rules, view.state, []
    if state.ending:
        return []
    if state.turn == 1 and (rating := difficulty(state)):
        found.append(Headline(f"The difficulty rating is {rating}%.", "🎚️"))
    if leader := overlord(rules, state):
        held = standing(rules, state).scores[leader]
        news = "Every rival offers to surrender" if surrendered(rules, state, leader) else "Rivals may now surrender"
        found.append(Headline(f"{leader} holds {held} cities. {news}.", "🏳️"))
    if state.defied:
        found.append(Headline(f"The computers are in league against {state.defied}, who refused a surrender.", "⚔️"))
    if rules.turn_limit and rules.turn_limit - state.turn < 3:
        found.append(Headline(f"Most cities wins when turn {rules.turn_limit} ends.", "⏳"))
    return found
