"""A deal between two seats. The host keeps offers and answers; a game says what may be given."""

from msgspec import Struct

from rules.core.prose import many
from rules.core.sheet import Seat


class Goods(Struct, frozen=True, omit_defaults=True):
    amounts: dict[str, int] = {}
    """By the game's id for each countable thing, such as `mana`."""
    places: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.places) or any(self.amounts.values())


class Pact(Struct, frozen=True):
    """A promise that binds both sides for some turns, the one in which it is made included."""

    kind: str
    """The game's word for it, such as `peace`."""
    turns: int

    def __str__(self) -> str:
        return f"{self.kind} for {many(self.turns, 'turn')}"


class Trade(Struct, frozen=True, omit_defaults=True):
    proposer: Seat
    partner: Seat
    gives: Goods
    """From the proposer to the partner."""
    gets: Goods
    pact: Pact | None = None


class Reply(Struct, frozen=True):
    """A computer player's answer to an offer. Everyone reads it, so it gives away no secret."""

    accepts: bool
    why: str = ""
    """A sentence or two, in its own voice."""
    counter: Trade | None = None
    """What it offers instead, as the proposer."""


class TradeOffer(Struct, frozen=True):
    """An offer that a computer player makes unasked, with its reason, which is as public as a Reply's."""

    trade: Trade
    why: str = ""
