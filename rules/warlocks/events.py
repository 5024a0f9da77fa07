"""What happened at a close, in the order in which it happened. A seat of None is the Independents.

`source` is always the display name of a spell or a prayer. A `roll` of None was certain, and so not rolled.
`monster` names the Unknowns concerned, if a GM has named any of them.
"""

from typing import Literal

from msgspec import Struct

from rules.core.sheet import Seat
from rules.core.trade import Trade
from rules.warlocks.orders import Force, Order
from rules.warlocks.state import Ending, Treaty

DuelResult = Literal["attacker_wins", "defender_wins", "attacker_retreats", "attacker_dies", "both_retreat", "both_die"]
ManaCause = Literal[
    "trade", "donation", "harvest", "summon", "spell", "prayer", "gain", "kills", "bounty", "income", "upkeep", "pay",
    "limit",
]  # fmt: skip
ResearchCause = Literal["trade", "switch", "donation", "gain", "yield", "completed"]


class Bonus(Struct, frozen=True, gc=False, array_like=True):
    """One named part of a sum."""

    name: str
    amount: int


class Fighter(Struct, frozen=True, gc=False):
    seat: Seat | None
    kind: str
    """A kind of piece, or UNKNOWN (whose seat is None)."""
    face: int
    bonuses: tuple[Bonus, ...]

    @property
    def total(self) -> int:
        return self.face + sum(bonus.amount for bonus in self.bonuses)


class Duel(Struct, frozen=True, gc=False):
    attacker: Fighter
    defender: Fighter
    result: DuelResult
    """The last four are draws: `attacker_dies` and `both_die` are between antitheses."""
    rivals: bool = False
    """Both are invaders, and both use Attack bonuses."""


class Side(Struct, frozen=True, gc=False):
    seat: Seat | None
    pieces: Force
    """As the battle began. An Unknown is `((UNKNOWN, 1),)`."""
    lost: Force = ()


class _Event(Struct, frozen=True, gc=False, tag_field="event", tag=True, omit_defaults=True):
    pass


# The frame


class Began(_Event, frozen=True):
    """The first event of a game's setup."""


class Closed(_Event, frozen=True):
    """The first event of every close."""

    turn: int


class Ordered(_Event, frozen=True):
    """An order that was given, and why it failed if it did. These follow Closed, by seat and then as entered."""

    seat: Seat
    order: Order
    why: str | None = None
    """Why it failed, if it did."""


AS_TYPED = "By decree"
"""The `what` of an edit under fog, which is told as the GM typed it, since its results may be secret."""


class Edited(_Event, frozen=True):
    """A GM's change, in words."""

    what: str
    before: str
    after: str


class Joined(_Event, frozen=True):
    """A late joiner's arrival."""

    seat: Seat
    tower: str
    mana: int
    research: int
    armies: int


class Ended(_Event, frozen=True):
    ending: Ending
    winners: tuple[Seat, ...]


# The ledgers


class ManaChanged(_Event, frozen=True):
    """A gain or loss of Mana. The amounts of a seat's events add up to its whole change."""

    seat: Seat
    cause: ManaCause
    amount: int
    total: int
    lost: int = 0
    """What the limit took: from a windfall, on top of `amount`; for the cause `limit`, the same as `-amount`."""
    detail: str = ""
    """The name of the partner, province, spell or Hero, or the Units summoned."""
    parts: tuple[Bonus, ...] = ()
    """Of income and upkeep."""


class ResearchChanged(_Event, frozen=True):
    seat: Seat
    cause: ResearchCause
    amount: int
    total: int
    detail: str = ""
    parts: tuple[Bonus, ...] = ()


class Learned(_Event, frozen=True):
    seat: Seat
    topic: str


class Traded(_Event, frozen=True):
    trade: Trade
    why: str | None = None
    """Why it fell through, if it did."""


class PactMade(_Event, frozen=True):
    pact: Treaty
    renewed: bool = False


class PactBroken(_Event, frozen=True):
    seat: Seat
    victim: Seat
    pact: Treaty


class PactEnded(_Event, frozen=True):
    """A pact has run its course."""

    pact: Treaty


# Pieces and magic


class Mustered(_Event, frozen=True):
    """New pieces: raised, summoned, or spawned by `source`."""

    seat: Seat
    at: str
    kind: str
    count: int
    source: str = ""


class Starved(_Event, frozen=True):
    """A Unit died of unpaid upkeep."""

    seat: Seat
    at: str
    kind: str


class SpellCast(_Event, frozen=True):
    seat: Seat
    spell: str
    target: str | None = None
    warded: bool = False
    """A ward stopped it. Its Mana is spent."""


class Prayed(_Event, frozen=True):
    seat: Seat
    deity: str
    piety: int
    roll: int | None
    granted: bool
    target: str | None = None


class Struck(_Event, frozen=True):
    seat: Seat
    source: str
    at: str
    victim: Seat | None
    kind: str
    chance: int
    roll: int | None
    killed: bool


class Razed(_Event, frozen=True):
    seat: Seat
    source: str
    at: str
    victim: Seat | None
    improvement: str


class Carried(_Event, frozen=True):
    seat: Seat
    source: str
    origin: str
    destination: str
    pieces: Force


class RitualAdvanced(_Event, frozen=True):
    seat: Seat
    spell: str
    done: int
    turns: int
    sites: tuple[str, ...] = ()


class RitualBroken(_Event, frozen=True):
    seat: Seat
    spell: str
    at: str
    """The site, or the Tower, that was lost."""


# War


