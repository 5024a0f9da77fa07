"""Secret votes. Nobody is ever told who proposed one, or who voted which way."""

from datetime import timedelta

from bot.host.actions import absences, endings
from bot.host.core import deadlines
from bot.host.core.change import Change
from bot.host.core.guards import require_playing, require_seat
from bot.host.core.host import Host
from bot.host.core.seat_names import find_chair
from bot.host.engine import vote_count
from bot.host.time.dates import read_moment
from bot.store.model import Chair, Game, Motion, Pause, Vote
from bot.store.posts import Action, Button, Moment, Name, Span, calling
from rules.core.errors import Refusal

VOTING_TIME = timedelta(days=2)


async def propose(
    host: Host, game_id: int, user_id: int, motion: Motion, *, winner: str | None = None, until: str | None = None
) -> None:
    """Opens a vote, and votes for it. `winner` is whom to concede to, by default the leader; `until` ends a pause."""
    async with host.change(game_id) as change:
        game = change.game
        require_playing(game)
        chair = require_seat(game, user_id)
        if game.vote:
            raise Refusal("A vote is already open. Answer it with its buttons first.")
        if motion == "resume" and not game.pause:
            raise Refusal("The game is not paused.")
        vote = game.vote = Vote(game.next_number(), motion, change.now + VOTING_TIME, {chair.seat: True})
        if motion == "concede":
            vote.winner = _concede_to(game, winner).seat
        if motion == "pause" and until:
            vote.until = read_moment(until, game.zone, change.now)
        game.touched_at = change.now
        _come_back(change, chair)
        await count(host, change)
        if game.vote:
            needs = "a majority" if motion in vote_count.BY_MAJORITY else "every player"
            # Not `vote_count.voters`, which would give away a proposer who is absent.
            called = tuple(other.user_id for other in game.living if other.user_id and not other.on_offer)
            change.announce(
                *calling(called),
                "A player proposes to ",
                *describe(vote),
                f". The vote is secret, needs {needs}, and lapses ",
                Moment(vote.lapses_at),
                ".",
                buttons=(Button(Action.YES, vote.number), Button(Action.NO, vote.number)),
                ping=called,
            )


async def cast(host: Host, game_id: int, user_id: int, number: int, *, yes: bool) -> None:
    """Casts a ballot, which can be changed until the vote is decided."""
    async with host.change(game_id) as change:
        game = change.game
        require_playing(game)
        chair = require_seat(game, user_id)
        if game.vote is None or game.vote.number != number:
            raise Refusal("That vote is over.")
        game.vote.ballots[chair.seat] = yes
        _come_back(change, chair)
        await count(host, change)


def _come_back(change: Change, chair: Chair) -> None:
    if not chair.present:
        absences.heard_from(change, chair, quietly=True)


def lapse(change: Change) -> None:
    if vote := change.game.vote:
        change.game.vote = None
        change.announce("The vote to ", *describe(vote), " did not pass.")


def describe(vote: Vote) -> tuple[Span, ...]:
    if vote.winner is not None:
        return "concede the game to ", Name(vote.winner)
    if vote.until is not None:
        return "pause the game until ", Moment(vote.until)
    return ("end the game in a draw",) if vote.motion == "draw" else (f"{vote.motion} the game",)


def _concede_to(game: Game, typed: str | None) -> Chair:
    scores = game.standing.scores if game.standing else {}
    leaders = [seat for seat, score in scores.items() if score == max(scores.values())]
    if not typed and not set(leaders) <= set(game.side_of(leaders[0])):
        raise Refusal("Nobody leads alone. Say whom you would concede to.")
    chair = find_chair(game.living, typed or leaders[0])
    if not any(other.present and other.seat not in game.side_of(chair.seat) for other in game.living):
        raise Refusal(f"There is no other player to concede to {chair.seat}.")
    return chair


async def count(host: Host, change: Change) -> None:
    """Carries out the open vote, or closes it, if it is decided."""
    passed = vote_count.result(change.game)
    if passed and change.game.vote:
        await _carry(host, change, change.game.vote)
    elif passed is False:
        lapse(change)


async def _carry(host: Host, change: Change, vote: Vote) -> None:
    game = change.game
    game.vote = None
    if vote.motion == "pause":
        deadlines.pause(change, Pause("vote", "the players voted to", vote.until))
    elif vote.motion == "resume" and game.pause:
        deadlines.resume(change)
    change.announce(
        "The vote to ",
        *describe(vote),
        " has passed.",
        *(deadlines.when(game) if vote.motion in vote_count.BY_MAJORITY else ()),
    )
    if vote.winner is not None:
        await endings.award(host, change, endings.CONCESSION, (vote.winner,))
    elif vote.motion not in vote_count.BY_MAJORITY:
        await endings.end_early(host, change, endings.DRAW if vote.motion == "draw" else endings.CANCELLED)
