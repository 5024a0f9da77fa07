"""The two ways in which input can be wrong."""

from collections.abc import Iterator
from contextlib import contextmanager

KeyPath = tuple[str | int, ...]


class Refusal(Exception):
    """What someone asked for cannot be done. The message is plain text that names the cause and the way out."""


class DataError(Exception):
    """A mistake in the data of a file. Whoever read the file turns `path` into a line number."""

    def __init__(self, path: KeyPath, problem: str) -> None:
        super().__init__(path, problem)
        self.path = path
        self.problem = problem

    def __str__(self) -> str:
        return f"{'.'.join(map(str, self.path))}: {self.problem}" if self.path else self.problem


@contextmanager
def blamed_on(*path: str | int) -> Iterator[None]:
    """Makes a Refusal into a mistake in the file, at that key."""
    try:
        yield
    except Refusal as refusal:
        raise DataError(path, str(refusal)) from None
