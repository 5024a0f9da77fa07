"""Keeps bulk requests under Discord's global limit of 50 a second."""

import asyncio


class RateLimiter:
    def __init__(self, per_second: float, burst: int = 5) -> None:
        """No second holds more than `per_second + burst` requests."""
        self._gap = 1 / per_second
        self._head_start = (burst - 1) * self._gap
        self._next = 0.0
        self._line, self._waiting = asyncio.Lock(), 0

    async def wait(self) -> None:
        """Waits until the next request may be sent. Callers go in the order in which they came."""
        clock = asyncio.get_running_loop().time
        self._waiting += 1
        try:
            async with self._line:  # with a timer each, all whose time had come in a stall would leave at once
                if (early := self._next - clock()) > 0:
                    await asyncio.sleep(early)
                self._next = max(self._next, clock() - self._head_start) + self._gap
        finally:
            self._waiting -= 1

    @property
    def delay(self) -> float:
        """Seconds for which a request would now wait."""
        return max(0.0, self._next - asyncio.get_running_loop().time()) + self._waiting * self._gap
