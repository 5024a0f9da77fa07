"""Seat-by-seat games: a batch of orders is resolved as soon as it is given."""

from msgspec import Raw, Struct

from bot.host import closing, jobs
from bot.host.change import Change
from bot.host.host import Host
from bot.host.pictures import Turn
from bot.host.workers import JobError
from bot.store import games
from bot.store.model import Chair
from rules.core.report import Answer


class Step(Struct, frozen=True):
    turn: Turn
    """The position afterwards, and what happened."""
    answer: Answer
    ended_go: bool


async def play(host: Host, change: Change, chair: Chair, position: jobs.Position, batch: Raw) -> Step | None:
    """None if the game is paused, or this pauses it: the batch then stays in the draft.

    The result is committed before its player sees it, so nobody can look at a roll and take it back.
    """
    game = change.game
    if game.pause:
        return None
    try:
        table = await closing.table_of(host, game)
        played, answer, ended_go = await host.workers.run(jobs.step, position, chair.seat, bytes(batch), table)
    except JobError as error:
        closing.report_fault(change, "a step could not be resolved", error)
        return None
    chair.drafted = True
    if ended_go:
        await closing.open_next(host, change, played)
    else:
        await closing.record_play(host, change, "step", played)
        change.write(games.drop_drafts(game.id))
    return Step(Turn(jobs.Position(position.frozen, played.state), played.events), answer, ended_go)
