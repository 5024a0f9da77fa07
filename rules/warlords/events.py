"""What happened, in order. `seat` is whose doing, or whose news, it is."""

from typing import Literal

from msgspec import Struct

from rules.core.sheet import Seat
from rules.warlords.orders import Order
from rules.warlords.state import Lore, Offer

Fate = Literal["ready", "sent", "arrived", "lost", "crowded", "unpaid"]


class Fighter(Struct, frozen=True, omit_defaults=True):
    name: str
    base: int
    strength: int
    """With every modifier, within the floor and the cap."""
    terrain: int = 0
    items: int = 0
    hero: bool = False
    regiment: str = ""


class Force(Struct, frozen=True):
    seat: Seat | None
    modifiers: tuple[tuple[str, int], ...]
    fighters: tuple[Fighter, ...]
    """In the order in which they fight."""

    @property
    def strengths(self) -> tuple[int, ...]:
        return tuple(fighter.strength for fighter in self.fighters)


class Duel(Struct, frozen=True, array_like=True):
    attacker: int
    defender: int
    """Indexes into each force's fighters."""
    won: bool
    """By the attacker."""
    rolls: tuple[tuple[int, int], ...]


class _Event(Struct, frozen=True, tag_field="event", tag=str.lower, omit_defaults=True):
    seat: Seat


class Began(_Event, frozen=True):
    """A player's turn has begun."""

    turn: int
    income: int
    upkeep: int
    gold: int
    broke: bool = False


class Done(_Event, frozen=True):
    """An order whose text says all that came of it."""

    order: Order
    paid: int = 0


class Failed(_Event, frozen=True):
    order: Order
    why: str


class Formed(_Event, frozen=True):
    stack: int
    out_of: int
    armies: str


class Marched(_Event, frozen=True):
    stack: int
    path: tuple[int, ...]
    """From the square that it left."""
    size: int


class Underway(_Event, frozen=True):
    """A march that was just ordered will take more turns."""

    stack: int
    turns: int


class Halted(_Event, frozen=True):
    stack: int
    why: str


class Joined(_Event, frozen=True):
    stack: int
    partner: int


class Fought(_Event, frozen=True):
    stack: int
    start: int
    at: int
    attackers: Force
    defenders: Force
    duels: tuple[Duel, ...]
    won: bool
    monster: bool = False


class Captured(_Event, frozen=True):
    city: str
    loser: Seat | None
    lost: int
    plunder: int
    defence: int


class Razed(_Event, frozen=True):
    city: str


class RallyLost(_Event, frozen=True):
    """A city has gone, and with it the rally point that was there."""

    city: str


class Stranded(_Event, frozen=True):
    at: int
    armies: str


class HeroFell(_Event, frozen=True):
    name: str
    at: int
    items: tuple[str, ...] = ()


class CapitalMoved(_Event, frozen=True):
    city: str


class Eliminated(_Event, frozen=True):
    by: Seat | None


class Produced(_Event, frozen=True):
    city: str
    kind: str
    fate: Fate
    other: str | None = None
    """The city that it is sent to, or came from."""
    regiment: str = ""


class Offered(_Event, frozen=True):
    offer: Offer


class Hired(_Event, frozen=True):
    offer: Offer


class Found(_Event, frozen=True):
    site: str
    hero: str
    artifact: str | None = None
    allies: tuple[str, ...] = ()
    gold: int = 0


class Blessed(_Event, frozen=True):
    site: str
    stack: int
    count: int


class Learned(_Event, frozen=True):
    """At a sage's or a library: what a ruin holds, or else a saying."""

    site: str
    ruin: str | None = None
    lore: Lore | None = None
    saying: str = ""


class Ended(_Event, frozen=True):
    ending: str
    winners: tuple[Seat, ...]


class Edited(_Event, frozen=True):
    change: str


Event = (
    Began
    | Done
    | Failed
    | Formed
    | Marched
    | Underway
    | Halted
    | Joined
    | Fought
    | Captured
    | Razed
    | RallyLost
    | Stranded
    | HeroFell
    | CapitalMoved
    | Eliminated
    | Produced
    | Offered
    | Hired
    | Found
    | Blessed
    | Learned
    | Ended
    | Edited
)
