"""The former home of the readers in `bot.host.time`."""

from datetime import UTC, datetime

from bot.host.time.dates import read_moment
from bot.host.time.lengths import read_length
from bot.host.time.reading import choose_schedule, read_zone
from bot.store.schedules import Schedule

__all__ = ["read_length", "read_moment", "read_schedule", "read_zone"]


def read_schedule(text: str, zone: str) -> Schedule:
    return choose_schedule(text, "", zone, datetime.now(UTC))[0]
