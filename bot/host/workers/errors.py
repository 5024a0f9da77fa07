"""How a job's failure is told, with nothing secret in it."""

from collections.abc import Callable
from typing import TypeVar

from rules.core.errors import Refusal

T = TypeVar("T")


class JobError(Exception):
    """A job raised, ran out of time or killed its worker. The message holds nothing secret."""

    timeout: float | None = None
    """The limit in seconds, if the job ran out of time. The very same job is then not run again for an hour."""


def guarded(job: Callable[[], T]) -> T:
    """Runs a job. Whatever it raises, but for a Refusal, becomes a JobError."""
    try:
        return job()
    except Refusal:
        raise
    except Exception as error:
        raise JobError(redacted_traceback(error)) from None


def redacted_traceback(error: BaseException) -> str:
    """An error's kind and the calls that led to it, for the log. Not its message, which could quote an open order."""
    calls = []
    trace = error.__traceback__
    while trace is not None:
        calls.append(f"{trace.tb_frame.f_globals.get('__name__')}:{trace.tb_lineno}")
        trace = trace.tb_next
    return f"{type(error).__name__} at {' < '.join(reversed(calls))}"
