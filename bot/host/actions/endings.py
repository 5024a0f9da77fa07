"""The end of a game, by its rules or otherwise."""

from bot.host.actions import private_reports
from bot.host.core import chain
from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.host.engine import jobs
from bot.host.engine.frozen import catalogued
from bot.store import games, outbox
from bot.store.model import Game, Phase
from bot.store.posts import Finale
from rules.core.prose import listed
from rules.core.ruleset import TURN_LIMIT
from rules.core.sheet import Seat

DRAW = "draw"
CONCESSION = "concession"
RESIGNATION = "resignation"
COMPUTERS_LEFT = "computers_left"
CANCELLED = "cancelled"
EXPIRED = "expired"

_UNWON = {CANCELLED: "was cancelled", EXPIRED: "expired", RESIGNATION: "was given up"}
_HOW = {COMPUTERS_LEFT: "with no person left in the game", TURN_LIMIT: "at the turn limit"}


def verdict(game: Game) -> str:
    """How a finished game came out, in a sentence."""
    ending = game.ending or CANCELLED
    if game.standing is None:
        return f"The game {_UNWON.get(ending, 'ended')} before it started."
    if ending == DRAW:
        return "The game ends in a draw."
    how = {**_HOW, **catalogued(game.ruleset).endings}.get(ending, f"by {ending.replace('_', ' ')}")
    if not game.winners:
        return f"The game {_UNWON.get(ending) or f'ends {how}'}, with no winner."
    return f"{listed(game.winners, 'and')} {'wins' if len(game.winners) == 1 else 'share the win'} {how}."


def conclude(change: Change, ending: str, winners: tuple[Seat, ...] = ()) -> None:
    """Ends the game, with a closing post. Every ending comes through here."""
    game = change.game
    game.phase, game.ending, game.winners = Phase.OVER, ending, winners
    game.opened_at = change.now
    game.deadline = game.pause = game.vote = game.proposal = None
    game.closing = False
    game.offers = []
    change.write(games.drop_drafts(game.id), outbox.release(game.id, change.now))
    change.post(Finale())


async def award(host: Host, change: Change, ending: str, seats: tuple[Seat, ...]) -> None:
    """Ends the game early as a win for those seats, which they share with their allies."""
    allies = await host.workers.run_small(jobs.fellow_victors, await host.position(change.game), seats)
    await end_early(host, change, ending, tuple(dict.fromkeys((*seats, *allies))))


async def end_early(host: Host, change: Change, ending: str, winners: tuple[Seat, ...] = ()) -> None:
    """Ends a game that its rules have not ended, with a record that says so. The winners' teammates win too."""
    if standing := change.game.standing:
        change.sealed = []
        await chain.append(host, change, "end", (await host.position(change.game)).state, standing, text=ending)
        await private_reports.send_last_words(host, change)
        winners = standing.with_teammates(winners)
    conclude(change, ending, winners)
