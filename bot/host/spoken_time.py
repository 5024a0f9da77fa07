"""The former home of the readers in `bot.host.time`."""

from bot.host.time.dates import read_moment
from bot.host.time.lengths import read_length

__all__ = ["read_length", "read_moment"]
