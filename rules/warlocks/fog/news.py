"""The events that one reader learns of. A kind that is not provided for here is known to its own side alone."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from rules.core.sheet import Seat
from rules.warlocks import events as e
from rules.warlocks.effects import Scry
from rules.warlocks.fog.sight import confidants, in_sight
from rules.warlocks.orders import Say
from rules.warlocks.rulebook import Rules
from rules.warlocks.state import State

PUBLIC: tuple[type, ...] = (
    e.Began, e.Closed, e.Edited, e.Ended, e.SeasonRolled, e.RitualAdvanced, e.RitualBroken, e.HeroArrived,
    e.UnknownBorn, e.UnknownMoved, e.PactMade, e.PactBroken, e.PactEnded, e.Swore, e.Freed,
)  # fmt: skip
LOCAL: tuple[type, ...] = (
    e.Mustered, e.Starved, e.Struck, e.Razed, e.Battle, e.Captured, e.Built, e.Demolished, e.NodeAppeared, e.NodeSpent,
    e.Devastated, e.StoodAside, e.Intercepted,
)  # fmt: skip
"""Known to whoever sees the province that they happen `at`."""
_FELL_THROUGH = "One side no longer had what it promised."


def news(rules: Rules, state: State, seat: Seat | None, events: Sequence[e.Event]) -> list[e.Event]:
    """Those of the events that led to `state` which the seat may know, some cut down, and rumours of the rest."""
    ours, sight = confidants(state, seat), in_sight(rules, state, seat)
    distant = [rumour for rumour in rumours(events) if rumour.at not in sight]
    told: list[e.Event] = []
    for event in events:
        if isinstance(event, e.Battle | e.Captured):
            told += distant
            distant = []
        told += [event] if _seen_whole(rules, event, ours, sight) else _in_part(event, sight)
    return told


def rumours(events: Sequence[e.Event]) -> list[e.Rumour]:
    """Each province where Warlocks fought each other, or where one took another's land."""
    invaders: dict[str, set[Seat]] = {}
    holders: dict[str, Seat | None] = {}
    takers: dict[str, Seat] = {}
    for event in events:
        if isinstance(event, e.Battle):
            invaders.setdefault(event.at, set()).update(side.seat for side in event.attackers if side.seat)
            holders[event.at] = event.defender.seat
        elif isinstance(event, e.Captured):
            invaders.setdefault(event.at, set()).add(event.seat)
            holders[event.at], takers[event.at] = event.former, event.seat
    return [
        e.Rumour(code, tuple(sorted(seats)), holders[code], takers.get(code))
        for code, seats in sorted(invaders.items())
        if len(seats) + (holders[code] is not None) > 1
    ]


def _seen_whole(rules: Rules, event: e.Event, ours: Sequence[Seat], sight: set[str]) -> bool:
    if isinstance(event, PUBLIC) or getattr(event, "seat", None) in ours:
        return True
    match event:
        case e.Ordered(order=Say(), why=None) | e.NodeAppeared(source="") | e.NodeSpent(seat=None):
            return True
        case e.SpellCast():
            return event.target in sight and not rules.spells[event.spell].effect(Scry)
        case e.Carried():
            return {event.origin, event.destination} <= sight
        case e.Retreated():
            return event.origin in sight and (event.to is None or event.to in sight)
        case e.HeroChanged():
            return event.captor in ours or (event.what == "captured" and event.at in sight)
    return isinstance(event, LOCAL) and getattr(event, "at", None) in sight


def _in_part(event: e.Event, sight: set[str]) -> Iterator[e.Event]:
    """What is left of an event once its secrets are taken out. Of most, nothing is."""
    match event:
        case e.Traded(why=why):
            yield replace(event, why=why and _FELL_THROUGH)
        case e.Marched(path=path, halted=halted):
            stretches = (tuple(codes) for seen, codes in groupby(path, sight.__contains__) if seen)
            for stretch in stretches:
                if len(stretch) > 1:
                    yield replace(event, path=stretch, halted=halted and stretch[-1] == path[-1])
        case e.Joined():
            yield replace(event, mana=0, research=0, armies=0)
        case e.Eliminated():
            yield replace(event, freed=tuple(filter(sight.__contains__, event.freed)))
        case e.Devastated():
            yield replace(event, improvements=())
        case e.UnknownSlain():
            yield replace(event, bounty=0)
        case e.IndependentsArmed():
            armies, keeps = (tuple(filter(sight.__contains__, codes)) for codes in (event.armies, event.keeps))
            army_rolls, keep_rolls = (
                tuple(roll for roll in rolls if roll[0] in sight) for rolls in (event.army_rolls, event.keep_rolls)
            )
            if armies or keeps or army_rolls or keep_rolls:
                yield e.IndependentsArmed(armies, keeps, army_rolls, keep_rolls)
