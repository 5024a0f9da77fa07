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
    words: bool = False
    """The target is the player's own words."""


Order = Say | Act


def written(order: Order) -> str:
    """The order's canonical text."""
    if isinstance(order, Say):
        return f"do: {order.text}"
    target = f": {order.target}" if order.words else f" {order.target}"
    return f"{order.action.replace('_', ' ')}{target.rstrip()}{f' x{order.times}' if order.times > 1 else ''}"
