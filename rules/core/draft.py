"""What a game says about a player's draft: how text was read, what it will cost, and what could be added."""

from typing import Generic, TypeVar

from msgspec import Struct

OrderT = TypeVar("OrderT")

DRAFT_LIMIT = 200
"""In orders, for a game that has no reason to choose another."""
DRAFT_FULL = f"A draft holds {DRAFT_LIMIT} orders at most. Remove one first."
TOO_MANY = "There were too many orders to check at once, and this one was not reached. Send it again."


class Refused(Struct, frozen=True):
    line: str
    why: str
    number: int = 0
    """Its line in the text that was read, from 1; 0 for an order that was not typed just now."""
    meanings: tuple[str, ...] = ()
    """When the line could mean several legal things: the canonical text of each, to ask about."""
    understood: bool = False
    """Its words were read, so the fault lies in what they ask for, and other words would not help."""


class Reading(Struct, Generic[OrderT]):
    orders: list[OrderT]
    """The whole draft afterwards."""
    refused: list[Refused] = []
    notes: list[str] = []
    """Slips mended, things inferred, orders replaced and text passed over: nothing happens in silence."""
    story: str = ""
    """The message's prose, as typed, where the game could proclaim it. The player is offered that."""
    ready: bool = False
    """The message ends by saying that its sender is done."""


class Fact(Struct, frozen=True):
    label: str
    value: str


class Preview(Struct, frozen=True):
    facts: list[Fact] = []
    """A few figures to keep in sight, such as Mana left."""
    remarks: list[str] = []
    """One for each order, in order: its cost or its odds, or nothing."""
    warnings: list[str] = []
    draw: bool = False
    """The draft is hard to judge without its map, so that comes with each change."""
    remedies: dict[str, str] = {}
    """For a warning, the `value` of the choice at the top of the menu that answers it. The two are shown together."""
    groups: list[str] = []
    """One for each order: its heading, when a long draft is summed up. By default, its first word."""


class Choice(Struct, frozen=True):
    value: str
    """Added to the path to go on from here. Short, and stable while the position is."""
    label: str
    hint: str = ""
    icon: str = ""
    order: str | None = None
    """The canonical text of the order that this choice completes, if it does."""


class Menu(Struct, frozen=True):
    """The legal next choices. Every one leads to at least one legal order."""

    prompt: str
    choices: list[Choice] = []
    typed: str | None = None
    """When the rest must be typed (a proclamation, an amount): the order's text, with `{}` where it goes."""
    columns: int | None = None
    """For a keypad: the choices keep their order, this many abreast."""
    sketch: str | None = None
    """The canonical text of the order as far as it has been chosen, to be drawn on the map."""


def passes_over(note: str) -> bool:
    """Whether one of a reading's notes says only that some text was no order."""
    return note.startswith("Passed over")


def tells_of_story(note: str) -> bool:
    """Whether one of a reading's notes says that some text was taken as story."""
    return note.endswith("as story.")
