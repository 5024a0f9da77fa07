"""One worker process: starting it, running a job in it under a limit on processor time, and killing it."""

import _thread
import asyncio
import gc
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from importlib import import_module
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from bot.host.workers.allocator import give_back_gaps, give_back_large_blocks
from bot.host.workers.caches import Allowance, Counts, cache_counts

_SECONDS_TO_START = 60
_SECONDS_TO_COUNT = 1
_LONG_JOB = 0.1
"""Seconds. Beside such a job, giving memory back costs little."""


class Result(NamedTuple):
    """What came of one attempt at a job."""

    seconds: float
    value: Any = None
    error: Exception | None = None
    interrupted: bool = False


class WorkerProcess:
    """One process in a pool of its own, so that it can be killed without harm to any other job."""

    def __init__(
        self, modules: Sequence[str], niceness: int, cache_mb: float, prepare: Callable[[], None] | None = None
    ) -> None:
        self._modules, self._niceness, self._cache_mb, self._prepare = modules, niceness, cache_mb, prepare
        self._started: tuple[ProcessPoolExecutor, Future[None]] | None = None
        self._children: set[BaseProcess] = set()
        self._counts: dict[str, Counts] = {}

    def start(self) -> tuple[ProcessPoolExecutor, Future[None]]:
        """Starts the process, unless it runs already. The future is done once it has imported its modules."""
        if self._started is None:
            pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _serve_parent, (self._niceness,))
            others = set(multiprocessing.active_children())
            self._started = pool, pool.submit(_get_ready, self._modules, self._cache_mb, self._prepare)
            self._children = set(multiprocessing.active_children()) - others  # a pool does not show its process
        return self._started

    async def run(self, job: Callable[[], Any], cpu_seconds: float, seconds: float) -> Result:
        """Runs a job, interrupting it after `cpu_seconds`. Raises TimeoutError after `seconds`, or BrokenExecutor.

        Starting the process has a limit of its own, so that no game is charged for it.
        """
        pool, ready = self.start()
        try:
            if not ready.done():
                await asyncio.wait_for(asyncio.wrap_future(ready), _SECONDS_TO_START)
        except TimeoutError:
            raise BrokenExecutor from None
        async with asyncio.timeout(seconds):
            return await asyncio.wrap_future(pool.submit(_attempt, job, cpu_seconds))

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
        (pool, _), self._started = self._started, None
        for child in self._children:
            child.kill()
        pool.shutdown(wait=False, cancel_futures=True)


# What follows runs in the worker.


class _Interrupt(BaseException):
    """Stops a job that has used its processor time. It is not an Exception, so that no game's code catches it."""


_due = threading.Event()
"""Set while the running job is past its limit."""
_allowance = Allowance()


def _attempt(job: Callable[[], Any], cpu_seconds: float) -> Result:
    """Runs a job under a processor timer. An interrupt, unlike a kill, leaves the process its imports and caches."""
    _allowance.enforce()
    began, finished = time.process_time(), threading.Event()

    def watch() -> None:
        while (left := began + cpu_seconds - time.process_time()) > 0:
            if finished.wait(max(left, 0.01)):
                return
        _due.set()
        _thread.interrupt_main()

    watcher = threading.Thread(target=watch, daemon=True)
    try:
        try:
            watcher.start()
            value = job()
        finally:
            finished.set()
            watcher.join()
            _due.clear()
    except _Interrupt:
        return Result(time.process_time() - began, interrupted=True)
    except Exception as error:
        return Result(time.process_time() - began, error=error)
    if time.process_time() - began > _LONG_JOB:
        give_back_gaps()
    return Result(time.process_time() - began, value)


def _on_interrupt(*_: object) -> None:
    """Ctrl-C is ignored: stopping is left to the parent."""
    if _due.is_set():
        _due.clear()
        raise _Interrupt


def _get_ready(modules: Sequence[str], cache_mb: float, prepare: Callable[[], None] | None) -> None:
    """Imports the modules. They are here to stay, so the garbage collector is kept from walking them, now or later."""
    gc.disable()
    try:
        for module in modules:
            import_module(module)
        if prepare:
            prepare()
        gc.freeze()
        _allowance.allow(cache_mb)
        gc.set_threshold(20_000)  # a job makes and drops thousands of objects, few of them in cycles
    finally:
        gc.enable()


def _serve_parent(niceness: int) -> None:
    """Prepares a worker process, and has it end when its parent does."""
    give_back_large_blocks()
    signal.signal(signal.SIGINT, _on_interrupt)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or NumPy would start threads that no job uses
    if hasattr(os, "nice"):
        os.nice(niceness)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
