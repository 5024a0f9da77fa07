"""Keeps bulk requests under Discord's global limit of 50 a second."""

import asyncio


class RateLimiter:
    def __init__(self, per_second: float, burst: int = 5) -> None:
        """No second holds more than `per_second + burst` requests."""
        self._gap = 1 / per_second
        self._head_start = (burst - 1) * self._gap
        self._next = 0.0

    async def wait(self) -> None:
        """Waits until the next request may be sent. Callers go in the order in which they came."""
        now = asyncio.get_running_loop().time()
        slot = max(self._next, now - self._head_start)
        self._next = slot + self._gap
        if slot > now:
            await asyncio.sleep(slot - now)

    @property
    def delay(self) -> float:
        """Seconds for which a request would now wait."""
        return max(0.0, self._next - asyncio.get_running_loop().time())
