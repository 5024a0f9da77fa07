"""Moving, stopping and restarting a game's clock. Whoever calls these announces why."""

from datetime import datetime, timedelta

from bot.host.change import Change
from bot.host.schedule import DAY, LONGEST_WAIT, next_deadline, turn_length
from bot.store import outbox
from bot.store.model import Game, Pause, Phase
from bot.store.posts import Moment, Name, Span
from bot.store.schedules import Every
from rules.catalogue import GAMES
from rules.core.errors import Refusal

EXTENSIONS = 2
"""For each player, in a game."""


def set_deadline(change: Change, deadline: datetime | None) -> None:
    change.game.deadline = deadline
    change.game.deadline_set_at = change.now


def restart_clock(change: Change) -> None:
    """A whole turn from now, unless the game is paused."""
    game = change.game
    game.reminded = 0
    if game.pause:
        game.pause = Pause(game.pause.cause, game.pause.reason, game.pause.until)
    set_deadline(change, None if game.pause else next_deadline(game.schedule, change.now))


def extension(game: Game) -> timedelta:
    """What a player's extension adds."""
    return min(turn_length(game.schedule) or DAY, DAY)


def extend(change: Change, length: timedelta) -> None:
    game = change.game
    if game.pause:
        raise Refusal("The game is paused, so there is no deadline to extend.")
    if game.deadline is None:
        raise Refusal("This game waits for everyone, so there is no deadline to extend.")
    game.deadline = max(game.deadline, change.now) + length
    if game.deadline > change.now + LONGEST_WAIT:
        raise Refusal(f"A deadline cannot be more than {LONGEST_WAIT.days} days away. Pause the game instead.")


def pause(change: Change, why: Pause) -> None:
    """Pausing a paused game changes the reason and the date, and keeps the time that was left."""
    game = change.game
    left = game.pause.time_left if game.pause else None
    if game.deadline is not None:
        left = game.deadline - change.now
    game.pause = Pause(why.cause, why.reason, why.until, left)
    game.deadline = None
    game.closing = False


def resume(change: Change) -> None:
    """With the time that was left, but at least half a turn; a fixed schedule returns to its hours."""
    game = change.game
    if game.pause is None:
        raise Refusal("The game is not paused.")
    left, game.pause = game.pause.time_left, None
    change.write(outbox.release(game.id, change.now))
    if game.phase is not Phase.PLAYING:
        return
    restart_clock(change)
    if isinstance(game.schedule, Every) and left is not None:
        set_deadline(change, change.now + max(left, game.schedule.length / 2))


def when(game: Game) -> tuple[Span, ...]:
    """A sentence, after a space, on when the open turn closes."""
    if game.phase is not Phase.PLAYING:
        return ()
    if game.pause and game.pause.until:
        return " Play resumes ", Moment(game.pause.until), "."
    if game.pause:
        return (" No turn closes until the game is resumed.",)
    if game.ruleset in GAMES and GAMES[game.ruleset].stepwise and game.acting:
        closes = (" closes ", Moment(game.deadline)) if game.deadline else (" has no deadline",)
        return " ", Name(game.acting[0].seat), "’s go", *closes, "."
    if game.deadline:
        return f" Turn {game.turn} closes ", Moment(game.deadline), "."
    return (f" Turn {game.turn} closes when everyone is ready.",)
