"""Whether a person may change their draft now, given what they were looking at."""

from collections.abc import Awaitable, Callable
from datetime import datetime

from msgspec import Struct

from bot.host.core.change import Change
from bot.host.core.guards import require_playing, require_same_go, require_seat
from bot.host.core.host import Host
from bot.host.engine.draft_jobs import Edited
from bot.host.engine.errors import StaleError
from bot.store import games
from bot.store.model import Chair, Draft, Game, HeldText
from rules.core.errors import Refusal
from rules.core.report import Answer
from rules.core.suggesting import Path


class Precondition(Struct, frozen=True):
    """What the player was looking at, or when they wrote. A change that it shows to be stale is refused."""

    revision: int | None = None
    serial: int | None = None
    """Of the draft. For a button that must not act twice, or on a draft that has changed under it."""
    sent_at: datetime | None = None
    dm: tuple[int, int] | None = None
    """The channel and message ids of a DM, marked as handled in the same commit."""
    held: list[HeldText] | None = None
    """When this text was one that was being held: those that are left, saved in the same commit."""
    menu: Path | None = None
    """The path, as a button keeps it, of the menu that the player is to see next. It comes with the receipt."""
    on_save: "Callable[[Change, Saving], Awaitable[None]] | None" = None
    """For orders that were posted in the channel: adds their answer to the same commit, or raises Refusal."""


class Seated(Struct, frozen=True):
    """A player who may give orders now, and their draft as it is stored."""

    game: Game
    chair: Chair
    draft: Draft

    @property
    def basis(self) -> object:
        """All that a change to the draft is worked out from."""
        return self.game.revision, self.game.trades, self.chair.seat, self.draft.serial, self.game.pause is None


class Saving(Struct, frozen=True):
    """A change to a draft that is about to be committed."""

    player: Seated
    """With the draft as it was."""
    edited: Edited
    ready: bool
    """It makes the player Ready."""
    answer: Answer | None = None
    """What came of it, if it was played as a step."""


async def seated(host: Host, game: Game, user_id: int, seen: Precondition | None = None) -> Seated:
    """Checks, with no worker, that a person may give orders now, and fetches their draft. Raises Refusal."""
    seen = seen or Precondition()
    if (chair := game.chair_of(user_id)) and game.may_queue(chair):  # another's steps leave their buttons good
        await require_same_go(host.db, game, seen.revision)
    else:
        require_playing(game, seen.revision)
    chair = require_seat(game, user_id)
    if not game.may_draft(chair):
        if game.locked:
            raise Refusal(f"Turn {game.turn} is locked while the GM rules, so no orders are taken until the update.")
        if game.whose_go:
            raise Refusal(f"It is {game.whose_go}’s go. I will call you when it is yours.")
        raise Refusal(f"You have no orders to give in {game.phase_label}. I will call you when you have.")
    # Until the update is posted, a player can only be thinking of the turn before.
    if not game.announced or (seen.sent_at is not None and seen.sent_at < game.opened_at):
        raise StaleError(f"That came before {game.phase_label} opened, so it was not used. Look at the update first.")
    draft = await games.draft(host.db, game.id, chair.seat)
    if seen.serial is not None and seen.serial != draft.serial:
        raise StaleError("Your draft has changed since then, so nothing was done.")
    return Seated(game, chair, draft)
