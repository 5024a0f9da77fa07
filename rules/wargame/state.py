"""The state of a game of The Wargame, secrets and all."""

from enum import IntEnum

from msgspec import Struct, field

from rules.core.copying import Copyable
from rules.core.sheet import Seat

Force = tuple[int, int, int]
"""Infantry, cavalry and artillery."""
NO_FORCE: Force = (0, 0, 0)


class Stage(IntEnum):
    """The parts of a go. Any but the first can be skipped, and none can be gone back to."""

    TECH = 0
    BUILD = 1
    STRIKE = 2
    REINFORCE = 3
    LAND = 4


class Sighting(Struct, frozen=True, array_like=True):
    """What was left in an area after an attack on it failed."""

    turn: int
    force: Force


class Estimate(Struct, frozen=True, array_like=True):
    """What a fight showed of one of a rival's types. `count` is of those left, and only for types off the map."""

    turn: int
    tech: int
    count: int = 0


class Assault(Struct, frozen=True, array_like=True, tag="assault"):
    """A land attack, as its defender knows it."""

    by: Seat
    area: str
    lost: Force
    held: bool


class Raid(Struct, frozen=True, array_like=True, tag="raid"):
    """A sea or air attack, as its victim knows it."""

    by: Seat
    arm: str
    lost: int
    blockade: bool = False
    damage: int = 0


class Player(Copyable, Struct, omit_defaults=True):
    colour: str
    hex: str
    money: int = 0
    tech: dict[str, int] = {}
    stock: dict[str, int] = {}
    """Units that are off the map: fleets, air forces, and land units that have yet to arrive."""
    bombed: int = 0
    blockaded: bool = False
    fell: int = 0
    """The turn of their elimination."""
    sightings: dict[str, Sighting] = {}
    estimates: dict[Seat, dict[str, Estimate]] = {}
    news: list[Assault | Raid] = []
    """What has been done to them since their last go ended."""

    def level(self, unit: str) -> int:
        return self.tech.get(unit, 0)

    def count(self, unit: str) -> int:
        return self.stock.get(unit, 0)

    def add(self, unit: str, change: int) -> None:
        self.stock[unit] = self.count(unit) + change
        if not self.stock[unit]:
            del self.stock[unit]


class Pay(Struct, frozen=True, omit_defaults=True):
    land: int = 0
    merchants: int = 0
    bombed: int = 0
    blockaded: bool = False

    @property
    def total(self) -> int:
        return self.land - self.bombed + self.merchants


class Go(Copyable, Struct, omit_defaults=True):
    """How far the acting player has got."""

    stage: Stage = Stage.TECH
    pay: Pay = Pay()
    struck: dict[str, Seat] = {}
    """The target of each arm that has attacked."""
    spearhead: str | None = None
    """Where the force that last moved now stands."""
    taken: dict[str, int] = {}
    """Where supply is limited: how many steps each area taken in this go is from the land held before."""


class State(Copyable, Struct, omit_defaults=True):
    turn: int
    acting: Seat
    players: dict[Seat, Player]
    """In order of play, the fallen too."""
    owners: dict[str, Seat]
    """Any other land area is neutral."""
    forces: dict[str, Force] = {}
    """Only of areas that have units."""
    go: Go = field(default_factory=Go)
    step: int = 0
    """Counts batches, so that no two share a dice label."""
    ending: str | None = None
    winners: tuple[Seat, ...] = ()
    first: Seat | None = None
    """Who began this year, in a game whose goes are drafted together."""

    @property
    def living(self) -> list[Seat]:
        return [seat for seat, player in self.players.items() if not player.fell]

    def held(self, seat: Seat) -> list[str]:
        return [area for area, owner in self.owners.items() if owner == seat]

    def force(self, area: str) -> Force:
        return self.forces.get(area, NO_FORCE)

    def station(self, area: str, force: Force) -> None:
        if any(force):
            self.forces[area] = force
        else:
            self.forces.pop(area, None)

    def redeploy(self, start: str, end: str, *, merge: bool) -> None:
        force, met = self.force(start), self.force(end)
        self.station(start, NO_FORCE if merge else met)
        self.station(end, (force[0] + met[0], force[1] + met[1], force[2] + met[2]) if merge else force)

    def hand_over(self, area: str, seat: Seat | None) -> None:
        """Gives an area to a seat, or makes it neutral. Its units are gone, and so is every sighting of them."""
        if seat is None:
            self.owners.pop(area, None)
        else:
            self.owners[area] = seat
        self.forces.pop(area, None)
        for player in self.players.values():
            player.sightings.pop(area, None)
