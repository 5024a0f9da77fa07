"""What runs in a worker process, around its jobs. It leaves out asyncio, which would cost each worker 5 MB."""

import _thread
import gc
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from bot.host.workers.allocator import give_back_gaps, give_back_large_blocks
from bot.host.workers.caches import Allowance

_LONG_JOB = 0.1
"""Seconds. Beside such a job, giving memory back costs little."""


class Result(NamedTuple):
    """What came of one attempt at a job."""

    seconds: float
    value: Any = None
    error: Exception | None = None
    interrupted: bool = False


class _Interrupt(BaseException):
    """Stops a job that has used its processor time. It is not an Exception, so that no game's code catches it."""


_due = threading.Event()
"""Set while the running job is past its limit."""
_allowance = Allowance()


def attempt(job: Callable[[], Any], cpu_seconds: float) -> Result:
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


def get_ready(modules: Sequence[str], cache_mb: float, prepare: Callable[[], None] | None) -> None:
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


def serve_parent(niceness: int) -> None:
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
