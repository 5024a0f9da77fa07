"""The job that draws the panel's picture."""

import hashlib

from msgspec import Struct

from bot.host.engine import pictures
from bot.host.engine.pictures import Picture, Turn
from rules.core.framing import compact
from rules.core.sheet import Seat


class CloseUp(Struct, frozen=True):
    key: str
    """The same for any two that look the same."""
    picture: Picture


def close_up(
    turn: Turn, seat: Seat, focus: str | None, draft: bytes, marked: tuple[str, ...], shown: str
) -> CloseUp | None:
    """The seat's map, or None if the picture whose key is `shown` is that already. Many taps change nothing on it."""
    scene = compact(turn.scene(seat, focus, draft, marked))
    key = hashlib.blake2s(repr(scene).encode(errors="replace"), digest_size=6).hexdigest()
    return None if key == shown else CloseUp(key, pictures.painted(scene))
