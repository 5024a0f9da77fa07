"""The state of a game of Romans at War: nations, their units, towns, wars and weather."""

from collections.abc import Iterator

from msgspec import Struct

from rules.core.copying import Copyable
from rules.core.land import Cell
from rules.core.sheet import Seat
from rules.romans.rulebook import Weather

ARMIES = tuple(map(str, range(1, 13)))
FLEETS = tuple("ABCDEFGHIJ")
NAMES = ARMIES + FLEETS
"""Also the order in which a country's units move."""

Troops = dict[str, int]


class Journey(Struct, frozen=True):
    """A march or a voyage that carries on from month to month."""

    goal: Cell
    aggression: int
    board: bool = False
    """The army boards a fleet when it arrives."""


class Unit(Copyable, Struct, omit_defaults=True):
    """An army, whose name is a number, or a fleet, whose name is a letter."""

    nation: str
    name: str
    at: Cell
    troops: Troops
    morale: int
    leader: str = ""
    skill: int = 0
    aboard: str | None = None
    journey: Journey | None = None

    @property
    def fleet(self) -> bool:
        return self.name in FLEETS

    @property
    def size(self) -> int:
        return sum(self.troops.values())


class Nation(Copyable, Struct, omit_defaults=True):
    seat: Seat | None = None
    treasury: int = 0
    manpower: int = 0
    garrison: Troops = {}
    units: dict[str, Unit] = {}

    def in_order(self) -> list[Unit]:
        return [self.units[name] for name in NAMES if name in self.units]

    def passengers(self, fleet: str) -> list[Unit]:
        return [unit for unit in self.in_order() if unit.aboard == fleet]

    def free_name(self, *, fleet: bool) -> str | None:
        return next((name for name in (FLEETS if fleet else ARMIES) if name not in self.units), None)


class Works(Struct, frozen=True):
    """A siege under way."""

    by: str
    done: int


class State(Copyable, Struct):
    turn: int
    nations: dict[str, Nation]
    towns: dict[str, str]
    """Each town's owner."""
    wars: list[tuple[str, str]] = []
    """Each pair is sorted."""
    offers: list[tuple[str, str]] = []
    """Peace offered last turn, from and to."""
    sieges: dict[str, Works] = {}
    weather: dict[str, Weather] = {}
    ending: str | None = None
    winners: tuple[str, ...] = ()

    def units(self) -> Iterator[Unit]:
        return (unit for nation in self.nations.values() for unit in nation.in_order())


def pair(one: str, other: str) -> tuple[str, str]:
    return (one, other) if one < other else (other, one)
