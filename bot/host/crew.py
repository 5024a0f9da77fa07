"""Works through whatever the database says is due, a few items at a time. No task is left waiting when all is done."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.host.workers import in_background, whereabouts
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

_BATCH = 64


class Crew:
    def __init__(
        self,
        noun: str,
        size: int,
        find_due: Callable[[int], Awaitable[list[int]]],
        attend: Callable[[int], Awaitable[None]],
    ) -> None:
        """`attend` must be harmless for an item that is no longer due."""
        self._noun = noun
        self._size = size
        self._find_due = find_due
        self._attend = attend
        self._hands: set[asyncio.Task[None]] = set()
        self._busy: set[int] = set()
        self._failed: set[int] = set()
        self._found: list[int] = []
        self._calls = 0
        self._working = 0
        self.stopped = False

    @property
    def tasks(self) -> set[asyncio.Task[None]]:
        return set(self._hands)

    def wake(self) -> None:
        self._calls += 1
        if not self.stopped and self._working < self._size:
            self._working += 1
            hand = asyncio.create_task(self._work())
            self._hands.add(hand)
            hand.add_done_callback(self._hands.discard)

    def forgive(self) -> None:
        """Lets items that failed be tried again. Until then they are passed over, so that none can spin."""
        self._failed.clear()

    async def _work(self) -> None:
        in_background.set(True)
        try:
            while not self.stopped and (item := await self._take()) is not None:
                if self._found:
                    self.wake()
                await self._try(item)
        except StoreError as error:
            log.error("%s", error)
        finally:
            self._working -= 1

    async def _take(self) -> int | None:
        calls = None
        while True:
            while self._found:
                if (item := self._found.pop(0)) not in self._busy and item not in self._failed:
                    self._busy.add(item)
                    return item
            if calls == self._calls:  # nothing was due, and nothing has been committed since we looked
                return None
            calls = self._calls
            self._found = await self._find_due(_BATCH + len(self._busy) + len(self._failed))

    async def _try(self, item: int) -> None:
        try:
            await self._attend(item)
        except Exception as error:
            self._failed.add(item)
            cause = error if isinstance(error, StoreError) else whereabouts(error)
            log.error("%s %d will be tried again: %s", self._noun, item, cause)
        finally:
            self._busy.discard(item)
