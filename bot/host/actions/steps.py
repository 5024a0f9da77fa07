"""Seat-by-seat games: a batch of orders is resolved as soon as it is given."""

from msgspec import Raw, Struct

from bot.host.actions import closing
from bot.host.core import faults
from bot.host.core.change import Change
from bot.host.core.host import Host
from bot.host.engine import jobs
from bot.host.engine.pictures import Turn
from bot.host.workers.errors import JobError
from bot.store import games
from bot.store.model import Chair, Game
from rules.core.report import Answer


class PlayedBatch(Struct, frozen=True):
    turn: Turn
    """The position afterwards, and what happened."""
    answer: Answer
    ended_go: bool


class Attempt(Struct, frozen=True):
    """A step that a worker has resolved, and that nobody has seen."""

    position: jobs.Position
    context: jobs.PlayContext
    result: tuple[jobs.Played, Answer, bool] | JobError

    @property
    def answer(self) -> Answer | None:
        return None if isinstance(self.result, JobError) else self.result[1]

    async def holds(self, host: Host, game: Game) -> bool:
        """Whether the dice key, and the seats that the computer plays, are as they were."""
        now = await closing.play_context(host, game)
        return (self.context.key, self.context.computers) == (now.key, now.computers)


async def resolve(host: Host, game: Game, chair: Chair, batch: Raw) -> Attempt | None:
    """Resolves a batch, unless the game is paused. The computers' goes may follow, so it has a turn's time limit."""
    if game.pause:
        return None
    position, context = await host.position(game), await closing.play_context(host, game)
    try:
        return Attempt(
            position, context, await host.workers.run_turn(jobs.step, position, chair.seat, bytes(batch), context)
        )
    except JobError as error:
        return Attempt(position, context, error)


async def record(host: Host, change: Change, chair: Chair, attempt: Attempt) -> PlayedBatch | None:
    """Records a step. If the attempt failed, it pauses the game and gives None, and the batch stays in the draft.

    The result is committed before its player sees it, so nobody can look at a roll and take it back.
    """
    if isinstance(attempt.result, JobError):
        faults.report_fault(change, "a step could not be resolved", attempt.result)
        return None
    played, answer, ended_go = attempt.result
    chair.drafted = True
    if ended_go:
        await closing.open_next(host, change, played)
    else:
        await closing.record_play(host, change, "step", played)
        change.write(games.drop_drafts(change.game.id, chair.seat))
    return PlayedBatch(Turn(jobs.Position(attempt.position.frozen, played.state), played.events), answer, ended_go)
