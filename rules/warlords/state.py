"""The state of a game of Warlords. Nothing is secret: what a ruin holds is not rolled until somebody learns it."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from rules.core.copying import Copyable
from rules.core.sheet import Seat
from rules.warlords.rulebook import HERO, Place


class Army(Struct, array_like=True, omit_defaults=True, gc=False):
    kind: str
    strength: int
    """With its blessings."""
    move: int
    points: int
    """Left this turn."""
    cost: int = 0
    """What it cost to produce, from which its upkeep follows."""
    blessed: tuple[str, ...] = ()
    name: str = ""
    """A hero's."""
    items: tuple[str, ...] = ()
    regiment: str = ""
    """Of an army that a city produced, such as `Marthos 3rd`."""


class Goal(Struct, frozen=True, omit_defaults=True):
    """A standing order, which carries on at the end of each of its owner's turns."""

    verb: Literal["move", "attack", "search", "join", "gather"]
    place: Place = 0
    partner: int = 0
    """The stack to join."""
    odds: int = 0
    """Per cent, when the attack was ordered."""
    foe: Seat | None = None
    """Who held the place then."""
    about: str = ""


class Stack(Struct, omit_defaults=True, gc=False):
    """Armies that move together. Several stacks of one player may share a square, up to its limit of armies."""

    at: int
    armies: list[Army]
    goal: Goal | None = None
    rest: Literal["", "turn", "parked"] = ""
    """The panel passes over it, for this turn or until it has new orders."""
    formed: int = 0
    """The step in which it was formed, which tells it from earlier stacks of its number."""

    @property
    def heroes(self) -> list[Army]:
        return [army for army in self.armies if army.kind == HERO]


class Job(Struct, omit_defaults=True, gc=False):
    kind: str
    left: int | None
    """Turns until it is ready; None while there is no gold to begin it."""
    to: str | None = None


class City(Struct, omit_defaults=True, gc=False):
    defence: int
    owner: Seat | None = None
    job: Job | None = None
    guards: list[Army] = []
    """A neutral city's garrison."""
    razed: bool = False
    resting: bool = False
    """Its owner has stopped it, so the panel passes over it."""
    raised: dict[str, int] = {}
    """How many armies of each type it has produced, under any owner."""
    rally: Place | None = None
    """Where its new armies go, if not to its owner's rally point."""


class Convoy(Struct):
    """A new army on its way to another city."""

    army: Army
    origin: str
    to: str
    left: int


class Offer(Struct, frozen=True):
    name: str
    city: str
    price: int
    allies: tuple[str, ...] = ()
    selective: bool = False
    """Whether they join no stack that they would hinder. Those offered by 1.0 join any, as its drafts count on."""


class Player(Struct, omit_defaults=True):
    empire: str
    gold: int = 0
    capital: str | None = None
    """None once the empire has fallen."""
    stacks: dict[int, Stack] = {}
    convoys: list[Convoy] = []
    offer: Offer | None = None
    hatred: dict[Seat, int] = {}
    """In points; `view.grade` names them."""
    yields_to: Seat | None = None
    level: str = ""
    """Of the computer that took this seat at the start, if one did."""
    rally: Place | None = None
    """Where new armies go from the cities that have no rally point of their own."""
    retired: list[int] = []
    """Where turns are drafted together: the numbers of stacks lost in this round, which orders may still name."""

    @property
    def alive(self) -> bool:
        return self.capital is not None


class Lore(Struct, frozen=True, omit_defaults=True):
    """What a ruin is known to hold."""

    monster: str
    artifact: str | None = None
    allies: tuple[str, ...] = ()
    gold: int = 0


class State(Copyable, Struct, omit_defaults=True):
    turn: int
    acting: Seat
    players: dict[Seat, Player]
    """In order of play, the fallen too."""
    cities: dict[str, City]
    step: int = 0
    towers: list[int] = []
    rubble: list[int] = []
    """Razed towers."""
    items: dict[int, list[str]] = {}
    """Artifacts on the ground."""
    lore: dict[str, Lore] = {}
    explored: list[str] = []
    """Ruins that are empty, and sages who have given their reward."""
    consulted: list[str] = []
    """The sages and libraries that the acting player has searched this turn."""
    defied: Seat | None = None
    """Who refused a surrender. All the others are now in league against them."""
    ending: str | None = None
    winners: tuple[Seat, ...] = ()
    first: Seat | None = None
    """Who began this round, in a game whose turns are drafted together."""

    def stacks(self) -> Iterator[tuple[Seat, int, Stack]]:
        for seat, player in self.players.items():
            for number, stack in player.stacks.items():
                yield seat, number, stack

    def stacks_in(self, squares: tuple[int, ...]) -> list[tuple[Seat, int, Stack]]:
        return [
            (seat, number, stack)
            for seat, player in self.players.items()
            for number, stack in player.stacks.items()
            if stack.at in squares
        ]

    def cities_of(self, seat: Seat) -> list[str]:
        return [key for key, city in self.cities.items() if city.owner == seat]
