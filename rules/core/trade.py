"""A deal between two seats. The host keeps offers and answers; a game says what may be given."""

from msgspec import Struct

from rules.core.sheet import Seat


class Goods(Struct, frozen=True, omit_defaults=True):
    amounts: dict[str, int] = {}
    """By the game's id for each countable thing, such as `mana`."""
    places: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.places) or any(self.amounts.values())


class Trade(Struct, frozen=True):
    proposer: Seat
    partner: Seat
    gives: Goods
    """From the proposer to the partner."""
    gets: Goods
