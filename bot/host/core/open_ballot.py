"""The life of a ballot: it opens with its phase, has one tally, and closes into the record."""

from typing import TYPE_CHECKING

from bot.store import ballot_votes
from bot.store.database import Database
from bot.store.model import Game, Polling
from bot.store.posts import ClosedTally, Tally
from bot.store.record import Record
from rules.core.ballot import Poll

if TYPE_CHECKING:
    from bot.host.core.change import Change


async def poll(db: Database, game: Game) -> Poll | None:
    """The open ballot, with its votes so far."""
    return ballot_votes.poll(game.ballot, await ballot_votes.open_votes(db, game.id)) if game.ballot else None


def close_on_majority(change: "Change", poll: Poll) -> None:
    if poll.has_majority() and not change.game.pause:
        change.game.closing = True


def refresh(change: "Change") -> None:
    """Has the tally brought up to date. It is first posted once its phase's update has been."""
    if change.game.polling.number:
        change.post(Tally())


def follow(change: "Change", *, shown_changed: bool) -> None:
    """Opens or closes the ballot as the position now has it, and keeps the tally true to the clock and the seats."""
    game = change.game
    if game.ballot is None:
        if game.polling.number:
            close(change)
    elif not game.polling.number and game.announced:
        game.polling.number = game.next_number()
        change.post(Tally(first=True))
    elif shown_changed:
        refresh(change)


def close(change: "Change", *, counted: bool = False) -> None:
    """Ends the open ballot, if there is one, with the game's latest record. What is set for the next one is kept."""
    game = change.game
    if game.polling.number or counted:
        change.write(ballot_votes.close(game.id, game.revision))
        if message := game.polling.message:
            change.post(ClosedTally(message, game.revision if counted else None))
        game.polling = Polling()


def reopen(change: "Change", undone: Record) -> None:
    """Brings back the ballot that an undone record counted, with its votes."""
    if undone.poll:
        ballot = undone.poll.ballot
        change.game.polling = Polling(question=ballot.question, options=ballot.options)
        change.write(
            ballot_votes.close(change.game.id, change.game.revision),
            ballot_votes.reopen(change.game.id, undone.revision),
        )
        voted = {vote.seat for vote in undone.poll.votes}
        for chair in change.game.acting:
            chair.drafted |= chair.seat in voted
