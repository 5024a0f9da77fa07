"""What can wait in the outbox. Plain data with no markup: a transport decides how each looks."""

from collections.abc import Container, Iterable
from datetime import datetime
from enum import StrEnum

from msgspec import Struct

from rules.core.sheet import Seat


class Name(Struct, frozen=True, tag="name"):
    """Text to be made prominent. Like any plain string, it may be a player's and must be escaped."""

    text: str


class Mention(Struct, frozen=True, tag="mention", omit_defaults=True):
    user_id: int
    alias: str | None = "someone"
    """What an anonymous game says in its place. With None it names the person all the same."""


class Moment(Struct, frozen=True, tag="moment"):
    at: datetime


class Code(Struct, frozen=True, tag="code"):
    """A command, key or hash of our own, to be shown literally. Never a player's text."""

    text: str


Span = str | Name | Mention | Moment | Code


def gm_mention(user_id: int) -> Mention:
    """Names a person as a GM, as even an anonymous game does. Never put one beside a seat of theirs."""
    return Mention(user_id, None)


def calling(user_ids: Iterable[int], gms: Container[int] = ()) -> list[Span]:
    """Mentions to begin a notice with. Only those that it also pings are notified. `gms` are called as GMs."""
    return [span for user_id in user_ids for span in (Mention(user_id, None if user_id in gms else ""), " ")]


def bulleted(lines: Iterable[str]) -> list[Span]:
    """A list for the end of a notice, with each item on a new line."""
    return [f"\n• {line}" for line in lines]


class Action(StrEnum):
    ORDERS = "orders"
    EXTEND = "extend"
    ACCEPT = "accept"
    DECLINE = "decline"
    YES = "yes"
    NO = "no"
    CONSENT = "consent"
    OBJECT = "object"
    TAKE_SEAT = "take"
    REMATCH = "rematch"
    PENDING = "pending"
    RECEIPT = "receipt"
    DRAFTS = "drafts"
    DOSSIER = "dossier"
    JOIN = "join"
    REPLY = "whisper-reply"
    BLOCK = "whisper-block"


_AGREEING = Action.ACCEPT, Action.YES, Action.CONSENT


class Button(Struct, frozen=True):
    action: Action
    number: int = 0
    """The offer, vote, proposal or whisper that it answers, the index of its chair, or a receipt's message."""


class Notice(Struct, frozen=True, tag="notice"):
    spans: tuple[Span, ...]
    buttons: tuple[Button, ...] = ()
    ping: tuple[int, ...] = ()
    """The only mentions that may notify anyone."""
    commitment: str | None = None
    """Set when the text holds a new one."""

    @property
    def asks(self) -> int | None:
        """The number of the offer, vote or proposal that its buttons answer."""
        return next((each.number for each in self.buttons if each.action in _AGREEING), None)


class SignUp(Struct, frozen=True, tag="signup"):
    commitment: str
    ping: tuple[int, ...] = ()


class Update(Struct, frozen=True, tag="update"):
    revision: int
    commitment: str | None


class Board(Struct, frozen=True, tag="board"):
    """Bring the pinned message up to date."""


class Finale(Struct, frozen=True, tag="finale"):
    pass


class DirectMessage(Struct, frozen=True, tag="letter"):
    """A DM. If it cannot be delivered, `instead` is said to the person in the channel, so it holds no secret."""

    user_id: int
    notice: Notice
    instead: Notice | None = None
    secret: bool = False
    """Even that it was sent is secret, so the channel is told nothing, whatever becomes of it."""


class Reminder(Struct, frozen=True, tag="reminder"):
    """A reminder to a seat, dropped unsent if its player has acted, or the turn has closed, meanwhile."""

    seat: Seat
    turn: int


class PrivateReport(Struct, frozen=True, tag="report"):
    seat: Seat
    revision: int


class MembershipCheck(Struct, frozen=True, tag="rollcall"):
    """Ask whether someone for whom the game has waited in vain is still in the server."""

    user_id: int


class Moved(Struct, frozen=True, tag="moved"):
    """Tell the channel that a game has left where it went, and retire the pinned message there."""

    channel_id: int
    board_id: int | None


class Settled(Struct, frozen=True, tag="settled"):
    """Take the buttons off the notice of an offer, a vote or a proposal that is no longer open."""

    channel_id: int
    message_id: int


class Tally(Struct, frozen=True, tag="tally"):
    """Post the open ballot's tally, or bring it up to date."""

    first: bool = False


class ClosedTally(Struct, frozen=True, tag="closed_tally"):
    message: tuple[int, int]
    """Its channel and id."""
    revision: int | None = None
    """The record that counted its ballot, if one did."""


class Factions(Struct, frozen=True, tag="factions"):
    """Bring the factions' private threads up to date."""


Post = (
    Notice
    | SignUp
    | Update
    | Board
    | Finale
    | DirectMessage
    | Reminder
    | PrivateReport
    | MembershipCheck
    | Moved
    | Settled
    | Tally
    | ClosedTally
    | Factions
)


class Queued(Struct, frozen=True):
    id: int
    game_id: int
    lane: str
    mark: str
    """Random, and the same on every attempt: the nonce, and the id by which a sent post is found again."""
    made_at: datetime
    attempts: int
    post: Post
