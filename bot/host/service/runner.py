"""Keeps the host going by itself: the clock that finds what is due, and the outbox."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from cachetools import TTLCache

from bot.host.core.host import Host
from bot.host.core.transport import Transport
from bot.host.service import daily_backup, daily_bundling, delivery, timers, vitals
from bot.host.time.wakeups import OUTAGE
from bot.host.workers.allocator import give_back_gaps
from bot.host.workers.dispatcher import Dispatcher
from bot.store import games, outbox, uptime
from bot.store.due import Due, Wanted
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

BEAT = timedelta(seconds=15)
"""How often the database is told that the bot can be reached."""

ACTIVE = timedelta(minutes=10)
"""For this long after one of its people has acted, a game and its posts go ahead of any backlog."""

_MOST_ACTIVE = 200


class Service:
    def __init__(self, host: Host, transport: Transport) -> None:
        self.host = host
        self._is_connected = False
        self._beat: datetime | None = None
        self._active: TTLCache[int, None] = TTLCache(
            _MOST_ACTIVE, ACTIVE.total_seconds(), lambda: host.now().timestamp()
        )
        self._backlog_until: datetime | None = None
        """When the bot came back, for as long as any game that was due by then still is."""
        games_due = partial(self._of_active_games, self._due_games), self._due_games
        posts_due = partial(self._of_active_games, self._due_posts), self._due_posts
        self._clock = Dispatcher("Game", partial(timers.attend, host), *games_due)
        self._post = Dispatcher("Post", partial(delivery.deliver, host, transport), *posts_due)
        self._scheduler: AsyncIOScheduler | None = None
        host.on_commit = self._wake

    def start(self, every: float = 1) -> None:
        """Has APScheduler call `tick`, note the vitals and do the daily chores. Deadlines live in the database."""
        self.host.workers.start()
        # By default a run that is a second late is dropped.
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None, "coalesce": True})
        self._scheduler.add_job(self._run_job, "interval", (self.tick,), seconds=every)
        self._scheduler.add_job(self._run_job, "interval", (partial(vitals.note, self.host),), seconds=BEAT.seconds)
        self._scheduler.add_job(self._run_job, "interval", (self._bundle,), hours=1)
        self._scheduler.add_job(give_back_gaps, "interval", seconds=10)
        if self.host.settings.backups:
            self._scheduler.add_job(
                self._run_job, "interval", (self._back_up,), hours=1, next_run_time=datetime.now(UTC)
            )
        self._scheduler.start()

    async def set_connected(self, connected: bool) -> None:
        """Says whether Discord is in reach: no turn closes until it is. Say True once `host.drain_dms` is ready."""
        self._is_connected = connected
        self._backlog_until = self.host.now()
        await self.tick()

    async def note_activity(self, user_id: int) -> None:
        """Marks the games of a person who has just acted as being played now."""
        self._mark_active(await games.ids_of_person(self.host.db, user_id))

    def is_active(self, game_id: int) -> bool:
        return game_id in self._active

    async def retry_finished_games(self, guild_id: int) -> None:
        """Tries finished games' last posts again when a server's permissions change: they have no `/gm resume`."""
        now = self.host.now()
        if post_ids := await outbox.postponed_in_finished_games(self.host.db, guild_id, now):
            await self.host.db.commit(*(outbox.postpone(post_id, now) for post_id in post_ids))
            self._wake()

    async def tick(self) -> None:
        """Starts on whatever is due now. Harmless at any time, and any number of times."""
        if not self._is_connected:
            return
        try:
            await self._note_presence()
            await self._review_active()
        except StoreError as error:
            log.error("%s", error)
            return
        self._clock.retry_failed()
        self._post.retry_failed()
        self._wake()

    async def stay_awake(self) -> None:
        """For a fast clock: declares that the time which has just been skipped was no outage."""
        self._beat = self.host.now()
        await self.host.db.commit(uptime.beat(self._beat))

    async def settle(self) -> None:
        """Returns when all that is due has been done."""
        while tasks := self._clock.tasks | self._post.tasks:
            await asyncio.wait(tasks)

    async def stop(self, grace: float = 5, *, keep_workers: bool = False) -> None:
        """Whatever does not finish in time is taken up at the next start, as after a crash."""
        if self._scheduler is not None and self._scheduler.running:
            self._scheduler.shutdown(wait=False)
        self._is_connected = False
        self._clock.stopped = self._post.stopped = True
        if tasks := self._clock.tasks | self._post.tasks:
            _, unfinished = await asyncio.wait(tasks, timeout=grace)
            for task in unfinished:
                task.cancel()
            await asyncio.gather(*unfinished, return_exceptions=True)
        if not keep_workers:  # people who are still being answered need them
            self.host.workers.close()

    async def _run_job(self, job: Callable[[], Awaitable[None]]) -> None:
        with suppress(asyncio.CancelledError):  # APScheduler cancels its jobs when it stops, and would log each
            await job()

    async def _back_up(self) -> None:
        await daily_backup.back_up(self.host.settings, self.host.now())

    async def _bundle(self) -> None:
        await daily_bundling.bundle_past_turns(self.host.db, self.host.now().date())

    def _wake(self) -> None:
        self._clock.wake()
        self._post.wake()

    async def _note_presence(self) -> None:
        now = self.host.now()
        last = self._beat or await uptime.last_beat(self.host.db)
        if self._beat is not None and abs(now - self._beat) < BEAT:
            return
        outage = [uptime.add_outage(last, now)] if last is not None and now - last > OUTAGE else []
        await self.host.db.commit(uptime.beat(now), *outage)
        self._beat = now

    def _mark_active(self, game_ids: list[int]) -> None:
        self._active.update(dict.fromkeys(game_ids))

    async def _review_active(self) -> None:
        """A game that falls due while there is a backlog is no part of it, and so counts as active."""
        db, now, until = self.host.db, self.host.now(), self._backlog_until
        if until and await games.due_between(db, None, until, 1):
            self._mark_active(await games.due_between(db, until, now, _MOST_ACTIVE // 10))
        else:
            self._backlog_until = None

    async def _of_active_games(self, find_due: Callable[[Wanted], Awaitable[list[Due]]], wanted: Wanted) -> list[Due]:
        return await find_due(wanted._replace(only_games=list(self._active))) if self._active else []

    async def _due_games(self, wanted: Wanted) -> list[Due]:
        # An outage must be on record before any deadline is judged, and that is the next tick's first act.
        now = self.host.now()
        awake = self._is_connected and self._beat is not None and now - self._beat <= OUTAGE
        return await games.due(self.host.db, now, wanted) if awake else []

    async def _due_posts(self, wanted: Wanted) -> list[Due]:
        return await outbox.due(self.host.db, self.host.now(), wanted) if self._is_connected else []
