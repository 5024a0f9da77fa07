"""What the outbox hands to whoever carries its posts: Discord, or the demo's folder."""

from datetime import datetime
from typing import Protocol

from msgspec import Struct

from bot.host.engine.emblems import Legend
from bot.host.engine.opaque import HostedRuleset
from bot.host.engine.pictures import Picture
from bot.host.engine.retelling import Retelling
from bot.store.model import Game
from bot.store.posts import Moved, Notice, Settled
from rules.core.ballot import Poll
from rules.core.report import Prose, Report
from rules.core.ruleset import Standing


class SignUpPost(Struct, frozen=True):
    commitment: str
    picture: Picture | None
    """The map of starts. A practice game has none."""
    ping: tuple[int, ...]


class TurnPost(Struct, frozen=True):
    revision: int
    standing: Standing
    report: Report
    picture: Picture | None
    """None if drawing failed."""
    current: bool
    """The turn is still open, so the game's deadline is its deadline."""
    key: str | None
    """The dice key that the last turn used, unless the game keeps its keys until it ends."""
    commitment: str | None
    seal: str
    ping: tuple[int, ...]
    legend: Legend = Legend()
    card: Picture | None = None
    """The standings, in a game that has a card."""


class BoardPost(Struct, frozen=True):
    """Edit the message `game.board_id`; if there is none, or it is gone, send one and try to pin it."""

    legend: Legend = Legend()


class FinalPost(Struct, frozen=True):
    retelling: Retelling | None
    """None if drawing failed."""
    legend: Legend = Legend()
    prose: list[Prose] = []
    """What the GM had ready for an update that never came."""


class ReportPost(Struct, frozen=True):
    revision: int
    report: Report
    pictures: list[Picture] = []
    legend: Legend = Legend()


class TallyPost(Struct, frozen=True):
    poll: Poll | None
    """None for a ballot that was called off."""
    message: tuple[int, int] | None
    """The channel and id of the message to edit. An open ballot's is sent afresh if there is none, or it is gone."""
    number: int = 0
    """Of the ballot, while it is open."""


class NewThread(Struct, frozen=True):
    """Open a private thread, and return its id."""

    faction: str


class ThreadMember(Struct, frozen=True):
    thread_id: int
    user_id: int
    joins: bool
    """Otherwise they are taken out."""


Content = (
    TallyPost
    | NewThread
    | ThreadMember
    | Notice
    | SignUpPost
    | TurnPost
    | BoardPost
    | FinalPost
    | ReportPost
    | Moved
    | Settled
)


class Address(Struct, frozen=True):
    game: Game
    ruleset: HostedRuleset
    mark: str
    """The same on every attempt. It must be findable in what is sent."""
    user_id: int | None = None
    """For a DM. Otherwise it goes to the game's channel."""


class UnreachableError(Exception):
    """The channel is gone or forbidden, or the person's DMs are closed. The message completes "because …"."""


class RejectedError(Exception):
    """The post itself is unacceptable, and would be every time. The message completes "because …"."""


class DelayedError(Exception):
    """The post may have arrived, or may next time. The message completes "because …"."""

    def __init__(self, cause: str, seconds: float = 0) -> None:
        super().__init__(cause)
        self.seconds = seconds
        """For which trying again is known to be useless."""


class Transport(Protocol):
    """Carries posts. An exception not defined here leaves the outcome unknown: the post is looked for, then resent."""

    async def send(self, address: Address, content: Content) -> int:
        """Sends the content as exactly one message, and returns its id."""

    async def find(self, address: Address, since: datetime) -> int | None:
        """The id of the message with this mark, if an earlier attempt did arrive.

        It may raise UnreachableError, which saves making a post that could not be sent.
        """

    async def is_member(self, guild_id: int, user_id: int) -> bool: ...
