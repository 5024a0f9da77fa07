"""Runs games' code and drawing in other processes, so that none of it can stall the event loop."""

import asyncio
import hashlib
import io
import logging
import math
import pickle
import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial
from typing import Any, ParamSpec, TypeVar

from bot.host.workers import requester
from bot.host.workers.caches import Counts
from bot.host.workers.errors import JobError, guarded, redacted_traceback
from bot.host.workers.fair_queue import EXPRESS, FairQueue, Ticket
from bot.host.workers.inside import Result
from bot.host.workers.meter import Meter, Workload
from bot.host.workers.process import Memory, WorkerProcess
from rules.core.errors import Refusal

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_PERSONS_SHARE = 1 / 4
"""Of a turn's time limit, for what a person asks for."""
_LOCK_SECONDS = 10
"""The longest that a person's job, waiting included, may keep a game locked."""
_SLICE_STRETCH = 16
"""A slice is processor time. A worker that is still silent after this many slices of real time has hung."""
_OVERRUN_KEPT = 3600
_STARTED_EARLY = 3
_NICENESS = 5
"""Of the general workers: answering a player comes before any map."""
_EXPRESS_MEMORY, _GENERAL_MEMORY = Memory(caches=50, growth=80), Memory(caches=38, growth=135)


class Workers:
    """The worker pool. Jobs are pure, so any may be run twice. Each is charged to the current `requester`."""

    def __init__(
        self, count: int, seconds: float, modules: Sequence[str] = (), prepare: Callable[[], None] | None = None
    ) -> None:
        """There are `count` general workers and the express one. With 0, jobs run inline and have no time limit.

        Each worker imports `modules` as it starts, and each general one then calls `prepare`.
        """
        self._seconds = seconds
        numbers = range(count + 1 if count else 0)
        self._processes = [
            WorkerProcess(modules, 0, _EXPRESS_MEMORY)
            if number == EXPRESS
            else WorkerProcess(modules, _NICENESS, _GENERAL_MEMORY, prepare)
            for number in numbers
        ]
        self._queue = FairQueue(count, time.monotonic)
        self._meter = Meter(time.monotonic)
        self._queued: dict[Ticket, tuple[partial[Any], float, float, asyncio.Future[Result]]] = {}
        self._attempts: set[asyncio.Task[None]] = set()
        self._review: asyncio.TimerHandle | None = None
        self._overruns: dict[str, dict[bytes, float]] = {}

    def start(self) -> None:
        """Starts the first few processes now, so that nobody waits for one. Others start when they are needed."""
        for process in self._processes[:_STARTED_EARLY]:
            process.start()

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs a function in a worker. Raises JobError, or Refusal, as when a person's job passes its shorter limit."""
        return await self._request(partial(function, *args, **kwargs), small=False)

    async def run_small(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `run`, for a job that draws nothing and usually takes milliseconds. It may use the express worker."""
        return await self._request(partial(function, *args, **kwargs), small=True)

    async def run_turn(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `run_small`, with a turn's limit whoever asks. Past it, this raises JobError."""
        return await self._run(partial(function, *args, **kwargs), self._seconds, self._seconds, small=True)

    async def run_with_timeout_factor(
        self, factor: float, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs a function in a worker, with `factor` times a turn's time limit, whoever asks."""
        seconds = self._seconds * factor
        return await self._run(partial(function, *args, **kwargs), seconds, seconds, small=False)

    def workload(self) -> Workload:
        """A panel's picture is meant to wait, so its wait is not counted."""
        waits = [0 if ticket.requester.background else time.monotonic() - ticket.queued_at for ticket in self._queued]
        return self._meter.workload(waits, len(self._attempts))

    async def cache_counts(self) -> list[dict[str, Counts]]:
        return await asyncio.gather(*(process.cache_counts() for process in self._processes))

    def close(self) -> None:
        for *_, answer in self._queued.values():
            answer.cancel()
        for attempt in self._attempts:
            attempt.cancel()
        for process in self._processes:
            process.stop()

    async def _request(self, job: partial[T], *, small: bool) -> T:
        who = requester.current()
        if who.user_id is None or not self._processes:
            return await self._run(job, self._seconds, self._seconds, small=small)
        limit = min(self._seconds * _PERSONS_SHARE, who.time_limit)
        try:
            async with asyncio.timeout(_LOCK_SECONDS if who.holds_lock else None):
                return await self._run(job, limit, self._seconds, small=small)
        except TimeoutError:
            raise Refusal(
                f"That kept the game waiting for {_LOCK_SECONDS} seconds, so I stopped, and nothing was changed. "
                "Try again in a minute."
            ) from None
        except JobError as error:
            if error.timeout is None:
                raise
            raise Refusal(
                f"That takes more than {error.timeout:g} seconds to work out, so I stopped, and nothing was changed. "
                "Ask for less at once, such as fewer orders or a smaller battle."
            ) from None

    async def _run(self, job: partial[T], cpu_seconds: float, seconds: float, *, small: bool) -> T:
        if not self._processes:
            return guarded(job)
        name = job.func.__name__
        if name in self._overruns and self._overruns[name].get(_digest(job, cpu_seconds), 0) > time.monotonic():
            raise _timed_out(f"{name} was not run again, having taken", cpu_seconds)
        ticket = Ticket(requester.current(), small)
        while (result := await self._queue_and_wait(ticket, job, cpu_seconds, seconds)).interrupted:
            ticket.outran = ticket.slice
        if result.error is not None:
            raise result.error
        value: T = result.value
        return value

    async def _queue_and_wait(self, ticket: Ticket, job: partial[Any], cpu_seconds: float, seconds: float) -> Result:
        """Queues a job and awaits one attempt. If cancelled it leaves the queue, or if begun is charged to its end."""
        answer: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._queued[ticket] = job, cpu_seconds, seconds, answer
        self._queue.add(ticket)
        self._dispatch()
        try:
            return await answer
        finally:
            if self._queued.pop(ticket, None):
                self._queue.remove(ticket)

    def _dispatch(self) -> None:
        for ticket in self._queue.assign():
            attempt = asyncio.create_task(self._attempt(ticket, *self._queued.pop(ticket)))
            self._attempts.add(attempt)
            attempt.add_done_callback(self._attempts.discard)
        self._meter.note_depth(len(self._queued))
        if self._review is not None:
            self._review.cancel()
        if self._queue.holds_back:
            self._review = asyncio.get_running_loop().call_later(1, self._dispatch)

    async def _attempt(
        self, ticket: Ticket, job: partial[Any], cpu_seconds: float, seconds: float, answer: asyncio.Future[Result]
    ) -> None:
        worker, result = ticket.worker, Result(0)
        assert worker is not None
        try:
            if not answer.done():
                result = await self._execute(self._processes[worker], ticket.slice, job, cpu_seconds, seconds)
        except asyncio.CancelledError:
            answer.cancel()
            raise
        except Exception as error:  # the job or its result could not be pickled, or no process could be started
            result = Result(0, error=JobError(redacted_traceback(error)))
        finally:
            self._queue.remove(ticket, result.seconds)
        if result.seconds:
            name = f"{job.func.__module__.rpartition('.')[2]}.{job.func.__name__}"
            waited = 0 if ticket.requester.background else ticket.started_at - ticket.queued_at
            self._meter.note_job(name, ticket.requester.game_id, waited, result.seconds)
        if not answer.done():
            answer.set_result(result)
        if self._processes[worker].is_overgrown():
            await self._replace(worker)
        self._dispatch()

    async def _replace(self, worker: int) -> None:
        """Restarts an idle worker. Until it is ready, jobs go to the others."""
        log.debug("Worker %d has outgrown its memory, and is restarted", worker)
        process, stand_in = self._processes[worker], self._queue.withhold(worker)
        self._dispatch()
        process.stop()
        try:
            with suppress(BrokenExecutor, OSError):  # its next job tries again, and reports the failure
                await process.ready()
        finally:
            self._queue.remove(stand_in)

    async def _execute(
        self, process: WorkerProcess, time_slice: float, job: partial[Any], cpu_seconds: float, seconds: float
    ) -> Result:
        """Runs a job on its worker: again if the worker dies, and queued anew if the worker hangs during a slice."""

        seconds = min(seconds, time_slice * _SLICE_STRETCH)
        for _ in range(2):
            try:
                result = await process.run(partial(guarded, job), min(time_slice, cpu_seconds), seconds)
            except BrokenExecutor:
                process.stop()
                continue
            except TimeoutError:
                process.stop()
                process.start()
                if time_slice < math.inf:
                    return Result(time_slice, interrupted=True)
                return Result(seconds, error=self._overran(job, cpu_seconds))
            if result.interrupted and cpu_seconds <= time_slice:
                return Result(result.seconds, error=self._overran(job, cpu_seconds))
            return result
        return Result(0, error=JobError(f"the worker died twice in {job.func.__name__}"))

    def _overran(self, job: partial[Any], limit: float) -> JobError:
        name, now = job.func.__name__, time.monotonic()
        kept = {digest: until for digest, until in self._overruns.get(name, {}).items() if until > now}
        self._overruns[name] = {**kept, _digest(job, limit): now + _OVERRUN_KEPT}
        return _timed_out(f"{name} took", limit)


def _timed_out(subject: str, limit: float) -> JobError:
    error = JobError(f"{subject} more than {limit:g} seconds")
    error.timeout = limit
    return error


def _digest(job: partial[Any], limit: float) -> bytes:
    pickler = pickle.Pickler(data := io.BytesIO())
    pickler.fast = True  # with no memo, equal arguments give equal bytes
    pickler.dump((job, limit))
    return hashlib.sha256(data.getbuffer()).digest()
