"""A small pool of processes for work that would stall the event loop: resolving, drawing and computer thinking."""

import asyncio
import heapq
import itertools
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from contextvars import ContextVar
from functools import partial
from importlib import import_module
from typing import ParamSpec, TypeVar

from rules.core.errors import Refusal

P = ParamSpec("P")
T = TypeVar("T")

in_background: ContextVar[bool] = ContextVar("in_background", default=False)
"""Set by tasks that no person is waiting on. Their jobs go after everyone else's."""

_SECONDS_TO_START = 60


class JobError(Exception):
    """A job raised, ran out of time or killed its worker. The message holds nothing secret."""


class _Worker:
    """One process in a pool of its own, so that it can be killed without harm to any other job."""

    def __init__(self, modules: Sequence[str]) -> None:
        self._modules = modules
        self._pool: ProcessPoolExecutor | None = None
        self._pid: int | None = None

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        """Starting the process has a limit of its own, so that no game is charged for it."""
        loop = asyncio.get_running_loop()
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_serve_parent)
            async with asyncio.timeout(max(seconds, _SECONDS_TO_START)):
                self._pid = await loop.run_in_executor(self._pool, _get_ready, self._modules)
        async with asyncio.timeout(seconds):
            return await loop.run_in_executor(self._pool, job)

    def stop(self, *, kill: bool = True) -> None:
        if kill and self._pid is not None:
            with suppress(OSError):
                os.kill(self._pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._pid = None


class Workers:
    def __init__(self, count: int, seconds: float, modules: Sequence[str] = ()) -> None:
        """With a count of 0, jobs run inline and have no time limit. A process imports `modules` as it starts."""
        self._seconds = seconds
        self._all = [_Worker(modules) for _ in range(count)]
        self._free = list(self._all)
        self._waiting: list[tuple[bool, int, asyncio.Future[_Worker]]] = []
        self._tickets = itertools.count()

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Jobs are pure, so one whose worker dies is tried once more. Raises Refusal or JobError."""
        return await self.patiently(1, function, *args, **kwargs)

    async def patiently(self, factor: float, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """With that many times the usual limit."""
        seconds = self._seconds * factor
        job = partial(_guarded, partial(function, *args, **kwargs))
        if not self._all:
            return job()
        worker = await self._take()
        try:
            for _ in range(2):
                try:
                    return await worker.run(job, seconds)
                except BrokenExecutor:
                    worker.stop(kill=False)
                except TimeoutError:
                    worker.stop()
                    raise JobError(f"{function.__name__} took more than {seconds:g} seconds") from None
            raise JobError(f"the worker died twice in {function.__name__}")
        finally:
            self._give_back(worker)

    async def _take(self) -> _Worker:
        if self._free:
            return self._free.pop()  # the one used last, so that a quiet bot needs only one process
        turn: asyncio.Future[_Worker] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (in_background.get(), next(self._tickets), turn))
        try:
            return await turn
        except asyncio.CancelledError:
            if turn.done() and not turn.cancelled():
                self._give_back(turn.result())
            raise

    def _give_back(self, worker: _Worker) -> None:
        while self._waiting:
            if not (turn := heapq.heappop(self._waiting)[-1]).done():
                turn.set_result(worker)
                return
        self._free.append(worker)

    def close(self) -> None:
        for worker in self._all:
            worker.stop()


def _guarded(job: Callable[[], T]) -> T:
    try:
        return job()
    except Refusal:
        raise
    except Exception as error:
        raise JobError(whereabouts(error)) from None


def whereabouts(error: BaseException) -> str:
    """An error's kind and the calls that led to it, for the log. Not its message, which could quote an open order."""
    calls = []
    trace = error.__traceback__
    while trace is not None:
        calls.append(f"{trace.tb_frame.f_globals.get('__name__')}:{trace.tb_lineno}")
        trace = trace.tb_next
    return f"{type(error).__name__} at {' < '.join(reversed(calls))}"


def _get_ready(modules: Sequence[str]) -> int:
    """Returns the process's id."""
    for module in modules:
        import_module(module)
    return os.getpid()


def _serve_parent() -> None:
    """Leaves stopping to the parent, and does not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # answering a player comes before any map

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
