"""What the workers have lately done, for `turnwarden doctor`. Of a job it keeps the name and the game's number."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec import Struct

MINUTES = 15
"""How far back it looks."""


class JobTimes(Struct):
    """The runs of one kind of job, in seconds of processor time."""

    runs: int = 0
    total: float = 0
    slowest: float = 0
    slowest_game: int | None = None

    def add(self, other: "JobTimes") -> None:
        self.runs += other.runs
        self.total += other.total
        if other.slowest >= self.slowest:
            self.slowest, self.slowest_game = other.slowest, other.slowest_game


class Workload(Struct):
    waiting: int
    running: int
    deepest: int
    """The most jobs that have waited at once."""
    longest_wait: float
    jobs: dict[str, JobTimes]


@dataclass
class _Minute:
    number: int
    deepest: int = 0
    longest_wait: float = 0
    jobs: dict[str, JobTimes] = field(default_factory=dict)


class Meter:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._minutes: deque[_Minute] = deque(maxlen=MINUTES)

    def note_depth(self, waiting: int) -> None:
        minute = self._this_minute()
        minute.deepest = max(minute.deepest, waiting)

    def note_job(self, name: str, game_id: int | None, waited: float, seconds: float) -> None:
        minute = self._this_minute()
        minute.longest_wait = max(minute.longest_wait, waited)
        minute.jobs.setdefault(name, JobTimes()).add(JobTimes(1, seconds, seconds, game_id))

    def workload(self, waits: list[float], running: int) -> Workload:
        """The recent load. `waits` are the seconds for which each job in the queue has waited so far."""
        first = self._this_minute().number - MINUTES + 1
        load = Workload(len(waits), running, len(waits), max(waits, default=0), {})
        for minute in self._minutes:
            if minute.number >= first:
                load.deepest = max(load.deepest, minute.deepest)
                load.longest_wait = max(load.longest_wait, minute.longest_wait)
                for name, times in minute.jobs.items():
                    load.jobs.setdefault(name, JobTimes()).add(times)
        return load

    def _this_minute(self) -> _Minute:
        number = int(self._clock() // 60)
        if not self._minutes or self._minutes[-1].number != number:
            self._minutes.append(_Minute(number))
        return self._minutes[-1]
