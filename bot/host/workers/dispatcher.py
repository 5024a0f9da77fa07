"""Dispatches whatever the database says is due, a few items at a time. No task is left waiting when all is done."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from bot.host.workers.errors import redacted_traceback
from bot.store.due import Due, Wanted
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

SLOTS = 16
SLOTS_PER_SERVER = 4
MOST_IN_FLIGHT = 256
"""With those that wait for Discord. It bounds the maps held in memory when Discord answers nothing."""


@dataclass
class _Pool:
    find_due: Callable[[Wanted], Awaitable[list[Due]]]
    wake: Callable[[], None]
    slots: Counter[int] = field(default_factory=Counter)
    """Those that are taken, by server."""
    in_flight: int = 0

    @property
    def free(self) -> int:
        return min(SLOTS - self.slots.total(), MOST_IN_FLIGHT - self.in_flight)

    def give_back(self, server: int) -> None:
        self.slots -= Counter([server])
        self.wake()


_holders: dict[asyncio.Task[Any] | None, tuple[_Pool, int]] = {}


@contextmanager
def slot_released() -> Iterator[None]:
    """Lets another item use the current task's slot, if it has one, while the task waits for Discord."""
    task = asyncio.current_task()
    if (held := _holders.pop(task, None)) is None:
        yield
        return
    pool, server = held
    pool.give_back(server)
    try:
        yield
    finally:
        pool.slots[server] += 1  # even beyond the limit: nothing new starts until the pool is under it again
        _holders[task] = held


class Dispatcher:
    def __init__(
        self, noun: str, attend: Callable[[int], Awaitable[None]], *finders: Callable[[Wanted], Awaitable[list[Due]]]
    ) -> None:
        """Each finder has slots of its own. `attend` must be harmless for an item that is no longer due."""
        self._noun = noun
        self._attend = attend
        self._pools = [_Pool(find_due, self.wake) for find_due in finders]
        self._tasks: set[asyncio.Task[None]] = set()
        self._busy: set[int] = set()
        self._failed: set[int] = set()
        self._woken = self._dispatching = False
        self.stopped = False

    @property
    def tasks(self) -> set[asyncio.Task[None]]:
        return set(self._tasks)

    def wake(self) -> None:
        self._woken = True
        if not (self.stopped or self._dispatching):
            self._dispatching = True
            self._keep(asyncio.create_task(self._dispatch()))

    def retry_failed(self) -> None:
        """Lets items that failed be tried again. Until then they are passed over, so that none can spin."""
        self._failed.clear()

    def _keep(self, task: asyncio.Task[None]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _dispatch(self) -> None:
        try:
            while self._woken and not self.stopped:
                self._woken = False
                for pool in self._pools:
                    await self._fill(pool)
        except StoreError as error:
            log.error("%s", error)
        finally:
            self._dispatching = False

    async def _fill(self, pool: _Pool) -> None:
        if pool.free <= 0:
            return
        full = [server for server, taken in pool.slots.items() if taken >= SLOTS_PER_SERVER]
        for item in await pool.find_due(Wanted(pool.free, [*self._busy, *self._failed], full)):
            if pool.slots[item.server] >= SLOTS_PER_SERVER:
                self._woken = True  # look again, past that server
            elif pool.free > 0 and not self.stopped:
                self._busy.add(item.id)
                pool.slots[item.server] += 1
                pool.in_flight += 1
                self._keep(asyncio.create_task(self._work(pool, item)))

    async def _work(self, pool: _Pool, item: Due) -> None:
        _holders[asyncio.current_task()] = pool, item.server
        try:
            await self._attend(item.id)
        except Exception as error:
            self._failed.add(item.id)
            cause = error if isinstance(error, StoreError) else redacted_traceback(error)
            log.error("%s %d will be tried again: %s", self._noun, item.id, cause)
        finally:
            del _holders[asyncio.current_task()]
            self._busy.discard(item.id)
            pool.in_flight -= 1
            pool.give_back(item.server)
