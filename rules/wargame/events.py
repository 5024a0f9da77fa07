"""What happened, in full. `known_to` is the only way from here to a reader."""

from collections.abc import Sequence
from itertools import zip_longest

from msgspec import Struct

from rules.core.sheet import Seat
from rules.wargame.state import NO_FORCE, Force


class _Event(Struct, frozen=True, omit_defaults=True, tag=str.lower):
    pass


class Started(_Event, frozen=True):
    starts: dict[Seat, str]


class Researched(_Event, frozen=True):
    seat: Seat
    unit: str
    level: int


class Built(_Event, frozen=True):
    seat: Seat
    units: dict[str, int]
    cost: int


class Struck(_Event, frozen=True):
    """An attack by sea or air. Each pair is the attacker's figure and then the defender's."""

    seat: Seat
    target: Seat
    arm: str
    counts: tuple[int, int]
    techs: tuple[int, int]
    rolls: tuple[int, int]
    losses: tuple[int, int]
    blockade: bool = False
    damage: int = 0


class Arrived(_Event, frozen=True):
    seat: Seat
    area: str
    force: Force


class Moved(_Event, frozen=True):
    seat: Seat
    start: str
    end: str
    force: Force
    met: Force


class Battle(_Event, frozen=True):
    seat: Seat
    start: str
    area: str
    owner: Seat | None
    strengths: tuple[int, int]
    rolls: tuple[int, int]
    won: bool
    attackers: Force
    defenders: Force = NO_FORCE
    fighters: int = 0
    attackers_lost: Force = NO_FORCE
    defenders_lost: Force = NO_FORCE
    fighters_lost: int = 0
    advanced: Force = NO_FORCE


class Captured(_Event, frozen=True):
    """All that others learn of a battle."""

    seat: Seat
    start: str
    area: str
    owner: Seat | None


class Eliminated(_Event, frozen=True):
    seat: Seat
    victim: Seat
    gains: dict[str, int] = {}
    """The victor's techs that rose, and their new levels."""


class Failed(_Event, frozen=True):
    seat: Seat
    order: str
    why: str


class Ended(_Event, frozen=True):
    seat: Seat
    turn: int
    saved: int = 0


class Edited(_Event, frozen=True):
    text: str


Event = (
    Started | Researched | Built | Struck | Arrived | Moved | Battle | Captured | Eliminated | Failed | Ended | Edited
)


def known_to(seat: Seat | None, events: Sequence[Event]) -> list[Event]:
    """A player's own doings, and what anyone can see of the rest. What was done to them is in their `news`.

    Events that have been through it pass again unchanged.
    """
    known: list[Event] = []
    for event, following in zip_longest(events, events[1:]):
        if isinstance(event, Started | Edited | Captured) or event.seat == seat:
            known.append(event)
        elif isinstance(event, Eliminated):
            known.append(Eliminated(event.seat, event.victim))
        elif isinstance(event, Ended):
            known.append(Ended(event.seat, event.turn))
        if isinstance(event, Battle) and event.won and not isinstance(following, Captured):
            known.append(Captured(event.seat, event.start, event.area, event.owner))
    return known
