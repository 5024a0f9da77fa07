"""One worker process: starting it, running a job in it under a limit on processor time, and killing it."""

import asyncio
import multiprocessing
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

import psutil

from bot.host.workers.caches import Counts, cache_counts
from bot.host.workers.inside import Result, attempt, get_ready, serve_parent

_SECONDS_TO_START = 60
_SECONDS_TO_COUNT = 1


class Memory(NamedTuple):
    """A worker's limits, in MB."""

    caches: float
    """For games' vocabularies, routes and positions. The pixels that drawing keeps have budgets of their own."""
    growth: float
    """For all that it has gained since it was ready. Caches that turn over leave gaps, which only a restart closes."""


class WorkerProcess:
    """One process in a pool of its own, so that it can be killed without harm to any other job."""

    def __init__(
        self, modules: Sequence[str], niceness: int, memory: Memory, prepare: Callable[[], None] | None = None
    ) -> None:
        self._modules, self._niceness, self._memory, self._prepare = modules, niceness, memory, prepare
        self._started: tuple[ProcessPoolExecutor, Future[None]] | None = None
        self._children: set[BaseProcess] = set()
        self._counts: dict[str, Counts] = {}
        self._fresh_mb: float | None = None

    def start(self) -> tuple[ProcessPoolExecutor, Future[None]]:
        """Starts the process, unless it runs already. The future is done once it has imported its modules."""
        if self._started is None:
            pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), serve_parent, (self._niceness,))
            others = set(multiprocessing.active_children())
            self._started = pool, pool.submit(get_ready, self._modules, self._memory.caches, self._prepare)
            self._children = set(multiprocessing.active_children()) - others  # a pool does not show its process
        return self._started

    async def ready(self) -> ProcessPoolExecutor:
        """Starts the process if need be, and waits for its imports. Raises BrokenExecutor."""
        pool, imported = self.start()
        try:
            if not imported.done():
                await asyncio.wait_for(asyncio.wrap_future(imported), _SECONDS_TO_START)
        except TimeoutError:
            raise BrokenExecutor from None
        self._fresh_mb = self._fresh_mb or self._resident_mb()
        return pool

    async def run(self, job: Callable[[], Any], cpu_seconds: float, seconds: float) -> Result:
        """Runs a job, interrupting it after `cpu_seconds`. Raises TimeoutError after `seconds`, or BrokenExecutor.

        Starting the process has a limit of its own, so that no game is charged for it.
        """
        pool = await self.ready()
        async with asyncio.timeout(seconds):
            return await asyncio.wrap_future(pool.submit(attempt, job, cpu_seconds))

    def is_overgrown(self) -> bool:
        return bool(self._fresh_mb and self._resident_mb() - self._fresh_mb > self._memory.growth)

    def _resident_mb(self) -> float:
        """With 0 for a process that has died."""
        with suppress(psutil.Error):
            return sum(psutil.Process(child.pid).memory_info().rss for child in self._children) / 1e6
        return 0

    async def cache_counts(self) -> dict[str, Counts]:
        """The worker's cache counts. A busy one answers after its job, and meanwhile the last counts stand."""
        if self._started is not None:
            with suppress(BrokenExecutor):
                answered = asyncio.wrap_future(self._started[0].submit(cache_counts))
                answered.add_done_callback(self._keep_counts)
                await asyncio.wait([answered], timeout=_SECONDS_TO_COUNT)
        return self._counts

    def _keep_counts(self, answered: asyncio.Future[dict[str, Counts]]) -> None:
        if not (answered.cancelled() or answered.exception()):
            self._counts = answered.result()

    def stop(self) -> None:
        if self._started is None:
            return
        (pool, _), self._started, self._fresh_mb = self._started, None, None
        for child in self._children:
            child.kill()
        pool.shutdown(wait=False, cancel_futures=True)
