"""Freeform's orders: prose for the GM, and the file's listed actions."""

from msgspec import Struct

PROSE_LIMIT = 4000


class Say(Struct, frozen=True, tag="say"):
    """A prose order."""

    text: str


class Act(Struct, frozen=True, tag="act", omit_defaults=True):
    action: str
    target: str = ""
    """A seat, or a province's name."""
    times: int = 1


Order = Say | Act
