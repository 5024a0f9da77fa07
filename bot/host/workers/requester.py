"""Whom the current task works for. Each entry point says so once, and the jobs that follow are charged to them."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from msgspec import Struct, structs

from bot.store.model import Game


class Requester(Struct, frozen=True):
    """The person, game and server that a job is charged to. With no `user_id`, it is a game's own turn or post."""

    user_id: int | None = None
    game_id: int | None = None
    guild_id: int | None = None
    holds_lock: bool = False
    """The game is locked meanwhile, so all its players are waiting."""
    time_limit: float = math.inf
    """Seconds after which an answer is of no use."""
    background: bool = False
    """The person has had their answer, so their next job need not wait for this one."""


_current: ContextVar[Requester | None] = ContextVar("requester", default=None)


def current() -> Requester:
    return _current.get() or Requester()


def set_person(user_id: int, guild_id: int | None = None) -> None:
    """Charges the current task's jobs to a person. Call it at the start of a command, keystroke, control or DM."""
    _current.set(Requester(user_id, None, guild_id))


def set_game(game: Game) -> None:
    """Charges the current task's jobs to a game. Call it at the start of the clock's or the outbox's work."""
    _current.set(Requester(None, game.id, game.guild_id))


def note_game(game: Game) -> None:
    """Adds the game, and its server, once it is known which one a request is about."""
    _current.set(structs.replace(current(), game_id=game.id, guild_id=game.guild_id or current().guild_id))


def set_time_limit(seconds: float) -> None:
    _current.set(structs.replace(current(), time_limit=seconds))


@contextmanager
def in_background() -> Iterator[None]:
    token = _current.set(structs.replace(current(), background=True))
    try:
        yield
    finally:
        _current.reset(token)


@contextmanager
def holding_lock() -> Iterator[None]:
    before = current().holds_lock
    _current.set(structs.replace(current(), holds_lock=True))
    try:
        yield
    finally:
        _current.set(structs.replace(current(), holds_lock=before))
