"""The kinds of schedule on which a game's turns close, as they are stored."""

from datetime import time, timedelta

from msgspec import Struct


class Every(Struct, frozen=True, tag="every"):
    length: timedelta


class Fixed(Struct, frozen=True, tag="fixed"):
    days: tuple[int, ...]
    """Monday is 0."""
    times: tuple[time, ...]
    zone: str


class Wait(Struct, frozen=True, tag="wait"):
    """No deadline: a turn closes when everyone is ready."""


Schedule = Every | Fixed | Wait
