"""The former home of `bot.host.time.schedule` and `bot.host.time.describing`."""

from bot.host.time.describing import describe, describe_length
from bot.host.time.schedule import DAY, LONGEST_WAIT, next_deadline, turn_length

__all__ = ["DAY", "LONGEST_WAIT", "describe", "describe_length", "next_deadline", "turn_length"]
