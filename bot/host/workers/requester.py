"""Whom the current task works for. Each entry point says so once, and the jobs that follow are charged to them."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from msgspec import Struct, structs

from bot.store.model import Game


class Requester(Struct, frozen=True):
    """With no `user_id`, the work is the game's own: a due turn, or a post."""

    user_id: int | None = None
    game_id: int | None = None
    guild_id: int | None = None
    holds_lock: bool = False
    """The game is locked meanwhile, so all its players are waiting."""
    patience: float = math.inf
    """Seconds after which an answer is of no use."""


_current: ContextVar[Requester | None] = ContextVar("requester", default=None)


def current() -> Requester:
    return _current.get() or Requester()


def set_person(user_id: int, guild_id: int | None = None) -> None:
    """At the start of a command, a keystroke, a control or a DM."""
    _current.set(Requester(user_id, None, guild_id))


def set_game(game: Game) -> None:
    """At the start of work that nobody asked for: the clock's, or the outbox's."""
    _current.set(Requester(None, game.id, game.guild_id))


def note_game(game: Game) -> None:
    """Adds the game, and its server, once it is known which one a request is about."""
    _current.set(structs.replace(current(), game_id=game.id, guild_id=game.guild_id or current().guild_id))


def set_patience(seconds: float) -> None:
    _current.set(structs.replace(current(), patience=seconds))


@contextmanager
def holding_lock() -> Iterator[None]:
    before = current().holds_lock
    _current.set(structs.replace(current(), holds_lock=True))
    try:
        yield
    finally:
        _current.set(structs.replace(current(), holds_lock=before))
