"""The position between turns, which is also a scenario's `position`. Without fog, all of it is public.

These records can be changed, so that a turn can work on them: whoever changes one takes a `State.copy` first.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.core.copying import Copyable
from rules.core.sheet import Seat
from rules.warlocks.effects import Passive

Stock = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Pieces = dict[str, Stock]
"""How many of each kind. A state holds no zeros."""
MOST_BOONS = 5
"""That one Warlock or Hero holds."""
MOST_EFFECTS = 6
"""Of one boon."""
MOST_BONUS = 20
"""That an Unknown has, or a boon gives a piece."""
Boons = Annotated[dict[str, Annotated[tuple[Passive, ...], Meta(max_length=MOST_EFFECTS)]], Meta(max_length=MOST_BOONS)]
"""A GM's artifacts and boons, which differ only in the telling: the effects of each, by its name."""
Ending = Literal["conquest", "elimination", "spell", "draw", "turn_limit"]

PactKind = Literal["peace", "passage"]


class _Record(Copyable, Struct, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Rite(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A ritual of several turns that is under way."""

    spell: str
    done: Stock
    sites: tuple[str, ...] = ()


class Warlock(_Record):
    tower: str
    school: str | None = None
    deity: str | None = None
    mana: Stock = 0
    project: str | None = None
    research: Stock = 0
    knows: list[str] = []
    ritual: Rite | None = None
    colour: str = ""
    """Its name, as the player typed it."""
    hex: str = ""
    """`#rrggbb`."""
    boons: Boons = {}
    joined: Stock = 1
    """The first turn that the Warlock played."""


class Fallen(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    turn: Stock
    tower: str
    school: str | None = None
    deity: str | None = None
    colour: str = ""
    hex: str = ""


class Province(_Record):
    owner: Seat | None = None
    pieces: Pieces = {}
    """The owner's, or the Independents'."""
    improvements: list[str] = []
    node: bool = False

    def add(self, kind: str, count: int) -> None:
        """Adds pieces of a kind, or takes them away if `count` is negative."""
        if total := self.pieces.get(kind, 0) + count:
            self.pieces[kind] = total
        else:
            self.pieces.pop(kind, None)


class Hero(_Record):
    """A Hero who is serving; or on offer (no employer) to the owner of `at`; or a captive, held at `at`."""

    at: str
    employer: Seat | None = None
    traits: list[str] = []
    pay: Stock = 0
    unpaid: Stock = 0
    captor: Seat | None = None
    boons: Boons = {}

    def serves(self, seat: Seat | None) -> bool:
        return seat is not None and self.employer == seat and self.captor is None


class Unknown(_Record):
    """An Unknown or, with a name, a GM's monster."""

    at: str
    attack: Annotated[int, Meta(ge=-MOST_BONUS, le=MOST_BONUS)] = 0
    defense: Annotated[int, Meta(ge=-MOST_BONUS, le=MOST_BONUS)] = 0
    newborn: bool = False
    """Only a marker, until it attacks `at` at the next close."""
    heading: str | None = None
    """Its next step. None if it will attack or feed where it is, or if the close is to work the step out."""
    name: str = ""
    guards: bool = False
    """It stays in its province, and leaves any Node there uneaten."""


class Treaty(Struct, frozen=True, forbid_unknown_fields=True):
    """A pact that is in force. Passage includes peace."""

    between: tuple[Seat, Seat]
    kind: PactKind
    until: Stock
    """The last turn in which it binds."""


class Betrayal(Struct, frozen=True, forbid_unknown_fields=True):
    """A pact that was broken."""

    by: Seat
    of: Seat
    turn: Stock


class Sighting(_Record):
    """A province as it was last seen. Of one that was only heard of, just the owner and the Node are known."""

    age: Stock = 0
    """In turns. At 0 it was watched during the last close, and is in sight for the open turn."""
    owner: Seat | None = None
    pieces: Pieces = {}
    improvements: list[str] = []
    node: bool = False


class Fog(_Record):
    """What is remembered, in a game with fog."""

    seen: dict[Seat, dict[str, Sighting]] = {}
    """By each Warlock, with what allies saw."""
    heard: dict[str, Sighting] = {}
    """By everyone."""
    scried: dict[Seat, list[Seat]] = {}
    """The rivals whose Towers each Warlock scried at the last close."""


class State(_Record):
    turn: Annotated[int, Meta(ge=1, le=1_000_000)] = 1
    """The turn that is open. Every close adds one, the last included."""
    warlocks: dict[Seat, Warlock] = {}
    """The living, in order of name."""
    provinces: dict[str, Province] = {}
    """Every province of the map, in order of code. A Tower Province names its owner like any other."""
    heroes: dict[str, Hero] = {}
    """By name, longest-serving first."""
    unknowns: list[Unknown] = []
    fallen: dict[Seat, Fallen] = {}
    ending: Ending | None = None
    winners: list[Seat] = []
    teams: dict[str, list[Seat]] = {}
    """By name, each with its members, living or fallen, in order of name."""
    pacts: list[Treaty] = []
    betrayals: list[Betrayal] = []
    fog: Fog | None = None
    lieges: dict[Seat, Seat] = {}
    """Each living vassal's liege."""

    def owned(self, seat: Seat | None) -> list[str]:
        return [code for code, province in self.provinces.items() if province.owner == seat]

    def holders(self) -> list[tuple[str, Warlock | Hero]]:
        """The Warlocks and Heroes who have a boon, by name."""
        everyone: list[tuple[str, Warlock | Hero]] = [*self.warlocks.items(), *self.heroes.items()]
        return [(name, holder) for name, holder in everyone if holder.boons]

    def lands(self) -> dict[Seat, list[str]]:
        """What each living Warlock owns, in one pass over the map."""
        lands: dict[Seat, list[str]] = {seat: [] for seat in self.warlocks}
        for code, province in self.provinces.items():
            if province.owner in lands:
                lands[province.owner].append(code)
        return lands
