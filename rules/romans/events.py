"""What happened, and who may know of it."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from rules.core.land import Cell
from rules.romans.state import Troops

Fate = Literal["stood", "scouted", "withdrew", "broke", "destroyed"]


class _Event(Struct, frozen=True, tag=str.lower):
    pass


class Marched(_Event, frozen=True):
    nation: str
    unit: str
    path: str
    """The keys that were carried out."""
    cells: tuple[Cell, ...]
    impulses: tuple[int, ...]
    """The impulse of each key."""
    km: int


class Combatant(Struct, frozen=True):
    nation: str
    unit: str
    aggression: int
    troops: Troops
    morale: int
    fortune: int
    losses: tuple[int, ...]
    """Round by round."""
    fate: Fate
    pursued: bool
    lost: int
    """In all, with the pursuit and whatever was left behind."""


class Battle(_Event, frozen=True):
    at: Cell
    impulse: int
    rounds: int
    attacker: Combatant
    defender: Combatant
    winner: str | None
    witnesses: tuple[str, ...]
    """Powers that took no part, but were near enough to learn who fought and who won."""


class Taken(_Event, frozen=True):
    town: str
    by: str
    lost_by: str


class Note(_Event, frozen=True):
    kind: str
    text: str
    nation: str | None = None
    """The only one to be told; None for everyone."""


class Said(_Event, frozen=True):
    nation: str
    text: str


class Skirmish(Struct, frozen=True):
    """All that a witness learns of a battle. It is never stored."""

    at: Cell
    attacker: str
    defender: str
    winner: str | None


StoredEvent = Marched | Battle | Taken | Note | Said
Event = StoredEvent | Skirmish


def known_to(nation: str | None, events: Sequence[Event]) -> list[Event]:
    """The events that a nation, or the public, may know of. Those that are filtered already pass unchanged."""
    known: list[Event] = []
    for event in events:
        if isinstance(event, Battle):
            sides = event.attacker.nation, event.defender.nation
            if nation in sides:
                known.append(event)
            elif nation in event.witnesses:
                known.append(Skirmish(event.at, *sides, event.winner))
        elif isinstance(event, Taken | Said | Skirmish) or event.nation in (None, nation):
            known.append(event)
    return known
