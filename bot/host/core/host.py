"""What every action needs: the database, the time, the workers, and one game to itself."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import partial
from weakref import WeakValueDictionary

from msgspec import structs

from bot.host.core import open_ballot
from bot.host.core.change import Change
from bot.host.core.in_flight import OrdersInFlight
from bot.host.core.limits import Throttle
from bot.host.engine import pictures
from bot.host.engine.frozen import Frozen
from bot.host.engine.jobs import Position
from bot.host.engine.opaque import HostedRuleset, View
from bot.host.workers import requester
from bot.host.workers.caches import CountedCache
from bot.host.workers.pool import Workers
from bot.store import games, history
from bot.store.database import Database
from bot.store.model import Game
from config.settings import Settings
from rules.core.errors import Refusal
from rules.core.sheet import Seat

_RULEBOOKS_KEPT = 32
_WORKERS_IMPORT = "bot.host.engine.lookups", "bot.host.engine.close_ups"


def utc_now() -> datetime:
    return datetime.now(UTC)


def fresh_key() -> bytes:
    return secrets.token_bytes(32)


async def _nothing_waits(game_id: int) -> None:
    pass


class Host:
    """What the functions in `bot.host.actions` work with. Each of them raises Refusal, or commits."""

    def __init__(
        self,
        db: Database,
        settings: Settings,
        now: Callable[[], datetime] = utc_now,
        new_key: Callable[[], bytes] = fresh_key,
    ) -> None:
        self.db = db
        self.settings = settings
        self.now = now
        self.new_key = new_key
        prepare = partial(pictures.cache_in, settings.data / "map-cache")
        self.workers = Workers(settings.workers, settings.job_seconds, _WORKERS_IMPORT, prepare)
        self.requests = Throttle(now, 30, 2, "requests")
        self.pictures = Throttle(now, 12, 12 / 60, "pictures")
        self.close_ups = Throttle(now, 60, 1, "pictures")
        """For the panel's picture, which follows every tap."""
        self.chronicles = Throttle(now, 3, 1 / 300, "chronicles")
        self.rolls = Throttle(now, 10, 1 / 6, "rolls")
        self.whispers = Throttle(now, 10, 1 / 30, "whispers")
        self.on_commit: Callable[[], None] = lambda: None
        self.drain_dms: Callable[[int], Awaitable[None]] = _nothing_waits
        """Takes in orders that a game's players sent while the bot was away. Never await it inside a change."""
        self.in_flight = OrdersInFlight()
        self.founding = asyncio.Lock()
        """Held while a game is created, moved or reopened: ids, channels and quotas are shared between games."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._changes: WeakValueDictionary[int, Change] = WeakValueDictionary()
        self.rulebooks: CountedCache[str, Frozen] = CountedCache(_RULEBOOKS_KEPT)

    async def game(self, game_id: int) -> Game:
        if game := await games.get(self.db, game_id):
            return game
        raise Refusal("That game has been deleted.")

    @asynccontextmanager
    async def change(self, game_id: int) -> AsyncIterator[Change]:
        """Locks a game for one action. The change is committed when the block ends, unless the block raises."""
        async with self._locks.setdefault(game_id, asyncio.Lock()):
            change = self._changes[game_id] = Change(await self.game(game_id), self.now())
            with requester.holding_lock():
                yield change
            if change.ballot_moved and (poll := await open_ballot.poll(self.db, change.game)):
                open_ballot.close_on_majority(change, poll)
            await self.commit(change)

    async def commit(self, change: Change) -> None:
        if writes := change.finish():
            await self.db.commit(*writes)
            self.on_commit()

    async def frozen(self, game: Game, revision: int | None = None) -> Frozen:
        """The game's rules: today's, or those in force after that record, where 0 is the start.

        Every job starts from them, so this is where the workers learn which game to charge.
        """
        requester.note_game(game)
        digest = game.rulebook if revision is None else game.rules_at(revision)[0]
        if (frozen := self.rulebooks.get(digest)) is None:
            frozen = self.rulebooks[digest] = Frozen(game.ruleset, await games.rulebook(self.db, digest))
        return frozen

    async def position_after(self, game: Game, revision: int) -> Position:
        """The position that a record left, under the rules of its time."""
        return Position(await self.frozen(game, revision), await history.position(self.db, game.id, revision))

    async def ruleset(self, game: Game) -> HostedRuleset:
        """The game's ruleset, for its attributes and the few methods that are quick. The others are for workers."""
        return (await self.frozen(game)).open()

    async def position(self, game: Game) -> Position:
        """The position after the game's latest record, even if the change that adds the record is still open."""
        if game.standing is None:
            raise Refusal("This game has not started.")
        change = self._changes.get(game.id)
        uncommitted = change.state if change and change.game is game else None
        state = uncommitted or await history.position(self.db, game.id, game.revision)
        return Position(await self.frozen(game), state, game.trades)

    async def position_for(self, game: Game, seat: Seat) -> Position:
        """The position on which that seat drafts."""
        position = await self.position(game)
        return structs.replace(position, ahead=game.together or game.may_queue(game.chair(seat)))

    async def view(self, game: Game, seat: Seat | None) -> tuple[HostedRuleset, View]:
        """A seat's view, for tests and scripts. It runs the game's code in place, so the bot never calls it."""
        return (await self.position(game)).view(seat)
