"""Everything that one action does to one game, gathered to be committed at once or not at all."""

from datetime import datetime

from bot.host.timetable import next_wake
from bot.store import games, history, outbox
from bot.store.database import Write
from bot.store.model import Game, Phase
from bot.store.posts import Board, Button, Mention, Notice, Post, Span


class Change:
    def __init__(self, game: Game, now: datetime, *, new: bool = False) -> None:
        self.game = game
        self.now = now
        self._new = new
        self._body = games.as_json(game)
        self._revision = game.revision
        self._members = set() if new else _members(game)
        self._board = _board(game)
        self._writes: list[Write] = []

    def write(self, *writes: Write) -> None:
        self._writes += writes

    def post(self, post: Post) -> None:
        self.write(outbox.add(self.game.id, post, self.now))

    def announce(self, *spans: Span, buttons: tuple[Button, ...] = (), ping: tuple[int, ...] = ()) -> None:
        self.post(Notice(spans, buttons, ping))

    def as_gm(self, user_id: int, *spans: Span, buttons: tuple[Button, ...] = ()) -> None:
        """Whatever a GM does is said in public, and kept."""
        self.announce("GM ", Mention(user_id), " ", *spans, buttons=buttons)
        self.note(Mention(user_id), " ", *spans)

    def note(self, *spans: Span) -> None:
        self.write(history.note(self.game.id, self.now, spans))

    def finish(self) -> list[Write]:
        """The transaction. What follows from any change is drawn here, so that no action can forget it."""
        game = self.game
        if everyone_is_ready(game) and not game.pause:
            game.closing = True
        if _has_board(game) and _board(game) != self._board:
            self.post(Board())
        if self._new:
            own = [games.insert(game, next_wake(game))]
        else:
            own = [games.update(game, next_wake(game), self._revision)] if games.as_json(game) != self._body else []
        if _members(game) != self._members:
            own += games.set_members(game.id, _members(game))
        return own + self._writes


def everyone_is_ready(game: Game) -> bool:
    return game.phase is Phase.PLAYING and any(chair.present for chair in game.living) and not game.awaited


def _members(game: Game) -> set[int]:
    return {*game.gms, *(chair.user_id for chair in game.chairs if chair.user_id is not None)}


def _has_board(game: Game) -> bool:
    """Not before the sign-up post, which it would overtake, nor in practice, where it would show one person."""
    return not game.practice and (game.announced or game.revision > 0)


def _board(game: Game) -> object:
    """What the pinned message shows."""
    if not _has_board(game):
        return None
    chairs = [(c.sheet, c.user_id, c.level, c.ready, c.present, c.on_offer) for c in game.chairs]
    clock = game.schedule, game.deadline, game.pause
    return chairs, clock, game.phase, game.commitment, game.standing, game.channel_id, game.rules_label, list(game.gms)
