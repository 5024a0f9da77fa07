"""What a player can order. A batch is played in the order given. Stacks go by their owner's numbers."""

from msgspec import Struct

from rules.warlords.rulebook import Place

Part = tuple[tuple[str, int], ...]
"""Some of a stack: how many of each army type (the strongest of them), or a hero's name and 1. Empty is all of it.

The part that leaves takes its owner's lowest free number.
"""


class _Order(Struct, frozen=True, tag_field="verb", tag=str.lower, omit_defaults=True):
    pass


class Move(_Order, frozen=True):
    """A march, which stops beside a closed city. A navy lands its passengers, who keep the number."""

    stack: int
    to: Place
    part: Part = ()


class Gather(_Order, frozen=True):
    """A march that ends by joining a stack in the place, or beside the place if that is full."""

    stack: int
    to: Place
    part: Part = ()


class Attack(_Order, frozen=True):
    """An attack on a city or a square, after any march that it takes."""

    stack: int
    target: Place
    part: Part = ()


class Search(_Order, frozen=True):
    """A search of a site, after any march that it takes."""

    stack: int
    site: str
    about: str = ""
    """For a sage: an artifact or a ruin."""
    part: Part = ()


class Join(_Order, frozen=True):
    """The stack marches to the partner and becomes part of it. This is also how armies board a navy."""

    stack: int
    partner: int
    part: Part = ()


class Split(_Order, frozen=True):
    stack: int
    part: Part


class Park(_Order, frozen=True):
    """The stack drops its standing order and stands guard."""

    stack: int


class Wait(_Order, frozen=True):
    """The stack does nothing more this turn, and keeps its standing order for the next."""

    stack: int


class Halt(_Order, frozen=True):
    """The stack drops its standing order, or wakes from being parked."""

    stack: int


class Disband(_Order, frozen=True):
    """Dismisses armies for good. Of a type, the weakest go first."""

    stack: int
    part: Part = ()


class Onward(_Order, frozen=True):
    """Carries on every standing order now, rather than at the end of the turn."""


class Produce(_Order, frozen=True):
    city: str
    kind: str
    to: str | None = None


class Stop(_Order, frozen=True):
    city: str


class Rally(_Order, frozen=True):
    """Where new armies gather from now on."""

    city: str | None = None
    """None is every city, those still to be taken too."""
    to: Place | None = None
    """None keeps them at home."""


class Fortify(_Order, frozen=True):
    city: str


class Raze(_Order, frozen=True):
    city: str


class BuildTower(_Order, frozen=True):
    stack: int


class RazeTower(_Order, frozen=True):
    stack: int


class Take(_Order, frozen=True):
    hero: str
    item: str | None = None
    """None is all that lies there."""


class Drop(_Order, frozen=True):
    hero: str
    item: str


class Hire(_Order, frozen=True):
    pass


class Decline(_Order, frozen=True):
    pass


class Rename(_Order, frozen=True):
    hero: str
    name: str


class Surrender(_Order, frozen=True):
    """Offers to yield to `view.overlord`."""


class Accept(_Order, frozen=True):
    """Accepts the rivals' surrender, once `view.surrendered`."""


class Refuse(_Order, frozen=True):
    pass


class Say(_Order, frozen=True):
    text: str


class End(_Order, frozen=True):
    pass


March = Move | Gather | Attack | Search | Join
Order = (
    March
    | Split
    | Park
    | Wait
    | Halt
    | Disband
    | Onward
    | Produce
    | Stop
    | Rally
    | Fortify
    | Raze
    | BuildTower
    | RazeTower
    | Take
    | Drop
    | Hire
    | Decline
    | Rename
    | Surrender
    | Accept
    | Refuse
    | Say
    | End
)
