"""What a GM is given to rule on while a turn is locked."""

from msgspec import Struct

from rules.core.sheet import Seat


class ProseOrder(Struct, frozen=True):
    text: str
    roll: str = ""
    """What was rolled for it, and what that means."""


class Case(Struct, frozen=True):
    """One seat's part of the dossier."""

    seat: Seat
    orders: list[ProseOrder]
    public: bool
    """Whether everyone will read those orders, and so by default their ruling."""
    played: list[str]
    """What its listed actions and the GM's edits have done since the lock."""
    sheet: list[str]
    examples: list[str] = []
    """Of changes to its sheet, as `Ruleset.edit_for_seat` takes them."""


class Dossier(Struct, frozen=True):
    title: str
    cases: list[Case] = []
    notices: list[str] = []
    """What the GM should know before publishing, such as a formula that failed."""
    news: list[str] = []
    """What the lock has brought about that is no one seat's doing, such as a ballot's result."""
