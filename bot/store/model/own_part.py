"""A player's own part in a record."""

from msgspec import Struct

from rules.core.draft import Refused
from rules.core.stewards import Work


class OwnPart(Struct, frozen=True, omit_defaults=True):
    """A seat's secret part in a record, kept if it had stewards or drafted a round together with the others."""

    orders: list[object]
    """What the player gave, which a rollback gives back."""
    skipped: list[Refused] = []
    """Those that were no longer legal when the seat's go came."""
    work: list[Work] | None = None
    """What its stewards did, if it had any."""