class Marched(_Event, frozen=True):
    seat: Seat
    path: tuple[str, ...]
    """As far as it really went."""
    pieces: Force
    """Those that really went, which after a strike may be fewer than were ordered."""
    heroes: tuple[str, ...] = ()
    halted: bool = False
    """It met a hostile piece before the end of its path."""


class Intercepted(_Event, frozen=True):
    """A force that was leaving to invade `by` was caught at home by that Warlock's attack, and stayed to defend."""

    seat: Seat
    at: str
    by: Seat
    pieces: Force


class Battle(_Event, frozen=True):
    at: str
    attackers: tuple[Side, ...]
    defender: Side
    """The owner, the Independents or an Unknown. It has no pieces if rivals fought over an empty province."""
    duels: tuple[Duel, ...]
    victor: int | None = None
    """The index of the attacker that won the field; None if none did."""
    monster: str = ""


class Captured(_Event, frozen=True):
    seat: Seat
    at: str
    former: Seat | None


class Retreated(_Event, frozen=True):
    seat: Seat
    origin: str
    to: str | None
    """None if there was nowhere to go, and they died."""
    pieces: Force
    heroes: tuple[str, ...] = ()


class StoodAside(_Event, frozen=True):
    """A force left the province to a friend who had come for it too. Its Retreated follows."""

    seat: Seat
    at: str
    friend: Seat


class Rumour(_Event, frozen=True):
    """All that the fog lets through of a fight between Warlocks. It is told to readers, and never recorded."""

    at: str
    invaders: tuple[Seat, ...]
    holder: Seat | None
    """As the turn began."""
    taker: Seat | None = None


class Eliminated(_Event, frozen=True):
    seat: Seat
    tower: str
    by: Seat | None
    """None for an Unknown."""
    freed: tuple[str, ...] = ()
    """The other provinces that were lost. They went to the `heir`, or else turned independent."""
    heir: Seat | None = None


class Swore(_Event, frozen=True):
    """An oath of fealty now binds."""

    seat: Seat
    liege: Seat


class Freed(_Event, frozen=True):
    """A vassal's liege has fallen, or has sworn to another."""

    seat: Seat
    liege: Seat


# The land


class Built(_Event, frozen=True):
    seat: Seat
    at: str
    improvement: str


class Demolished(_Event, frozen=True):
    seat: Seat
    at: str
    improvement: str


class NodeAppeared(_Event, frozen=True):
    at: str
    source: str = ""


class NodeSpent(_Event, frozen=True):
    at: str
    seat: Seat | None
    """Who harvested it; None if an Unknown ate it."""
    monster: str = ""


class IndependentsArmed(_Event, frozen=True):
    armies: tuple[str, ...]
    keeps: tuple[str, ...]
    """The provinces that raised an Army, and those that built a Keep."""
    army_rolls: tuple[tuple[str, int], ...] = ()
    keep_rolls: tuple[tuple[str, int], ...] = ()
    """The d100 of each province that rolled, whatever came of it."""


class SeasonRolled(_Event, frozen=True):
    """The new season's d100 for a Node, an Unknown or a Hero, whether or not one came."""

    what: Literal["node", "unknown", "hero"]
    chance: int
    roll: int


# Heroes


class HeroArrived(_Event, frozen=True):
    hero: str
    seat: Seat
    at: str
    traits: tuple[str, ...]
    pay: int


class HeroChanged(_Event, frozen=True):
    """A change in a Hero's service.

    After `declined`, `dismissed`, `murdered`, `departed` (in shame), `quit` (unpaid) or `lost`, the Hero is gone.
    `returned` is a released captive who reached home; `sent_home` left a province that was traded; `lost` went with a
    fallen employer.
    """

    hero: str
    what: Literal[
        "hired", "declined", "dismissed", "unpaid", "quit", "captured", "murdered", "convinced", "returned", "departed",
        "sent_home", "lost",
    ]  # fmt: skip
    at: str
    seat: Seat | None
    """The employer (before the change), or whoever had the offer."""
    captor: Seat | None = None
    roll: int | None = None


class BoonsLost(_Event, frozen=True):
    """A Hero or a Warlock has left the game, and these with them."""

    holder: str
    seat: Seat | None
    """The Warlock, or the Hero's employer."""
    boons: tuple[str, ...]


# Unknowns


class UnknownBorn(_Event, frozen=True):
    at: str
    attack: int
    defense: int


class UnknownMoved(_Event, frozen=True):
    origin: str
    to: str
    """The same as `origin` when it attacks its birthplace, or after a draw has to wait."""
    retreat: bool = False
    monster: str = ""


class Devastated(_Event, frozen=True):
    """An Unknown laid the province waste."""

    at: str
    former: Seat | None
    improvements: tuple[str, ...]
    monster: str = ""


class UnknownSlain(_Event, frozen=True):
    at: str
    seat: Seat | None
    bounty: int = 0
    monster: str = ""


Event = (
    Began | Closed | Ordered | Edited | Joined | Ended
    | ManaChanged | ResearchChanged | Learned | Traded | PactMade | PactBroken | PactEnded
    | Mustered | Starved | SpellCast | Prayed | Struck | Razed | Carried | RitualAdvanced | RitualBroken
    | Marched | Intercepted | Battle | Captured | Retreated | StoodAside | Rumour | Eliminated | Swore | Freed
    | Built | Demolished | NodeAppeared | NodeSpent | IndependentsArmed | SeasonRolled
    | HeroArrived | HeroChanged | BoonsLost
    | UnknownBorn | UnknownMoved | Devastated | UnknownSlain
)  # fmt: skip
