"""Orders that have not been played yet."""

from datetime import datetime

from msgspec import Raw, Struct


class OpenQuestion(Struct, frozen=True):
    """A typed line that could mean several things, and is in no draft until its player says which."""

    line: str
    meanings: tuple[str, ...]
    why: str = ""


class Draft(Struct):
    """A seat's orders for the open turn, as the Ruleset's JSON."""

    orders: Raw = Raw(b"[]")
    earlier: list[Raw] = []
    """For Undo, the latest last."""
    serial: int = 0
    """Counts changes, so that a double tap is seen for what it is."""
    struck: list[str] = []
    """Orders that a trade or an edit removed, shown until the player next changes anything."""
    questions: list[OpenQuestion] = []
    """The oldest first."""
    story: str = ""
    """The prose of the latest message that had any, which the player may yet proclaim."""
    stewards_before: dict[str, bool] | None = None
    """For Undo, if the latest change was to the seat's stewards."""
    identities: dict[str, str] = {}
    """For a queued go: by each order's text, its `Ruleset.identify` when it was given."""

    @property
    def has_orders(self) -> bool:
        """An open question counts, since it may become one."""
        return bytes(self.orders) != b"[]" or bool(self.questions)


class HeldText(Struct, frozen=True):
    """Orders sent by a player of several games, kept until they say which."""

    text: str
    replace: bool
    sent_at: datetime
    games: tuple[int, ...] = ()
    """The games that it could be for. With none, any of its sender's."""
