"""How much one person may send, and how fast."""

import math
from collections.abc import Callable
from datetime import datetime

from config.text import Unreadable, decode
from rules.core.errors import Refusal

ORDERS_FILE_BYTES = 256_000
YAML_FILE_BYTES = 1_000_000


def require_size(name: str, size: int, limit: int) -> None:
    """Refuses a file that is too large. Ask before it is fetched."""
    if size > limit:
        raise Refusal(f"{name} is {math.ceil(size / 1000):,} kB, and the limit is {limit // 1000:,} kB.")


def orders_in_file(name: str, data: bytes) -> str:
    require_size(name, len(data), ORDERS_FILE_BYTES)
    try:
        return decode(data)
    except Unreadable as error:
        raise Refusal(f"{name} cannot be read: {error}") from None


class Throttle:
    """A rate limiter: a token bucket for each person. A full bucket is not kept."""

    def __init__(self, now: Callable[[], datetime], burst: int, per_second: float, what: str) -> None:
        self._now = now
        self._burst = burst
        self._gap = 1 / per_second
        self._what = what
        self._full_at: dict[int, float] = {}
        self._sweep_at = 1000

    def allows(self, user_id: int) -> bool:
        """As `spend`, for a caller that passes over what comes too fast."""
        try:
            self.spend(user_id)
        except Refusal:
            return False
        return True

    def spend(self, user_id: int) -> None:
        now = self._now().timestamp()
        full_at = max(now, self._full_at.get(user_id, now)) + self._gap
        if (wait := full_at - now - self._burst * self._gap) > 1e-3:
            raise Refusal(
                f"That is too many {self._what} at once, so nothing was done. Try again in {math.ceil(wait)} s."
            )
        self._full_at[user_id] = full_at
        if len(self._full_at) > self._sweep_at:
            self._full_at = {person: at for person, at in self._full_at.items() if at > now}
            self._sweep_at = 1000 + 2 * len(self._full_at)
