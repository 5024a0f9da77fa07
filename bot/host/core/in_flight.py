"""Orders that have arrived and are still being read. The game is not locked meanwhile, so a close waits here."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

GRACE = 3.0
"""Seconds for which one player's slow orders may hold up a close."""


class OrdersInFlight:
    def __init__(self) -> None:
        self._unread: dict[int, set[asyncio.Future[None]]] = {}
        self._queues: WeakValueDictionary[tuple[int, int], asyncio.Lock] = WeakValueDictionary()

    def queue(self, game_id: int, user_id: int) -> asyncio.Lock:
        """Keeps one player's changes in the order in which they came."""
        return self._queues.setdefault((game_id, user_id), asyncio.Lock())

    @asynccontextmanager
    async def reading(self, game_id: int, user_id: int) -> AsyncIterator[None]:
        """Takes the player's place in their `queue`, and has a close wait until the block ends."""
        read = asyncio.get_running_loop().create_future()
        self._unread.setdefault(game_id, set()).add(read)
        try:
            async with self.queue(game_id, user_id):
                yield
        finally:
            read.set_result(None)
            self._unread[game_id].remove(read)
            if not self._unread[game_id]:
                del self._unread[game_id]

    async def wait(self, game_id: int) -> None:
        """Waits for the orders that have arrived by now, up to GRACE. Never await it inside a change."""
        await wait_for(self.unread(game_id))

    def unread(self, game_id: int) -> set[asyncio.Future[None]]:
        return set(self._unread.get(game_id, ()))


async def wait_for(orders: set[asyncio.Future[None]]) -> None:
    if orders:
        await asyncio.wait(orders, timeout=GRACE)
