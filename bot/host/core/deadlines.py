"""Moving, stopping and restarting a game's clock. Whoever calls these announces why."""

from datetime import datetime, timedelta

from bot.host.core.change import Change
from bot.host.time.schedule import DAY, LONGEST_WAIT, next_deadline, turn_length
from bot.store import outbox
from bot.store.model import Game, Pause, Phase
from bot.store.posts import Moment, Name, Span
from bot.store.schedules import Every
from rules.core.errors import Refusal

EXTENSIONS = 2
"""How many each player may ask for in a game."""


def set_deadline(change: Change, deadline: datetime) -> None:
    """Moves the deadline, but never to earlier than it was. Only `restart_clock` can do that."""
    game = change.game
    game.deadline, game.deadline_set_at = max(deadline, game.deadline or deadline), change.now


def restart_clock(change: Change) -> None:
    """Gives the open phase its whole length from now, unless the game is paused."""
    game = change.game
    game.reminded = 0
    if game.pause:
        game.pause = Pause(game.pause.cause, game.pause.reason, game.pause.until)
    game.deadline = None if game.pause else next_deadline(game.phase_schedule, change.now)
    game.deadline_set_at = change.now


def promised(game: Game, now: datetime) -> datetime | None:
    """The deadline, or in a pause the one that resuming now would give."""
    if game.pause is None:
        return game.deadline
    left, usual = game.pause.time_left, next_deadline(game.phase_schedule, now)
    if left is None or usual is None:
        return usual
    if isinstance(schedule := game.phase_schedule, Every):
        return now + max(left, schedule.length / 2)
    return max(usual, now + left)


def extension(game: Game) -> timedelta:
    """What a player's extension adds."""
    return min(turn_length(game.phase_schedule) or DAY, DAY)


def extend(change: Change, length: timedelta) -> None:
    game = change.game
    if game.pause:
        raise Refusal("The game is paused, so there is no deadline to extend.")
    if game.deadline is None:
        whom = "its GM" if game.turn_phase.waits_for_gm else "everyone"
        raise Refusal(f"This game waits for {whom}, so there is no deadline to extend.")
    game.deadline = max(game.deadline, change.now) + length
    if game.deadline > change.now + LONGEST_WAIT:
        raise Refusal(f"A deadline cannot be more than {LONGEST_WAIT.days} days away. Pause the game instead.")


def pause(change: Change, why: Pause) -> None:
    """Stops the clock. Pausing a paused game changes the reason and the date, and keeps the time that was left."""
    game = change.game
    left = game.pause.time_left if game.pause else None
    if game.deadline is not None:
        unmoved = game.deadline == next_deadline(game.phase_schedule, game.deadline_set_at or game.opened_at)
        left = None if unmoved and not isinstance(game.phase_schedule, Every) else game.deadline - change.now
    game.pause = Pause(why.cause, why.reason, why.until, left)
    game.deadline, game.deadline_set_at = None, change.now
    game.closing = False


def resume(change: Change) -> None:
    """Ends a pause, with the time that was left but at least half a turn.

    A fixed schedule returns to its hours, unless that would take back an extension.
    """
    game = change.game
    if game.pause is None:
        raise Refusal("The game is not paused.")
    deadline, game.pause = promised(game, change.now), None
    change.write(outbox.release(game.id, change.now))
    if game.phase is Phase.PLAYING:
        game.deadline, game.deadline_set_at = deadline, change.now


def when(game: Game) -> tuple[Span, ...]:
    """A sentence, after a space, on when the open turn closes."""
    if game.phase is not Phase.PLAYING:
        return ()
    if game.pause and game.pause.until:
        return " Play resumes ", Moment(game.pause.until), "."
    if game.pause:
        return (" No turn closes until the game is resumed.",)
    if game.turn_phase.waits_for_gm:
        return (f" {game.phase_title} waits for the GM.",)
    if seat := game.whose_go:
        if game.chair(seat).queued and game.closing:
            return " ", Name(seat), "’s go was queued, and is being played."
        closes = (" closes ", Moment(game.deadline)) if game.deadline else (" has no deadline",)
        return " ", Name(seat), "’s go", *closes, "."
    if game.deadline:
        return f" {game.phase_title} closes ", Moment(game.deadline), "."
    return (f" {game.phase_title} closes when everyone is ready.",)
