"""The kinds of schedule on which a game's turns close, as they are stored."""

from datetime import date, time, timedelta

from msgspec import Struct


class Every(Struct, frozen=True, tag="every"):
    length: timedelta


class Fixed(Struct, frozen=True, tag="fixed"):
    """The same hours on some days of every week."""

    days: tuple[int, ...]
    """Monday is 0."""
    times: tuple[time, ...]
    zone: str


class Cycle(Struct, frozen=True, tag="cycle"):
    """Closes that repeat every `period` days, counted on the calendar from `start`. None comes before `start`."""

    start: date
    period: int
    closes: tuple[tuple[int, time], ...]
    """Each is a day of the cycle, from 0, and an hour of that day."""
    zone: str


class Wait(Struct, frozen=True, tag="wait"):
    """No deadline: a turn closes when everyone is ready."""


Schedule = Every | Fixed | Cycle | Wait
