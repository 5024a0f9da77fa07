"""Everything that one action does to one game, gathered to be committed at once or not at all."""

from datetime import datetime

from bot.host.core import masks, open_ballot
from bot.host.time.wakeups import next_wake
from bot.store import games, journal, outbox
from bot.store.database import Write, as_json
from bot.store.model import Game, Phase, Secrets
from bot.store.note import Note
from bot.store.posts import (
    Board,
    Button,
    DirectMessage,
    Factions,
    Name,
    Notice,
    Post,
    Settled,
    Span,
    calling,
    gm_mention,
)


def back(game: Game) -> str:
    """What is said after the name of an away player who has returned."""
    return " is back, and the caretaker steps aside." if game.has_caretaker else " is back."


class Change:
    def __init__(self, game: Game, now: datetime, *, new: bool = False) -> None:
        self.game = game
        self.now = now
        self.state: str | None = None
        """The position after the last record that this change adds, which the database does not have yet."""
        self.secrets: Secrets | None = None
        """Likewise the dice key, if such a record has replaced it."""
        self.notes: dict[int, Note] | None = None
        """Likewise the open notes, once `notebook` has read them."""
        self.sealed: list[Note] = []
        """The notes that this change's records have sealed."""
        self._new = new
        self._body = as_json(game)
        self._revision = game.revision
        self._members = set() if new else _members(game)
        self._board = _board(game)
        self._clock = game.deadline, game.deadline_set_at
        self._tally = _tally(game)
        self._ballot = game.polling.number, game.turn_phase.ballot, game.pause
        self._factions = _factions(game)
        self._rewake = False
        self._writes: list[Write] = []

    @property
    def clock_moved(self) -> bool:
        """The deadline has been set, moved or lifted, so its reminders are to be reckoned afresh."""
        return (self.game.deadline, self.game.deadline_set_at) != self._clock

    @property
    def ballot_moved(self) -> bool:
        """The same ballot is open with other voters or weights, or its pause is over, so it may have a majority."""
        game, (number, *before) = self.game, self._ballot
        return bool(number) and number == game.polling.number and before != [game.turn_phase.ballot, game.pause]

    def write(self, *writes: Write) -> None:
        self._writes += writes

    def post(self, post: Post) -> None:
        self.write(*(outbox.add(self.game.id, each, self.now) for each in masks.screened(self.game, post)))

    def announce(self, *spans: Span, buttons: tuple[Button, ...] = (), ping: tuple[int, ...] = ()) -> None:
        self.post(Notice(spans, buttons, ping))

    def tell_actor(self, user_id: int, notice: Notice, instead: Notice) -> None:
        """Sends a DM about a person's orders. If it fails, `instead` is said in public, unless actors are secret."""
        self.post(DirectMessage(user_id, notice, instead, secret=self.game.hides_actors))

    def as_gm(self, user_id: int, *spans: Span, buttons: tuple[Button, ...] = (), ping: tuple[int, ...] = ()) -> None:
        """Announces what a GM has done, and notes it in the journal."""
        self.announce(*calling(ping), "GM ", gm_mention(user_id), " ", *spans, buttons=buttons, ping=ping)
        self.note(gm_mention(user_id), " ", *spans)

    def note(self, *spans: Span) -> None:
        self.write(journal.add(self.game.id, self.now, spans))

    def rewake(self) -> None:
        """Stores when the game is next due even if nothing changes: an earlier release may have reckoned otherwise."""
        self._rewake = True

    def finish(self) -> list[Write]:
        """The transaction's writes. What follows from any change is added here, so that no action can forget it."""
        game = self.game
        for chair in game.chairs:
            chair.masked = game.masked
        if not game.closing:
            self._welcome_back()
        if self.clock_moved:
            game.deadline_moved_at, game.reminded = self.now, 0
        if everyone_is_ready(game) and not game.pause:
            game.closing = True
        for number in sorted(game.asked_in.keys() - game.open_numbers):
            self.post(Settled(*game.asked_in.pop(number)))
        if _has_board(game) and _board(game) != self._board:
            self.post(Board())
        open_ballot.follow(self, shown_changed=_tally(game) != self._tally)
        if _factions(game) not in (None, self._factions):
            self.post(Factions())
        if self._new:
            own = [games.insert(game, next_wake(game))]
        else:
            changed = self._rewake or as_json(game) != self._body
            own = [games.update(game, next_wake(game), self._revision)] if changed else []
        if _members(game) != self._members:
            own += games.set_members(game.id, _members(game))
        return own + self._writes

    def _welcome_back(self) -> None:
        """Brings back the away players who were heard from too late for the turn that was closing."""
        for chair in self.game.chairs:
            if chair.returning:
                chair.returning, chair.missed = False, 0
                if self.game.phase is Phase.PLAYING:
                    self.announce(Name(chair.seat), back(self.game))


def everyone_is_ready(game: Game) -> bool:
    playing = game.phase is Phase.PLAYING and any(chair.present for chair in game.living)
    return playing and game.closes_when_ready and not game.awaited


def _members(game: Game) -> set[int]:
    return {*game.gms, *(chair.user_id for chair in game.chairs if chair.user_id is not None)}


def _tally(game: Game) -> object:
    """What a ballot's tally shows besides the votes."""
    return game.turn_phase.ballot, game.deadline, game.pause, game.channel_id


def _factions(game: Game) -> object:
    """All that could change who belongs in a faction's thread, if there are any."""
    if not (game.standing and game.standing.has_factions):
        return None
    return game.revision, list(game.gms), [chair.user_id for chair in game.chairs]


def _has_board(game: Game) -> bool:
    """Whether the game has a pinned status: not before the sign-up post, which it would overtake, nor in practice."""
    return not game.practice and (game.announced or game.revision > 0)


def _board(game: Game) -> object:
    """What the pinned message shows."""
    if not _has_board(game):
        return None
    shown = [] if game.hides_actors else game.acting
    chairs = [(c.sheet, c.user_id, c.level, c.ready and c in shown, c.present, c.on_offer) for c in game.chairs]
    clock = game.schedule, game.deadline, game.pause
    terms = game.name, game.ruleset, game.rules_label, game.open_orders, game.together, list(game.gms)
    pacts = [trade for trade in game.trades if trade.pact]
    return chairs, clock, terms, pacts, game.phase, game.commitment, game.standing, game.channel_id
